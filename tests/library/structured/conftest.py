import pytest

NAMES = "affine bufferization cf func linalg llvm memref scf tensor".split()


@pytest.fixture(scope="session")
def package(new_project, mlir_include):
    return new_project().package(with_dialects=NAMES, include_dirs=[mlir_include])
