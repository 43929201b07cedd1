import pytest

from tdgen.diagnostics import InputError
from tdgen.tablegen import dump_json

LONG = 'defvar long = !foldl("x", !range(20), s, i, s # s);\n'


@pytest.mark.parametrize(
    "source",
    [
        "def X { list<list<string>> all = !listsplat([long], 100000); }",
        "foreach i = 0...999 in def X#i { string s = long; }",
        "def op; def X { dag d = !foldl((op long), !range(20), x, i, (op x, x)); }",
    ],
)
def test_a_small_file_with_a_vast_dump_is_refused(read, source):
    records = read(LONG + source)
    with pytest.raises(InputError, match=r"main.td:2:\d+: error: .* more than .* char"):
        dump_json(records)


def test_a_vast_value_is_not_spelt_out(refusal):
    text = refusal(LONG + "def X { string s = !repr(!listsplat([long], 100000)); }")
    assert text.startswith("main.td:2:") and "text has more than" in text
