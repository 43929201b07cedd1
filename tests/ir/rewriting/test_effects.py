"""Memory effects, and the rules of symbols, regions and tokens, on a generated dialect."""

import pytest

from tdgen import ir

DEFINITIONS = """
include "mlir/IR/RegionKindInterface.td"
include "mlir/IR/SymbolInterfaces.td"
include "mlir/Interfaces/SideEffectInterfaces.td"
def BoxType : TypeDef<T_Dialect, "Box"> { let mnemonic = "box"; }
class Body<string name, list<Trait> traits> : T_Op<name, traits # [NoTerminator]> {
  let regions = (region AnyRegion:$body);
}
class Takes<string name, dag parts, list<Trait> traits = []> : T_Op<name, traits> {
  let arguments = parts;
}
def NestOp : Body<"nest", [RecursiveMemoryEffects]>;
def FillOp : Body<"fill", [RecursiveMemoryEffects, MemoryEffectsOpInterface]>;
def HintOp : Body<"hint", [RecursiveMemoryEffects]> {
  let extraClassDeclaration = "void getEffects(Effects &effects);";
}
def NetOp : Body<"net", [HasOnlyGraphRegion]>;
def StoreOp : Takes<"store",
  (ins Arg<OptionalAttr<FlatSymbolRefAttr>, "", [MemWrite]>:$to)>;
def LoadOp : Takes<"load", (ins Arg<SymbolRefAttr, "", [MemRead]>:$from)>;
def PortOp : Takes<"port", (ins Arg<I64Attr, "", [MemRead]>:$from)>;
def ConstOp : Takes<"const", (ins AnyAttr:$value), [ConstantLike, Pure]> {
  let results = (outs AnyType:$r);
}
def NamedOp : Takes<"named", (ins OptionalAttr<StrAttr>:$sym_name), [Symbol]>;
def MaybeOp : Takes<"maybe", (ins OptionalAttr<StrAttr>:$sym_name), [Symbol]> {
  let extraClassDeclaration = "bool isOptionalSymbol() { return true; }";
}
def PropOp : Takes<"prop", (ins StringProp:$sym_name), [Symbol]>;
def MakeOp : T_Op<"make", [SymbolName]> { let results = (outs Token:$token); }
"""


@pytest.fixture(scope="module")
def parse(new_project):
    t = new_project().define(DEFINITIONS).package().t
    return lambda text: ir.parse(text, [t], allow_unregistered=True)


@pytest.mark.parametrize(
    "text, stays",
    [
        ('"t.nest"() ({ "t.load"() <{from = @g}> : () -> () })', False),
        ('"t.nest"() ({ "t.store"() <{to = @g}> : () -> () })', True),
        ('"t.fill"() ({})', True),
        ('"t.hint"() ({})', True),
        ('"t.store"()', False),
        ('"t.port"() <{from = 1}>', True),
    ],
)
def test_an_op_goes_only_if_all_its_effects_are_known_and_harmless(parse, text, stays):
    module = parse(f"{text} : () -> ()")
    ir.canonicalize(module)
    assert len(module.body.operations) == stays


def test_effects_include_those_of_nested_ops(parse):
    (nest,) = parse(
        '"t.nest"() ({ "t.store"() <{to = @g}> : () -> () }) : () -> ()'
    ).body
    assert ir.effects_of(nest) == [(ir.Effect.WRITE, ir.FlatSymbolRefAttr("g"))]


def test_equal_constants_of_a_dialects_type_are_merged(parse):
    constant = '"t.const"() <{value = 1}> : () -> !t.box'
    module = parse(
        f'%0 = {constant}\n%1 = {constant}\n"x.use"(%0, %1) : (!t.box, !t.box) -> ()'
    )
    ir.canonicalize(module)
    assert '"x.use"(%0, %0)' in str(module)


@pytest.mark.parametrize(
    "text, message",
    [
        ('"t.named"() : () -> ()', "requires string attribute 'sym_name'"),
        ('"t.prop"() <{sym_name = "a"}> : () -> ()', "requires string attribute"),
        ('"t.net"() ({ %0 = "x.id"(%0) : (i1) -> i1 }) : () -> ()', "not dominate"),
        ('%0 = "t.const"() <{value = 1}> : () -> token', "produces token result #0"),
        ('"t.nest"() ({ ^a(%0: token): }) : () -> ()', "token entry block argument"),
    ],
)
def test_refused(parse, text, message):
    with pytest.raises(ir.VerifyError, match=message):
        parse(text).verify()


@pytest.mark.parametrize(
    "text",
    [
        '"t.maybe"() : () -> ()',
        '"t.prop"() <{sym_name = "a"}> {sym_name = "b"} : () -> ()',
        '%0 = "t.make"() : () -> token',
    ],
)
def test_accepted(parse, text):
    module = parse(text)
    module.verify()
    assert text in str(module)
