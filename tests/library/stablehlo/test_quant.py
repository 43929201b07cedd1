"""The types and casts of the quant dialect."""

import pytest

from tdgen import ir
from tests.library.programs import read


@pytest.mark.parametrize(
    ("text", "printed"),
    [
        ("any<u8<0:255>>", "any<u8>"),
        ("any<i4<-7:7>:f16>", "any<i4<-7:7>:f16>"),
        ("uniform<i8:f32, 0.5:0>", "uniform<i8:f32, 5.000000e-01>"),
        ("uniform<ui8:f32, 2.0:3>", "uniform<ui8:f32, 2.000000e+00:3>"),
        (
            "uniform<u4:bf16:1, {1.0:2, 4.0}>",
            "uniform<u4:bf16:1, {1.000000e+00:2,4.000000e+00}>",
        ),
        (
            "uniform<i8:f32:{0:1,1:2}, {{1.0:-3},{2.0}}>",
            "uniform<i8:f32:{0:1, 1:2}, {{1.000000e+00:-3}, {2.000000e+00}}>",
        ),
        ("calibrated<f32<-1.0:2.0>>", "calibrated<f32<-1.000000e+00:2.000000e+00>>"),
    ],
)
def test_types_print_as_in_mlir(hlo, text, printed):
    type = ir.parse_type(f"!quant.{text}", [hlo])
    assert (str(type), type.unchecked) == (f"!quant.{printed}", ())
    assert ir.parse_type(str(type), [hlo]) is type


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("linear", "unknown quantized type linear"),
        ("any<i40>", "illegal storage type size: 40"),
        ("any<u4<0:16>>", "illegal storage type maximum: 16"),
        ("any<i8<3:3>>", r"illegal storage min and storage max: \(3:3\)"),
        ("uniform<i8:f16, 1.0e5>", r"range \[5.960464e-08, 6.550400e\+04\]"),
        ("uniform<i8:f32:-2, {1.0}>", "illegal quantized dimension: -2"),
        ("uniform<i8:f32:{0:0}, {1.0}>", "illegal block size: 0"),
        ("uniform<i8:f32:{0:1}, {{1.0}, 2.0}>", "ranks are not consistent"),
        ("calibrated<f32<1.0:1.0>>", "illegal min and max"),
    ],
)
def test_bad_types_are_refused(hlo, text, message):
    with pytest.raises(ir.ParseError, match=message):
        ir.parse_type(f"!quant.{text}", [hlo])


def test_types_are_built_from_numbers(hlo):
    type = hlo.quant.UniformQuantizedType(ir.i8, ir.f32, 0.5, 128, signed=False)
    assert str(type) == "!quant.uniform<u8:f32, 5.000000e-01:128>"
    assert (type.storage_type_max, type.scale, type.zero_point) == (255, 0.5, 128)


@pytest.fixture(scope="module")
def with_casts(new_project):
    return new_project().package(with_dialects=["quant"])


@pytest.mark.parametrize(
    ("cast", "source", "result", "message"),
    [
        ("qcast", "f16", "Q<i8:f32, 1.0>", "expected to match float type"),
        ("scast", "Q<i8:f32, 1.0>", "i16", "expected to match integer type"),
        ("dcast", "Q<i8:f32:0, {1.0}>", "f32", "may not use per-axis quantization"),
        ("scast", "tensor<2xi8>", "tensor<2xQ<i8:f32:0, {1.0}>>", "number of scales"),
        ("qcast", "tensor<3xf32>", "tensor<3xQ<i8:f32:{0:2}, {1.0}>>", "divisible"),
    ],
)
def test_casts_must_fit_their_types(with_casts, cast, source, result, message):
    text = f'%0 = "t.x"() : () -> {source}\nquant.{cast} %0 : {source} to {result}'
    with pytest.raises(ir.VerifyError, match=message):
        read(text.replace("Q", "!quant.uniform"), with_casts)
