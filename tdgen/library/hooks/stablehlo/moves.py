"""The ops that reorder, join and pad tensors."""

from __future__ import annotations

from collections.abc import Sequence

from generated import stablehlo
from tdgen import ir
from tdgen.library.support.hlo_axes import first_repeat
from tdgen.library.support.hlo_types import (
    UNKNOWN,
    Extent,
    Infers,
    agree,
    constant_ints,
    extents,
    mapped,
    narrower,
    ranked,
    tensor,
    upper_limit,
)
from tdgen.library.support.shapes import is_permutation, joined

from .quantization import _quantized_axes, _verify_same_scale


class TransposeOp(Infers, stablehlo.TransposeOp):
    SHAPE = "operand permutation -> result"

    @ir.self_contained
    def infer_result_types(self) -> Sequence[ir.Type]:
        type, order = ranked(self.operand), self._permutation()
        axes = extents(type)
        return (tensor(self, [axes[axis] for axis in order], type.element_type, type),)

    def _permutation(self) -> list[int]:
        order, rank = self.permutation, ranked(self.operand).rank
        if len(order) != rank:
            raise self.plain_error(
                f"TransposeOp operand rank {rank} does not match permutation size "
                f"{len(order)}"
            )
        if not is_permutation(order, rank):
            raise self.plain_error(
                "attribute permutation must be a permutation of "
                f"[{joined(range(rank))}] but got {joined(order)}"
            )
        return order

    @ir.self_contained
    def verify_op(self) -> None:
        _verify_same_scale(self)
        if (axes := _quantized_axes(self)) is not None:
            _verify_same_scale(self, "axis")
            (before, after), order = axes, self._permutation()
            if after < len(order) and before != order[after]:
                raise self.plain_error(
                    f"operand quantization_dimension {before} is not same as "
                    f"permutation[{after}] = {order[after]}"
                )


class ReverseOp(Infers, stablehlo.ReverseOp):
    SHAPE = "operand dimensions -> result"

    @ir.self_contained
    def infer_result_types(self) -> Sequence[ir.Type]:
        return self.operand_types

    @ir.self_contained
    def verify_op(self) -> None:
        axes, rank = self.dimensions, ranked(self.operand).rank
        if first_repeat(axes) is not None:
            raise self.plain_error(f"dimensions should be unique. Got: {joined(axes)}")
        for axis in axes:
            if not 0 <= axis < rank:
                wanted = "non-negative" if axis < 0 else f"between [0, {rank})"
                raise self.plain_error(
                    f"all dimensions should be {wanted}. Got dimension: {axis}."
                )


class ConcatenateOp(Infers, stablehlo.ConcatenateOp):
    SHAPE = "inputs* dimension -> _"

    @ir.self_contained
    def infer_result_types(self) -> Sequence[ir.Type]:
        types, along = [ranked(value) for value in self.operands], self.dimension
        self._verify_shapes([type.shape for type in types], along)
        axes = extents(types[0])
        try:
            for type in types[1:]:
                pairs = enumerate(zip(axes, extents(type), strict=True))
                axes = [
                    _end_to_end(a, b) if axis == along else narrower(axis, a, b)
                    for axis, (a, b) in pairs
                ]
        except ValueError as error:
            raise self.plain_error(str(error)) from None
        return (tensor(self, axes, types[0].element_type, *types),)

    def _verify_shapes(self, shapes: Sequence[Sequence[int]], along: int) -> None:
        if not shapes:
            raise self.op_error("expected 1 or more operands, but found 0")
        first = shapes[0]
        if not first:
            raise self.plain_error("rank-0 values cannot be concatenated")
        if along >= len(first):
            raise self.plain_error(
                f"dimension {along} is out-of-bounds for input rank {len(first)}"
            )
        for index, shape in enumerate(shapes):
            if len(shape) != len(first):
                raise self.plain_error(f"operands (0) and ({index}) do not match rank")
            for axis, fits in enumerate(map(agree, first, shape)):
                if not fits and axis != along:
                    raise self.plain_error(
                        f"shapes of operand (0) and ({index}) are not compatible at "
                        f"non-concat index {axis}: ({joined(first)}) != "
                        f"({joined(shape)})"
                    )


def _end_to_end(first: Extent, second: Extent) -> Extent:
    if UNKNOWN in (first, second):
        return UNKNOWN
    total = upper_limit(first) + upper_limit(second)
    is_static = ir.DYNAMIC not in (first[0], second[0])
    return (total, ir.DYNAMIC) if is_static else (ir.DYNAMIC, total)


def _padded(size: int, low: int, high: int, interior: int) -> int:
    return low + size + max(size - 1, 0) * interior + high


def _limit_name(extent: Extent) -> str:
    return "bound" if extent[0] == ir.DYNAMIC else "size"


def _rows(op: ir.Operation, **lists: Sequence[int]) -> list[tuple[int, ...]]:
    """The lists side by side. A constructor has not yet checked their lengths."""
    if len(set(map(len, lists.values()))) > 1:
        raise op.op_error(
            f"failed to verify that all of {{{joined(lists)}}} have same size"
        )
    return list(zip(*lists.values(), strict=True))


class PadOp(Infers, stablehlo.PadOp):
    SHAPE = (
        "operand padding_value edge_padding_low edge_padding_high interior_padding -> _"
    )

    @ir.self_contained
    def infer_result_types(self) -> Sequence[ir.Type]:
        type = ranked(self.operand)
        rows = _rows(
            self,
            edge_padding_low=self.edge_padding_low,
            edge_padding_high=self.edge_padding_high,
            interior_padding=self.interior_padding,
        )
        if len(rows) != type.rank:
            raise self.plain_error(
                f"edge_padding_low length ({len(rows)}) must match operand rank "
                f"({type.rank})"
            )
        axes = extents(type)
        for axis, (low, high, interior) in enumerate(rows):
            if interior < 0:
                raise self.plain_error(
                    f"Interior padding cannot be negative: {interior}"
                )
            if axes[axis] != UNKNOWN:
                size = _padded(upper_limit(axes[axis]), low, high, interior)
                if size < 0:
                    raise self.plain_error(
                        f"Padding result in negative {_limit_name(axes[axis])} for "
                        f"dimension {axis}"
                    )
                axes[axis] = mapped(axes[axis], lambda _: size)  # noqa: B023
        return (tensor(self, axes, type.element_type, type),)


class DynamicPadOp(stablehlo.DynamicPadOp):
    SHAPE = "operand padding_value edge_padding_low edge_padding_high interior_padding -> result"

    def verify_op(self) -> None:
        before, after = ranked(self.operand).shape, ranked(self.result).shape
        if (count := ranked(self.edge_padding_low).shape[0]) != len(before):
            raise self.plain_error(
                f"padding operands size ({count}) must match operand rank "
                f"({len(before)})"
            )
        low, high, interior = map(constant_ints, self.operands[2:])
        if interior and min(interior) < 0:
            raise self.plain_error(
                f"interior_padding must be non-negative, but got {joined(interior)}"
            )
        if low and high and interior and ir.DYNAMIC not in before + after:
            for axis, size in enumerate(map(_padded, before, low, high, interior)):
                if size != after[axis]:
                    raise self.plain_error(
                        f"expected output dimension at index {axis} to equal {size}, "
                        f"but got {after[axis]}"
                    )
