"""Predicates that name a dialect's own ops, types, attributes, enums and interfaces."""

import pytest

from tdgen import ir

DEFINITIONS = """
include "mlir/IR/AttrTypeBase.td"
def Color : I32EnumAttr<"Color", "a color",
    [I32EnumAttrCase<"Red", 0, "red">, I32EnumAttrCase<"Blue", 1, "blue">]> {
  let cppNamespace = "::t";
}
def Sized : TypeInterface<"Sized"> { let cppNamespace = "::t"; }
def Box : TypeDef<T_Dialect, "Box", [Sized]> {
  let mnemonic = "box";
  let parameters = (ins "::mlir::Type":$elementType, "unsigned":$size);
  let assemblyFormat = "`<` $elementType `,` $size `>`";
  let extraClassDeclaration = [{
    static constexpr unsigned kPair = 2;
    /// Whether it holds two.
    bool isPair() const { return getSize() == kPair; }
    bool isEven() const;
    bool isOdd() const;
  }];
}
def Text : TypeDef<T_Dialect, "Text"> {
  let mnemonic = "text";
  let parameters = (ins "unsigned":$size);
  let hasCustomAssemblyFormat = 1;
}
class Takes<string name, code test> : T_Op<name> {
  let arguments = (ins Type<CPred<test>, "fit">:$value);
}
def PairOp : Takes<"pair", "isa<BoxType>($_self) && cast<BoxType>($_self).isPair()">;
def EvenOp : Takes<"even", "cast<::t::BoxType>($_self).isEven()">;
def OddOp : Takes<"odd", "cast<::t::BoxType>($_self).isOdd()">;
def SizedOp : Takes<"sized", "isa<t::Sized>($_self)">;
def TextOp : Takes<"text", "isa<TextType>($_self) && cast<TextType>($_self).getSize()">;
def OwnOp : Takes<"own", "isa<TDialect>($_self.getDialect())">;
def BuiltOp : Takes<"built",
    "$_self == $_builder.getType<BoxType>($_builder.getF32Type(), 1)">;

class Holds<string name, code test> : T_Op<name, [PredOpTrait<"it holds", CPred<test>>]> {
  let arguments = (ins Box:$the_box, Variadic<AnyType>:$rest, OptionalAttr<Color>:$color,
                       DefaultValuedOptionalAttr<I32Attr, "2">:$count);
  let extraClassDeclaration = [{
    BoxType getBoxType() { return cast<BoxType>(getTheBox().getType()); }
  }];
}
def RestOp : Holds<"rest", "$rest.size() == getBoxType().getSize()">;
def TypedOp : Holds<"typed",
    "llvm::is_contained($rest.getTypes(), getTheBox().getType().getElementType())">;
def BlueOp : Holds<"blue", "!getColor() || *getColor() == Color::Blue">;
def RedOp : Holds<"red", "$color.value_or(Color::Blue) == ::t::Color::Red">;
def CountOp : Holds<"count", "$count > 1">;
def OldOp : Holds<"old", "!$count || $count.getInt() > 1">;
def InsideOp : Holds<"inside", "isa_and_nonnull<ModuleOp>($_op.getParentOp())">;
def MaybeOp : T_Op<"maybe", [PredOpTrait<"it holds", CPred<"$b.getType().isF32()">>]> {
  let arguments = (ins AnyType:$a, Optional<AnyType>:$b);
}
"""
HOOKS = """
from generated import t

class BoxType(t.BoxType):
    def is_even(self) -> bool:
        return self.size % 2 == 0
"""
BOX = "!t.box<f32, 2>"


@pytest.fixture(scope="module")
def package(new_project):
    return new_project().define(DEFINITIONS, HOOKS).package()


@pytest.mark.parametrize(
    "op, types, attributes, expected",
    [
        ("pair", [BOX], "", ""),
        ("pair", ["!t.box<f32, 3>"], "", "must be fit"),
        ("pair", ["f32"], "", "must be fit"),
        ("even", [BOX], "", ""),
        ("even", ["!t.box<f32, 3>"], "", "must be fit"),
        ("even", ["f32"], "", "unchecked: .*casts 'f32' to BoxType"),
        ("odd", [BOX], "", r"unchecked: .*def is_odd\(self\) in BoxType"),
        ("sized", [BOX], "", ""),
        ("sized", ["!t.text<0>"], "", "must be fit"),
        ("sized", ["f32"], "", "unchecked: .*def isa_sized"),
        ("text", ["!t.text<0>"], "", "unchecked: .*parameter 'size' of TextType"),
        ("text", ["f32"], "", "must be fit"),
        ("built", ["!t.box<f32, 1>"], "", ""),
        ("own", [BOX], "", ""),
        ("own", ["f32"], "", "must be fit"),
        ("built", [BOX], "", "must be fit"),
        ("rest", [BOX, "i1", "i1"], "", ""),
        ("rest", [BOX, "i1"], "", "failed to verify that it holds"),
        ("typed", [BOX, "i1", "f32"], "", ""),
        ("typed", [BOX, "i1"], "", "it holds"),
        ("blue", [BOX], "", ""),
        ("blue", [BOX], "color = 1 : i32", ""),
        ("blue", [BOX], "color = 0 : i32", "it holds"),
        ("red", [BOX], "color = 0 : i32", ""),
        ("red", [BOX], "", "it holds"),
        ("count", [BOX], "", ""),
        ("count", [BOX], "count = -1 : i32", ""),  # The getter gives a uint32_t.
        ("count", [BOX], "count = 1 : i32", "it holds"),
        ("old", [BOX], "", ""),
        ("old", [BOX], "count = -1 : i32", "it holds"),
        ("inside", [BOX], "", ""),
        ("maybe", ["i1", "f32"], "", ""),
        ("maybe", ["i1"], "", "unchecked: .*uses an absent value"),
    ],
)
def test_verdicts(package, op, types, attributes, expected):
    listed = ", ".join(types)
    operands = ", ".join(f"%v#{index}" for index in range(len(types)))
    module = ir.parse(
        f'%v:{len(types)} = "builtin.unrealized_conversion_cast"() : () -> ({listed})\n'
        f'"t.{op}"({operands}) {{{attributes}}} : ({listed}) -> ()',
        [package],
    )
    if not expected:
        assert module.verify() is None
        return
    pattern = expected.removeprefix("unchecked: ")
    error = ir.VerifyError if pattern == expected else ir.UncheckedError
    with pytest.raises(error, match=f"(?s){pattern}"):
        module.verify()
