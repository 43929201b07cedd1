"""xdsl-opt with the twin of lowering_tdgen.py, in the fastest form that xDSL has."""

from xdsl.dialects import arith, llvm
from xdsl.passes import ModulePass
from xdsl.pattern_rewriter import PatternRewriteWalker, RewritePattern
from xdsl.xdsl_opt_main import xDSLOptMain

LOWERED = {
    arith.AddiOp: llvm.AddOp,
    arith.SubiOp: llvm.SubOp,
    arith.MuliOp: llvm.MulOp,
    arith.AddfOp: llvm.FAddOp,
    arith.SubfOp: llvm.FSubOp,
    arith.MulfOp: llvm.FMulOp,
}


class LowerOp(RewritePattern):
    def match_and_rewrite(self, op, rewriter):
        if isinstance(op, arith.ConstantOp):
            rewriter.replace(op, llvm.ConstantOp(op.value, op.result.type))
        elif lowered := LOWERED.get(type(op)):
            rewriter.replace(op, lowered(op.lhs, op.rhs))


class Lower(ModulePass):
    name = "lower"

    def apply(self, ctx, op):
        PatternRewriteWalker(LowerOp(), apply_recursively=False).rewrite_module(op)


if __name__ == "__main__":

    class Tool(xDSLOptMain):
        def register_all_passes(self):
            self.register_pass(Lower.name, lambda: Lower)

    Tool().run()
