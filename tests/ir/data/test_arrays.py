import array
import ctypes
import math
import struct

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tdgen import ir

numpy = pytest.importorskip("numpy")
Dense = ir.DenseElementsAttr

ELEMENT_TYPES = {
    "?": "i1",
    "i1": "i8",
    "u1": "ui8",
    "i2": "i16",
    "u2": "ui16",
    "i4": "i32",
    "u4": "ui32",
    "i8": "i64",
    "u8": "ui64",
    "f2": "f16",
    "f4": "f32",
    "f8": "f64",
    "c8": "complex<f32>",
    "c16": "complex<f64>",
}
LAYOUTS = [
    lambda a: a,
    lambda a: a.T,
    lambda a: a[::-1, ::2],
    lambda a: a[:0],
    lambda a: a[1, 1, ...],
    lambda a: numpy.broadcast_to(a[0], (2, 4)),
]


def tensor(text):
    return ir.parse_type(f"tensor<{text}>")


@pytest.mark.parametrize("order", "<>")
@pytest.mark.parametrize("code", ELEMENT_TYPES)
def test_an_array_comes_back_in_any_layout(code, order):
    numbers = (numpy.arange(12) * 21).reshape(3, 4)
    if code[0] == "c":
        numbers = numbers + 1j
    for layout in LAYOUTS:
        source = layout(numbers.astype(order + code))
        attribute = Dense.from_buffer(source)
        assert str(attribute.element_type) == ELEMENT_TYPES[code]
        assert list(attribute.values) == source.ravel().tolist()
        assert Dense(attribute.type, source) is attribute
        assert ir.parse_attribute(str(attribute)) is attribute
        back = numpy.asarray(attribute)
        assert (back.shape, back.dtype) == (source.shape, numpy.dtype(code))
        assert back.tolist() == source.tolist()


def test_the_array_that_comes_out_is_a_read_only_view_that_outlives_the_attribute():
    source = numpy.arange(300, dtype="f4")
    attribute = Dense.from_buffer(source)
    source[0] = 9
    view = numpy.asarray(attribute)
    assert numpy.shares_memory(view, numpy.frombuffer(attribute.data, "u1"))
    del attribute
    assert view[:2].tolist() == [0, 1]
    with pytest.raises(ValueError, match="WRITEABLE"):
        view.flags.writeable = True


def test_a_splat_takes_no_memory_on_its_way_out():
    view = numpy.asarray(Dense(tensor("1000000x1000000xf32"), 2.5))
    assert (view.strides, view[-1, -1]) == ((0, 0), 2.5)


def test_other_buffers_than_those_of_numpy():
    assert str(Dense.from_buffer(array.array("h", [1, -2]))) == (
        "dense<[1, -2]> : tensor<2xi16>"
    )
    assert str(Dense.from_buffer(b"\1\xff")) == "dense<[1, 255]> : tensor<2xui8>"
    assert Dense.from_buffer((ctypes.c_double * 2)(1, 2)).values == (1.0, 2.0)


def test_a_bool_that_is_not_one_is_true():
    odd = numpy.array([0, 2], "u1").view("?")
    assert Dense.from_buffer(odd) is Dense(tensor("2xi1"), [False, True])


@pytest.mark.parametrize(
    "text, code, bits",
    [
        ("dense<[1.0, -2.0]> : tensor<2xbf16>", "u2", [0x3F80, 0xC000]),
        ("dense<[1.0, -2.0]> : tensor<2xf8E5M2>", "u1", [0x3C, 0xC0]),
        ("dense<[1.0, -2.0]> : tensor<2xf4E2M1FN>", "u1", [0x2, 0xC]),
        ("dense<[1.0, -2.0]> : tensor<2xtf32>", "u4", [0x1FC00, 0x60000]),
        ("dense<[7, -8]> : tensor<2xi4>", "i1", [7, -8]),
        ("dense<[7, 15]> : tensor<2xui4>", "u1", [7, 15]),
        ("dense<[7, -8]> : tensor<2xi24>", "i4", [7, -8]),
        ("dense<[7, -8]> : vector<2xindex>", "i8", [7, -8]),
    ],
)
def test_types_that_numpy_lacks_go_through_their_bits(text, code, bits):
    attribute = ir.parse_attribute(text)
    view = numpy.asarray(attribute)
    assert (view.dtype, view.tolist()) == (numpy.dtype(code), bits)
    assert Dense.from_buffer(view, attribute.type) is attribute


def test_complex_integers_get_an_axis_for_their_parts():
    splat = ir.parse_attribute("dense<(1,-2)> : tensor<2xcomplex<i16>>")
    assert numpy.asarray(splat).tolist() == [[1, -2], [1, -2]]


def test_bytes_are_read_as_the_given_type():
    data = struct.pack("<4i", 1, 2, 3, -4)
    assert Dense.from_buffer(data, ir.i32).type is tensor("4xi32")
    assert Dense.from_buffer(data, tensor("2x2xi32")).values == (1, 2, 3, -4)
    assert Dense.from_buffer(data[:4], tensor("9xi32")).splat_value == 1


@pytest.mark.parametrize(
    "source, type, error, message",
    [
        ([1, 2], None, TypeError, "expected a buffer of numbers, not list"),
        (numpy.array(["a"]), None, TypeError, "no type for elements of the format"),
        (numpy.zeros(2, "f4"), "2xi32", TypeError, "holds 'f32', not 'i32' or its"),
        (numpy.zeros(2, "i8"), "2xi32", TypeError, "holds 'i64', not 'i32' or its"),
        (numpy.zeros((2, 3), "i4"), "3x2xi32", ValueError, r"shape \(2, 3\) does not"),
        (numpy.zeros(3, "i4"), "2xi32", ValueError, "has 2 elements, but got 3"),
        (numpy.array([1, 16], "i1"), "2xi4", ValueError, "16 is out of range"),
        (b"12345", "1xi32", ValueError, "5 bytes are no elements of 'i32'"),
    ],
)
def test_a_buffer_that_does_not_fit_is_refused(source, type, error, message):
    with pytest.raises(error, match=message):
        Dense.from_buffer(source, type and tensor(type))


def test_the_constructor_converts_the_numbers_of_an_array():
    square = numpy.array([[1, 2], [3, 4]])
    assert Dense(tensor("2x2xbf16"), square).values == (1.0, 2.0, 3.0, 4.0)
    assert ir.DenseI32ArrayAttr(square[1]) is ir.DenseI32ArrayAttr([3, 4])
    assert numpy.asarray(ir.DenseF32ArrayAttr([0.5])).dtype == "f4"
    with pytest.raises(ValueError, match="400 is out of range for 'i8'"):
        Dense(tensor("2x2xi8"), square * 100)
    with pytest.raises(TypeError, match="must be int, not float"):
        Dense(tensor("2x2xi8"), square / 2)


@pytest.mark.parametrize("code", ["c8", "c16"])
def test_an_imaginary_part_is_never_dropped(code):
    numbers = numpy.array([1 + 2j, 3j], code)
    for values in (numbers, list(numbers), numbers[0]):
        with pytest.raises(TypeError, match="must be float, not complex"):
            Dense(tensor("2xf32"), values)
    assert Dense(tensor("2xcomplex<f32>"), list(numbers)).values == (1 + 2j, 3j)


@pytest.mark.parametrize("wrap", [bytes, bytearray, memoryview])
def test_bytes_are_no_list_of_wider_numbers(wrap):
    with pytest.raises(TypeError, match="not bytes; DenseElementsAttr.from_buffer"):
        Dense(tensor("4xi32"), wrap(b"\7\0\0\0"))
    with pytest.raises(TypeError, match="not bytes"):
        ir.DenseI64ArrayAttr(wrap(b"\7"))
    assert Dense(tensor("2xi8"), wrap(b"\7\1")).values == (7, 1)


def test_attributes_are_elements_of_their_own_type():
    nan = ir.FloatAttr.from_bits(0x7F800001, ir.f32)
    assert Dense(tensor("2xf32"), nan).element_at([1]) is nan
    assert Dense(tensor("2xi1"), [ir.BoolAttr(True), False]).values == (True, False)
    with pytest.raises(TypeError, match="elements of 'i32', not 1 : i64"):
        Dense(tensor("1xi32"), [ir.IntegerAttr(1)])


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(st.floats(), min_size=1), st.sampled_from([ir.f16, ir.f32, ir.f64]))
def test_elements_round_as_single_numbers_do(numbers, type):
    attribute = Dense(ir.RankedTensorType([len(numbers)], type), numbers)
    for index, number in enumerate(numbers):
        single = ir.FloatAttr(number, type)
        assert attribute.element_at([index]) is single
        assert math.isnan(number) or attribute.values[index] == single.value


def test_the_values_of_a_large_attribute_are_a_view_that_acts_as_a_tuple():
    numbers = tuple(range(70_000))
    values = Dense.from_buffer(numpy.array(numbers)).values
    assert values == numbers and (values[5], values[-1]) == (5, 69_999)
    assert values[3:66_000] == numbers[3:66_000] and values[::-7] == numbers[::-7]


def test_a_resource_takes_and_gives_an_array():
    source = numpy.arange(6, dtype=">i2").reshape(2, 3).T
    module = ir.ModuleOp()
    module.attributes["x.w"] = ir.DenseResourceElementsAttr.from_buffer(source, "w")
    assert 'w: "0x02000000000003000100040002000500"' in str(module)
    again = ir.parse(str(module)).attributes["x.w"]
    assert numpy.asarray(again).tolist() == source.tolist()


@pytest.mark.parametrize(
    "data, message", [(None, "'w' has no data"), (b"1234", "takes 8 bytes, but")]
)
def test_a_resource_without_its_elements_gives_no_array(data, message):
    attribute = ir.DenseResourceElementsAttr(tensor("2xi32"), ir.Resource("w", data))
    with pytest.raises(ValueError, match=message):
        numpy.asarray(attribute)


def test_scalars_are_numbers():
    assert ir.BoolAttr(numpy.True_) is ir.BoolAttr(True)
    assert ir.to_attribute([numpy.int8(3), numpy.float32(2)]) is ir.to_attribute(
        [3, 2.0]
    )
    assert ir.RankedTensorType(numpy.array([2, 3]), ir.f32) is tensor("2x3xf32")
    assert ir.MemRefType([], ir.i8, None, numpy.int8(1)).memory_space.value == 1


def test_ops_and_dialect_values_take_scalars_and_arrays(project):
    t = project.define("""
        def Mode : I32EnumAttr<"Mode", "a mode", [I32EnumAttrCase<"on", 1>]>;
        def SetOp : T_Op<"set"> {
          let arguments = (ins BoolAttr:$on, I64Attr:$n, F32Attr:$x, Mode:$mode,
            I64ArrayAttr:$list, DenseI32ArrayAttr:$dense, I32ElementsAttr:$grid,
            ElementsAttr:$any, ArrayAttr:$mixed, StrArrayAttr:$names, UnitAttr:$flag);
        }
        def SizeType : TypeDef<T_Dialect, "Size"> {
          let mnemonic = "size";
          let parameters = (ins "bool":$on, "double":$x, ArrayRefParameter<"int">:$n);
          let assemblyFormat = "`<` params `>`";
        }""").package().t
    row = numpy.array([1, 2])
    scalars = numpy.True_, numpy.int32(3), numpy.float32(0.5), numpy.int8(1)
    arrays = row, row, row[None], numpy.array(4, "i1"), row, numpy.array(["a"])
    op = t.SetOp(*scalars, *arrays, flag=numpy.True_)
    op.verify()
    assert (op.on, op.n, op.x, op.mode, op.flag) == (True, 3, 0.5, t.Mode.on, True)
    assert (op.list_, op.dense, op.names) == ([1, 2], [1, 2], ["a"])
    assert str(op.grid) == "dense<[[1, 2]]> : tensor<1x2xi32>"
    assert str(op.any) == "dense<4> : tensor<i8>"
    assert op.mixed == [ir.IntegerAttr(1), ir.IntegerAttr(2)]
    assert t.SizeType(numpy.True_, numpy.float32(2), row) is t.SizeType(True, 2, [1, 2])


def test_nested_lists_must_have_the_shape():
    type = ir.RankedTensorType([2, 3], ir.i32)
    rows = numpy.arange(6, dtype="i4").reshape(2, 3)
    assert Dense(type, rows.tolist()) is Dense.from_buffer(rows)
    for wrong in rows.T.tolist(), [[0, 1, 2], 3], [[0, 1, 2]]:
        with pytest.raises(
            ValueError, match="do not have the shape of 'tensor<2x3xi32>'"
        ):
            Dense(type, wrong)
