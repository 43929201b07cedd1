"""The rows that time the generator."""

import itertools
import re
import shutil
from functools import partial

from measuring import Comparison, require

ARITH = "mlir/Dialect/Arith/IR/ArithOps.td"
SPIRV = "mlir/Dialect/SPIRV/IR/SPIRVOps.td"
PEER = "xdsl-tblgen"
EDITED_SUMMARY = '"integer addition operation"'

LARGE_DIALECT = """\
include "mlir/IR/OpBase.td"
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
    yield Comparison(title, PEER, ours.wall_seconds, peer.wall_seconds, at_most=10)


def empty_cache(bench):
    include = bench.mlir_include()
    for name, root in ("arith", ARITH), ("spirv", SPIRV):
        job = bench, include / root, [include]
        ours, peer = bench.best(
            partial(_tdgen_from_nothing, *job, "fresh"), partial(_peer, *job)
        )
        _require_same_ops(bench, f"fresh/{name}.py")
        title = f"Generate {name}, empty cache"
        yield Comparison(title, PEER, ours.wall_seconds, peer.wall_seconds, at_most=20)


def generator_scaling(bench):
    def generate(count):
        ops = (LARGE_OP.replace("@", str(number)) for number in range(count))
        (bench.folder / "Large.td").write_text(LARGE_DIALECT + "".join(ops))
        sample = _tdgen_from_nothing(bench, "Large.td", [], "large")
        require(len(_our_ops(bench, "large/large.py")) == count, "ops are missing")
        return sample

    large, small = bench.best(
        partial(generate, 5000), partial(generate, 500), repeat=0.5
    )
    title = "Generate 5,000 ops, empty cache"
    yield Comparison(
        title, "500 ops", large.wall_seconds, small.wall_seconds, at_most=11
    )
