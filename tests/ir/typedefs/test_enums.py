import pickle

import pytest

from tdgen import ir


class Mode(ir.IntEnum):
    """a mode"""

    fast = 0
    None_ = 1, "None"
    _1D = 2, "1D"
    quick = 0
    top = 0xFFFFFFFF


class Access(ir.IntFlag):
    none = 0
    read = 1
    write = 2
    all = 3


class Math(ir.IntFlag, separator=", ", primary_groups=True, quoted=False):
    nnan = 1
    ninf = 2
    afn = 8
    finite = 3
    fast = 11


def printed(method):
    printer = ir.AttributePrinter()
    method(printer)
    return "".join(printer.out)


def test_a_member_reads_as_its_spelling():
    assert (str(Mode.None_), f"{Mode._1D}", f"{Mode._1D:d}") == ("None", "1D", "2")
    assert Mode.from_spelling("None") is Mode.None_ == 1


def test_a_repeated_value_keeps_both_spellings():
    assert Mode.from_spelling("quick") is Mode.fast
    assert Mode.quick.spelling == "fast"


def test_coerce_takes_members_spellings_and_numbers():
    assert Mode.coerce(Mode._1D) is Mode.coerce("1D") is Mode.coerce(2)
    assert Mode.coerce(-1) is Mode.top
    assert Access.coerce(" write | read") is Access.all


@pytest.mark.parametrize(
    "enum, value", [(Mode, "None_"), (Mode, 7), (Access, 4), (Access, "none|read")]
)
def test_coerce_lists_the_cases(enum, value):
    with pytest.raises(ValueError, match=f"is not a {enum.__name__}; its cases are "):
        enum.coerce(value)


@pytest.mark.parametrize("value", [1.0, True, None, Access.read])
def test_coerce_refuses_other_kinds(value):
    with pytest.raises(TypeError, match="expected a Mode or its spelling, not "):
        Mode.coerce(value)


def test_groups_are_listed_beside_their_bits_unless_primary():
    assert str(Access.all) == "read|write|all"
    assert [str(Math(n)) for n in (11, 3, 9)] == ["fast", "finite", "nnan, afn"]


def test_coerce_refuses_flags_with_stray_bits():
    with pytest.raises(ValueError, match="5 is not a Math"):
        Math.coerce(Math.nnan | 4)


def test_text_is_quoted_where_it_is_no_keyword():
    assert printed(Mode._1D.print) == '"1D"'
    assert printed(Access.all.print) == '"read|write|all"'
    assert printed(Access.all.print_bare) == "read|write|all"
    assert printed(Math(9).print) == "nnan, afn"


@pytest.mark.parametrize(
    "member",
    [*Mode, *map(Access, range(4)), *map(Math, (0, 1, 2, 3, 8, 9, 10, 11))],
    ids=repr,
)
def test_every_value_survives_text_and_pickling(member):
    enum = type(member)
    assert enum.parse(ir.AttributeParser(printed(member.print))) is member
    assert enum.parse_bare(ir.AttributeParser(printed(member.print_bare))) is member
    assert pickle.loads(pickle.dumps(member)) is member


def test_parse_errors_name_the_enum():
    assert Mode.parse_optional(ir.AttributeParser("3")) is None
    with pytest.raises(ir.ParseError, match="expected keyword for a mode"):
        Mode.parse(ir.AttributeParser("3"))
    with pytest.raises(ir.ParseError, match=r"\[fast, None, .* for a mode, got: slow"):
        Mode.parse(ir.AttributeParser("slow"))


def test_flags_are_read_with_either_separator():
    class Wrap(ir.IntFlag, separator=", "):
        nsw = 1
        nuw = 2

    assert Wrap.coerce("nsw|nuw") is Wrap.coerce("nsw, nuw") is Wrap.nsw | Wrap.nuw


def test_inverted_flags_keep_to_the_cases():
    assert (~Math.nnan, ~Math.fast, ~Access.none) == (10, 0, Access.all)
    assert Math.fast & ~Math.finite is Math.afn
