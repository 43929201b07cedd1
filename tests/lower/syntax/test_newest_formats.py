"""What formats have gained since MLIR 22."""

import pytest

from tdgen import ir

TD = """
def S_Dialect : Dialect {
  let name = "s";
  let cppNamespace = "::s";
  let useDefaultAttributePrinterParser = 1;
  let useStrictPropertiesInAssemblyFormat = 1;
}
let cppNamespace = "::s", genSpecializedAttr = 0 in {
def Side : I32EnumAttr<"Side", "a side",
    [I32EnumAttrCase<"left", 0>, I32EnumAttrCase<"right", 1>]>;
def Mode : I32BitEnumAttr<"Mode", "a mode",
    [I32BitEnumAttrCaseBit<"r", 0>, I32BitEnumAttrCaseBit<"w", 1>]>;
}
let assemblyFormat = "`<` $value `>`" in {
def SideAttr : EnumAttr<S_Dialect, Side, "side">;
def ModeAttr : EnumAttr<S_Dialect, Mode, "mode">;
}
class MyEnumAttrParameter<string type> : AttrParameter<type, "">;
def Door : AttrDef<S_Dialect, "Door"> {
  let mnemonic = "door";
  let parameters = (ins MyEnumAttrParameter<"SideAttr">:$hinge, "SideAttr":$handle);
  let assemblyFormat = "`<` struct(params) `>`";
}
def OpenOp : Op<S_Dialect, "open"> {
  let arguments = (ins SideAttr:$side, OptionalAttr<ModeAttr>:$mode);
  let assemblyFormat = "enum($side) (enum($mode)^)? attr-dict";
}
def ListOp : Op<S_Dialect, "list"> {
  let arguments = (ins OptionalAttr<I64Attr>:$step, UnitAttr:$fast, UnitAttr:$safe);
  let assemblyFormat = "oilist<`,`>(`step` $step | `fast` $fast | `safe` $safe) attr-dict";
}
def LoadOp : Op<S_Dialect, "load"> {
  let arguments = (ins I64Attr:$size, UnitAttr:$fast, OptionalAttr<AnyAttr>:$space,
                       DefaultValuedProp<BoolProp, "true">:$safe);
  let assemblyFormat = "prop-dict attr-dict";
}
"""


@pytest.fixture(scope="module")
def s(new_project):
    return new_project().define(TD).package().s


@pytest.mark.parametrize(
    "text, properties",
    [
        ("s.open left", "side = #s.side<left>"),
        ("s.open right r|w", "mode = #s.mode<r|w>, side = #s.side<right>"),
        ("s.list safe", "safe"),
        ("s.list step 2, fast, safe", "fast, safe, step = 2 : i64"),
        ("s.load <size = 0>", "safe = true, size = 0 : i64"),
        (
            "s.load <size = 4, fast, space = 3 : i32, safe = false>",
            "fast, safe = false, size = 4 : i64, space = 3 : i32",
        ),
    ],
)
def test_text(s, text, properties):
    (op,) = ir.parse(text, [s]).body
    assert f"<{{{properties}}}>" in op.get_asm(generic=True)
    assert str(op) == text


@pytest.mark.parametrize(
    "text, printed",
    [
        ("s.list safe, step 2", "s.list step 2, safe"),
        ("s.load <{size = 4, fast}>", "s.load <size = 4, fast>"),
        ("s.load <fast = unit, size = 4>", "s.load <size = 4, fast>"),
    ],
)
def test_other_spellings(s, text, printed):
    assert str(ir.parse(text, [s]).body.first_op) == printed


def test_a_struct_shows_the_case_of_an_enum_attribute(s):
    text = "#s.door<hinge = left, handle = <right>>"
    assert str(s.DoorAttr("left", "right")) == text
    assert ir.parse_attribute(text, [s]) is s.DoorAttr("left", "right")


@pytest.mark.parametrize(
    "text, message",
    [
        ("s.open <left>", "enum values for attribute 'side'"),
        ("s.list fast safe", "expected ',' between oilist clauses"),
        ("s.list fast, {a}", "expected oilist clause after separator"),
        (
            "s.list {step = 1}",
            "inherent attribute 'step' cannot be parsed from attr-dict",
        ),
        ("s.load <fast>", "missing required attribute: size"),
        ("s.load <size = 1, size = 1>", "duplicate or unknown property .*: size"),
        ("s.load <size>", "expected '='"),
    ],
)
def test_refused_text(s, text, message):
    with pytest.raises(ir.ParseError, match=message):
        ir.parse(text, [s])


@pytest.mark.parametrize(
    "format, message",
    [
        ("enum($n) attr-dict", "'enum' directive expects an enum attribute"),
        ("oilist<$n>(`a`) attr-dict", "expected literal as the separator of an oilist"),
    ],
)
def test_refused_formats(project, format, message):
    td = f"""def XOp : T_Op<"x"> {{
      let arguments = (ins I64Attr:$n); let assemblyFormat = "{format}"; }}"""
    assert message in project.define(td).refusal()


def test_an_oilist_may_have_hundreds_of_clauses(project):
    fields = ", ".join(f"OptionalAttr<I32Attr>:$a{n}" for n in range(400))
    clauses = " | ".join(f"`k{n}` `(` $a{n} `)`" for n in range(400))
    package = project.define(f"""
        def T_WideOp : T_Op<"wide"> {{
          let arguments = (ins {fields});
          let assemblyFormat = "oilist({clauses}) attr-dict";
        }}""").package()
    (op,) = ir.parse("t.wide k399(2) k1(1)", package).body
    assert str(op) == "t.wide k1(1) k399(2)"
