"""The rows that time the runtime."""

import re
import sys
from collections import Counter
from functools import cache, partial
from pathlib import Path

from measuring import Comparison, require

HERE = Path(__file__).resolve().parent
DIALECTS = "arith,func,memref,scf"
OP_NAME = re.compile(r"\b(?:(?:arith|memref|scf)\.\w+|func\.func|return)\b")
BUILT_OPS = 100_000


@cache
def _generate_package(bench):
    bench.run(["tdgen", "--with", DIALECTS, "-o", "dialects"])


def _workload(bench, size):
    _generate_package(bench)
    bench.run([sys.executable, HERE / "workload.py", size], output=f"{size}.mlir")
    return f"{size}.mlir"


def _tdgen_opt(bench, source):
    return bench.run(["tdgen-opt", "-d", "dialects", source], output=f"{source}.out")


def _require_same_ops(bench, source, printed):
    def ops(name):
        # Line by line: a child's peak memory starts from that of this process.
        with (bench.folder / name).open() as lines:
            return Counter(op for line in lines for op in OP_NAME.findall(line))

    require(ops(source) == ops(printed), f"{printed} has other ops than {source}")


def round_trip(bench):
    source = _workload(bench, 20_000)
    ours, xdsl, mlir = bench.medians(
        partial(_tdgen_opt, bench, source),
        partial(bench.run, ["xdsl-opt", source], output="xdsl.out"),
        partial(bench.run, ["mlir-opt-22", source], output="mlir.out"),
    )
    _require_same_ops(bench, source, "xdsl.out")
    require(
        bench.read(f"{source}.out").rstrip() == bench.read("mlir.out").rstrip(),
        "tdgen-opt and mlir-opt print different text",
    )
    title = "Parse, verify, print 20,000 ops"
    yield Comparison(title, "xdsl-opt", ours.seconds, xdsl.seconds, at_least_as_fast=5)
    yield Comparison("", "xdsl-opt", ours.mebibytes, xdsl.mebibytes, "MiB", at_most=1)
    yield Comparison("", "mlir-opt", ours.seconds, mlir.seconds)


def round_trip_scaling(bench):
    sources = _workload(bench, 200_000), _workload(bench, 20_000)
    large, small = bench.medians(*(partial(_tdgen_opt, bench, s) for s in sources))
    for source in sources:
        _require_same_ops(bench, source, f"{source}.out")
    title, peer = "The same with 200,000 ops", "20,000 ops"
    yield Comparison(title, peer, large.seconds, small.seconds, at_most=11)
    yield Comparison("", peer, large.mebibytes, small.mebibytes, "MiB", at_most=11)


def building(bench):
    _generate_package(bench)
    script = [sys.executable, HERE / "build_ops.py"]
    ours, xdsl = bench.medians(
        partial(bench.run_self_timed, [*script, "tdgen", BUILT_OPS]),
        partial(bench.run_self_timed, [*script, "xdsl", BUILT_OPS]),
    )
    title = f"Build and verify {BUILT_OPS:,} ops"
    yield Comparison(title, "xDSL", ours.seconds, xdsl.seconds, at_least_as_fast=3)


def importing(bench):
    _generate_package(bench)

    def importer(package):
        code = f"from {package} import arith, func, scf"
        code += "; arith.ConstantOp, func.FuncOp, scf.ForOp"
        return partial(bench.run, [sys.executable, "-c", code])

    ours, xdsl = bench.medians(
        importer("dialects"), importer("xdsl.dialects"), repeat=5
    )
    title = "Import func, arith and scf"
    yield Comparison(title, "xDSL", ours.seconds, xdsl.seconds, at_least_as_fast=3)
