"""The rows that time the whole of `tdgen-opt`."""

import re
import sys
from collections import Counter
from functools import partial

from inputs import package, program
from measuring import Comparison, require

OP_NAME = re.compile(r'^\s*(?:%[^=]+= )?"?(?:func\.|builtin\.)?([a-z][\w.]+)')
XDSL, MLIR = "`xdsl-opt`", "`mlir-opt`"
CONSTANT = """\
import random
data = random.Random(0).randbytes(25_000_000).hex().upper()
print(f'%0 = arith.constant dense<"0x{data}"> : tensor<6250x1000xf32>')
"""
STRING = r"""
import random
text = "\\" + random.Random(0).randbytes(2_000_000).hex("\\")
print(f'llvm.mlir.global constant @data("{text}")')
"""


def _ours(bench, source, *flags):
    command = ["tdgen-opt", "-d", package(bench), source, *flags]
    return partial(bench.run, command, output="ours.out")


def _xdsl(bench, source, *flags):
    return partial(bench.run, ["xdsl-opt", source, *flags], output="xdsl.out")


def _mlir(bench, source, *flags):
    return partial(bench.run, ["mlir-opt-22", source, *flags], output="mlir.out")


def ops_in(bench, name):
    # Line by line: a child's peak memory starts from that of this process.
    with (bench.folder / name).open() as lines:
        return Counter(op for line in lines for op in OP_NAME.findall(line))


def _require_same_ops(bench, first, second):
    require(
        ops_in(bench, first) == ops_in(bench, second), f"{first} is unlike {second}"
    )


def _require_text_of_mlir(bench):
    bench.run(["cmp", "ours.out", "mlir.out"])


def _as_text(bench):
    for side in "ours.out", "mlir.out":
        bench.run(["mlir-opt-22", side, "-o", "back.mlir"])
        (bench.folder / "back.mlir").replace(bench.folder / side)


def _beside_both(bench, title, source, target, repeat=1):
    sides = (side(bench, source) for side in (_ours, _xdsl, _mlir))
    ours, xdsl, mlir = bench.best(*sides, repeat=repeat)
    _require_same_ops(bench, "ours.out", "xdsl.out")
    _require_text_of_mlir(bench)
    yield Comparison(title, XDSL, ours.seconds, xdsl.seconds, at_least_as_fast=target)
    yield Comparison("", MLIR, ours.seconds, mlir.seconds)
    return ours, xdsl


def round_trip(bench):
    title = "Parse, verify and print 20,000 ops"
    source = program(bench, "workload", 20_000)
    ours, xdsl = yield from _beside_both(bench, title, source, 14)
    memory = ours.mebibytes, xdsl.mebibytes
    yield Comparison("Its memory", XDSL, *memory, "MiB", at_most=1)


def linalg(bench):
    source = program(bench, "tensor_workloads", "linalg", 20_000)
    yield from _beside_both(bench, "The same on linalg", source, 10, repeat=0.6)


def llvm(bench):
    # xDSL lacks the ops that maxima become, `poison`, and the flag `nuw`.
    text = bench.read(program(bench, "workload", 12_500))
    source = bench.folder / "llvm.mlir"
    source.write_text(text.replace("maxsi", "ori").replace("maximumf", "remf"))
    passes = "convert-scf-to-cf", "convert-to-llvm", "reconcile-unrealized-casts"
    _mlir(bench, source, *(f"--{name}" for name in passes))()
    text = bench.read("mlir.out")
    source.write_text(text.replace("poison", "undef").replace("|nuw", ""))
    yield from _beside_both(bench, "The same on llvm", source, 10, repeat=0.6)


def debug_info(bench):
    words = program(bench, "debug_workload", 1_400), "--mlir-print-debuginfo"
    ours, mlir = bench.best(_ours(bench, *words), _mlir(bench, *words), repeat=0.6)
    _require_text_of_mlir(bench)
    title = "The same on llvm with debug information"
    yield Comparison(title, MLIR, ours.seconds, mlir.seconds)


def stablehlo(bench):
    source = program(bench, "tensor_workloads", "stablehlo", 20_000)
    _ours(bench, source, "--mlir-print-op-generic", "-o", "generic.mlir")()
    ours, xdsl = bench.best(
        _ours(bench, source),
        _xdsl(bench, "generic.mlir", "--allow-unregistered-dialect"),
        repeat=0.6,
    )
    _require_same_ops(bench, "generic.mlir", "xdsl.out")
    bench.run(["iree-opt", source], output="mlir.out")
    _require_text_of_mlir(bench)
    title = "The same on StableHLO"
    yield Comparison(title, XDSL, ours.seconds, xdsl.seconds, at_least_as_fast=10)


def small_file(bench):
    title = "A file of 100 ops, with all dialects at hand"
    yield from _beside_both(bench, title, program(bench, "workload", 100), 6, repeat=3)


def large_constant(bench):
    bench.run([sys.executable, "-c", CONSTANT], output="constant.mlir")
    _mlir(bench, "constant.mlir", "--emit-bytecode", "-o", "constant.mlirbc")()
    for form, *words in [
        ("text", "constant.mlir"),
        ("bytecode", "constant.mlirbc", "--emit-bytecode"),
    ]:
        ours, mlir = bench.best(_ours(bench, *words), _mlir(bench, *words))
        if form == "bytecode":
            _as_text(bench)
        _require_text_of_mlir(bench)
        title = f"Read and write a constant of 25 MB, as {form}"
        yield Comparison(title, MLIR, ours.seconds, mlir.seconds, at_most=2)
        memory = ours.mebibytes, mlir.mebibytes
        yield Comparison("Its memory", MLIR, *memory, "MiB", at_most=2)


def other_forms(bench):
    source = program(bench, "workload", 20_000)
    bench.run([sys.executable, "-c", STRING], output="string.mlir")
    for title, *words in [
        ("Write 20,000 ops in generic form", source, "--mlir-print-op-generic"),
        ("In custom form, with locations", source, "--mlir-print-debuginfo"),
        ("As bytecode", source, "--emit-bytecode"),
        ("Read and write a string of 2 MB, in escapes", "string.mlir"),
    ]:
        ours, mlir = bench.best(_ours(bench, *words), _mlir(bench, *words))
        if "--emit-bytecode" in words:
            _as_text(bench)
        _require_text_of_mlir(bench)
        yield Comparison(title, MLIR, ours.seconds, mlir.seconds)


def round_trip_scaling(bench):
    sources = [program(bench, "workload", size) for size in (20_000, 200_000)]
    small, large = bench.best(*(_ours(bench, s) for s in sources), repeat=0.6)
    require(ops_in(bench, "ours.out").total() > 190_000, "ops are missing")
    title, peer = "Parse, verify and print 200,000 ops", "20,000 ops"
    yield Comparison(title, peer, large.seconds, small.seconds, at_most=12)
    memory = large.mebibytes, small.mebibytes
    yield Comparison("Its memory", peer, *memory, "MiB", at_most=12)
