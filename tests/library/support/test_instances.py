import pytest

from tdgen import ir
from tdgen.library.support.instances import require_instance


def test_gives_back_an_instance():
    assert require_instance(ir.f32, ir.FloatType, "no float") is ir.f32


def test_names_what_is_of_another_class():
    with pytest.raises(ValueError, match=r"^expected a type, got '\{\}'$"):
        require_instance(ir.DictionaryAttr({}), ir.Type, "expected a type, got '{}'")
