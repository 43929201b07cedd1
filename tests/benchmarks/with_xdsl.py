"""xDSL's side of the rows of python_rows.py."""

from pathlib import Path

from timed_side import main, stopwatch
from xdsl import pattern_rewriter as rewriting
from xdsl.context import Context
from xdsl.dialects import arith, builtin, func, llvm, memref, scf
from xdsl.parser import Parser
from xdsl.transforms.canonicalize import CanonicalizePass
from xdsl.transforms.common_subexpression_elimination import (
    CommonSubexpressionElimination,
)

LOWERED = {
    arith.AddiOp: llvm.AddOp,
    arith.SubiOp: llvm.SubOp,
    arith.MuliOp: llvm.MulOp,
    arith.AddfOp: llvm.FAddOp,
    arith.SubfOp: llvm.FSubOp,
    arith.MulfOp: llvm.FMulOp,
}


def count(module, prefix=""):
    return sum(op.name.startswith(prefix) for op in module.walk())


def load(path):
    context = Context()
    for dialect in builtin.Builtin, arith.Arith, func.Func, memref.MemRef, scf.Scf:
        context.load_dialect(dialect)
    return context, Parser(context, Path(path).read_text()).parse_module()


def run_pass(step, path):
    context, module = load(path)
    with stopwatch():
        step.apply(context, module)
    return count(module)


class Lower(rewriting.RewritePattern):
    def match_and_rewrite(self, op, rewriter):
        if isinstance(op, arith.ConstantOp):
            rewriter.replace_op(op, llvm.ConstantOp(op.value, op.result.type))
        elif lowered := LOWERED.get(type(op)):
            rewriter.replace_op(op, lowered(op.lhs, op.rhs))


def lower(path):
    _, module = load(path)
    with stopwatch():
        walker = rewriting.PatternRewriteWalker(Lower(), apply_recursively=False)
        walker.rewrite_module(module)
    return count(module, "llvm.")


if __name__ == "__main__":
    main(
        {
            "canonicalize": lambda path: run_pass(CanonicalizePass(), path),
            "cse": lambda path: run_pass(CommonSubexpressionElimination(), path),
            "lower": lower,
        }
    )
