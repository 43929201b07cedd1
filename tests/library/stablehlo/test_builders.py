"""Ops are built from plain values and functions, and find their result types."""

import numpy
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, mutually_broadcastable_shapes

from tdgen import ir

quick = settings(max_examples=40, derandomize=True, deadline=None, database=None)


@pytest.fixture(scope="module")
def build(hlo):
    """Evaluates a call in which `t("2xf32")` is a value, and gives its checked types."""

    def run(call):
        module = ir.ModuleOp()

        def t(text):
            text = text.replace("#", "#stablehlo.bounds")
            type = ir.parse_type(f"tensor<{text}>", [hlo])
            return ir.UnrealizedConversionCastOp([type], []).result

        names = vars(hlo.stablehlo) | {"t": t, "chlo": hlo.chlo, "numpy": numpy}
        names["less"] = lambda a, b, *rest: hlo.stablehlo.compare(a, b, "LT")
        with ir.InsertionPoint(module.body):
            eval(call, names)
        module.verify()
        types = ", ".join(str(type)[7:-1] for type in module.body.last_op.result_types)
        return types.replace("stablehlo.bounds", "")

    return run


CALLS = {
    'constant(numpy.zeros((2, 3), "f4"))': "2x3xf32",
    'add(t("?x3xf32"), t("2x?xf32"))': "2x3xf32",
    'multiply(t("?xf32, #<4>"), t("?xf32, #<3>"))': "?xf32, #<3>",
    'compare(t("2xf32"), t("2xf32"), "LT")': "2xi1",
    'concatenate([t("2xf32"), t("?xf32, #<3>")], 0)': "?xf32, #<5>",
    'set_dimension_size(t("4xf32"), t("i32"), 0)': "?xf32, #<4>",
    'uniform_dequantize(t("2x!quant.uniform<u8:f16, 0.5>"))': "2xf16",
    'dot(t("2x3xf32"), t("3xf32"))': "2xf32",
    'dot_general(t("2x3xf32"), t("3x4xf32"), contracting_dims=([1], [0]))': "2x4xf32",
    'dot_general(t("5x2x3xf16"), t("3x5xf16"), (([2], [0]), ([0], [1])))': "5x2xf16",
    'convolution(t("1x8x8x3xf32"), t("4x3x3x3xf32"), ("NHWC", "OIHW", "NCHW"), '
    "window_strides=[2, 1], padding=[(1, 1), (0, 0)])": "1x4x4x6xf32",
    'gather(t("9x4xf32"), t("5xi32"), GatherDimensionNumbersAttr(offset_dims=[1], '
    "collapsed_slice_dims=[0], start_index_map=[0], index_vector_dim=1), [1, 4])": "5x4xf32",
    'scatter([t("9xf32")], t("5xi32"), [t("5xf32")], ScatterDimensionNumbersAttr('
    "inserted_window_dims=[0], scatter_dims_to_operand_dims=[0], index_vector_dim=1), "
    "add)": "9xf32",
    'fft(t("3x8xf32"), "RFFT", [8])': "3x5xcomplex<f32>",
    'reduce([t("2x3xi8")], [t("i32")], [0], add)': "3xi32",
    'reduce_window([t("7xf32")], [t("f32")], [3], maximum, window_strides=[2])': "3xf32",
    'select_and_scatter(t("4xf32"), t("3xf32"), t("f32"), less, add, '
    "window_dimensions=[2])": "4xf32",
    'sort([t("4xf32"), t("4xi8")], less)': "4xf32, 4xi8",
    'map_([t("4xf32"), t("4xf32")], less)': "4xi1",
    'while_([t("f32"), t("f32")], less, lambda a, b: [add(a, b), b])': "f32, f32",
    'if_(t("i1"), lambda: t("?xf32, #<3>"), lambda: t("2xf32"))': "?xf32, #<3>",
    'case(t("i32"), [lambda: t("2xf32"), lambda: t("?xf32")])': "?xf32",
    'all_gather([t("2x3xf32")], 1, [[0, 1], [2, 3]])': "2x6xf32",
    'all_reduce([t("2xf32")], [[0, 1], [2, -1]], add)': "2xf32",
    'all_to_all([t("4x1xf32")], 0, 1, 2, [[0, 1]])': "2x2xf32",
    'reduce_scatter(t("6xf32"), 0, [[0, 1, 2]], add)': "2xf32",
    'collective_permute(t("2xf32"), [(0, 1), (1, 0)])': "2xf32",
    'async_done(async_start([t("4xf32")], lambda x: slice_(x, [0], [2], [1])))': "2xf32",
    'chlo.top_k(t("3x8xf32"), 2)': "3x2xf32, 3x2xi32",
    'chlo.broadcast_compare(t("?xf32, #<3>"), t("2x1xf32"), "EQ")': "2x?xi1, #<?, 3>",
}


@pytest.mark.parametrize(("call", "types"), CALLS.items())
def test_result_types_are_inferred(build, call, types):
    assert build(call) == types


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        ('dot_general(t("2xf32"), t("2xf32"))', TypeError, "give either"),
        (
            'dot_general(t("2xf32"), t("2xf32"), contracting_dims=(0, 0))',
            TypeError,
            "must each be a pair of lists",
        ),
        (
            'convolution(t("1x1xf32"), t("1x1xf32"), ("NC", "IO", "NW"))',
            ValueError,
            "'NW' must have each of 'NC' once",
        ),
        (
            'slice_(t("2xf32"), [0], [3], [1])',
            ir.VerifyError,
            "limit index 3 is larger",
        ),
        ('slice_(t("2xf32"), [0], [1], [])', ir.VerifyError, "have same size"),
        (
            'if_(t("i1"), lambda: t("f32"), lambda: t("f16"))',
            ValueError,
            "mismatched return types",
        ),
    ],
)
def test_misfits_are_refused_at_once(build, call, error, message):
    with pytest.raises(error, match=message):
        build(call)


def test_a_failed_body_leaves_nothing_behind(hlo):
    stablehlo, block = hlo.stablehlo, ir.Block([ir.RankedTensorType([], ir.i1)])
    (flag,) = block.arguments
    with ir.InsertionPoint(block), pytest.raises(ZeroDivisionError, match="zero"):
        stablehlo.if_(flag, lambda: stablehlo.not_(flag), lambda: 1 / 0)
    assert block.first_op is None and not flag.has_uses


def test_blocks_can_be_filled_afterwards(hlo):
    row, one = ir.RankedTensorType([3], ir.f32), ir.RankedTensorType([], ir.f32)
    x, zero = ir.Block([row, one]).arguments
    reduce = hlo.stablehlo.ReduceOp([x], [zero], [0])
    scan = hlo.chlo.ScanOp([row], [x], [zero], 0)
    for op, count in (reduce, 1), (scan, 2):
        with ir.InsertionPoint(op.body.entry):
            hlo.stablehlo.return_([hlo.stablehlo.add(*op.body.entry.arguments)] * count)
        op.verify()
    assert (reduce.result_types, scan.result_types) == ((one,), (row, one))


def values(*shapes):
    return ir.Block([ir.RankedTensorType(shape, ir.f32) for shape in shapes]).arguments


@quick
@given(st.data(), array_shapes(max_dims=4))
def test_shapes_are_those_of_numpy(hlo, data, shape):
    stablehlo, array, (x, zero) = hlo.stablehlo, numpy.zeros(shape), values(shape, ())
    order = data.draw(st.permutations(range(len(shape))))
    axes = order[: data.draw(st.integers(0, len(shape)))]
    starts = [data.draw(st.integers(0, size)) for size in shape]
    steps = [data.draw(st.integers(1, 3)) for _ in shape]
    window = [max(start, 1) for start in starts]
    windows = numpy.lib.stride_tricks.sliding_window_view(array, window)
    strided = tuple(slice(None, None, step) for step in steps)
    for result, expected in (
        (stablehlo.transpose(x, order), array.transpose(order)),
        (stablehlo.reduce([x], [zero], axes), array.sum(tuple(axes))),
        (
            stablehlo.slice_(x, starts, shape, steps),
            array[tuple(map(slice, starts, shape, steps))],
        ),
        (
            stablehlo.dot_general(x, x, contracting_dims=(axes, axes)),
            numpy.tensordot(array, array, (axes, axes)),
        ),
        (
            stablehlo.reduce_window([x], [zero], window, window_strides=steps),
            windows[strided].sum(tuple(range(-len(shape), 0))),
        ),
    ):
        assert result.type.shape == expected.shape


@quick
@given(mutually_broadcastable_shapes(num_shapes=2, min_side=0))
def test_broadcasts_are_those_of_numpy(hlo, shapes):
    result = hlo.chlo.broadcast_add(*values(*shapes.input_shapes))
    assert result.type.shape == shapes.result_shape


def test_the_axes_of_a_product_may_be_an_array(hlo):
    (x,) = ir.Block([ir.RankedTensorType([2, 3], ir.f32)]).arguments
    product = hlo.stablehlo.dot_general(x, x, contracting_dims=numpy.array([[1], [1]]))
    assert product.type.shape == (2, 2)


def test_the_arguments_of_a_body_have_the_ops_location(hlo):
    types = ir.RankedTensorType([2], ir.f32), ir.RankedTensorType([], ir.f32)
    data, zero = ir.Block(types).arguments
    reduce = hlo.stablehlo.ReduceOp([data], [zero], [0], hlo.stablehlo.add)
    places = {argument.location for argument in reduce.body.entry.arguments}
    assert places == {reduce.location} and reduce.location.file == __file__
