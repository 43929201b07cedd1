"""The constructors of vector and gpu give valid IR, or an error and no change."""

import random

import pytest

from tdgen import ir
from tests.examples import ROOT, check_runs
from tests.library.programs import printed_back

SIGNATURE = "(index, memref<8x?x16xf32>, tensor<4x8xi32>, vector<4x8xf32>) -> ()"


@pytest.fixture
def function(package):
    with ir.InsertionPoint(ir.ModuleOp().body):
        function = package.func.FuncOp("f", ir.parse_type(SIGNATURE))
    with ir.InsertionPoint(function.add_entry_block()):
        yield function


def finished(package, function):
    package.func.return_()
    return printed_back(function.parent, package)


def floats(*shape):
    return ir.VectorType(shape, ir.f32)


def test_transfers_are_in_bounds_only_where_that_is_sure(package, function):
    vector, (i, buffer, tensor, _) = package.vector, function.arguments
    dim = ir.AffineExpr.dim
    scalable = ir.VectorType([4], ir.f32, [True])
    reads = [
        vector.TransferReadOp(floats(8, 1, 16), buffer),
        vector.TransferReadOp(floats(4), buffer, [i, i, 12]),
        vector.TransferReadOp(floats(4), buffer, [0, 0, 13]),
        vector.TransferReadOp(floats(4), buffer, [0, 0, i]),
        vector.TransferReadOp(floats(4), buffer, [0, 0, -1]),
        vector.TransferReadOp(scalable, buffer),
        vector.TransferReadOp(
            floats(9, 8), buffer, None, ir.AffineMap(3, 0, [0, dim(0)])
        ),
    ]
    flags = [[True, False, True], [True], *[[False]] * 4, [True, True]]
    assert [list(read.in_bounds) for read in reads] == flags
    row = vector.transfer_read(ir.VectorType([8], ir.i32), tensor, [i, 0], padding=7)
    assert vector.transfer_write(row, tensor, [1, 0]).type is tensor.type
    assert not vector.TransferWriteOp(reads[0], buffer).results
    assert "arith.constant 7 : i32" in finished(package, function)


def test_numpy_scalars_count_as_numbers(package, function):
    numpy = pytest.importorskip("numpy")
    start, padding = numpy.array([1, 2, 3]), numpy.float32(2.5)
    package.vector.transfer_read(floats(4), function.arguments[1], start, None, padding)
    package.gpu.launch(start, [1], dynamic_shared_memory_size=numpy.int32(8))
    text = finished(package, function)
    assert "[%c1, %c2, %c3]" in text and "2.500000e+00" in text and "%c8_i32" in text


def test_random_contractions_are_valid(package, function):
    vector, rng = package.vector, random.Random(1)
    one = package.arith.constant(ir.f32, 1.0)

    def value(letters):
        type = floats(*(2 + "bmnkl".index(letter) for letter in letters))
        return vector.broadcast(type, one) if letters else one

    for _ in range(20):
        b, m, n = (rng.choice(["", letter]) for letter in "bmn")
        k = rng.choice(["k", "kl"])
        parts = [b + m + k, b + n + k, b + m + n]
        lhs, rhs, acc = ("".join(rng.sample(part, len(part))) for part in parts)
        op = vector.ContractionOp(*map(value, (lhs, rhs, acc)), f"{lhs},{rhs}->{acc}")
        assert [str(kind) for kind in op.iterator_types].count("reduction") == len(k)
    for letters in (
        ("mk", "kn", "mn"),
        ("mk", "k", "m"),
        ("k", "kn", "n"),
        ("k", "k", ""),
    ):
        *factors, acc = map(value, letters)
        assert vector.contract(*factors, acc).type is acc.type
    finished(package, function)


def test_results_are_inferred(package, function):
    vector, matrix = package.vector, function.arguments[3]
    row = vector.extract(matrix, [1])
    built = [
        row,
        vector.extract(matrix, [function.arguments[0], 2]),
        vector.insert(row, matrix, [function.arguments[0]]),
        vector.transpose(matrix, [1, 0]),
        vector.outerproduct(row, row),
        vector.shuffle(row, row, [0, 9]),
        vector.extract_strided_slice(matrix, [1], [2], [1]),
    ]
    types = floats(8), ir.f32, matrix.type, floats(8, 4), floats(8, 8), floats(2)
    assert [value.type for value in built] == [*types, floats(2, 8)]
    finished(package, function)


def test_a_launch_has_its_arguments_and_keeps_its_terminator_last(package, function):
    gpu, n = package.gpu, function.arguments[0]
    shared, own = ir.MemRefType([4], ir.f32, None, 3), ir.MemRefType([1], ir.f32)
    launch = gpu.LaunchOp(
        [n, 2],
        [32],
        cluster_size=[2],
        dynamic_shared_memory_size=64,
        workgroup=[shared],
        private=[own],
        async_dependencies=[],
        function="kernel",
    )
    with ir.InsertionPoint(launch.body):
        gpu.printf("%d", [launch.get_thread_ids()[0], launch.get_cluster_size()[2]])
    assert [each.type for each in launch.get_workgroup_attributions()] == [shared]
    assert [each.type for each in launch.get_private_attributions()] == [own]
    text = finished(package, function)
    assert "gpu.launch async clusters(" in text and "%arg7, %arg21 : index" in text


def test_a_kernel_is_launched_by_name(package, function):
    gpu, n = package.gpu, function.arguments[0]
    function.parent.attributes["gpu.container_module"] = ir.UnitAttr()
    kernels = gpu.GPUModuleOp("kernels", ip=ir.InsertionPoint(function))
    with ir.InsertionPoint(kernels.body):
        type, shared = ir.FunctionType([ir.index], []), ir.MemRefType([4], ir.f32)
        kernel = gpu.GPUFuncOp("k", type, kernel=True, workgroup=[shared])
    gpu.return_(ip=ir.InsertionPoint(kernel.entry_block))
    name = ir.SymbolRefAttr("kernels", ["k"])
    launch = gpu.LaunchFuncOp([], name, *[n] * 6, [n])
    assert launch.get_kernel_module_name().value == "kernels"
    assert launch.get_kernel_name().value == "k"
    assert "workgroup(%arg1 : memref<4xf32>) kernel {" in finished(package, function)


def test_an_async_body_gets_what_its_operands_hold(package, function):
    async_, n = package.async_, function.arguments[0]
    first = async_.ExecuteOp([async_.ValueType(ir.index)])
    async_.yield_([n], ip=ir.InsertionPoint(first.body_region))
    second = async_.ExecuteOp([], [first.token], first.body_results)
    assert [each.type for each in second.body_region.entry.arguments] == [ir.index]
    assert async_.await_(first.body_results[0]).type is ir.index
    finished(package, function)


def test_a_masked_op_and_its_mask_find_each_other(package, function):
    vector, buffer = package.vector, function.arguments[1]
    read = vector.TransferReadOp(floats(4), buffer)
    assert not read.is_masked()
    lanes = vector.constant_mask(read.get_expected_mask_type(), [3])
    mask = vector.MaskOp([read.vector.type], lanes)
    assert mask.get_maskable_op() is None
    with ir.InsertionPoint(mask.mask_region) as inside:
        vector.yield_(inside.insert(read).results)
    assert read.is_masked() and mask.get_maskable_op() is read
    assert mask.get_mask() is lanes and not mask.has_passthru()
    finished(package, function)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        ("vector.transfer_read(floats(4), buffer, [0, 1])", "requires 3 indices"),
        ("vector.transfer_read(floats(2, 2, 2), tensor)", "'permutation_map' must be"),
        ("vector.transfer_read(floats(4), matrix)", "'base' must be a ranked memref"),
        ("vector.transfer_read(ir.f32, buffer)", "'vector' must be a VectorType"),
        ("vector.transfer_read(floats(4), buffer, padding=i)", "same elemental type"),
        ("vector.transfer_write(matrix, buffer, mask=matrix)", "vector of 1-bit"),
        ("vector.transfer_write(i, buffer)", "'value_to_store' must have a VectorType"),
        ("vector.contract(matrix, matrix, matrix)", "invalid contracting dimension"),
        ("vector.contract(matrix, matrix, matrix, 'ij->i')", "like 'mk,kn->mn'"),
        ("vector.contract(matrix, matrix, matrix, [1, 2, 3])", "three affine maps"),
        ("gpu.launch([1], [1, 2, 3, 4])", "'block_size' must have one to three"),
        ("gpu.launch([0], [1])", "'grid_size' must have one to three positive"),
        ("gpu.launch([4], [matrix])", "must be index"),
        ("gpu.launch([4], [4], private=[ir.f32])", "expected memref type"),
    ],
)
def test_bad_arguments_leave_nothing_behind(package, function, call, message):
    names = dict(
        zip(["i", "buffer", "tensor", "matrix"], function.arguments, strict=True)
    )
    with pytest.raises((TypeError, ValueError), match=message):
        eval(call, vars(package) | names | {"ir": ir, "floats": floats})
    assert function.entry_block.first_op is None
    assert not any(value.has_uses for value in function.arguments)


def test_the_examples_do_what_the_page_says(package, tmp_path):
    check_runs(ROOT / "docs/vector-and-gpu.md", package, tmp_path)


def test_functions_stand_for_maps(package, function):
    vector, (_, buffer, _, matrix) = package.vector, function.arguments
    read = vector.TransferReadOp(floats(4), buffer, None, lambda i, j, k: i)
    assert "(d0, d1, d2) -> (d0)" in str(read.permutation_map)
    maps = [lambda i, k: (i, k), lambda i, k: (i, k), lambda i, k: i]
    rows = vector.ContractionOp(matrix, matrix, read, maps)
    assert (
        rows.indexing_maps
        == vector.ContractionOp(matrix, matrix, read, "ik,ik->i").indexing_maps
    )
