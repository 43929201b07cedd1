import pytest

from tdgen import ir

TD = """
def Shape : I32EnumAttr<"Shape", "case names", [
    I32EnumAttrCase<"1D", 0>, I32EnumAttrCase<"None", 1>, I32EnumAttrCase<"None_", 2>,
    I32EnumAttrCase<"_hidden_", 3>, I32EnumAttrCase<"name", 4>,
    I32EnumAttrCase<"__private", 5>, I32EnumAttrCase<"parse", 6, "a \\"b\\"">,
    I32EnumAttrCase<"real", 7>, I32EnumAttrCase<"Again", 0>]> {
  let cppNamespace = "::t";
}
def Low : I64BitEnumAttrCaseBit<"low", 0>;
def High : I64BitEnumAttrCaseBit<"high", 63>;
def Bits : I64BitEnumAttr<"Bits", "", [I64BitEnumAttrCaseNone<"none">, Low, High,
                                       I64BitEnumAttrCaseGroup<"both", [Low, High]>]> {
  let cppNamespace = "::t";
  let separator = ", ";
  let printBitEnumPrimaryGroups = 1;
  let genSpecializedAttr = 0;
}
def BitsAttr : EnumAttr<T_Dialect, Bits, "bits"> { let assemblyFormat = "`<` $value `>`"; }
def Side : I32EnumAttr<"Side", "", [I32EnumAttrCase<"Left", 0, "left">]> {
  let cppNamespace = "::t";
  let genSpecializedAttr = 0;
}
def SideAttr : EnumAttr<T_Dialect, Side, "side">;
def Inner : I32EnumAttr<"Inner", "", [I32EnumAttrCase<"deep", 0>]> {
  let cppNamespace = "::t::inner";
}
def Lifted : AttrDef<T_Dialect, "Lifted"> {
  let mnemonic = "lifted";
  let parameters = (ins "Inner":$inner);
  let assemblyFormat = "`<` $inner `>`";
}
def Word : StrEnumAttr<"Word", "", [StrEnumAttrCase<"yes">, StrEnumAttrCase<"no">]> {
  let cppNamespace = "::t";
}
"""


@pytest.fixture(scope="module")
def t(new_project):
    return new_project().define(TD).package().t


def test_awkward_cases_get_free_names_and_keep_their_spellings(t):
    assert {name: str(case) for name, case in t.Shape.__members__.items()} == {
        "_1D": "1D",
        "None__": "None",
        "None_": "None_",
        "hidden_": "_hidden_",
        "name_": "name",
        "private_": "__private",
        "parse_": 'a "b"',
        "real_": "real",
        "Again": "1D",
    }


def test_no_member_can_hide_what_an_enum_has(project):
    names = {n for n in (*dir(int), *dir(ir.IntFlag), "spelling") if n[0] != "_"}
    names |= {name for base in ir.IntFlag.__mro__ for name in vars(base)}
    cases = ", ".join(f'I32EnumAttrCase<"{n}", {i}>' for i, n in enumerate(names))
    td = f'def E : I32EnumAttr<"E", "", [{cases}]> {{ let cppNamespace = "::t"; }}'
    enum = project.define(td).package().t.E
    assert {str(member) for member in enum} == names
    assert not names & enum.__members__.keys()


def test_the_top_bit_is_a_flag_like_any_other(t):
    assert t.Bits.high == 1 << 63
    assert t.Bits.coerce(-(1 << 63)) is t.Bits.high


def test_string_cases_count_up(t):
    assert [(str(case), int(case)) for case in t.Word] == [("yes", 0), ("no", 1)]


def test_an_enum_attribute_takes_a_member_or_a_spelling(t):
    assert t.BitsAttr("low, high") is t.BitsAttr(t.Bits.both)
    assert t.BitsAttr("low").value is t.Bits.low
    assert str(t.BitsAttr("low, high")) == "#t.bits<both>"
    assert ir.parse_attribute("#t.bits<high,low>", [t]) is t.BitsAttr("both")


def test_the_default_format_has_no_brackets(t):
    assert str(t.SideAttr("left")) == "#t<side left>"
    assert ir.parse_attribute("#t<side left>", [t]) is t.SideAttr("left")
    with pytest.raises(ir.ParseError, match="expected Side to be one of: left"):
        ir.parse_attribute("#t<side up>", [t])


def test_a_parameter_may_name_an_enum_without_its_inner_namespace(t):
    assert ir.parse_attribute("#t.lifted<deep>", [t]).inner is t.Inner.deep


def test_two_cases_of_one_name_are_refused(project):
    project.define(
        'def E : I32EnumAttr<"E", "", [I32EnumAttrCase<"a", 0>, I32EnumAttrCase<"a", 1>]>;'
    )
    assert "error: enum 'E' has two cases named 'a'" in project.refusal()


def test_a_primary_group_of_one_bit_prints_in_place_of_that_bit(project):
    t = project.define("""
        def Bit : I32BitEnumAttrCaseBit<"bit", 0>;
        def Flags : I32BitEnumAttr<"Flags", "", [I32BitEnumAttrCaseGroup<"own", [Bit]>,
                                                 Bit, I32BitEnumAttrCaseBit<"more", 1>]> {
          let cppNamespace = "::t"; let printBitEnumPrimaryGroups = 1;
        }
        """).package().t
    assert (str(t.Flags(1)), str(t.Flags(3))) == ("own", "own|more")
