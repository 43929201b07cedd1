import copy
import inspect
import math
import pickle

import pytest

from tdgen import ir

TD = """
include "mlir/IR/BuiltinTypeInterfaces.td"
class T_Type<string name, string word, list<Trait> traits = []>
    : TypeDef<T_Dialect, name, traits> {
  let mnemonic = word;
  let assemblyFormat = "`<` params `>`";
}
class T_Attr<string name, string word> : AttrDef<T_Dialect, name> {
  let mnemonic = word;
  let assemblyFormat = "`<` struct(params) `>`";
}
def Mode : I32EnumAttr<"Mode", "a mode", [I32EnumAttrCase<"Fast", 0, "fast">,
                                          I32EnumAttrCase<"Safe", 1, "safe">]> {
  let cppNamespace = "::t";
}
def Token : TypeDef<T_Dialect, "Token"> { let mnemonic = "token"; let summary = "a token"; }
def Plain : T_Attr<"Plain", "plain"> {
  let parameters = (ins "int8_t":$small, "unsigned":$count, "bool":$on, "double":$ratio,
      APIntParameter<"">:$big, StringRefParameter<>:$text, "Mode":$mode);
}
def Nest : T_Attr<"Nest", "nest"> {
  let parameters = (ins OptionalParameter<"LaterAttr">:$later,
      OptionalParameter<"::mlir::StringAttr">:$label,
      OptionalArrayRefParameter<"::mlir::Type">:$types,
      OptionalParameter<"::mlir::AffineMap">:$map,
      OptionalParameter<"std::optional<int64_t>">:$limit,
      OptionalParameter<"ModeAttr">:$raw,
      DefaultValuedParameter<"Mode", "Mode::Safe">:$mode,
      DefaultValuedParameter<"int", "kSecret">:$secret);
}
def Later : T_Attr<"Later", "later"> {
  let parameters = (ins DefaultValuedParameter<"int", "3">:$print, "float":$from);
  let genMnemonicAlias = 1;
}
def Tile : T_Type<"Tile", "tile", [ShapedTypeInterface]> {
  let parameters = (ins ArrayRefParameter<"int64_t">:$shape,
                    AnyTypeOf<[F32, I8], "f32 or i8">:$elementType);
  let assemblyFormat = "`<` `[` $shape `]` $elementType `>`";
}
def Blob : TypeDef<T_Dialect, "Blob", [ShapedTypeInterface]> { let mnemonic = "blob"; }
def Even : T_Type<"Even", "even", [PredTypeTrait<"n is even", CPred<"$n % 2 == 0">>]> {
  let parameters = (ins "int":$n);
}
def Secret : T_Type<"Secret", "secret"> {
  let parameters = (ins "int":$n);
  let genVerifyDecl = 1;
}
def Hooked : T_Type<"Hooked", "hooked"> {
  let parameters = (ins "int":$n);
  let genVerifyDecl = 1;
}
def Number : T_Attr<"Number", "number"> {
  let parameters = (ins "int":$n, AttributeSelfTypeParameter<"">:$type);
}
def Text : AttrDef<T_Dialect, "Text"> {
  let mnemonic = "text";
  let parameters = (ins "Foreign":$inner, AttributeSelfTypeParameter<"">:$type);
  let hasCustomAssemblyFormat = 1;
}
def Holder : T_Type<"Holder", "holder"> { let parameters = (ins "TextAttr":$text); }

def Hand : Dialect { let name = "hand"; let cppNamespace = "::hand"; }
def Pair : TypeDef<Hand, "Pair"> {
  let mnemonic = "pair";
  let parameters = (ins "::t::EvenType":$first);
  let assemblyFormat = "`<` $first `>`";
}
def Nameless : TypeDef<Hand, "Nameless"> {
  let typeName = "hand.nameless";
  let parameters = (ins "int":$n);
}
"""
HOOKS = """
from generated import t

class HookedType(t.HookedType):
    def verify(self) -> None:
        if self.n < 0:
            raise ValueError("n must not be negative")
"""


@pytest.fixture(scope="module")
def package(new_project):
    return new_project().define(TD, HOOKS).package()


@pytest.fixture(scope="module")
def t(package):
    return package.t


def plain(t, **changes):
    values = dict(small=-8, count=7, on=True, ratio=0.5, big=1 << 80, text='"é"')
    return t.PlainAttr(**values | dict(mode="safe") | changes)


def unchecked(value):
    return [item.what for item in value.unchecked]


def test_values_are_interned_and_read_only(t):
    value = plain(t)
    assert (
        value is plain(t) is copy.deepcopy(value) is pickle.loads(pickle.dumps(value))
    )
    assert (value.small, value.big, value.mode) == (-8, 1 << 80, t.Mode.Safe)
    assert t.TokenType() is t.TokenType() and t.TokenType.__doc__ == "a token"
    with pytest.raises(AttributeError, match="PlainAttr is immutable"):
        value.small = 1


def test_plain_values_print_as_in_mlir(t):
    text = (
        "#t.plain<small = -8, count = 7, on = true, ratio = 5.000000e-01, "
        f'big = {1 << 80}, text = "\\22\\C3\\A9\\22", mode = safe>'
    )
    assert str(plain(t)) == text and ir.parse_attribute(text, [t]) is plain(t)


def test_floats_are_told_apart_by_their_bits(t):
    assert plain(t, ratio=0.0) is not plain(t, ratio=-0.0)
    assert plain(t, ratio=math.nan) is plain(t, ratio=float("nan"))


@pytest.mark.parametrize(
    "name, value, error, message",
    [
        ("small", 128, ValueError, "128 is not a signed 8-bit integer"),
        ("count", -1, ValueError, "-1 is not an unsigned 32-bit integer"),
        ("count", 1.5, TypeError, "expected an int, not float"),
        ("on", "yes", TypeError, "expected a bool, not str"),
        ("text", None, TypeError, "expected a str, not NoneType"),
        ("mode", "slow", ValueError, "'slow' is not a Mode"),
    ],
)
def test_a_wrong_argument_is_named(t, name, value, error, message):
    with pytest.raises(error, match=f"parameter '{name}' of PlainAttr: {message}"):
        plain(t, **{name: value})


def test_defaults_are_keywords_and_are_not_printed(t):
    assert str(inspect.signature(t.LaterAttr)).startswith("(from_: 'float', *, print_")
    assert str(t.NestAttr()) == "#t.nest<>" and t.NestAttr(mode="safe") is t.NestAttr()
    empty = t.NestAttr()
    assert (empty.later, empty.types, empty.mode) == (None, (), t.Mode.Safe)


def test_a_default_that_only_cpp_knows_is_undecided(t):
    assert t.NestAttr(secret=4).secret == 4
    with pytest.raises(ir.Undecided, match="parameter 'secret' of NestAttr"):
        _ = t.NestAttr().secret


def test_nested_values(t):
    later = t.LaterAttr(2.0)
    nest = t.NestAttr(
        later=later, label="x", types=[ir.i1, ir.f32], limit=0, raw="safe"
    )
    assert nest.types == (ir.i1, ir.f32) and nest.label is ir.StringAttr("x")
    assert nest.children()[:4] == (later, nest.label, ir.i1, ir.f32)
    assert str(nest) == (
        '#t.nest<later = <from = 2.000000e+00>, label = "x", types = i1, f32, '
        "limit = 0, raw = 1 : i32>"
    )
    text = "#t.nest<later = <from = 2.0>, map = (d0) -> (d0 + 1), raw = 1 : i32>"
    parsed = ir.parse_attribute(text, [t])
    assert parsed.later is later and str(parsed.map) == "(d0) -> (d0 + 1)"


def test_a_mnemonic_alias_is_defined_at_the_top(t):
    module = ir.ModuleOp()
    module.attributes["t.a"] = t.NestAttr(later=t.LaterAttr(1.0))
    assert str(module).startswith("#later = #t.later<from = 1.000000e+00>\n")
    assert "#t.nest<later = #later>" in str(module)


def test_a_shaped_type_answers_from_its_parameters(t):
    tile = t.TileType([2, 3], ir.f32)
    assert isinstance(tile, ir.ShapedType) and tile.has_trait("ShapedType")
    assert (tile.rank, tile.num_elements) == (2, 6)
    assert tile.clone(shape=[4]) is t.TileType([4], ir.f32)
    with pytest.raises(ir.Undecided, match="the shape of BlobType"):
        _ = t.BlobType().rank


@pytest.mark.parametrize(
    "text, message",
    [
        ("!t.tile<[2] i32>", "failed to verify 'elementType': f32 or i8"),
        ("!t.even<3>", "failed to verify that n is even"),
        ("!t.hooked<-1>", "n must not be negative"),
        ("!t.even<4294967296>", "integer value too large"),
    ],
)
def test_what_the_definition_forbids_is_refused(package, text, message):
    with pytest.raises(ir.ParseError, match=message):
        ir.parse_type(text, [package])


def test_a_cpp_verifier_is_unchecked_until_a_hook_replaces_it(t):
    assert unchecked(t.SecretType(1)) == ["the C++ verifier of type '!t.secret'"]
    assert unchecked(t.HookedType(1)) == unchecked(t.EvenType(2)) == []


def test_the_self_type_follows_the_text(t):
    assert str(t.NumberAttr(1, ir.i8)) == "#t.number<n = 1> : i8"
    assert ir.parse_attribute("#t.number<n = 1> : i8", [t]).type is ir.i8
    assert ir.parse_attribute("#t.number<n = 1>", [t]).type is ir.none


def test_cpp_syntax_is_kept_as_text(t):
    value = ir.parse_attribute('#t.text<a  b ">"> : i8', [t])
    assert value is t.TextAttr.from_text('<a  b ">">', ir.i8) and value.type is ir.i8
    assert str(value) == '#t.text<a  b ">"> : i8'
    assert unchecked(value) == ["attribute '#t.text', whose syntax exists only as C++"]
    with pytest.raises(ir.Undecided, match="parameter 'inner' of TextAttr"):
        _ = value.inner
    with pytest.raises(ir.Undecided, match="from_text takes its text"):
        t.TextAttr(1)


def test_what_holds_opaque_text_reads_back(t):
    holder = t.HolderType(t.TextAttr.from_text(" x y"))
    assert ir.parse_type(str(holder), [t]) is holder and holder.unchecked
    assert str(ir.parse_type("!t.holder<x y>", [t])) == "!t.holder<x y>"


@pytest.mark.parametrize(
    "text", ["!hand.pair<first = 2>", "!hand<pair<<2>> more>", "!hand.nameless<1>"]
)
def test_a_dialect_parsed_by_hand_may_stray_from_its_formats(package, text):
    value = ir.parse_type(text, [package])
    assert value.unchecked and str(ir.parse_type(str(value), [package])) == str(value)
    assert text.partition("<")[2][:-1].removeprefix("pair") in str(value)


def test_a_dialect_parsed_by_hand_still_uses_its_formats(package):
    value = ir.parse_type("!hand.pair<<2>>", [package])
    assert value.first is package.t.EvenType(2) and not value.unchecked


def test_a_hook_cannot_hide_a_parameter(project):
    hooks = HOOKS.replace("def verify", "def n")
    message = "T.py:5:5: error: hook 'n' collides with a generated parameter of Hooked"
    assert message in project.define(TD, hooks).refusal()
