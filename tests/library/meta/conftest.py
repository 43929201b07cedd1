import pytest


@pytest.fixture(scope="session")
def package(new_project, mlir_include):
    names = "emitc func irdl pdl pdl_interp smt transform wasmssa".split()
    return new_project().package(with_dialects=names, include_dirs=[mlir_include])
