import pytest


@pytest.fixture(scope="session")
def package(new_project, mlir_include):
    names = ["arith", "func", "ml_program", "quant", "shape", "sparse_tensor", "tosa"]
    return new_project().package(with_dialects=names, include_dirs=[mlir_include])
