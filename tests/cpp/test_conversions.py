"""Values on which Python and C++ differ, as compiled C++ gives them."""

import pytest

from tdgen import ir

INTEGER = "cast<IntegerAttr>($_self).getValue()"
FLOAT = "cast<FloatAttr>($_self).getValue()"


@pytest.mark.parametrize(
    "cpp, subject, expected",
    [
        (f"{FLOAT}.convertToDouble() < 0.1f", "0.1", True),
        (f"{FLOAT}.convertToFloat() * 3 == 0.3f", "0.1 : f32", True),
        (f"{FLOAT}.convertToFloat() == 16777217", "16777216.0 : f32", True),
        (f"{FLOAT}.isExactlyValue(0.1)", "0.1 : f32", True),
        (f"{FLOAT}.isExactlyValue(0.0)", "-0.0", False),
        (f"(int8_t){FLOAT}.convertToDouble() == -1", "-1.9", True),
        (f"(int8_t){FLOAT}.convertToDouble() == 44", "300.0", None),
        (f"{INTEGER}.getLimitedValue(4) == 4", "9", True),
        (f"{INTEGER}.getLimitedValue() == UINT64_MAX", "-1 : i128", True),
        ("(true ? -1 : 0u) > 0", "unit", True),
        (
            "IntegerAttr::get($_builder.getIntegerType(128), -1) == $_self",
            "-1 : i128",
            False,
        ),
        ("isa<FileLineColLoc>($_self)", 'loc("f":1:2 to 3:4)', True),
    ],
)
def test_verdicts(shared_bench, cpp, subject, expected):
    assert shared_bench.verdict(cpp, subject) is expected


@pytest.mark.parametrize(
    "cpp",
    [
        f"{INTEGER}.isZero(1)",
        f"{INTEGER}.getSExtValue<int>() == 0",
        f'{INTEGER}.slt("a")',
        "cast<AffineMapAttr>($_self).getValue().isProjectedPermutation(true)",
        "llvm::hasNItems(cast<ArrayAttr>($_self), 1, [](Attribute) { return false; })",
        "cast<ArrayAttr>($_self).size(1) == 0",
        "0.1L < 0.1",
    ],
)
def test_an_overload_that_no_table_has_is_untranslated(shared_bench, cpp):
    assert shared_bench.translate(cpp, "attribute").gaps


def test_defaults_are_converted(project):
    t = project.define("""
        include "mlir/IR/AttrTypeBase.td"
        def SetOp : T_Op<"set"> {
          let arguments = (ins DefaultValuedAttr<UI32Attr, "-1">:$mask,
            DefaultValuedAttr<BoolAttr, "2">:$on, DefaultValuedAttr<I64Attr, "1.9">:$n,
            DefaultValuedAttr<I8Attr, "300">:$low, DefaultValuedAttr<F64Attr, "0.1f">:$x,
            DefaultValuedProp<I64Prop, "-2.5">:$p, DefaultValuedProp<BoolProp, "4">:$q);
        }
        def Ring : TypeDef<T_Dialect, "Ring"> {
          let mnemonic = "ring";
          let parameters = (ins DefaultValuedParameter<"unsigned", "-1">:$size,
                                DefaultValuedParameter<"bool", "2">:$closed);
          let assemblyFormat = "`<` struct(params) `>`";
        }""").package().t
    op, ring = t.SetOp(), t.RingType()
    assert (op.mask, op.on, op.n, op.low) == (2**32 - 1, True, 1, 44)
    assert (op.x, op.p, op.q) == (ir.FloatAttr(0.1, ir.f32).value, -2, True)
    assert (ring.size, ring.closed) == (2**32 - 1, True)
