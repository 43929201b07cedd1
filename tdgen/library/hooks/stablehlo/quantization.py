"""The ops that quantize, and what other ops ask of quantized operands."""

from __future__ import annotations

from collections.abc import Sequence
from math import prod

from generated import stablehlo
from tdgen import ir
from tdgen.library.support.hlo_types import (
    Infers,
    Quantized,
    agree,
    element_of,
    quantized,
    ranked,
)


def _quantization(value: ir.Value, granularity: str = "") -> Quantized | None:
    return quantized(element_of(value.type), granularity)


def _expressed(value: ir.Value) -> ir.Type:
    found = _quantization(value)
    return found.expressed_type if found else element_of(value.type)


class UniformQuantizeOp(stablehlo.UniformQuantizeOp):
    SHAPE = "operand -> result"

    def verify_op(self) -> None:
        wanted, found = _expressed(self.operand), _expressed(self.result)
        if wanted is not found:
            raise self.plain_error(
                f"Expressed type of result expected to be '{wanted}', but got '{found}'"
            )


class UniformDequantizeOp(Infers, stablehlo.UniformDequantizeOp):
    SHAPE = "operand -> result"

    def infer_result_types(self) -> Sequence[ir.Type]:
        shape = ranked(self.operand).shape
        return (ir.RankedTensorType(shape, _expressed(self.operand)),)


def _verify_quantized_sum(op: ir.Operation) -> None:
    values = (*op.operands, op.result)
    every = [found for found in map(_quantization, values) if found]
    if not every:
        raise op.plain_error(
            "op requires the same element type for all operands and results"
        )
    if len(every) < len(values):
        raise op.plain_error(
            "expects  all operands and results to be either quantized or non-quantized"
        )
    for part in "storage", "expressed":
        if len({getattr(each, f"{part}_type") for each in every}) > 1:
            raise op.plain_error(
                f"mismatched operands and result quantization {part} types"
            )
    lhs, rhs, result = (_quantization(value, "axis") for value in values)
    if result is None:
        if lhs or rhs:
            raise op.plain_error("result is not per_axis quantized but lhs or rhs are")
        return
    if not lhs and not rhs:
        raise op.plain_error(
            "result per_axis quantized but none from rhs and lhs are per_axis quantized"
        )
    for name, side in ("lhs", lhs), ("rhs", rhs):
        if side and side.quantized_dimension != result.quantized_dimension:
            raise op.plain_error(
                f"quantization_dimension of {name} and result are not same "
                f"'{side}' vs '{result}'"
            )


def _verify_quantized_product(op: ir.Operation) -> None:
    """Either everything is quantized, or only the weights are, or nothing."""
    lhs, rhs, result = map(_quantization, (*op.operands[:2], op.result))
    if not (lhs or rhs or result):
        return
    if rhs is None or (lhs is None) != (result is None):
        raise op.plain_error(
            "rhs should be quantized for quantized operations and "
            "is_quantized(lhs)=is_quantized(result) should hold"
        )
    if lhs and lhs.storage_type is not rhs.storage_type:
        raise op.plain_error("mismatched lhs and rhs quantization storage types")
    if not _expressed(op.operands[0]) is rhs.expressed_type is _expressed(op.result):
        raise op.plain_error(
            "mismatched lhs, rhs and result quantization expressed types"
            if lhs
            else "mismatched rhs quantization expressed type and lhs and result "
            "element type"
        )
    if result and rhs.GRANULARITY == "tensor" != result.GRANULARITY:
        raise op.plain_error("mismatched rhs and result quantization granularity")


def _verify_same_scale(op: ir.Operation, granularity: str = "tensor") -> None:
    """An op that only moves elements must keep what they stand for."""
    source, result = op.operands[0], op.result
    before = _quantization(source, granularity)
    if not before or not (after := _quantization(result, granularity)):
        return
    if granularity == "tensor":
        is_same, what = before is after, "scale and zero_point"
    else:
        rows = (zip(q.scales, q.zero_points, strict=True) for q in (before, after))
        is_same = all(a == b for a, b in zip(*rows, strict=False))
        what = "scales and zero_points"
    if not is_same:
        raise op.plain_error(
            f"expect same quantization {what} but got "
            f"'{source.type}' vs '{result.type}'"
        )


def _quantized_axes(op: ir.Operation) -> tuple[int, int] | None:
    """Those of the first operand and of the result, if both have one."""
    after = _quantization(op.result, "axis")
    if after and (before := _quantization(op.operands[0], "axis")):
        return before.quantized_dimension, after.quantized_dimension
    return None


def _verify_quantized_reshape(op: ir.Operation) -> None:
    _verify_same_scale(op)
    if (axes := _quantized_axes(op)) is None:
        return
    _verify_same_scale(op, "axis")
    source, result = ranked(op.operands[0]), ranked(op.result)
    if not agree(source.shape[axes[0]], result.shape[axes[1]]):
        raise op.plain_error(
            "expect same quantization dimension size for operand and result "
            f"'{source}' and '{result}'"
        )
    before, after = prod(source.shape[: axes[0]]), prod(result.shape[: axes[1]])
    if source.has_static_shape and result.has_static_shape and before != after:
        raise op.plain_error(
            "product of dimensions before quantization dimension must match between "
            f"operand and result for {before} and {after}"
        )


def _verify_quantized_broadcast(op: ir.Operation, places: Sequence[int]) -> None:
    if (after := _quantization(op.result, "axis")) is None:
        return
    if (before := _quantization(op.operands[0], "axis")) is None:
        raise op.plain_error("result is per_axis quantized but the operand is not")
    axis = before.quantized_dimension
    if after.quantized_dimension != places[axis]:
        raise op.plain_error(
            f"result quantization_dimension {after.quantized_dimension} not same as "
            f"broadcast_dimensions[{axis}] = {places[axis]}"
        )
    if ranked(op.operands[0]).shape[axis] != 1:
        return
    for index in range(len(after.scales)):
        for name, style in ("scale", "e"), ("zero_point", "d"):
            new, old = getattr(after, f"{name}s")[index], getattr(before, f"{name}s")[0]
            if new != old:
                raise op.plain_error(
                    f"mismatch result {name} {index} ({new:{style}}) and "
                    f"operand {name} 0 ({old:{style}})"
                )
