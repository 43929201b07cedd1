import pytest


@pytest.fixture(scope="session")
def package(new_project, mlir_include):
    names = ["acc", "cf", "func", "mpi", "omp", "scf", "shard", "spirv"]
    return new_project().package(with_dialects=names, include_dirs=[mlir_include])
