import pytest

from tdgen.hooks import SUPPORT, bundled
from tdgen.hooks.files import HookFile
from tdgen.hooks.imports import Surroundings


def test_a_glance_at_support_code_shows_only_what_it_defines():
    for path in SUPPORT.glob("*.py"):
        file = HookFile(path, Surroundings())
        assert bundled.defined_in(path) - {"__all__"} <= file.definitions.keys(), path


def test_support_code_is_parsed_only_for_a_closer_look():
    file = HookFile(SUPPORT / "integers.py", Surroundings())
    assert file.defines("width_of") and "source" not in vars(file)
    assert not file.defines("no_such_name") and "source" in vars(file)
    with pytest.raises(AttributeError, match="no_such_member"):
        file.no_such_member  # noqa: B018
