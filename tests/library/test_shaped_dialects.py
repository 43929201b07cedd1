"""memref and tensor, from MLIR's own files."""

import re
from pathlib import Path

import pytest

from tdgen import ir
from tests.library.programs import fault, printed_back, read
from tests.llvm import SPLIT, mlir_opt

CASES = Path(__file__).parent / "shaped"
SIGNATURE = "(index, f32, memref<8x16xf32>, tensor<8x?xf32>, tensor<3x1xindex>) -> ()"


@pytest.fixture
def function(core):
    """A function of SIGNATURE, into which ops are built."""
    with ir.InsertionPoint(ir.ModuleOp().body):
        function = core.func.FuncOp("f", ir.parse_type(SIGNATURE))
    with ir.InsertionPoint(function.add_entry_block()):
        yield function


def assert_round_trips(core, function):
    core.func.return_()
    printed_back(function.parent, core)


@pytest.mark.parametrize("name", ["invalid_memref.mlir", "invalid_tensor.mlir"])
def test_invalid_programs_get_the_message_of_mlir(core, name):
    for program in (CASES / name).read_text().split(SPLIT):
        message = fault(program, core).partition("\n")[0].rstrip()
        assert program.startswith(f"// error: {message}\n"), program


def test_memref_builders_infer_layouts(core, function):
    memref, (i, _, matrix, *_) = core.memref, function.arguments
    tile = memref.SubViewOp(matrix, [i, 0], [4, 8])
    assert tile.get_mixed_offsets() == [i, 0] and tile.get_mixed_strides() == [1, 1]
    row = ir.parse_type("memref<8xf32, strided<[2], offset: 32>>")
    built = [
        tile.result,
        memref.subview(matrix, [2, 0], [1, 8], [1, 2], result_type=row),
        memref.transpose(matrix, [1, 0]),
        memref.reinterpret_cast(matrix, 3, [i, 2], [2, 1]),
        memref.collapse_shape(matrix, [[0, 1]]),
        memref.expand_shape(tile, [[0], [1, 2]], [4, 2, 4]),
        memref.extract_strided_metadata(tile)[0],
        memref.distinct_objects([matrix]),
    ]
    assert memref.subview(matrix, [2, 0], [1, 8], [1, 2], results=[row]).type is row
    assert [str(value.type) for value in built] == [
        "memref<4x8xf32, strided<[16, 1], offset: ?>>",
        str(row),
        "memref<16x8xf32, strided<[1, 16]>>",
        "memref<?x2xf32, strided<[2, 1], offset: 3>>",
        "memref<128xf32>",
        "memref<4x2x4xf32, strided<[16, 4, 1], offset: ?>>",
        "memref<f32>",
        "memref<8x16xf32>",
    ]
    assert_round_trips(core, function)


def test_tensor_builders_infer_shapes(core, function):
    tensor, (i, x, _, whole, indices) = core.tensor, function.arguments
    part = tensor.extract_slice(whole, [0, i], [4, i])
    gathered = tensor.gather(whole, indices, [0])
    built = [
        part,
        gathered,
        tensor.insert_slice(part, whole, [4, 0], [4, i], results=[whole.type]),
        tensor.scatter(gathered, whole, indices, [0], unique=True),
        tensor.empty([i, 2], ir.i8),
        tensor.concat(0, [whole, part]),
        tensor.pad(whole, [1, i], [2, 0], x),
        tensor.collapse_shape(whole, [[0, 1]]),
        tensor.expand_shape(whole, [[0, 1], [2]], [2, 4, i]),
    ]
    assert [str(value.type)[len("tensor<") : -1] for value in built] == (
        "4x?xf32 3x1x?xf32 8x?xf32 8x?xf32 ?x2xi8 12x?xf32 11x?xf32 ?xf32 2x4x?xf32"
    ).split()
    assert_round_trips(core, function)


def test_builders_of_regions_globals_and_transfers(core, function):
    memref, tensor, (i, _, matrix, *_) = core.memref, core.tensor, function.arguments
    generate = tensor.GenerateOp(ir.RankedTensorType([None, 2], ir.index), [i])
    with ir.InsertionPoint(generate.body):
        tensor.yield_(generate.body.entry.arguments[1])
    update = memref.GenericAtomicRMWOp(matrix, [i, i])
    with ir.InsertionPoint(update.atomic_body):
        memref.atomic_yield(update.atomic_body.entry.arguments[0])
    with ir.InsertionPoint(function):
        tags = memref.global_("tags", ir.MemRefType([1], ir.i32))
    tag = memref.get_global(tags)
    transfer = matrix, [i, i], matrix, [i, i], i, tag, [i]
    memref.dma_start(*transfer)
    memref.dma_start(*transfer, stride=i, elements_per_stride=i)
    assert_round_trips(core, function)


def test_attributes_that_a_syntax_cannot_read_keep_the_generic_form(core, function):
    i, _, matrix, *_ = function.arguments
    op = core.memref.prefetch(matrix, [i, i], False, 1, True)
    op.attributes["note"] = ir.UnitAttr()
    core.func.return_()
    text = str(function.parent)
    assert '"memref.prefetch"' in text and "{note}" in mlir_opt(text).stdout


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        ("memref.subview(m, [0], [1])", ValueError, "need 2 entries each"),
        ("memref.subview(t, [0, 0], [1, 1])", TypeError, "'source' must have a MemRef"),
        ("memref.subview(m, 0, [1, 1])", TypeError, "'offsets' must be a sequence"),
        ("memref.subview(m, [0, 0], [1, 1.5])", TypeError, "'sizes'"),
        ("memref.transpose(m, [0, 0])", ValueError, "is no permutation"),
        ("memref.transpose(m, [0])", ValueError, "must permute the dimensions"),
        ("memref.collapse_shape(m, [[0, 2]])", ValueError, "but the rank is 2"),
        ("memref.expand_shape(m, [[0]], [8])", ValueError, "a group for each"),
        ("memref.dma_start(m, [i], m, [i], i, m, [i])", ValueError, "must be 2 values"),
        ("tensor.empty([ir.DYNAMIC], ir.f32)", ValueError, "a value where it is dyn"),
        ("tensor.concat(2, [t, t])", ValueError, "'dim' must be a dimension"),
        ("tensor.concat(0, [])", ValueError, "one or more tensors"),
        ("tensor.pad(t, [1], [1])", ValueError, "an entry for each dimension"),
    ],
)
def test_a_refused_builder_leaves_nothing_behind(core, function, call, error, message):
    i, _, m, t, _ = function.arguments
    with pytest.raises(error, match=re.escape(message)):
        eval(call, {**vars(core), "ir": ir, "i": i, "m": m, "t": t})
    assert not any(value.has_uses for value in function.arguments)
    assert function.body.entry.first_op is None


@pytest.mark.parametrize(
    ("types", "message"),
    [
        ("tensor<1xf32> into tensor<*xf32>", "to have a higher (or same) rank than"),
        ("tensor<*xf32> into tensor<f32>", "'tensor<*xf32>' to have a rank"),
    ],
)
def test_a_collapse_needs_ranked_tensors(core, types, message):
    source = types.split()[0]
    text = f'%0 = "x.make"() : () -> {source}\ntensor.collapse_shape %0 [] : {types}'
    with pytest.raises(ir.VerifyError) as caught:
        read(text, core)
    assert message in caught.value.message


def test_a_single_operand_with_an_empty_segment_is_unchecked(core):
    text = """
    %0 = "x.make"() : () -> index
    "memref.subview"(%0) <{
      operandSegmentSizes = array<i32: 0, 0, 1, 0>,
      static_offsets = array<i64: 0>,
      static_sizes = array<i64: -9223372036854775808>,
      static_strides = array<i64: 1>
    }> : (index) -> memref<?xf32>
    """
    with pytest.raises(ir.UncheckedError, match="'source', whose segment size is 0"):
        read(text, core)
