"""The verifiers of the ops that work on each element."""

from __future__ import annotations

from collections.abc import Sequence
from math import isnan
from typing import Any

from generated import tosa
from tdgen import ir
from tdgen.library.support.shapes import shapes_agree

from .elements import (
    _differ,
    _element,
    _is_integer,
    _is_uniform,
    _scalar,
    _shape,
    _stored,
    _tensor,
    _verify_same_elements,
    _verify_zero_points,
)
from .reductions import _Refinable, _tensor_of
from .syntax import _BareEnum


class ClampOp(tosa.ClampOp, _BareEnum):
    SHAPE = "input min_val max_val nan_mode? -> output"

    @ir.self_contained
    def verify_op(self) -> None:
        input, output = (
            _stored(type) if _is_uniform(type) else type
            for type in (_element(self.input), _element(self.output))
        )
        if input is not output:
            raise self.op_error("input/output element types are incompatible.")
        low: Any = self.attributes["min_val"]
        high: Any = self.attributes["max_val"]
        if not (low.type is high.type is input):
            raise self.op_error(
                "min/max attributes types are incompatible with input/output element "
                "types."
            )
        least, most = low.value, high.value
        if isinstance(input, ir.FloatType) and (isnan(least) or isnan(most)):
            fault = "min/max attributes should not be 'NaN'"
        elif abs(most) < abs(least) if input is ir.i1 else most < least:
            fault = "expected min_val <= max_val"
        else:
            return
        raise self.op_error(f"{fault}, got min_val={low}, max_val={high}")


class MulOp(tosa.MulOp):
    SHAPE = "input1 input2 shift -> output"

    def verify_op(self) -> None:
        a, b, result = map(_element, (self.input1, self.input2, self.output))
        if isinstance(result, ir.IntegerType):
            if a is not b or not isinstance(a, ir.IntegerType):
                raise self.op_error("requires the same element type for all operands")
            if a.width > result.width:
                raise self.op_error("invalid data type size for operands or result")
        elif not (a is b is result):
            raise self.op_error(
                "requires the same element type for all operands and results"
            )
        elif _scalar(self.shift):
            raise self.op_error("require shift to be 0 for float type")
        left, right, output = map(_shape, (self.input1, self.input2, self.output))
        if left is not None and right is not None and left != right:
            if len(left) != len(right):
                raise self.op_error(
                    "a and b operands don't have matching ranks, "
                    f"got {len(left)} and {len(right)}"
                )
            pairs = zip(left, right, strict=True)
            if any(1 not in pair and _differ(*pair) for pair in pairs):
                raise self.op_error(
                    "a and b operands don't have broadcast-compatible shapes, "
                    f"got '{self.input1.type}' and '{self.input2.type}'"
                )
        for name, shape in ("a", left), ("b", right):
            if shape is not None and output is not None and len(shape) != len(output):
                raise self.op_error(
                    f"result type has different rank than {name}, "
                    f"got {len(output)} vs {len(shape)}"
                )


class TableOp(tosa.TableOp):
    SHAPE = "input1 table -> output"

    def verify_op(self) -> None:
        input, output = _shape(self.input1), _shape(self.output)
        if input is None or output is None:
            return
        if len(input) != len(output):
            raise self.op_error(
                "expected input tensor rank to equal result tensor rank"
            )
        for dim, size in enumerate(output):
            if size not in (ir.DYNAMIC, input[dim]):
                raise self.op_error(
                    f"dim(result, {dim}) = {size} doesn't match "
                    f"dim(input, {dim}) = {input[dim]}"
                )


class NegateOp(tosa.NegateOp):
    SHAPE = "input1 input1_zp output_zp -> output"

    def verify_op(self) -> None:
        _verify_same_elements(self, self.input1, self.output)
        if not shapes_agree(_tensor(self.input1), _tensor(self.output)):
            raise self.op_error("requires the same shape for input1 and output")
        _verify_zero_points(
            self,
            input1=(self.input1, self.input1_zp),
            output=(self.output, self.output_zp),
        )


class SelectOp(tosa.SelectOp):
    SHAPE = "input1 input2 input3 -> output"

    @ir.self_contained
    def verify_op(self) -> None:
        _verify_same_elements(self, self.input2, self.output)
        _verify_same_elements(self, self.input3, self.output)


class EqualOp(tosa.EqualOp, _Refinable):
    SHAPE = "input1 input2 -> output"

    @ir.self_contained
    def infer_result_types(self) -> Sequence[ir.Type]:
        left, right = _shape(self.input1), _shape(self.input2)
        if left is None or right is None or len(left) != len(right):
            return _tensor_of(None, ir.i1)
        pairs = list(zip(left, right, strict=True))
        if any(a != b and 1 not in (a, b) for a, b in pairs):
            return _tensor_of(None, ir.i1)
        return _tensor_of([b if a == 1 else a for a, b in pairs], ir.i1)


class RescaleOp(tosa.RescaleOp, _BareEnum):
    SHAPE = "input multiplier shift input_zp output_zp scale32 rounding_mode per_channel input_unsigned output_unsigned -> output"

    ENUM = "rounding_mode"

    def verify_op(self) -> None:
        sides = (
            ("input", self.input, self.input_zp, self.input_unsigned),
            ("output", self.output, self.output_zp, self.output_unsigned),
        )
        for name, value, _, _ in sides:
            if not isinstance(type := _stored(_element(value)), ir.IntegerType):
                raise self.op_error(
                    f"expect {name} to have integer element type, got '{type}'"
                )
        for name, value, zero_point, _ in sides:
            own: Any = _stored(_element(value))
            if not _is_integer(zero := _stored(_element(zero_point)), own.width):
                raise self.op_error(
                    f"expected {name} and {name}_zp to both be integer of the same "
                    f"bitwidth, but got '{own}' vs. '{zero}'"
                )
        for name, _, zero_point, unsigned in sides:
            self._verify_zero_point(name, zero_point, unsigned)
        width, multiplier = 32 if self.scale32 else 16, _element(self.multiplier)
        if not _is_integer(multiplier, width):
            raise self.op_error(
                f"expect i{width} element type for multiplier for "
                f"scale32={str(self.scale32).lower()}, got '{multiplier}'"
            )
        input = _shape(self.input)
        if input is None:
            return
        if self.per_channel and not input:
            raise self.op_error(
                "requires input to be at least rank 1 when per_channel is true, "
                "but got rank 0"
            )
        channels = input[-1] if self.per_channel else 1
        for name, scales in ("multiplier", self.multiplier), ("shift", self.shift):
            (size,) = _tensor(scales).shape
            if size not in (ir.DYNAMIC, channels):
                raise self.op_error(
                    f"expect shape of {{ {channels} }} for {name} input, "
                    f"got {{ {size} }}"
                )

    def _verify_zero_point(self, name: str, value: ir.Value, unsigned: bool) -> None:
        type, zero = _element(value), _scalar(value)
        if not zero or not isinstance(type, ir.IntegerType) or type.width == 8:
            return
        half = 0 if unsigned else 1 << type.width - 1
        zero = (zero + half) % (1 << type.width) - half
        if not (unsigned and type.width == 16):
            raise self.op_error(f"expect {name}_zp of 0, got {zero}")
        if zero != 32768:
            raise self.op_error(
                f"expect {name}_zp of 0 or 32768 for unsigned int16 {name}, got {zero}"
            )
