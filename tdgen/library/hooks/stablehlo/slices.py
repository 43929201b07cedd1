"""The ops that cut a box out of a tensor, or put one in."""

from __future__ import annotations

from collections.abc import Sequence

from generated import stablehlo
from tdgen import ir
from tdgen.library.support.hlo_types import (
    Extent,
    Infers,
    element_of,
    extents,
    fixed,
    ranked,
    tensor,
    upper_limit,
)

from .moves import _limit_name, _rows


class SliceOp(Infers, stablehlo.SliceOp):
    SHAPE = "operand start_indices limit_indices strides -> _"

    @ir.self_contained
    def infer_result_types(self) -> Sequence[ir.Type]:
        type = ranked(self.operand)
        rows = _rows(
            self,
            start_indices=self.start_indices,
            limit_indices=self.limit_indices,
            strides=self.strides,
        )
        if len(rows) != type.rank:
            raise self.plain_error(
                f"the number of elements in start_indices ({len(rows)}) does not "
                f"match the rank of the operand ({type.rank})"
            )
        for axis, extent in enumerate(extents(type)):
            if fault := _range_fault(extent, *rows[axis]):
                raise self.plain_error(f"{fault} in dimension {axis}")
        sizes = (-((start - limit) // step) for start, limit, step in rows)
        return (tensor(self, fixed(sizes), type.element_type),)


def _range_fault(extent: Extent, start: int, limit: int, step: int) -> str:
    if start < 0:
        return f"negative start index {start}"
    if ir.DYNAMIC < (size := upper_limit(extent)) < limit:
        return (
            f"limit index {limit} is larger than dimension {_limit_name(extent)} {size}"
        )
    if start > limit:
        return f"start index {start} is larger than limit index {limit}"
    return f"stride must be positive but got {step}" if step <= 0 else ""


class RealDynamicSliceOp(stablehlo.RealDynamicSliceOp):
    SHAPE = "operand start_indices limit_indices strides -> result"

    @ir.self_contained
    def verify_op(self) -> None:
        rank, (count,) = ranked(self.operand).rank, ranked(self.start_indices).shape
        if rank != count:
            raise self.plain_error(
                f"has mismatched number of operand rank ({rank}) and start_indices "
                f"size ({count})"
            )


def _verify_starts(op: ir.Operation, starts: Sequence[ir.Value]) -> None:
    if len({element_of(value.type) for value in starts}) > 1:
        raise op.plain_error("start indices must have same element type")


class DynamicSliceOp(Infers, stablehlo.DynamicSliceOp):
    SHAPE = "operand start_indices* slice_sizes -> result"

    @ir.self_contained
    def infer_result_types(self) -> Sequence[ir.Type]:
        type, sizes, starts = ranked(self.operand), self.slice_sizes, self.start_indices
        if len(sizes) != len(starts):
            raise self.plain_error(
                f"has mismatched number of slice sizes ({len(sizes)}) and number of "
                f"start indices ({len(starts)})"
            )
        if len(starts) != type.rank:
            raise self.plain_error(
                f"has mismatched number of start indices ({len(starts)}) and the rank "
                f"of operand ({type.rank})"
            )
        _verify_starts(self, starts)
        for axis, (size, whole) in enumerate(zip(sizes, type.shape, strict=True)):
            if size < 0:
                raise self.plain_error(
                    f"has negative size index to dynamic slice: {size}"
                )
            if ir.DYNAMIC < whole < size:
                raise self.plain_error(
                    f"has slice size {size} greater than dimension size {whole} in "
                    f"dimension {axis} of operand"
                )
        return (ir.RankedTensorType(sizes, type.element_type),)


class DynamicUpdateSliceOp(Infers, stablehlo.DynamicUpdateSliceOp):
    SHAPE = "operand update start_indices* -> result"

    @ir.self_contained
    def infer_result_types(self) -> Sequence[ir.Type]:
        type, update = ranked(self.operand), ranked(self.update).shape
        starts = self.start_indices
        if len(update) != type.rank:
            raise self.plain_error(
                f"update rank does not match operand rank: {len(update)} vs {type.rank}."
            )
        if len(starts) != type.rank:
            raise self.plain_error(
                "expects number of start_indices to match operand rank: "
                f"{len(starts)} vs {type.rank}."
            )
        _verify_starts(self, starts)
        for axis, (size, whole) in enumerate(zip(update, type.shape, strict=True)):
            if ir.DYNAMIC < whole < size:
                raise self.plain_error(
                    f"expects size at dimension {axis} of update to be in range "
                    f"[0, {whole}]. Got: {size}."
                )
        return (type,)
