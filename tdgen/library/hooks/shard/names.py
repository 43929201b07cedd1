"""The names of results."""

from __future__ import annotations

from collections.abc import Sequence

from generated import shard
from tdgen import ir


class _NamedAfterOp(ir.Operation):
    def result_names(self) -> Sequence[str | None]:
        return [self.name.removeprefix("shard.")][: len(self.results)]


class GridShapeOp(shard.GridShapeOp, _NamedAfterOp):
    SHAPE = "grid axes? -> result*"


class ShardingOp(shard.ShardingOp, _NamedAfterOp):
    SHAPE = "grid split_axes static_sharded_dims_offsets? dynamic_sharded_dims_offsets* static_halo_sizes? dynamic_halo_sizes* -> result"


class ShardShapeOp(shard.ShardShapeOp, _NamedAfterOp):
    SHAPE = "dims dims_dynamic* sharding device device_dynamic* -> result*"


class AllGatherOp(shard.AllGatherOp, _NamedAfterOp):
    SHAPE = "grid grid_axes? input gather_axis -> result"


class AllReduceOp(shard.AllReduceOp, _NamedAfterOp):
    SHAPE = "grid grid_axes? input reduction? -> result"


class AllSliceOp(shard.AllSliceOp, _NamedAfterOp):
    SHAPE = "grid grid_axes? input slice_axis -> result"


class AllToAllOp(shard.AllToAllOp, _NamedAfterOp):
    SHAPE = "grid grid_axes? input split_axis concat_axis -> result"


class BroadcastOp(shard.BroadcastOp, _NamedAfterOp):
    SHAPE = "grid grid_axes? input root root_dynamic* -> result"


class GatherOp(shard.GatherOp, _NamedAfterOp):
    SHAPE = "grid grid_axes? input gather_axis root root_dynamic* -> result"


class RecvOp(shard.RecvOp, _NamedAfterOp):
    SHAPE = "grid grid_axes? input source? source_dynamic* -> result"


class ReduceOp(shard.ReduceOp, _NamedAfterOp):
    SHAPE = "grid grid_axes? input reduction? root root_dynamic* -> result"


class ReduceScatterOp(shard.ReduceScatterOp, _NamedAfterOp):
    SHAPE = "grid grid_axes? input reduction? scatter_axis -> result"


class ScatterOp(shard.ScatterOp, _NamedAfterOp):
    SHAPE = "grid grid_axes? input scatter_axis root root_dynamic* -> result"


class SendOp(shard.SendOp, _NamedAfterOp):
    SHAPE = "grid grid_axes? input destination destination_dynamic* -> result"


class ShiftOp(shard.ShiftOp, _NamedAfterOp):
    SHAPE = "grid grid_axes? input shift_axis offset rotate? -> result"


class ShardOp(shard.ShardOp):
    SHAPE = "src sharding annotate_for_users? -> result"

    def result_names(self) -> Sequence[str | None]:
        return ["sharding_annotated"]


class ProcessMultiIndexOp(shard.ProcessMultiIndexOp):
    SHAPE = "grid axes? -> result*"

    def result_names(self) -> Sequence[str | None]:
        return ["proc_linear_idx"]


class ProcessLinearIndexOp(shard.ProcessLinearIndexOp):
    SHAPE = "grid -> result"

    def result_names(self) -> Sequence[str | None]:
        return ["proc_linear_idx"]


class NeighborsLinearIndicesOp(shard.NeighborsLinearIndicesOp):
    SHAPE = "grid device* split_axes -> neighbor_down neighbor_up"

    def result_names(self) -> Sequence[str | None]:
        return ["down_linear_idx", "up_linear_idx"]
