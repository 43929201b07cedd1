"""gather and dynamic_gather."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Self

from generated import stablehlo
from tdgen import ir
from tdgen.library.support.hlo_axes import AxisLists, verify_below, without
from tdgen.library.support.hlo_types import (
    Infers,
    agree,
    constant_ints,
    extents,
    fixed,
    ranked,
    tensor,
)

from .indexing import _GATHER


class GatherDimensionNumbersAttr(AxisLists, stablehlo.GatherDimensionNumbersAttr):
    SHAPE = "offsetDims collapsedSliceDims operandBatchingDims startIndicesBatchingDims startIndexMap indexVectorDim"

    def __new__(
        cls,
        offset_dims: Sequence[int] = (),
        collapsed_slice_dims: Sequence[int] = (),
        operand_batching_dims: Sequence[int] = (),
        start_indices_batching_dims: Sequence[int] = (),
        start_index_map: Sequence[int] = (),
        index_vector_dim: int = 0,
    ) -> Self:
        return cls.from_parameters(
            offset_dims,
            collapsed_slice_dims,
            operand_batching_dims,
            start_indices_batching_dims,
            start_index_map,
            index_vector_dim,
        )


def _verify_numbers(
    op: ir.Operation, numbers: Any, operand: Sequence[int], indices: Sequence[int]
) -> None:
    lists = (
        numbers.offset_dims,
        numbers.collapsed_slice_dims,
        numbers.operand_batching_dims,
    )
    if sum(map(len, lists)) != len(operand):
        raise op.plain_error(
            "offset_dims size ({}) plus collapse_slice_dims size ({}) plus "
            "operand_batching_dims size ({}) is not equal to operand rank ({})".format(
                *map(len, lists), len(operand)
            )
        )
    _GATHER.verify_vector_axis(op, numbers, len(indices))
    length = (*indices, 1)[numbers.index_vector_dim]
    if not agree(length, len(numbers.start_index_map)):
        raise op.plain_error(
            f"start_index_map size ({len(numbers.start_index_map)}) is not equal to "
            f"size of index dimension ({numbers.index_vector_dim}) of start_indices "
            f"({length})"
        )
    _GATHER.verify_list(op, numbers, _GATHER.window, "be sorted", "not repeat")
    _GATHER.verify_batching(op, numbers, operand, indices)
    _GATHER.verify_indexed(op, numbers, len(operand))


def _verify_box(
    op: ir.Operation, numbers: Any, operand: Sequence[int], box: Sequence[int]
) -> None:
    for name in _GATHER.dropped, _GATHER.batching:
        for axis in getattr(numbers, name):
            if box[axis] > 1:
                raise op.plain_error(
                    f"Expects that for each dim in {name}, slice_sizes[dim] should be "
                    f"<= 1, but got {box[axis]}"
                )
    for axis, (size, whole) in enumerate(zip(box, operand, strict=True)):
        if size < 0 or ir.DYNAMIC < whole < size:
            raise op.plain_error(
                f"slice size ({size}) is out of bounds for operand dimension "
                f"({whole}) at index {axis}"
            )


def _gathered(
    op: ir.Operation, numbers: Any, count: int, box: Sequence[int] | None
) -> Sequence[ir.Type]:
    """The result type for `count` slice sizes, which are `box` if they are known."""
    operand, indices = ranked(op.operands[0]), ranked(op.operands[1])
    _verify_numbers(op, numbers, operand.shape, indices.shape)
    if count != operand.rank:
        raise op.plain_error(
            f"slice_sizes size ({count}) not equal to operand rank ({operand.rank})"
        )
    if box is not None:
        _verify_box(op, numbers, operand.shape, box)
    axes, offsets = (
        without(extents(indices), [numbers.index_vector_dim]),
        numbers.offset_dims,
    )
    rank = len(axes) + len(offsets)
    verify_below(
        op, "each element of offset_dims", offsets, rank, "implied-result-rank"
    )
    dropped = numbers.collapsed_slice_dims + numbers.operand_batching_dims
    kept = without(fixed(box or [ir.DYNAMIC] * count), dropped)
    for place, extent in zip(offsets, kept, strict=True):
        axes.insert(place, extent)
    return (tensor(op, axes, operand.element_type, indices),)


class GatherOp(Infers, stablehlo.GatherOp):
    SHAPE = "operand start_indices dimension_numbers slice_sizes indices_are_sorted? -> result"

    @ir.self_contained
    def infer_result_types(self) -> Sequence[ir.Type]:
        box = self.slice_sizes
        return _gathered(self, self.dimension_numbers, len(box), box)


class DynamicGatherOp(Infers, stablehlo.DynamicGatherOp):
    SHAPE = (
        "operand start_indices slice_sizes dimension_numbers indices_are_sorted? -> _"
    )

    def infer_result_types(self) -> Sequence[ir.Type]:
        count, box = ranked(self.slice_sizes).num_elements, constant_ints(
            self.slice_sizes
        )
        return _gathered(self, self.dimension_numbers, count, box)
