"""The text and the verdicts of acc, mpi, omp, shard and spirv."""

import random
from pathlib import Path

import pytest

from tdgen import ir
from tests.library.programs import GENERIC, assert_reads_back, fault
from tests.llvm import mlir_opt

CASES = Path(__file__).parent
FAULTS = (CASES / "faults.txt").read_text().splitlines()[1:]


def parts(name):
    return (CASES / f"{name}.mlir").read_text().split("// -----\n")


def parse(text, package):
    module = ir.parse(text, [package], allow_unregistered=True)
    module.verify(allow_unchecked=True)
    return module


@pytest.mark.parametrize("name", ["acc", "mpi", "omp", "shard", "spirv"])
def test_valid_programs_print_as_with_mlir(package, name):
    for text in parts(name):
        expected = mlir_opt(text).stdout.strip()
        generic = mlir_opt(text, GENERIC).stdout.strip()
        assert parse(text, package).get_asm(generic=True).strip() == generic
        # The generic form of a graph does not say that its type is one.
        for form in [text, expected, generic][: 2 if "ARM.Graph" in text else 3]:
            assert str(parse(form, package)).strip() == expected


@pytest.mark.parametrize("row", FAULTS, ids=lambda row: row[:50])
def test_faults_get_the_message_of_mlir(package, row):
    name, old, new, message = row.split(" | ")
    text = next(part for part in parts(name) if old in part).replace(old, new, 1)
    assert fault(text, package).strip() == message


@pytest.mark.parametrize(
    "op",
    [
        '"spirv.Constant"() <{value = 1 : i32}> {note} : () -> i32',
        '"spirv.Store"(%p, %i) {note} : (!spirv.ptr<i32, Input>, i32) -> ()',
        'spirv.CopyMemory "Input" %p, "Input" %p : i32 {note}',
        'spirv.INTEL.SubgroupBlockWrite "Input" %p, %i : i32',
        '"spirv.mlir.loop"() <{loop_control = #spirv.loop_control<Unroll|PeelCount>}>'
        " ({}) : () -> ()",
        "acc.kernels { acc.terminator } attributes {asyncOnly = [#acc.device_type<host>]}",
        '"omp.parallel"() <{operandSegmentSizes = array<i32: 0, 0, 0, 0, 0, 0>}>'
        " ({ ^bb0(%extra: i32): omp.terminator }) : () -> ()",
        "omp.simd { omp.loop_nest (%x) : i32 = (%i) to (%i) step (%i) { omp.yield } {note} }",
    ],
)
def test_what_mlir_drops_or_garbles_in_print_reads_back(package, op):
    text = f"func.func @f(%i: i32, %p: !spirv.ptr<i32, Input>) {{\n{op}\nreturn }}"
    assert_reads_back(text, parse(text, package))


def test_canonical_loops_are_named_by_their_place(package):
    rng = random.Random(1)
    holders = [
        "omp.canonical_loop %i{2} : i32 in range(%n) {{\n{0}omp.terminator }}\n",
        "omp.parallel {{\n{0}omp.terminator }}\n",
        "scf.if %b {{\n{0}}} else {{\n{1}}}\n",
    ]

    def body(depth):
        count = rng.choice([0, 1, 1, 1, 2]) if depth else 0
        chosen = rng.choices(holders, [4, 1, 1], k=count)
        return "".join(
            h.format(body(depth - 1), body(depth - 1), depth) for h in chosen
        )

    text = "".join(
        f"func.func @f{n}(%n: i32, %b: i1) {{\n{body(4)}return }}\n" for n in range(40)
    )
    assert str(parse(text, package)).strip() == mlir_opt(text).stdout.strip()


def test_the_types_of_spirv_are_built_from_python_values(package):
    spirv = package.spirv
    members = [spirv.RuntimeArrayType(ir.f32, 4), spirv.ArrayType(ir.i8, 3)]
    decorations = [(1, "NonWritable", None), (-1, "Block", None)]
    pointer = spirv.PointerType(
        spirv.StructType(members, [0, 4], decorations), "Uniform"
    )
    assert str(pointer) == (
        "!spirv.ptr<!spirv.struct<(!spirv.rtarray<f32, stride=4> [0], "
        "!spirv.array<3 x i8> [4, NonWritable]), Block>, Uniform>"
    )
    assert ir.parse_type(str(pointer), [spirv]) is pointer
    assert pointer.pointee_type.get_element_type(1).num_elements == 3
    with pytest.raises(ValueError, match="expected to have 2, 3, or 4 columns"):
        spirv.MatrixType(ir.VectorType([2], ir.f32), 5)
