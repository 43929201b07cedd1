"""The kinds of attribute, property and parameter that few dialects use."""

import pytest

from tdgen import ir
from tests.ir.toy_dialect import fault, skipped

TD = """
def Padding : StrEnumAttr<"Padding", "a padding",
    [StrEnumAttrCase<"SAME">, StrEnumAttrCase<"VALID">]>;
def T_PadOp : T_Op<"pad"> {
  let arguments = (ins Padding:$padding,
                       DefaultValuedAttr<Padding, "\\"VALID\\"">:$fallback);
  let assemblyFormat = "$padding attr-dict";
}

def T_LimitOp : T_Op<"limit"> { let arguments = (ins OptionalProp<I32Prop>:$limit); }

def T_Line : LocationAttrDef<T_Dialect, "Line"> {
  let mnemonic = "line";
  let parameters = (ins "unsigned":$number);
  let assemblyFormat = "`<` $number `>`";
}

def Access : I32BitEnumAttr<"Access", "an access", [
    I32BitEnumAttrCaseBit<"read", 0>, I32BitEnumAttrCaseBit<"write", 1>]> {
  let cppNamespace = "::t";
}
def T_File : TypeDef<T_Dialect, "File"> {
  let mnemonic = "file";
  let parameters = (ins EnumParameter<Access>:$access);
  let assemblyFormat = "`<` $access `>`";
}

def Sized : TypeInterface<"Sized"> { let cppNamespace = "::t"; }
def T_Word : TypeDef<T_Dialect, "Word", [Sized]> { let mnemonic = "word"; }
def T_Box : TypeDef<T_Dialect, "Box"> {
  let mnemonic = "box";
  let parameters = (ins "::t::Sized":$content);
  let assemblyFormat = "`<` $content `>`";
}

def Level : I32EnumAttr<"Level", "a level", [
    I32EnumAttrCase<"low", 0>, I32EnumAttrCase<"high", 1>]> {
  let cppNamespace = "::t";
  let genSpecializedAttr = 0;
}
def T_LevelAttr : EnumAttr<T_Dialect, Level, "level">;
def T_HoldOp : T_Op<"hold"> {
  let arguments = (ins T_LevelAttr:$level, AffineMapAttr:$map, T_Line:$line);
}
def T_TuneOp : T_Op<"tune"> {
  let arguments = (ins EnumProp<Level>:$level, BoolProp:$on);
  let assemblyFormat = "$level $on attr-dict";
}
"""


@pytest.fixture(scope="module")
def t(new_project):
    return new_project().define(TD).package().t


def read(t, text):
    return ir.parse(text, [t], allow_unregistered=True).body.operations[0]


def test_a_string_enum_is_stored_as_its_spelling(t):
    op = t.PadOp("SAME")
    assert op.padding is t.Padding.SAME
    op.padding = t.Padding.VALID
    op.verify()
    assert op.attributes["padding"] is ir.StringAttr("VALID")
    assert read(t, str(op)).padding is t.Padding.VALID
    assert op.fallback is t.Padding.VALID


def test_a_string_enum_refuses_other_strings(t):
    with pytest.raises(ValueError, match="FULL"):
        t.PadOp("FULL")
    assert fault(t.PadOp(ir.StringAttr("FULL"))) == (
        "'t.pad' op attribute 'padding' failed to satisfy constraint: a padding"
    )


def test_an_optional_property_is_an_array_of_at_most_one(t):
    op = read(t, '"t.limit"() <{limit = [7 : i32]}> : () -> ()')
    assert op.limit == 7
    op.limit = None
    assert op.limit is None and t.LimitOp().limit is None
    assert "<{limit = [3 : i32]}>" in str(t.LimitOp(limit=3))
    with pytest.raises(ir.ParseError, match="0- or 1-element arrays"):
        read(t, '"t.limit"() <{limit = [7 : i32, 8 : i32]}> : () -> ()')


def test_a_dialect_can_declare_a_location(t):
    text = '"a.b"() {at = loc(#t.line<1>)} : () -> () loc("n"(#t.line<2>))'
    op = read(t, text)
    assert op.attributes["at"] is t.LineAttr(1)
    assert op.location == ir.NameLoc("n", t.LineAttr(2))
    assert op.get_asm(debug_info=True, local_scope=True).strip() == text
    again = read(t, op.parent.get_asm(debug_info=True))
    assert (again.attributes["at"], again.location) == (t.LineAttr(1), op.location)


def test_flags_in_an_enum_parameter_have_no_quotes(t):
    both = t.FileType(t.Access.read | t.Access.write)
    assert str(both) == "!t.file<read|write>"
    assert ir.parse_type("!t.file<write | read>", [t]) is both


def test_an_interface_that_only_cpp_could_attach_is_unchecked(t):
    read(t, '"a.b"() : () -> !t.box<!t.word>').verify()
    (check,) = skipped(read(t, '"a.b"() : () -> !t.box<i32>'))
    assert check == "whether i32 implements t::Sized"


def test_wrapped_enums_maps_and_declared_attributes_come_back_as_given(t):
    map = ir.parse_attribute("affine_map<(i) -> (i + 1)>")
    op = t.HoldOp("high", map.value, t.LineAttr(3))
    op.verify()
    assert (op.level, op.map, op.line) == (t.Level.high, map.value, t.LineAttr(3))
    assert str(op.attributes["level"]) == "#t<level high>"
    assert op.attributes["map"] is map


def test_enum_and_boolean_properties_are_written_as_words(t):
    op = read(t, "t.tune high true")
    assert op.level is t.Level.high and op.on is True
    assert str(t.TuneOp(t.Level.low, False)).strip() == "t.tune low false"
