"""The collective ops that move tensors between processes."""

from __future__ import annotations

from collections.abc import Sequence

from generated import stablehlo
from tdgen import ir
from tdgen.library.support.hlo_axes import without
from tdgen.library.support.hlo_types import Infers, extents, mapped, ranked, tensor
from tdgen.library.support.shapes import joined, sizes_agree

from .groups import (
    _channel_id,
    _data,
    _group_size,
    _Grouped,
    _table,
    _verify_groups,
    _verify_root,
)


def _rescaled(
    op: ir.Operation, type: ir.RankedTensorType, axis: int, times: int, over: int = 1
) -> ir.RankedTensorType:
    axes = extents(type)
    if not 0 <= axis < len(axes):
        raise op.op_error(f"has no axis {axis} in '{type}'")
    axes[axis] = mapped(axes[axis], lambda size: size * times // over)
    return tensor(op, axes, type.element_type, type)


class AllGatherOp(_Grouped, stablehlo.AllGatherOp):
    SHAPE = "operands* all_gather_dim replica_groups channel_handle? use_global_device_ids? -> _*"

    def infer_result_types(self) -> Sequence[ir.Type]:
        axis, size = self.all_gather_dim, _group_size(self)
        return [_rescaled(self, ranked(value), axis, size) for value in self.operands]

    def verify_op(self) -> None:
        _verify_groups(self)
        if self.use_global_device_ids and _channel_id(self) < 0:
            raise self.plain_error(
                "channel_id cannot be negative when useGlobalDeviceIds is set"
            )
        for operand, result in zip(self.operands, self.results, strict=True):
            self._verify_shapes(ranked(operand).shape, ranked(result).shape)

    def _verify_shapes(self, part: Sequence[int], whole: Sequence[int]) -> None:
        axis = self.all_gather_dim
        if axis >= len(part):
            raise self.plain_error("all_gather_dim must be a valid index of operand")
        if not part[axis]:
            raise self.plain_error(
                "dimension size of operand at 'all_gather_dim' cannot be zero"
            )
        if len(part) != len(whole):
            raise self.plain_error("operand and result must have the same rank")
        if not sizes_agree(without(part, [axis]), without(whole, [axis])):
            raise self.plain_error(
                "operand and result should have the same shape except for the "
                "dimension size at 'all_gather_dim'"
            )
        if ir.DYNAMIC not in (part[axis], whole[axis]) and whole[axis] % part[axis]:
            raise self.plain_error(
                f"result gather dimension has size {whole[axis]}, expected to be a "
                f"multiple of operand gather dimension size {part[axis]}"
            )


class AllToAllOp(_Grouped, Infers, stablehlo.AllToAllOp):
    SHAPE = "operands* split_dimension concat_dimension split_count replica_groups channel_handle? -> _*"

    def infer_result_types(self) -> Sequence[ir.Type]:
        _verify_groups(self)
        table, count = _table(self), self.split_count
        if count < 1 or (
            table is not None and not (table.values and table.type.shape[1] == count)
        ):
            raise self.plain_error(f"group size of replica_groups must be {count}")
        return [self._dealt(ranked(value), count) for value in self.operands]

    def _dealt(self, type: ir.RankedTensorType, count: int) -> ir.Type:
        split, concat = self.split_dimension, self.concat_dimension
        for name, axis in ("split", split), ("concat", concat):
            if axis >= type.rank:
                raise self.plain_error(
                    f"AllToAll {name}_dimension {axis} is out-of-bounds for input "
                    f"rank {type.rank}"
                )
        if type.shape[split] != ir.DYNAMIC and type.shape[split] % count:
            raise self.plain_error(
                f"split dimension has size {type.shape[split]}, expected to be a "
                f"multiple of split_count {count}"
            )
        return _rescaled(self, _rescaled(self, type, split, 1, count), concat, count)


class CollectiveBroadcastOp(_Grouped, Infers, stablehlo.CollectiveBroadcastOp):
    SHAPE = "operands* replica_groups channel_handle? has_dynamic_root? -> _*"

    def infer_result_types(self) -> Sequence[ir.Type]:
        return [value.type for value in _data(self)]

    def verify_op(self) -> None:
        table, seen = _table(self), set()
        if table is not None and table.type.rank != 2:
            raise self.plain_error(
                "replica groups should be a rank 2 tensor,but instead it is of rank "
                f"{table.type.rank}"
            )
        for id in () if table is None else table.values:
            if id < 0:
                raise self.plain_error(
                    f"replica_groups values must be positive, but was given {id}"
                )
            if id in seen:
                raise self.plain_error(f"replica id #{id} seen more than once")
            seen.add(id)
        _verify_root(self)


class CollectivePermuteOp(Infers, stablehlo.CollectivePermuteOp):
    SHAPE = "operand source_target_pairs channel_handle? -> _"

    def infer_result_types(self) -> Sequence[ir.Type]:
        return self.operand_types

    def verify_op(self) -> None:
        pairs = self.source_target_pairs
        shape = pairs.type.shape
        if len(shape) != 2:
            raise self.plain_error(
                "expect source_target_pairs attribute to be of rank 2, but got rank "
                f"{len(shape)}"
            )
        if shape[1] != 2:
            raise self.plain_error(
                "expect source_target_pairs attribute of shape (N, 2), but got "
                f"({joined(shape)})"
            )
        seen = set()
        for index, id in enumerate(pairs.values):
            role = ("sources", "targets")[index % 2]
            if id < 0:
                raise self.plain_error(
                    "replica ids in source_target_pairs must be >= 0."
                )
            if (role, id) in seen:
                raise self.plain_error(f"duplicate {role} not allowed.")
            seen.add((role, id))
