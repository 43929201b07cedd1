import pytest

CORE = "arith cf complex func index math memref scf tensor ub".split()
LOWERING = """affine async bufferization cf dlti func gpu linalg llvm memref ptr scf
tensor vector""".split()


@pytest.fixture(scope="session")
def core(new_project):
    """The package of the core dialects, from the bundled declarations."""
    return new_project().package(with_dialects=CORE)


@pytest.fixture(scope="session")
def package(new_project, mlir_include):
    """The dialects from linalg down to llvm, for the folders that name no others."""
    return new_project().package(with_dialects=LOWERING, include_dirs=[mlir_include])
