"""Convolutions, pooling and resizing: the ops that slide a window over an image."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from generated import tosa
from tdgen import ir
from tdgen.library.support.shapes import joined, wrapped_size

from .elements import (
    _constant_shape,
    _differ,
    _element,
    _is_integer,
    _shape,
    _stored,
    _verify_same_elements,
    _verify_zero_points,
)
from .syntax import _BareEnum

# The name of each spatial dimension, its letter, and its two sides.
_SPACE = (
    ("depth", "d", "front", "back"),
    ("height", "y", "top", "bottom"),
    ("width", "x", "left", "right"),
)
_ACCUMULATORS = {
    "i8": "i32",
    "i16": "i48",
    "f8": "f16",
    "f16": "f16/f32",
    "bf16": "f32",
    "f32": "f32",
}


def _is_float8(type: ir.Type) -> bool:
    return isinstance(type, ir.Float8E5M2Type | ir.Float8E4M3FNType)


def _verify_accumulator(op: Any, kind: str, allowed: str | None) -> None:
    if allowed and str(op.acc_type) not in allowed.split("/"):
        raise op.op_error(f"accumulator type for {kind} tensor is not {allowed}")


def _verify_at_least(op: ir.Operation, least: int, **lists: Sequence[int]) -> None:
    for name, values in lists.items():
        if min(values) < least:
            raise op.op_error(
                f"expect all {name} values to be >= {least}, got {joined(values)}"
            )


def _verify_output_size(op: ir.Operation, name: str, found: int, given: int) -> None:
    if _differ(found, given):
        raise op.op_error(
            f"calculated output {name} did not match expected: "
            f"calculated={found}, expected={given}"
        )


def _verify_convolution_types(op: Any) -> None:
    input, weight = _stored(_element(op.input)), _stored(_element(op.weight))
    bias, result = _element(op.bias), _element(op.output)
    floats = [isinstance(each, ir.FloatType) for each in (input, weight, bias, result)]
    if bias is not result and floats[2] and floats[3]:
        raise op.op_error(
            "expect both bias and result to have same element type, "
            f"got '{bias}' and '{result}'"
        )
    if input is not weight:
        both, got = "expect both input and weight", f"got '{input}' and '{weight}'"
        if _is_float8(input) or _is_float8(weight):
            raise op.op_error(f"{both} to have same element type, {got}")
        if floats[0] != floats[1]:
            raise op.op_error(f"{both} to be float or not together, {got}")
    _verify_zero_points(
        op, input=(op.input, op.input_zp), weight=(op.weight, op.weight_zp)
    )
    kind = "f8" if _is_float8(input) else str(input).lstrip("su")
    _verify_accumulator(op, kind, _ACCUMULATORS.get(kind))


def _verify_bias(op: Any) -> None:
    bias, output = _shape(op.bias), _shape(op.output)
    if bias and output and bias[0] != 1 and _differ(bias[0], output[-1]):
        raise op.op_error(
            f"bias channels expected to be equal to output channels ({output[-1]}) "
            f"or 1, got {bias[0]}"
        )


def _verify_convolution(op: Any, first_kernel_dim: int) -> None:
    _verify_convolution_types(op)
    pad, strides, dilations = op.pad, op.stride, op.dilation
    _verify_at_least(op, 0, padding=pad)
    _verify_at_least(op, 1, stride=strides, dilation=dilations)
    input, weight, output = _shape(op.input), _shape(op.weight), _shape(op.output)
    if input and weight and output:
        for dim, (name, axis, near, far) in enumerate(_SPACE[-len(strides) :]):
            size, kernel = input[dim + 1], weight[dim + first_kernel_dim]
            if ir.DYNAMIC in (size, kernel):
                continue
            before, after = pad[2 * dim : 2 * dim + 2]
            span = size - 1 + before + after - (kernel - 1) * dilations[dim]
            steps, rest = divmod(wrapped_size(span), strides[dim])
            if rest:
                raise op.op_error(
                    f"expected input_{name} - 1 + pad_{near} + pad_{far} - "
                    f"(kernel_{name} - 1) * dilation_{axis} to be wholly divisible by "
                    f"stride_{axis}, got ({size} - 1 + {before} + {after} - "
                    f"({kernel} - 1) * {dilations[dim]}) / {strides[dim]}"
                )
            _verify_output_size(op, name, steps + 1, output[dim + 1])
    _verify_bias(op)


class Conv2DOp(tosa.Conv2DOp):
    SHAPE = "input weight bias input_zp weight_zp pad stride dilation acc_type local_bound? -> output"

    def verify_op(self) -> None:
        _verify_convolution(self, 1)


class Conv3DOp(tosa.Conv3DOp):
    SHAPE = "input weight bias input_zp weight_zp pad stride dilation acc_type local_bound? -> output"

    def verify_op(self) -> None:
        _verify_convolution(self, 1)


class DepthwiseConv2DOp(tosa.DepthwiseConv2DOp):
    SHAPE = "input weight bias input_zp weight_zp pad stride dilation acc_type local_bound? -> output"

    def verify_op(self) -> None:
        _verify_convolution(self, 0)


class TransposeConv2DOp(tosa.TransposeConv2DOp):
    SHAPE = "input weight bias input_zp weight_zp out_pad stride acc_type local_bound? -> output"

    def verify_op(self) -> None:
        _verify_convolution_types(self)
        strides, pad = self.stride, self.out_pad
        if min(strides) < 1:
            raise self.op_error(
                f"expect all stride values to be >= 1, got [{joined(strides)}]"
            )
        input, weight, output = map(_shape, (self.input, self.weight, self.output))
        for index, side in enumerate(("top", "bottom", "left", "right")):
            kernel = weight[1 + index // 2] if weight else ir.DYNAMIC
            if kernel != ir.DYNAMIC and pad[index] <= -kernel:
                letter = "HW"[index // 2]
                raise self.op_error(
                    f"expected out_pad_{side} > -K{letter}, but got: "
                    f"out_pad_{side}={pad[index]} and K{letter}={kernel}"
                )
        for dim, (_, axis, near, far) in enumerate(_SPACE[1:]):
            if not (input and weight and output):
                break
            size, kernel, given = input[dim + 1], weight[dim + 1], output[dim + 1]
            before, after = pad[2 * dim : 2 * dim + 2]
            found = wrapped_size((size - 1) * strides[dim] + before + after + kernel)
            if ir.DYNAMIC not in (size, given) and given != found:
                letter = "HW"[dim]
                raise self.op_error(
                    f"dimension mismatch: expected O{letter} == (I{letter} - 1) * "
                    f"stride_{axis} + out_pad_{near} + out_pad_{far} + K{letter}, but "
                    f"got {given} != ({size} - 1) * {strides[dim]} + {before} + "
                    f"{after} + {kernel}"
                )
        _verify_bias(self)


def _verify_pooling(op: Any) -> None:
    kernel, strides, pad = op.kernel, op.stride, op.pad
    _verify_at_least(op, 1, kernel=kernel, stride=strides)
    _verify_at_least(op, 0, padding=pad)
    for dim in 1, 0:
        name, axis, near, far = _SPACE[dim + 1]
        before, after = pad[2 * dim : 2 * dim + 2]
        if max(before, after) >= kernel[dim]:
            raise op.op_error(
                f"expected {near}/{far} padding to be less than the {name} of the "
                f"kernel, got pad_{near}={before}, pad_{far}={after}, "
                f"kernel_{axis}={kernel[dim]}"
            )
    input, output = _shape(op.input), _shape(op.output)
    for dim, (name, axis, near, far) in enumerate(_SPACE[1:]):
        if not input or not output or (size := input[dim + 1]) == ir.DYNAMIC:
            continue
        before, after = pad[2 * dim : 2 * dim + 2]
        steps, rest = divmod(size + before + after - kernel[dim], strides[dim])
        if rest:
            raise op.op_error(
                f"expected input_{name} + pad_{near} + pad_{far} - kernel_{axis} to be "
                f"wholly divisible by stride_{axis}, got ({size} + {before} + {after} "
                f"- {kernel[dim]}) / {strides[dim]}"
            )
        _verify_output_size(op, name, steps + 1, output[dim + 1])


class AvgPool2dOp(tosa.AvgPool2dOp):
    SHAPE = "input input_zp output_zp kernel stride pad acc_type -> output"

    def verify_op(self) -> None:
        _verify_pooling(self)
        input = _stored(_element(self.input))
        if not isinstance(input, ir.IntegerType):
            _verify_accumulator(self, str(input), _ACCUMULATORS.get(str(input)))
        elif not _is_integer(self.acc_type, 32):
            raise self.op_error("accumulator type for integer tensor is not i32")
        _verify_zero_points(
            self,
            input=(self.input, self.input_zp),
            output=(self.output, self.output_zp),
        )


class MaxPool2dOp(tosa.MaxPool2dOp, _BareEnum):
    SHAPE = "input kernel stride pad nan_mode? -> output"

    @ir.self_contained
    def verify_op(self) -> None:
        _verify_same_elements(self, self.input, self.output)
        _verify_pooling(self)


class ResizeOp(tosa.ResizeOp, _BareEnum):
    SHAPE = "input scale offset border mode -> output"

    ENUM = "mode"

    def verify_op(self) -> None:
        scale, offset, border = map(_constant_shape, self.operands[1:])
        if not (scale and offset and border):
            return
        if min(scale) <= 0:
            raise self.op_error(
                f"expect all scale values to be > 0, got {joined(scale)}"
            )
        input, output = _shape(self.input), _shape(self.output)
        for dim, (name, axis, _, _) in enumerate(_SPACE[1:]):
            # A size of 1 is broadcast.
            if not input or not output or (size := input[dim + 1]) in (ir.DYNAMIC, 1):
                continue
            up, down = scale[2 * dim : 2 * dim + 2]
            steps, rest = divmod((size - 1) * up - offset[dim] + border[dim], down)
            if rest:
                raise self.op_error(
                    f"expected (input_{name} - 1) * scale_{axis}_n - offset_{axis} + "
                    f"border_{axis} to be wholly divisible by scale_{axis}_d, got "
                    f"(({size} - 1) * {up} - {offset[dim]} + {border[dim]}) / {down}"
                )
            _verify_output_size(self, name, steps + 1, output[dim + 1])
