"""The text and the verdicts of vector, gpu, async and the dialects of hardware."""

from pathlib import Path

import pytest

from tdgen import ir
from tests.library.programs import (
    assert_faults_as_mlir,
    assert_prints_as_mlir,
    assert_reads_back,
    fault,
    read,
)
from tests.llvm import mlir_opt

CASES = Path(__file__).parent
# Each invalid op is tried in this function.
AROUND = """
#k = affine_map<(k) -> (k)>
#none = affine_map<(k) -> ()>
#i = affine_map<(i, j) -> (i)>
#j = affine_map<(i, j) -> (j)>
#ij = affine_map<(i, j) -> (i, j)>
func.func @f(%i: index, %f: f32, %v4: vector<4xf32>, %v8: vector<8xf32>,
    %v48: vector<4x8xf32>, %s4: vector<[4]xf32>, %v0: vector<f32>, %b4: vector<4xi1>,
    %n4: vector<4xindex>, %m: memref<8x16xf32>, %gaps: memref<8xf32, strided<[2]>>,
    %t: tensor<8x?xf32>, %a8: !gpu.mma_matrix<8x8xf32, "AOp">, %later: !async.value<f32>) {
  OP
  return
}
"""


def program(op):
    return (
        op + "\n"
        if op.startswith(("module", "gpu.module"))
        else AROUND.replace("OP", op)
    )


@pytest.mark.parametrize("name", ["invalid_vector.mlir", "invalid_gpu.mlir"])
def test_invalid_ops_get_the_message_of_mlir(package, name):
    assert_faults_as_mlir(CASES / name, program, package)


def test_valid_programs_verify_in_full_and_print_as_with_mlir(package):
    text = (CASES / "valid.mlir").read_text()
    read(text, package)
    assert_prints_as_mlir(text, package)


@pytest.mark.parametrize(
    "op",
    [
        "vector.outerproduct %v4, %v8 {note} : vector<4xf32>, vector<8xf32>",
        "vector.mask %b4 { vector.yield %f, %i : f32, index } : vector<4xi1> -> (f32, index)",
        '%0 = gpu.wait async\n"gpu.launch"(%0, %i, %i, %i, %i, %i, %i)'
        " <{operandSegmentSizes = array<i32: 1, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0>}> ({"
        f" ^bb0({', '.join(f'%x{n}: index' for n in range(12))}): gpu.terminator }})"
        f" : (!gpu.async.token{', index' * 6}) -> ()",
    ],
)
def test_what_mlir_drops_or_garbles_in_print_reads_back(package, op):
    assert_reads_back(program(op), read(program(op), package))


def test_the_data_layout_gives_the_size_of_an_index(package):
    text = """
      module attributes {dlti.dl_spec = #dlti.dl_spec<index = 32>} {
        func.func @f(%a: vector<2xindex>) {
          %0 = vector.bitcast %a : vector<2xindex> to vector<2xTYPE>
          return
        }
      }
    """
    read(text.replace("TYPE", "i32"), package)
    assert "bitwidth of the minor 1-D" in fault(text.replace("TYPE", "i64"), package)


def test_only_transfers_on_buffers_have_effects(package):
    ops = """
      %0 = vector.transfer_read %m[%i, %i], %f : memref<8x16xf32>, vector<4xf32>
      %1 = vector.transfer_read %t[%i, %i], %f : tensor<8x?xf32>, vector<4xf32>
      vector.transfer_write %v4, %m[%i, %i] : vector<4xf32>, memref<8x16xf32>
      %2 = vector.transfer_write %v4, %t[%i, %i] : vector<4xf32>, tensor<8x?xf32>
    """
    (function,) = read(program(ops), package).body
    *transfers, _ = function.entry_block
    buffer = transfers[0].base
    effects = [[(ir.Effect.READ, buffer)], [], [(ir.Effect.WRITE, buffer)], []]
    assert [list(ir.effects_of(op)) for op in transfers] == effects


@pytest.fixture(scope="module")
def hardware(new_project, mlir_include):
    names = "amdgpu amx func gpu nvgpu nvvm rocdl x86vector xegpu".split()
    return new_project().package(with_dialects=names, include_dirs=[mlir_include])


@pytest.mark.slow
def test_the_dialects_of_hardware_print_as_with_mlir(hardware):
    assert_prints_as_mlir((CASES / "targets.mlir").read_text(), hardware)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            'gpu.module @g [#nvvm.target<chip = "sm_90">] { nvvm.wgmma.fence.aligned }',
            "'nvvm.wgmma.fence.aligned' op is not supported on sm_90",
        ),
        (
            'gpu.module @g [#nvvm.target<chip = "sm_13">] {}',
            "Minimum NVVM target SM version is sm_20",
        ),
        ("amx.tile_zero : !amx.tile<17x8xf32>", "bad row height: 17"),
        ("amx.tile_zero : !amx.tile<4x3xi8>", "bad column width: 3"),
        ("amdgpu.wmma 16x16 %a", "expected 3 dimensions in MNK dimension list"),
        ("#a = #xegpu.mem_layout<a = 1, a = 2>", "duplicate key 'a in mem layout"),
    ],
)
def test_faults_in_the_dialects_of_hardware(hardware, text, message):
    assert message in fault(text, hardware)
    assert message in mlir_opt(text).stderr
