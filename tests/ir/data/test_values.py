"""Types and attributes as Python values."""

import copy
import gc
import math
import pickle
import random
import re
import struct
import weakref

import pytest

from tdgen import ir
from tdgen.ir.data import DYNAMIC, f32, i1, i8, i32

UI8 = ir.IntegerType(8, ir.Signedness.UNSIGNED)
SI8 = ir.IntegerType(8, ir.Signedness.SIGNED)


def tensor(*shape, of=i32):
    return ir.RankedTensorType(shape, of)


SAMPLES = [
    (ir.FunctionType([i32], [ir.FunctionType([], [])]), "(i32) -> (() -> ())"),
    (ir.VectorType([2, 4], f32, [False, True]), "vector<2x[4]xf32>"),
    (ir.MemRefType([None], f32, ir.AffineMap.identity(1), 0), "memref<?xf32>"),
    (ir.UnrankedMemRefType(i8, 2), "memref<*xi8, 2>"),
    (ir.OpaqueType("a", "b c"), "!a<b c>"),
    (ir.IntegerAttr(255, i8), "-1 : i8"),
    (ir.FloatAttr.from_bits(0x7F800001, f32), "0x7F800001 : f32"),
    (ir.StringAttr("é\udcff"), r'"\C3\A9\FF"'),
    (ir.SymbolRefAttr("a", ["b c"]), '@a::@"b c"'),
    (
        ir.to_attribute({"b": [1, 2.0, True], "a": i8}),
        "{a = i8, b = [1, 2.000000e+00, true]}",
    ),
    (ir.DenseI64ArrayAttr([1, -2]), "array<i64: 1, -2>"),
    (ir.DenseElementsAttr(tensor(2, 1), [1, 2]), "dense<[[1], [2]]> : tensor<2x1xi32>"),
    (
        ir.AffineMapAttr(ir.AffineMap.permutation([1, 0])),
        "affine_map<(d0, d1) -> (d1, d0)>",
    ),
    (ir.StridedLayoutAttr(None, [4, 1]), "strided<[4, 1], offset: ?>"),
    (ir.NameLoc("n", ir.FileLineColLoc("f", 1, 2)), 'loc("n"("f":1:2))'),
]


@pytest.mark.parametrize("value, text", SAMPLES, ids=[text for _, text in SAMPLES])
def test_values_print_and_keep_their_identity(value, text):
    assert str(value) == text
    assert pickle.loads(pickle.dumps(value)) is value
    assert copy.deepcopy(value) is value
    with pytest.raises(AttributeError, match="is immutable"):
        value.unchecked = ()


def test_constructors_choose_the_subclass():
    assert ir.IntegerAttr(-1, i1) is ir.BoolAttr(True)
    assert ir.SymbolRefAttr("a") is ir.FlatSymbolRefAttr("a")
    assert ir.DenseArrayAttr(i32, [1]) is ir.DenseI32ArrayAttr([1])
    assert type(ir.DenseArrayAttr(UI8, [1])) is ir.DenseArrayAttr
    assert type(ir.DenseElementsAttr(tensor(2), 1)) is ir.DenseIntElementsAttr
    assert type(ir.DenseElementsAttr(tensor(2, of=f32), 1)) is ir.DenseFPElementsAttr
    assert ir.FileLineColRange("f", 1, 2, 1, 2) == ir.FileLineColLoc("f", 1, 2)


def test_only_distinct_attributes_differ_from_their_like():
    assert ir.DistinctAttr() != ir.DistinctAttr()
    assert ir.FloatAttr(math.nan) is ir.FloatAttr(math.nan)
    assert ir.FloatAttr(0.0) is not ir.FloatAttr(-0.0)


@pytest.mark.parametrize(
    "build, error, message",
    [
        (lambda: ir.IntegerAttr(256, i8), ValueError, "256 is out of range for 'i8'"),
        (lambda: ir.IntegerAttr(-129, i8), ValueError, "-129 is out of range"),
        (lambda: ir.IntegerAttr(-1, UI8), ValueError, "-1 is out of range for 'ui8'"),
        (lambda: ir.IntegerAttr(128, SI8), ValueError, "128 is out of range"),
        (lambda: ir.IntegerAttr(1, f32), ValueError, "expected integer or index type"),
        (lambda: ir.IntegerAttr(1.5), TypeError, "'value' must be int, not float"),
        (lambda: ir.FloatAttr("1"), TypeError, "'value' must be float, not str"),
        (lambda: ir.FloatAttr(math.nan, ir.Float4E2M1FNType()), ValueError, "no NaN"),
        (lambda: ir.FloatType(), TypeError, "FloatType is a base class"),
        (lambda: ir.TupleType([1]), TypeError, "'types' must hold Type, not int"),
        (lambda: tensor(-1), ValueError, "invalid tensor dimension size"),
        (lambda: ir.MemRefType([1], ir.none), ValueError, "invalid memref element"),
        (lambda: ir.VectorType([2], i8, [1, 1]), ValueError, "dims must match, got 2"),
        (lambda: ir.UnrankedTensorType(i8).rank, ValueError, "has no rank"),
        (lambda: ir.DenseElementsAttr(tensor(3), [1, 2]), ValueError, "but got 2"),
        (lambda: ir.DenseElementsAttr(tensor(None), 1), ValueError, "static shape"),
        (lambda: ir.to_attribute(None), TypeError, "an attribute from NoneType"),
    ],
)
def test_constructors_refuse_bad_arguments(build, error, message):
    with pytest.raises(error, match=re.escape(message)):
        build()


def test_integers_have_both_readings():
    for attribute, readings in [
        (ir.IntegerAttr(200, i8), (-56, -56, 200)),
        (ir.IntegerAttr(200, UI8), (200, -56, 200)),
        (ir.BoolAttr(True), (1, -1, 1)),
    ]:
        assert (
            attribute.value,
            attribute.signed_value,
            attribute.unsigned_value,
        ) == readings


@pytest.mark.parametrize("type, code", [(ir.f16, "<e"), (f32, "<f")])
def test_floats_round_as_the_hardware_does(type, code):
    rand = random.Random(0)
    for _ in range(1000):
        value = rand.randrange(-(2**26), 2**26) * 2.0 ** rand.randint(-180, -12)
        packed, attribute = struct.pack(code, value), ir.FloatAttr(value, type)
        assert attribute.bits == int.from_bytes(packed, "little")
        assert attribute.value == struct.unpack(code, packed)[0]


def test_dense_values_come_back():
    pairs = tensor(2, of=ir.ComplexType(f32))
    assert ir.DenseElementsAttr(pairs, [1j, (2, 3)]).values == (1j, 2 + 3j)
    assert ir.DenseElementsAttr(tensor(2, of=i1), [1, 0]).values == (True, False)
    assert ir.DenseElementsAttr(tensor(2), [7, 7]) is ir.DenseElementsAttr(tensor(2), 7)
    assert ir.DenseElementsAttr(tensor(2), 7).values == (7, 7)
    huge = ir.DenseElementsAttr(tensor(10**9, 10**9), 7)
    assert (huge.is_splat, len(huge.values), huge.values[-1]) == (True, 10**18, 7)


def test_unused_attributes_are_freed():
    reference = weakref.ref(ir.ArrayAttr([ir.StringAttr("only here")]).values[0])
    gc.collect()
    assert reference() is None


def test_what_is_unchecked_passes_upwards_once():
    inner = ir.OpaqueType("d", "t<1>", undeclared=True)
    outer = ir.to_attribute([ir.MemRefType([1], inner), inner])
    assert [u.what for u in outer.unchecked] == [
        "type '!d.t', which exists only in C++"
    ]
    assert ir.OpaqueType("d", "t<1>").unchecked == ()


def test_clone_keeps_the_rest_of_the_type():
    memref = ir.MemRefType([2], f32, ir.StridedLayoutAttr(0, [3]), 1)
    assert str(memref.clone([None], i8)) == "memref<?xi8, strided<[3]>, 1>"
    assert ir.UnrankedTensorType(i32).clone(shape=[]) is tensor()
    assert ir.UnrankedTensorType(i32).clone(element_type=i8) is ir.UnrankedTensorType(
        i8
    )


def test_strides_of_each_kind_of_layout():
    d0, d1, s0 = ir.AffineExpr.dim(0), ir.AffineExpr.dim(1), ir.AffineExpr.symbol(0)

    def strides(*results):
        return ir.MemRefType(
            [2, 3], f32, ir.AffineMap(2, 1, results)
        ).strides_and_offset()

    assert ir.MemRefType([2, None, 4], f32).strides_and_offset() == ((DYNAMIC, 4, 1), 0)
    assert strides(d0, d1) == ((3, 1), 0)
    assert strides((d0 * 3 + d1) * 2 + 5) == ((6, 2), 5)
    assert strides(d0 * s0 + s0) == ((DYNAMIC, 0), DYNAMIC)
    assert strides(d1, d0) is None
    assert strides(d0 // 2 + d1) is None


def test_traits_are_found_by_their_last_components():
    assert tensor().has_trait("::mlir::ValueSemantics")
    assert not ir.MemRefType([], f32).has_trait("ValueSemantics")
    assert not tensor().has_trait("Semantics")


def test_a_splat_has_one_value():
    type = ir.RankedTensorType([2], ir.i8)
    assert ir.DenseElementsAttr(type, [3, 3]).splat_value == 3
    with pytest.raises(ValueError, match="the elements are not all the same"):
        _ = ir.DenseElementsAttr(type, [3, 4]).splat_value


def test_a_shape_knows_its_dynamic_dimensions():
    tensor = ir.RankedTensorType([2, ir.DYNAMIC], ir.f32)
    assert [tensor.is_dynamic_dim(index) for index in (0, 1)] == [False, True]
