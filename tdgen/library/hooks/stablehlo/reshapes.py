"""The ops that give elements a new shape: reshapes, broadcasts and iotas."""

from __future__ import annotations

from collections.abc import Sequence
from math import prod

from generated import stablehlo
from tdgen import ir
from tdgen.library.support.hlo_axes import first_repeat
from tdgen.library.support.hlo_types import (
    Infers,
    agree,
    compatible,
    constant_ints,
    extents,
    fixed,
    quantized,
    ranked,
    tensor,
)
from tdgen.library.support.shapes import joined

from .quantization import (
    _quantization,
    _verify_quantized_broadcast,
    _verify_quantized_reshape,
    _verify_same_scale,
)


def _verify_shape_operand(op: ir.Operation, shape: ir.Value) -> Sequence[int] | None:
    """Gives the sizes if they are constant; the result must then fit them."""
    sizes, type = constant_ints(shape), ranked(op.result)
    if sizes is not None and not (
        all(0 <= size < 2**63 for size in sizes)
        and compatible(ir.RankedTensorType(sizes, type.element_type), type)
    ):
        raise op.plain_error(
            f"output shape [{joined(sizes)}] is incompatible with return type of "
            f"operation '{type}'"
        )
    return sizes


def _verify_plain_elements(op: ir.Operation) -> None:
    source, result = ranked(op.operands[0]), ranked(op.result)
    if source.element_type is not result.element_type and not (
        _quantization(op.operands[0]) or _quantization(op.result)
    ):
        raise op.plain_error(
            "expects operand and result to have compatible element type. "
            f"Got: '{source}' and '{result}'"
        )


def _verify_count(op: ir.Operation) -> bool:
    """Whether both shapes are static; they must then hold as many elements."""
    before, after = ranked(op.operands[0]).shape, ranked(op.result).shape
    if ir.DYNAMIC in before or ir.DYNAMIC in after:
        return False
    if prod(before) != prod(after):
        raise op.plain_error(
            f"number of output elements ({prod(after)}) doesn't match expected "
            f"number of elements ({prod(before)})"
        )
    return True


class ReshapeOp(stablehlo.ReshapeOp):
    SHAPE = "operand -> _"

    @ir.self_contained
    def verify_op(self) -> None:
        if _verify_count(self) and _quantization(self.operand):
            _verify_quantized_reshape(self)


class DynamicReshapeOp(stablehlo.DynamicReshapeOp):
    SHAPE = "operand output_shape -> result"

    def verify_op(self) -> None:
        _verify_plain_elements(self)
        _verify_count(self)
        sizes = _verify_shape_operand(self, self.output_shape)
        if ranked(self.output_shape).shape[0] != ranked(self.result).rank:
            raise self.plain_error(
                "result should have a rank equal to the number of elements in "
                "output_shape"
            )
        shape = ranked(self.operand).shape
        if sizes is not None and ir.DYNAMIC not in shape and prod(shape) != prod(sizes):
            raise self.plain_error(
                "output_shape is incompatible with input type of operation: input has "
                f"{prod(shape)} elements, but output_shape has {prod(sizes)}"
            )
        _verify_quantized_reshape(self)


def _bit_width(element: ir.Type) -> int:
    if isinstance(element, ir.ComplexType):
        return 2 * _bit_width(element.element_type)
    found = quantized(element)
    return int(getattr(found.storage_type if found else element, "width", 0))


class BitcastConvertOp(stablehlo.BitcastConvertOp):
    SHAPE = "operand -> _"

    @ir.self_contained
    def verify_op(self) -> None:
        source, result = types = ranked(self.operand), ranked(self.result)
        if len({isinstance(t.element_type, ir.ComplexType) for t in types}) > 1:
            raise self.plain_error(
                "cannot convert between real and complex types, but got: "
                f"'{source}' and '{result}'"
            )
        (narrow, parts), (wide, wholes) = sorted(
            (_bit_width(type.element_type), type.shape) for type in types
        )
        if narrow != wide:
            if len(parts) != len(wholes) + 1:
                raise self.plain_error(
                    f"rank of smaller element type ({len(parts)}) should be 1 more "
                    f"than rank of larger element type ({len(wholes)}), but "
                    f"{len(parts)} != {len(wholes)} + 1."
                )
            if parts[-1] != ir.DYNAMIC and parts[-1] * narrow != wide:
                raise self.plain_error(
                    f"requires compatible bit widths. Got: '{source}' and '{result}', "
                    f"but {narrow} * {parts[-1]} != {wide}."
                )
        if not all(map(agree, parts, wholes)):
            raise self.plain_error(
                "operand and result shapes must match except for the innermost "
                "dimension of the shape with the smaller element type. "
                f"Got: '{source}' and '{result}'."
            )


class BroadcastOp(Infers, stablehlo.BroadcastOp):
    SHAPE = "operand broadcast_sizes -> _"

    @ir.self_contained
    def infer_result_types(self) -> Sequence[ir.Type]:
        type, sizes = ranked(self.operand), self.broadcast_sizes
        for size in sizes:
            if size < 0:
                raise self.plain_error(f"Broadcast with negative dimension size {size}")
        return (tensor(self, fixed([*sizes, *type.shape]), type.element_type),)


def _verify_places(op: ir.Operation, places: Sequence[int], *, computed: bool) -> None:
    """Each axis of the operand goes to one of the result, whose size it has or is 1."""
    source, result = ranked(op.operands[0]).shape, ranked(op.result).shape
    if len(places) != len(source):
        raise op.plain_error(
            f"broadcast_dimensions size ({len(places)}) does not match operand rank "
            f"({len(source)})"
        )
    if computed and len(result) < len(source):
        raise op.plain_error(
            f"result rank ({len(result)}) is less than operand rank ({len(source)})"
        )
    if len(set(places)) < len(places):
        raise op.plain_error("broadcast_dimensions should not have duplicates")
    for axis, place in enumerate(places):
        if not 0 <= place < len(result):
            raise op.plain_error(
                f"broadcast_dimensions contains invalid value {place} for result "
                f"with rank {len(result)}"
            )
        size, new = source[axis], result[place]
        if size not in (new, 1, ir.DYNAMIC) and not (computed and new == ir.DYNAMIC):
            fault = "compatible with" if computed else "equal to 1 or"
            raise op.plain_error(
                f"size of operand dimension {axis} ({size}) is not {fault} size of "
                f"result dimension {place} ({new})"
            )


class BroadcastInDimOp(stablehlo.BroadcastInDimOp):
    SHAPE = "operand broadcast_dimensions -> _"

    @ir.self_contained
    def verify_op(self) -> None:
        places, is_quantized = self.broadcast_dimensions, _quantization(self.operand)
        if is_quantized:
            _verify_same_scale(self)
        _verify_places(self, places, computed=False)
        if is_quantized:
            _verify_quantized_broadcast(self, places)


class DynamicBroadcastInDimOp(stablehlo.DynamicBroadcastInDimOp):
    SHAPE = "operand output_dimensions broadcast_dimensions known_expanding_dimensions? known_nonexpanding_dimensions? -> _"

    def verify_op(self) -> None:
        places, shape = self.broadcast_dimensions, ranked(self.operand).shape
        _verify_plain_elements(self)
        _verify_places(self, places, computed=True)
        sizes = _verify_shape_operand(self, self.output_dimensions)
        hints = self.known_expanding_dimensions or []
        hints += self.known_nonexpanding_dimensions or []
        if first_repeat(hints) is not None:
            raise self.plain_error(
                "duplicate expansion hint for at least one operand dimension"
            )
        for axis in hints:
            if not 0 <= axis < len(shape):
                raise self.plain_error(
                    f"hint for expanding dimension {axis} does not refer to a valid "
                    "operand dimension"
                )
        for axis, place in enumerate(places):
            if (
                sizes
                and ir.DYNAMIC not in shape
                and shape[axis] not in (1, sizes[place])
            ):
                raise self.plain_error(
                    f"size of operand dimension {axis} ({shape[axis]}) is not equal "
                    f"to 1 or value of shape at index {place} ({sizes[place]})"
                )
        _verify_quantized_broadcast(self, places)


def _verify_iota(op: ir.Operation, axis: int) -> None:
    if axis >= ranked(op.result).rank:
        raise op.plain_error("iota dimension cannot go beyond the output rank.")


class IotaOp(stablehlo.IotaOp):
    SHAPE = "iota_dimension -> output"

    @ir.self_contained
    def verify_op(self) -> None:
        if not ranked(self.output).rank:
            raise self.plain_error("does not support scalars.")
        _verify_iota(self, self.iota_dimension)


class DynamicIotaOp(stablehlo.DynamicIotaOp):
    SHAPE = "output_shape iota_dimension -> result"

    def verify_op(self) -> None:
        _verify_iota(self, self.iota_dimension)
        _verify_shape_operand(self, self.output_shape)


def _verify_axis(op: ir.Operation, axis: int) -> None:
    if not 0 <= axis < (rank := ranked(op.operands[0]).rank):
        raise op.plain_error(
            f"requires dimension attribute in range [0, {rank}); found ({axis})"
        )


class GetDimensionSizeOp(Infers, stablehlo.GetDimensionSizeOp):
    SHAPE = "operand dimension -> _"

    @ir.self_contained
    def infer_result_types(self) -> Sequence[ir.Type]:
        _verify_axis(self, self.dimension)
        return (ir.RankedTensorType((), ir.i32),)


class SetDimensionSizeOp(Infers, stablehlo.SetDimensionSizeOp):
    SHAPE = "operand size dimension -> _"

    def infer_result_types(self) -> Sequence[ir.Type]:
        if ranked(self.size).rank:
            raise self.plain_error("size operand should be of rank-0")
        _verify_axis(self, self.dimension)
        type = ranked(self.operand)
        axes = extents(type)
        limit = max(axes[self.dimension])
        is_full = list(constant_ints(self.size) or ()) == [limit]
        axes[self.dimension] = (limit, ir.DYNAMIC) if is_full else (ir.DYNAMIC, limit)
        shape, bounds = zip(*axes, strict=True)
        is_bounded = any(bound != ir.DYNAMIC for bound in bounds)
        encoding = stablehlo.TypeExtensionsAttr(bounds) if is_bounded else None
        return (ir.RankedTensorType(shape, type.element_type, encoding),)
