import pytest

CORE = "arith cf complex func index math memref scf tensor ub".split()


@pytest.fixture(scope="session")
def core(new_project):
    """The package of the core dialects, from the bundled declarations."""
    return new_project().package(with_dialects=CORE)
