import pytest


@pytest.fixture(scope="session")
def hlo(new_project):
    """The package of the dialects of JAX's models, from the bundled declarations."""
    return new_project().package(with_dialects=["func", "stablehlo", "chlo"])
