import difflib
import inspect

import pytest

from tdgen import ir

TD = """
def Mode : I32EnumAttr<"Mode", "a mode", [I32EnumAttrCase<"Fast", 0, "fast">,
                                          I32EnumAttrCase<"Safe", 1, "safe">]>;
def T_SourceOp : T_Op<"source"> { let results = (outs Variadic<AnyType>:$values); }
def T_AddOp : T_Op<"add", [Pure, Commutative, SameOperandsAndResultType]> {
  let summary = "adds";
  let arguments = (ins AnyType:$lhs, Arg<AnyType, "the other one">:$rhs);
  let results = (outs AnyType:$sum);
}
def T_LoadOp : T_Op<"load", [TypesMatchWith<"result is the element", "buffer", "value",
    "::llvm::cast<::mlir::MemRefType>($_self).getElementType()">]> {
  let arguments = (ins AnyMemRef:$buffer, Variadic<Index>:$indices);
  let results = (outs AnyType:$value, I1:$ok);
}
def T_ValuesOp : T_Op<"values"> {
  let arguments = (ins I8Attr:$n, F32Attr:$x, StrAttr:$s, BoolAttr:$b, TypeAttr:$type,
      FlatSymbolRefAttr:$symbol, DenseI64ArrayAttr:$dense, StrArrayAttr:$words,
      Mode:$mode, OptionalAttr<I64ElementsAttr>:$elements, UnitAttr:$flag,
      DefaultValuedAttr<Mode, "Mode::Safe">:$fallback,
      DefaultValuedOptionalAttr<I64ArrayAttr, "{1, 2}">:$steps);
}
def T_NativeOp : T_Op<"native"> {
  let arguments = (ins ConfinedProp<I32Prop, CPred<"$_self >= 0">, "a count">:$count,
                       DefaultValuedProp<BoolProp, "true">:$on, ArrayProp<I64Prop>:$all);
}
def T_EitherOp : T_Op<"either"> {
  let arguments = (ins AnyAttrOf<[F32Attr, I8Attr, I32Attr, FlatSymbolRefAttr]>:$value);
}
def T_OwnOp : T_Op<"own", [DeclareOpInterfaceMethods<InferTypeOpInterface>]> {
  let results = (outs AnyType);
}
"""


@pytest.fixture(scope="module")
def t(new_project):
    return new_project().define(TD).package().t


def values_op(t, **changes):
    required = dict(n=-3, x=0.5, s="é", b=True, type=ir.i32, symbol="f", dense=[4, 5])
    return t.ValuesOp(**required | dict(words=["a"], mode="fast") | changes)


def test_result_types_follow_from_traits_and_buildable_types(t):
    buffer, number = t.source([ir.MemRefType([], ir.f32), ir.i8])
    assert t.add(number, number).type is ir.i8
    assert [result.type for result in t.load(buffer)] == [ir.f32, ir.i1]
    assert list(inspect.signature(t.LoadOp).parameters) == (
        "buffer indices results loc ip".split()
    )


def test_inferred_types_are_checked_exactly(t):
    fixed, free = (ir.RankedTensorType([n], ir.f32) for n in (4, ir.DYNAMIC))
    value = t.source([fixed])
    with pytest.raises(ir.VerifyError, match="are incompatible with return type"):
        t.AddOp.create([value, value], [free]).verify()


def test_inference_that_only_cpp_knows_is_unchecked(t):
    with pytest.raises(ir.UncheckedError, match="infer_result_types"):
        t.OwnOp(ir.i32).verify()


def test_attributes_go_in_and_come_out_as_python_values(t):
    op = values_op(t, elements=[7, 8])
    op.verify()
    assert (op.n, op.x, op.s, op.b, op.type) == (-3, 0.5, "é", True, ir.i32)
    assert (op.symbol, op.dense, op.words) == ("f", [4, 5], ["a"])
    assert (op.mode, op.fallback, op.flag) == (t.Mode.Fast, t.Mode.Safe, False)
    assert str(op.elements) == "dense<[7, 8]> : tensor<2xi64>"
    assert op.steps == [1, 2] and "steps" not in op.attributes
    assert str(op.attributes["n"]) == "-3 : i8"


@pytest.mark.parametrize(
    ("name", "value", "error", "message"),
    [
        ("n", "3", TypeError, "expected an int"),
        ("n", 300, ValueError, "300 is out of range for 'i8'"),
        ("b", 2, TypeError, "expected a bool"),
        ("words", "abc", TypeError, "expected a list"),
        ("words", [1], TypeError, "expected a str"),
        ("mode", "slow", ValueError, "slow"),
        ("type", 1, TypeError, "expected a Type"),
    ],
)
def test_a_wrong_value_names_its_parameter(t, name, value, error, message):
    with pytest.raises(error, match=f"'{name}': .*{message}"):
        values_op(t, **{name: value})


@pytest.mark.parametrize(
    ("value", "text"),
    [(1, "1 : i8"), (300, "300 : i32"), (0.5, "5.000000e-01 : f32"), ("f", "@f")],
)
def test_a_value_takes_the_first_alternative_that_fits(t, value, text):
    assert str(t.EitherOp(value).value) == text


def test_native_properties(t):
    op = t.NativeOp(2, [1, 2])
    op.verify()
    assert (op.count, op.on, op.all) == (2, True, [1, 2])
    op.count = -1
    with pytest.raises(ir.VerifyError, match="property 'count' failed .*: a count"):
        op.verify()


def test_traits_can_be_queried_and_parts_are_documented(t):
    assert t.AddOp.has_trait("IsCommutative") and not t.LoadOp.has_trait(
        "IsCommutative"
    )
    assert t.AddOp.has_trait("ConditionallySpeculatable")
    assert inspect.getdoc(t.AddOp) == "adds\n\n- `rhs`: the other one"


def test_editing_one_op_changes_only_its_lines(project):
    before = project.define(TD).files()["t.py"].splitlines()
    after = project.define(TD.replace('"adds"', '"sums"')).files()["t.py"].splitlines()
    changed = [line for line in difflib.ndiff(before, after) if line[0] in "+-"]
    assert changed == ['-     """adds', '+     """sums', '- """adds"""', '+ """sums"""']


def test_the_kind_of_regions_comes_from_inline_cpp(project):
    project.define("""\
        include "mlir/IR/RegionKindInterface.td"
        def T_GraphOp : T_Op<"graph", [RegionKindInterface]> {
          let regions = (region AnyRegion:$body);
          let extraClassDeclaration = [{
            static RegionKind getRegionKind(unsigned i) { return RegionKind::Graph; }
          }];
        }
        """)
    assert project.package().t.GraphOp().has_ssa_dominance(0) is False
