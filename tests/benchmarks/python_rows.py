"""The rows that time work through Python, inside the process that does it."""

import sys
from functools import partial

from inputs import HERE, package, program
from measuring import Comparison, require

PEERS = {"xdsl": "xDSL", "bindings": "MLIR's bindings"}
# The two differ a little in their folds, and in which loads they merge.
TOLERANCE = 0.05


def _side(bench, name, work, argument):
    package(bench)
    command = [sys.executable, HERE / f"with_{name}.py", work, argument]
    return partial(bench.run_self_timed, command, output=f"{name}.out")


def in_process_beside(bench, peer, title, target, work, argument, repeat=1):
    names = "tdgen", peer
    sides = (_side(bench, name, work, argument) for name in names)
    ours, theirs = bench.best(*sides, repeat=repeat)
    mine, other = (int(bench.read(f"{name}.out").split()[1]) for name in names)
    require(abs(mine - other) <= TOLERANCE * other, f"{work} gave {mine} and {other}")
    figures = ours.seconds, theirs.seconds
    yield Comparison(title, PEERS[peer], *figures, at_least_as_fast=target)


def importing(bench):
    def importer(source):
        code = f"from {source} import arith, func, scf"
        code += "; arith.ConstantOp, func.FuncOp, scf.ForOp"
        return partial(bench.run, [sys.executable, "-c", code])

    sides = importer(package(bench)), importer("xdsl.dialects")
    ours, xdsl = bench.best(*sides, repeat=3)
    title = "Import func, arith and scf"
    yield Comparison(title, "xDSL", ours.seconds, xdsl.seconds, at_least_as_fast=3)


def building(bench):
    title = "Build and verify 100,000 ops"
    yield from in_process_beside(bench, "bindings", title, 1, "build", 100_000)


def walking(bench):
    title = "Walk 20,000 ops, reading operands and attributes"
    source = program(bench, "workload", 20_000)
    yield from in_process_beside(bench, "bindings", title, 3, "walk", source)


def reading_bytecode(bench):
    source = program(bench, "workload", 20_000)
    bench.run(["mlir-opt-22", source, "--emit-bytecode", "-o", "workload.mlirbc"])
    sides = (
        _side(bench, "tdgen", "read", name) for name in ("workload.mlirbc", source)
    )
    binary, text = bench.best(*sides)
    title, figures = "Read 20,000 ops from bytecode", (binary.seconds, text.seconds)
    yield Comparison(title, "from text", *figures, at_least_as_fast=1.5)


def scaling(bench):
    package(bench)
    bench.run([sys.executable, HERE / "scaling.py", 2 * bench.rounds])
    for line in bench.read("output").splitlines():
        title, large, small = line.split("\t")
        yield Comparison(title, "a tenth", float(large), float(small), at_most=12)
