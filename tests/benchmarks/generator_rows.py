"""The rows that time the generator."""

import itertools
import re
import shutil
from functools import partial

from inputs import program
from measuring import Comparison, require

ARITH = "mlir/Dialect/Arith/IR/ArithOps.td"
SPIRV = "mlir/Dialect/SPIRV/IR/SPIRVOps.td"
PEER = "xdsl-tblgen"
EDITED_SUMMARY = '"integer addition operation"'

LARGE_DIALECT = """\
include "mlir/IR/OpBase.td"
include "mlir/IR/PatternBase.td"
include "mlir/Interfaces/SideEffectInterfaces.td"
def Large_Dialect : Dialect { let name = "large"; let cppNamespace = "::large"; }
"""
# Every op has names of its own, so that no cache of pieces hides the work.
LARGE_OP = """
def Large_Op@ : Op<Large_Dialect, "op@", [Pure]> {
  let summary = "op number @";
  let arguments = (ins AnyInteger:$lhs@, Variadic<F32>:$rest, I64Attr:$count@);
  let results = (outs AnyType:$result);
  let assemblyFormat = [{
    $lhs@ `,` $count@ `[` $rest `]` attr-dict `:` type($lhs@) `->` type($result)
  }];
}
"""
LARGE_RULE = """
def Rule@ : Pat<(Large_Op@ $a, $rest, $n), (Large_Op0 $a, $rest, $n)>;
"""


def _tdgen(bench, source, includes, package, expected="written"):
    flags = [f"-I{folder}" for folder in includes]
    sample = bench.run(["tdgen", source, *flags, "-o", package])
    summary = bench.read("output")
    require(expected in summary, f"tdgen said {summary!r}, not {expected!r}")
    return sample


def _tdgen_from_nothing(bench, source, includes, package):
    for folder in bench.cache, bench.folder / package:
        if folder.exists():
            shutil.rmtree(folder)
    return _tdgen(bench, source, includes, package)


def _peer(bench, source, includes):
    dump = ["llvm-tblgen-22", "--dump-json", source, *(f"-I{f}" for f in includes)]
    return bench.run(dump, [PEER], output="peer.py")


def _our_ops(bench, module):
    return set(re.findall(r'^    OPERATION_NAME = "(.+)"', bench.read(module), re.M))


def _require_same_ops(bench, module):
    ours = _our_ops(bench, module)
    pattern = r'\(IRDLOperation\):.*?^    name = "(.+?)"'
    theirs = set(re.findall(pattern, bench.read("peer.py"), re.M | re.S))
    require(ours and ours == theirs, f"only one side has {sorted(ours ^ theirs)[:5]}")


def unchanged(bench):
    include = bench.mlir_include()
    job = bench, include / ARITH, [include]
    _tdgen_from_nothing(*job, "unchanged")
    ours, peer = bench.best(
        partial(_tdgen, *job, "unchanged", "up to date"), partial(_peer, *job), repeat=5
    )
    _require_same_ops(bench, "unchanged/arith.py")
    title = "Generate arith, nothing changed"
    yield Comparison(title, PEER, ours.wall_seconds, peer.wall_seconds, at_most=1)


def edited(bench):
    include = bench.mlir_include()
    # The bundled hooks go by the include path, so the copy keeps it.
    source = bench.folder / "include" / ARITH
    source.parent.mkdir(parents=True, exist_ok=True)
    original = (include / ARITH).read_text()
    require(original.count(EDITED_SUMMARY) == 1, f"{ARITH} has no {EDITED_SUMMARY}")
    job = bench, source, ["include", include]
    edits = itertools.count()

    def after_edit():
        summary = f"integer addition, edit {next(edits)}"
        source.write_text(original.replace(EDITED_SUMMARY, f'"{summary}"'))
        sample = _tdgen(*job, "edited")
        module = bench.read("edited/arith.py")
        require(summary in module, "the edit did not reach the module")
        require("def verify_op" in module, "the bundled hooks were not applied")
        return sample

    ours, peer = bench.best(after_edit, partial(_peer, *job), repeat=2)
    _require_same_ops(bench, "edited/arith.py")
    title = "Generate arith, one op edited"
    yield Comparison(title, PEER, ours.wall_seconds, peer.wall_seconds, at_most=5)


def edited_beside(bench):
    include, source = bench.mlir_include(), bench.folder / "Own.td"
    numbers = itertools.count()

    def with_another_op(package, *flags):
        source.write_text(LARGE_DIALECT + LARGE_OP.replace("@", str(next(numbers))))
        sample = bench.run(["tdgen", source, "-I", include, "-o", package, *flags])
        require("written" in bench.read("output"), "the edit changed no file")
        return sample

    few = "--with=func,arith,scf,cf,memref,llvm"
    alone, *beside = bench.best(
        partial(with_another_op, "alone"),
        partial(with_another_op, "few", few),
        partial(with_another_op, "every", "--with=all"),
    )
    titles = "Generate an edited dialect beside six of MLIR's", "Beside all of MLIR's"
    for title, ours in zip(titles, beside, strict=True):
        yield Comparison(title, "alone", ours.wall_seconds, alone.wall_seconds)


def empty_cache(bench):
    include = bench.mlir_include()
    for name, root in ("arith", ARITH), ("spirv", SPIRV):
        job = bench, include / root, [include]
        ours, peer = bench.best(
            partial(_tdgen_from_nothing, *job, "fresh"), partial(_peer, *job)
        )
        _require_same_ops(bench, f"fresh/{name}.py")
        title = f"Generate {name}, empty cache"
        yield Comparison(title, PEER, ours.wall_seconds, peer.wall_seconds, at_most=10)


def by_name(bench):
    source = program(bench, "workload", 100)
    ours = partial(bench.run, ["tdgen-opt", "--with", "arith,func,memref,scf", source])

    def first_time():
        shutil.rmtree(bench.cache, ignore_errors=True)
        return ours()

    cold, warm, xdsl = bench.best(
        first_time, ours, partial(bench.run, ["xdsl-opt", source])
    )
    title, peer = "A file of 100 ops through `tdgen-opt --with`", "`xdsl-opt`"
    yield Comparison(title, peer, warm.seconds, xdsl.seconds, at_least_as_fast=2)
    yield Comparison("The first time", peer, cold.wall_seconds, xdsl.wall_seconds)


def _numbered(text, count):
    return [text.replace("@", str(number)) for number in range(count)]


def _large_inputs(noun, count):
    """The text of each file."""
    if noun == "files":
        own = _numbered(f'include "Large0.td"{LARGE_OP}', count)
        return [LARGE_DIALECT, *own]
    each = LARGE_OP + (LARGE_RULE if noun == "rules" else "")
    return [LARGE_DIALECT + "".join(_numbered(each, count))]


def generator_scaling(bench):
    def generate(noun, count):
        folder = bench.folder / f"{noun}{count}"
        folder.mkdir(exist_ok=True)
        for number, text in enumerate(_large_inputs(noun, count)):
            (folder / f"Large{number}.td").write_text(text)
        sample = _tdgen_from_nothing(bench, folder, [], "large")
        require(len(_our_ops(bench, "large/large.py")) == count, "ops are missing")
        return sample

    for noun, count in ("ops", 200), ("rules", 100), ("files", 50):
        sides = (partial(generate, noun, size) for size in (10 * count, count))
        large, small = bench.best(*sides, repeat=0.2)
        title, peer = f"Generate {10 * count:,} {noun}, empty cache", f"{count} {noun}"
        yield Comparison(title, peer, large.seconds, small.seconds, at_most=12)
