"""C++ that changes a verdict although no flag of the op announces it."""

import pytest

from tdgen import ir

TD = """
def Sized : TypeInterface<"Sized"> { let cppNamespace = "::t"; }
def Late : OpInterface<"Late"> {
  let verify = "return check($_op);";
  let verifyWithRegions = 1;
}
def T_Text : TypeDef<T_Dialect, "Text"> {
  let mnemonic = "text";
  let parameters = (ins "int":$n);
  let hasCustomAssemblyFormat = 1;
}
def T_SourceOp : T_Op<"source"> { let results = (outs Variadic<AnyType>:$values); }
def T_OwnOp : T_Op<"own"> { let extraClassDeclaration = "LogicalResult verify();"; }
def T_SizedOp : T_Op<"sized"> { let results = (outs Sized); }
def T_LateOp : T_Op<"late", [Late, NoTerminator]> { let regions = (region AnyRegion); }
def T_PairOp : T_Op<"pair", [AllTypesMatch<["a", "b"]>]> {
  let results = (outs AnyType:$a, AnyType:$b);
}
def T_LooseOp : T_Op<"loose", [SameOperandsAndResultType]> {
  let arguments = (ins AnyTensor:$input);
  let results = (outs AnyTensor:$output);
  let extraClassDeclaration = [{
    static bool isCompatibleReturnTypes(TypeRange, TypeRange);
  }];
}
def DestinationStyle : OpInterface<"DestinationStyleOpInterface"> {
  let cppNamespace = "::mlir";
}
def T_IntoOp : T_Op<"into", [DestinationStyle]> {
  let arguments = (ins AnyType:$init);
  let results = (outs AnyType);
  let extraClassDeclaration = [{
    MutableOperandRange getDpsInitsMutable() { return getInitMutable(); }
  }];
}
"""
HOOKS = """
from tdgen import ir

def verify_late(op: ir.Operation) -> None:
    raise op.op_error("is late")
"""


def unary(name, given, result):
    return f'%0 = "t.source"() : () -> {given}\n"t.{name}"(%0) : ({given}) -> {result}'


@pytest.fixture(scope="module")
def verify(new_project):
    package = new_project().define(TD, HOOKS).package()
    return lambda text: ir.parse(text, [package]).verify()


@pytest.mark.parametrize(
    "text, what",
    [
        ('"t.own"() : () -> ()', "the C++ verifier"),
        ('"t.sized"() : () -> i32', "Sized"),
        ('"t.pair"() : () -> (!t.text<1>, !t.text<0x1>)', "are the same"),
        (unary("loose", "tensor<4xi8>", "tensor<?xi8>"), "isCompatibleReturnTypes"),
        (
            '%0 = "t.source"() : () -> tensor<!t.text<1>>\n'
            '"t.loose"(%0) : (tensor<!t.text< 1 >>) -> tensor<!t.text<1>>',
            "syntax",
        ),
    ],
)
def test_it_is_unchecked(verify, text, what):
    with pytest.raises(ir.UncheckedError) as caught:
        verify(text)
    assert what in str(caught.value)


@pytest.mark.parametrize(
    "text, message",
    [
        ('"t.pair"() : () -> (!t.text<1>, i32)', "all of {a, b} have same type"),
        ('"t.pair"() : () -> (!t.text<1>, !t.text<2>, i1)', "expected 2 results"),
        ('"t.late"() ({"t.own"() : () -> i1}) : () -> ()', "requires zero results"),
        ('"t.late"() ({}) : () -> ()', "is late"),
        (
            unary("into", "tensor<i8>", "tensor<i1>"),
            "expected type of operand #0 ('tensor<i8>') to match type of "
            "corresponding result ('tensor<i1>')",
        ),
    ],
)
def test_it_is_refused(verify, text, message):
    with pytest.raises(ir.VerifyError) as caught:
        verify(text)
    assert caught.value.message.endswith(message)


@pytest.mark.parametrize("name", ["loose", "into"])
def test_equal_types_need_no_cpp(verify, name):
    assert verify(unary(name, "tensor<4xi8>", "tensor<4xi8>")) is None
