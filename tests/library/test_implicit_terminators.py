"""MLIR's printers leave out an implicit terminator, even one with attributes."""

import pytest

from tdgen import ir
from tests.llvm import mlir_opt

NAMES = "affine emitc func gpu memref scf shape".split()


@pytest.fixture(scope="module")
def package(new_project, mlir_include):
    return new_project().package(with_dialects=NAMES, include_dirs=[mlir_include])


@pytest.mark.parametrize(
    "op",
    [
        "scf.for %j = %i to %i step %i { scf.yield {note} }",
        "scf.if %c { scf.yield } else { scf.yield {note} }",
        "scf.forall (%j) in (4) { scf.forall.in_parallel {} {note} }",
        "affine.for %j = 0 to 3 { affine.yield {note} }",
        "affine.if affine_set<() : (0 == 0)>() { affine.yield {note} }",
        "affine.parallel (%j) = (0) to (3) { affine.yield {note} }",
        "memref.alloca_scope { memref.alloca_scope.return {note} }",
        "shape.assuming %w { shape.assuming_yield {note} }",
        "emitc.for %j = %i to %i step %i { emitc.yield {note} }",
        "emitc.if %c { emitc.yield {note} }",
        "gpu.warp_execute_on_lane_0(%i)[32] { gpu.yield {note} }",
    ],
)
def test_its_attributes_are_printed(package, op):
    text = f"func.func @f(%i: index, %c: i1, %w: !shape.witness) {{\n{op}\nreturn\n}}"
    module = ir.parse(text, package)
    printed = str(module)
    assert "{note}" in printed and '"' not in printed
    assert ir.parse(printed, package).is_structurally_equivalent(module)
    assert "{note}" in mlir_opt(printed, "--mlir-print-op-generic").stdout
