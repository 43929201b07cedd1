"""The lowering that is timed, as a plugin of tdgen-opt. lowering_xdsl.py is its twin."""

from dialects import arith, llvm

from tdgen import ir

LOWERED = {
    arith.AddIOp: llvm.AddOp,
    arith.SubIOp: llvm.SubOp,
    arith.MulIOp: llvm.MulOp,
    arith.AddFOp: llvm.FAddOp,
    arith.SubFOp: llvm.FSubOp,
    arith.MulFOp: llvm.FMulOp,
}


@ir.pattern(root=tuple(LOWERED))
def lower_arithmetic(op, rewriter):
    rewriter.replace_op(op, LOWERED[type(op)](op.lhs, op.rhs))


@ir.pattern
def lower_constant(op: arith.ConstantOp, rewriter):
    rewriter.replace_op(op, llvm.ConstantOp(op.result.type, op.value))


class Lower(ir.Pass):
    NAME = "lower"

    def run(self, op):
        patterns = [lower_arithmetic, lower_constant]
        ir.apply_conversion(op, patterns, illegal=[*LOWERED, arith.ConstantOp])
