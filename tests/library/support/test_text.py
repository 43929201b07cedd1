import pytest

from tdgen import ir
from tdgen.library.support.index_lists import split_index_list
from tdgen.library.support.type_text import dialect_mnemonic, text_argument


def test_a_type_known_by_its_text_has_a_mnemonic_and_arguments():
    text = "!x.pair<(i1, i2) -> i3, [4, 5]>"
    type = ir.parse_type(text, allow_unregistered=True)
    assert (dialect_mnemonic(type, "x"), dialect_mnemonic(type, "y")) == ("pair", "")
    assert [text_argument(type, n) for n in (0, 1)] == ["(i1, i2) -> i3", "[4, 5]"]
    with pytest.raises(ir.Undecided, match="the parameters of"):
        text_argument(type, 2)


def test_an_index_list_is_stored_as_values_and_integers():
    (value,) = ir.Block([ir.index]).arguments
    assert split_index_list([4, value], "sizes") == ([value], [4, ir.DYNAMIC])
    with pytest.raises(ValueError, match="'sizes' must hold 64-bit integers"):
        split_index_list([ir.DYNAMIC], "sizes")
