"""The ops by which the devices of a group exchange their parts of a tensor."""

from __future__ import annotations

from collections.abc import Sequence
from math import prod
from typing import Any

from generated import shard
from tdgen import ir

from .grids import _OnGrid


def _product(sizes: Sequence[int]) -> int:
    return ir.DYNAMIC if ir.DYNAMIC in sizes else prod(sizes)


def _verify_device(op: ir.Operation, name: str, group: Sequence[int]) -> None:
    if (device := getattr(op, name, None)) is None:
        return
    if len(device) != len(group):
        raise op.plain_error(
            f'In-group device "{name}" has unexpected multi-index size {len(device)}. Expected {len(group)}.'
        )
    for index, (place, size) in enumerate(zip(device, group, strict=True)):
        if size != ir.DYNAMIC and place >= size:
            raise op.plain_error(
                f'Out of bounds coordinate {index} for in-group device "{name}". Got '
                f"{place}, but expected value in the range [0, {size - 1}]."
            )


def _verify_size(op: Any, axis: int, expected: int) -> None:
    if (found := op.result.type.shape[axis]) not in (ir.DYNAMIC, expected):
        raise op.plain_error(
            f"Dimension size mismatch for result axis {axis}. Expected "
            f"{'dynamic' if expected == ir.DYNAMIC else expected}, but got {found}."
        )


def _kept_shape(op: Any, *changed: int) -> Sequence[int]:
    """The shape of the input, once the result has it in all other dimensions."""
    shape: Sequence[int] = op.input.type.shape
    if not all(0 <= axis < len(shape) for axis in changed):
        raise ir.Undecided("an axis that the tensor lacks")
    for axis, size in enumerate(shape):
        if changed.count(axis) != 1:
            _verify_size(op, axis, size)
    return shape


def _remainder(size: int, parts: int) -> int | None:
    if not parts:
        raise ir.Undecided("a group without devices")
    return None if ir.DYNAMIC in (size, parts) else size % parts


class _Collective(_OnGrid):
    """Checks whichever devices and axes the op has."""

    def _verify_on(self, shape: Sequence[int], group: Sequence[int]) -> None:
        for name in ("root", "source", "destination"):
            _verify_device(self, name, group)
        if hasattr(self, "gather_axis"):
            self._verify_gathered(self.gather_axis, _product(group))
        for name in ("scatter_axis", "slice_axis"):
            if hasattr(self, name):
                self._verify_scattered(getattr(self, name), _product(group))

    def _verify_gathered(self, gathered: int, parts: int) -> None:
        type: Any = self.operands[0].type
        if not 0 <= gathered < type.rank:
            raise self.plain_error(
                f"Gather axis {gathered} is out of bounds [0, {type.rank})."
            )
        for axis, size in enumerate(type.shape):
            _verify_size(self, axis, _product([size, parts if axis == gathered else 1]))

    def _verify_scattered(self, axis: int, parts: int) -> None:
        size = _kept_shape(self, axis)[axis]
        if left := _remainder(size, parts):
            raise self.plain_error(
                f"Operand dimension size {size} is not divisible by collective device "
                f"group size {parts} for tensor axis {axis}."
            )
        _verify_size(self, axis, ir.DYNAMIC if left is None else size // parts)


class AllToAllOp(shard.AllToAllOp, _OnGrid):
    SHAPE = "grid grid_axes? input split_axis concat_axis -> result"

    def _verify_on(self, shape: Sequence[int], group: Sequence[int]) -> None:
        split, joined, parts = self.split_axis, self.concat_axis, _product(group)
        sizes = _kept_shape(self, split, joined)
        if split != joined:
            _verify_size(self, joined, _product([sizes[joined], parts]))
            is_even = _remainder(sizes[split], parts) == 0
            _verify_size(self, split, sizes[split] // parts if is_even else ir.DYNAMIC)


class ShiftOp(shard.ShiftOp, _OnGrid):
    SHAPE = "grid grid_axes? input shift_axis offset rotate? -> result"

    def _verify_on(self, shape: Sequence[int], group: Sequence[int]) -> None:
        if self.shift_axis not in self.grid_axes:
            raise self.plain_error(
                f"Invalid shift axis {self.shift_axis % 2**64}. It must be one of the grouping grid axes."
            )


class AllGatherOp(shard.AllGatherOp, _Collective):
    SHAPE = "grid grid_axes? input gather_axis -> result"


class AllReduceOp(shard.AllReduceOp, _Collective):
    SHAPE = "grid grid_axes? input reduction? -> result"


class AllSliceOp(shard.AllSliceOp, _Collective):
    SHAPE = "grid grid_axes? input slice_axis -> result"


class BroadcastOp(shard.BroadcastOp, _Collective):
    SHAPE = "grid grid_axes? input root root_dynamic* -> result"


class GatherOp(shard.GatherOp, _Collective):
    SHAPE = "grid grid_axes? input gather_axis root root_dynamic* -> result"


class RecvOp(shard.RecvOp, _Collective):
    SHAPE = "grid grid_axes? input source? source_dynamic* -> result"


class ReduceOp(shard.ReduceOp, _Collective):
    SHAPE = "grid grid_axes? input reduction? root root_dynamic* -> result"


class ReduceScatterOp(shard.ReduceScatterOp, _Collective):
    SHAPE = "grid grid_axes? input reduction? scatter_axis -> result"


class ScatterOp(shard.ScatterOp, _Collective):
    SHAPE = "grid grid_axes? input scatter_axis root root_dynamic* -> result"


class SendOp(shard.SendOp, _Collective):
    SHAPE = "grid grid_axes? input destination destination_dynamic* -> result"
