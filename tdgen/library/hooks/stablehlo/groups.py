"""The groups of processes that take part in a collective op."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from generated import stablehlo
from tdgen import ir
from tdgen.library.support.hlo_types import ranked


class _Grouped(ir.Operation):
    def verify_symbol_uses(self, symbols: ir.SymbolTables) -> None:
        groups = self.attributes["replica_groups"]
        if isinstance(groups, stablehlo.ReplicaGroupMeshAxesAttr):
            groups.verify_symbol_uses(self)


def _table(op: ir.Operation) -> Any:
    """The groups as rows of ids, unless a mesh stands for them."""
    groups = op.attributes["replica_groups"]
    return groups if isinstance(groups, ir.DenseIntElementsAttr) else None


def _group_size(op: ir.Operation) -> int:
    table = _table(op)
    if table is None or table.type.rank != 2 or 0 in table.type.shape:
        raise ir.Undecided("the size of its groups")
    return int(table.type.shape[1])


def _verify_groups(op: ir.Operation, *, uneven: bool = False) -> None:
    """The ids must be 0 to n - 1. In `uneven` groups, -1 fills the short rows."""
    if (table := _table(op)) is None:
        return
    if table.type.rank != 2:
        raise op.plain_error("replica groups should be a rank 2 tensor")
    if "use_global_device_ids" in op.attributes and 0 in table.type.shape:
        raise op.plain_error(
            "if `use_global_device_ids` is set, the replica groups cannot be empty"
        )
    seen = set()
    for id in table.values[:2] if table.is_splat else table.values:
        if id == -1 and not uneven:
            raise op.plain_error("Invalid replica id -1")
        if id in seen:
            raise op.plain_error(f"replica id #{id} seen more than once")
        if id != -1:
            seen.add(id)
    if absent := set(range(len(seen))) - seen:
        raise op.plain_error(f"replica id #{min(absent)} not seen in replica groups")


def _channel_id(op: Any) -> int:
    return 0 if op.channel_handle is None else int(op.channel_handle.handle)


def _verify_global_channel(op: Any) -> None:
    if op.use_global_device_ids and _channel_id(op) <= 0:
        raise op.plain_error(
            "channel_id must be positive when useGlobalDeviceIds is set but got: "
            f"{_channel_id(op)}"
        )


def _data(op: ir.Operation) -> Sequence[ir.Value]:
    """The operands, without the last if that says which process is the root."""
    return op.operands[:-1] if "has_dynamic_root" in op.attributes else op.operands


def _verify_root(op: ir.Operation) -> None:
    name, count = op.name.partition(".")[2], len(_data(op))
    if "has_dynamic_root" not in op.attributes:
        if not count:
            raise op.plain_error(f"{name} requires at least one data operand")
        return
    name += " with has_dynamic_root=true"
    if not count:
        raise op.plain_error(f"{name} requires at least two operands (data + root)")
    roots = ranked(op.operands[-1])
    element = roots.element_type
    if (
        roots.rank != 1
        or not isinstance(element, ir.IntegerType)
        or element.width != 32
    ):
        raise op.plain_error(
            f"last operand of {name} must be a rank-1 i32 tensor, but got '{roots}'"
        )
    if roots.shape[0] != count:
        raise op.plain_error(
            f"last operand of {name} must have the same number of elements as data "
            f"operands ({count}), but got {roots.shape[0]}"
        )
