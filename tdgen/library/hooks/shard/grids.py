"""Grids of devices, and the ops that ask about them or say how a tensor is split."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from generated import shard
from tdgen import ir


class _OnGrid(ir.Operation):
    def result_names(self) -> Sequence[str | None]:
        return [self.name.removeprefix("shard.")][: len(self.results)]

    def verify_symbol_uses(self, symbols: ir.SymbolTables) -> None:
        name = ir.syntax.raw(self, "grid").root
        grid = symbols.lookup(self, name)
        if not isinstance(grid, shard.GridOp):
            raise self.plain_error(f'Undefined required grid symbol "{name}".')
        shape = grid.shape
        axes: Sequence[int] = getattr(self, "grid_axes", getattr(self, "axes", ()))
        if len(set(axes)) < len(axes):
            raise self.plain_error("Grid axes contains duplicate elements.")
        for axis in axes:
            if not 0 <= axis < len(shape):
                raise self.plain_error(
                    f"0-based grid axis index {axis} is out of bounds. The referenced "
                    f'grid "{name}" is of rank {len(shape)}.'
                )
        self._verify_on(shape, [shape[axis] for axis in axes])

    def _verify_on(self, shape: Sequence[int], group: Sequence[int]) -> None:
        """`group` has the sizes of those axes of the grid that the op names."""


class _PerAxis(_OnGrid):
    def _verify_on(self, shape: Sequence[int], group: Sequence[int]) -> None:
        if (count := len(self.results)) != (expected := len(group or shape)):
            raise self.plain_error(
                f"Unexpected number of results {count}. Expected {expected}."
            )


class GridOp(shard.GridOp):
    SHAPE = "sym_name shape ->"

    def verify_op(self) -> None:
        if not self.shape:
            raise self.op_error("rank of grid is expected to be a positive integer")
        if any(size < 0 and size != ir.DYNAMIC for size in self.shape):
            raise self.op_error(
                "dimension size of a grid is expected to be non-negative or dynamic"
            )


class GridShapeOp(shard.GridShapeOp, _PerAxis):
    SHAPE = "grid axes? -> result*"


class ProcessMultiIndexOp(shard.ProcessMultiIndexOp, _PerAxis):
    SHAPE = "grid axes? -> result*"

    def result_names(self) -> Sequence[str | None]:
        return ["proc_linear_idx"][: len(self.results)]


class ProcessLinearIndexOp(shard.ProcessLinearIndexOp, _OnGrid):
    SHAPE = "grid -> result"

    def result_names(self) -> Sequence[str | None]:
        return ["proc_linear_idx"]


class NeighborsLinearIndicesOp(shard.NeighborsLinearIndicesOp, _OnGrid):
    SHAPE = "grid device* split_axes -> neighbor_down neighbor_up"

    def result_names(self) -> Sequence[str | None]:
        return ["down_linear_idx", "up_linear_idx"]


class ShardOp(shard.ShardOp):
    SHAPE = "src sharding annotate_for_users? -> result"

    def result_names(self) -> Sequence[str | None]:
        return ["sharding_annotated"]


class ShardShapeOp(shard.ShardShapeOp):
    SHAPE = "dims dims_dynamic* sharding device device_dynamic* -> result*"

    def result_names(self) -> Sequence[str | None]:
        return ["shard_shape"][: len(self.results)]


class UpdateHaloOp(shard.UpdateHaloOp, _OnGrid):
    SHAPE = "destination grid split_axes halo_sizes* static_halo_sizes? -> result"

    def result_names(self) -> Sequence[str | None]:
        return []


class ShardingOp(shard.ShardingOp, _OnGrid):
    SHAPE = "grid split_axes static_sharded_dims_offsets? dynamic_sharded_dims_offsets* static_halo_sizes? dynamic_halo_sizes* -> result"

    def _splits(self) -> list[Any]:
        """The axes of the grid for each dimension that is split."""
        return [axes.values for axes in self.split_axes.axes if axes.values]

    def verify_op(self) -> None:
        seen = set()
        for axis in ir.syntax.flat(splits := self._splits()):
            if axis < 0:
                raise self.plain_error("grid axis is expected to be non-negative")
            if axis in seen:
                raise self.plain_error("grid axis duplicated")
            seen.add(axis)
        if halos := self.static_halo_sizes:
            if self.static_sharded_dims_offsets:
                raise self.op_error(
                    "halo sizes and shard offsets are mutually exclusive"
                )
            if len(halos) != 2 * len(splits):
                raise self.plain_error(
                    "halo sizes must be specified for all split axes."
                )

    def _verify_on(self, shape: Sequence[int], group: Sequence[int]) -> None:
        if not (offsets := self.static_sharded_dims_offsets):
            return
        lead = "sharded dims offsets"
        if ir.DYNAMIC in shape:
            raise self.plain_error(
                f"{lead} are not allowed for device grids with dynamic shape."
            )
        for axes in self._splits():
            if max(axes) >= len(shape):
                raise ir.Undecided("offsets along an axis that the grid lacks")
            count = sum(shape[axis] for axis in axes) + 1
            known = [0, *(each for each in offsets[:count] if each != ir.DYNAMIC)]
            if known != sorted(known):
                raise self.plain_error(f"{lead} must be non-decreasing.")
            if len(offsets) < count:
                raise self.plain_error(f"{lead} has wrong size.")
            offsets = offsets[count:]
