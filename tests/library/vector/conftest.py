import pytest


@pytest.fixture(scope="session")
def package(new_project, mlir_include):
    names = ["arith", "async", "dlti", "func", "gpu", "vector"]
    return new_project().package(with_dialects=names, include_dirs=[mlir_include])
