"""The rows that time passes: through the commands, and alone inside the process."""

import sys
from functools import partial

from command_rows import XDSL, ops_in
from inputs import HERE, package, program
from measuring import Comparison, require
from python_rows import TOLERANCE, in_process_beside


def _pass(bench, title, name, flags=(), peer=("xdsl-opt",)):
    source = program(bench, "workload", 20_000)
    ours = ["tdgen-opt", "-d", package(bench), source, *flags, f"--{name}"]
    times = bench.best(
        partial(bench.run, ours, output="ours.out"),
        partial(bench.run, [*peer, source, "-p", name], output="xdsl.out"),
        repeat=0.6,
    )
    mine, other = ops_in(bench, "ours.out"), ops_in(bench, "xdsl.out")
    excess = (mine - other).total() + (other - mine).total()
    require(excess <= 2 * TOLERANCE * other.total(), f"{name} left {mine} and {other}")
    yield Comparison(title, XDSL, *(each.seconds for each in times), at_least_as_fast=8)
    alone = "The pass alone"
    yield from in_process_beside(bench, "xdsl", alone, None, name, source, repeat=0.6)


canonicalizing = partial(_pass, title="Canonicalize 20,000 ops", name="canonicalize")
merging = partial(_pass, title="`--cse` on them", name="cse")
lowering = partial(
    _pass,
    title="Lower their arithmetic to llvm by patterns",
    name="lower",
    flags=["--load-pass-plugin", HERE / "lowering_tdgen.py"],
    peer=[sys.executable, HERE / "lowering_xdsl.py"],
)
