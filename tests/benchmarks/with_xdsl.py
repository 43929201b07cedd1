"""xDSL's side of the rows of rewriting_rows.py."""

from pathlib import Path

from lowering_xdsl import Lower
from timed_side import main, stopwatch
from xdsl.context import Context
from xdsl.dialects import arith, builtin, func, memref, scf
from xdsl.parser import Parser
from xdsl.transforms.canonicalize import CanonicalizePass
from xdsl.transforms.common_subexpression_elimination import (
    CommonSubexpressionElimination,
)


def load(path):
    context = Context()
    for dialect in builtin.Builtin, arith.Arith, func.Func, memref.MemRef, scf.Scf:
        context.load_dialect(dialect)
    return context, Parser(context, Path(path).read_text()).parse_module()


def run_pass(step, path):
    context, module = load(path)
    with stopwatch():
        step.apply(context, module)
    return sum(1 for _ in module.walk())


if __name__ == "__main__":
    main(
        {
            "canonicalize": lambda path: run_pass(CanonicalizePass(), path),
            "cse": lambda path: run_pass(CommonSubexpressionElimination(), path),
            "lower": lambda path: run_pass(Lower(), path),
        }
    )
