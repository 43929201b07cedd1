"""The checks of the ops that map data to a device and run code there."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, ClassVar

from generated import omp
from tdgen import ir

from .sharing import _verify_dependences

_MAP_RULES = {
    "omp.target": ("del", "to, from, tofrom and alloc"),
    "omp.target_data": ("del", "to, from, tofrom and alloc"),
    "omp.target_enter_data": ("from del", "to and alloc"),
    "omp.target_exit_data": ("to", "from, release and delete"),
}


def _verify_mapped(op: ir.Operation, clause: str, name: str = "") -> None:
    values = getattr(op, name or f"{clause}_vars")
    if not all(isinstance(value.defining_op, omp.MapInfoOp) for value in values):
        raise op.op_error(f"'{clause}' arguments must be defined by 'omp.map.info' ops")


def _verify_maps(op: Any) -> None:
    refused, allowed = _MAP_RULES.get(op.name, ("", ""))
    updates: dict[ir.Value, set[str]] = {}
    for value in op.map_vars:
        if (info := value.defining_op) is None:
            raise op.plain_error("missing map operation")
        if not isinstance(info, omp.MapInfoOp):
            if op.name == "omp.declare_mapper.info":
                continue
            raise op.plain_error("map argument is not a map entry operation")
        words = set(str(info.map_type).split("|"))
        if words.intersection(refused.split()):
            raise op.plain_error(f"{allowed} map types are permitted")
        if op.name == "omp.target_update":
            _verify_update(op, words, updates.setdefault(info.var_ptr, set()))


def _verify_update(op: ir.Operation, words: set[str], directions: set[str]) -> None:
    if "del" in words or not words & {"to", "from"}:
        raise op.plain_error(
            "at least one of to or from map types must be specified, other map types are not permitted"
        )
    directions |= words & {"to", "from"}
    if len(directions) > 1:
        raise op.plain_error("either to or from map types can be specified, not both")
    if words & {"always", "close", "implicit"}:
        raise op.plain_error(
            "present, mapper and iterator map type modifiers are permitted"
        )


class MapBoundsOp(omp.MapBoundsOp):
    SHAPE = "lower_bound? upper_bound? extent? stride? stride_in_bytes? start_idx? -> result"

    def verify_op(self) -> None:
        if self.extent is None and self.upper_bound is None:
            raise self.plain_error("expected extent or upperbound.")


class MapInfoOp(omp.MapInfoOp):
    SHAPE = "var_ptr var_type map_type map_capture_type var_ptr_ptr? members* members_index? bounds* mapper_id? name? partial_map? -> omp_ptr"

    def verify_op(self) -> None:
        mapper = self.mapper_id
        if mapper is not None and not isinstance(
            ir.lookup_symbol(self, mapper), omp.DeclareMapperOp
        ):
            raise self.plain_error("invalid mapper id")
        _verify_mapped(self, "members", "members")


class DeclareMapperInfoOp(omp.DeclareMapperInfoOp):
    SHAPE = "map_vars* ->"

    def verify_op(self) -> None:
        _verify_maps(self)


class TargetDataOp(omp.TargetDataOp):
    SHAPE = "device? if_expr? map_vars* use_device_addr_vars* use_device_ptr_vars* -> | region"

    def verify_op(self) -> None:
        if not (self.map_vars or self.use_device_ptr_vars or self.use_device_addr_vars):
            raise self.plain_error(
                "At least one of map, use_device_ptr_vars, or use_device_addr_vars operand must be present"
            )
        _verify_mapped(self, "use_device_ptr")
        _verify_mapped(self, "use_device_addr")
        _verify_maps(self)


class _Transfer(ir.Operation):
    SHAPE = "depend_kinds? depend_vars* device? if_expr? map_vars* nowait? ->"
    OPS: ClassVar[Mapping[str, str]] = {
        "TargetEnterDataOp": "",
        "TargetExitDataOp": "",
        "TargetUpdateOp": "",
    }

    def verify_op(self) -> None:
        _verify_dependences(self)
        _verify_maps(self)


class TargetOp(omp.TargetOp):
    SHAPE = "allocate_vars* allocator_vars* bare? depend_kinds? depend_vars* device? has_device_addr_vars* host_eval_vars* if_expr? in_reduction_vars* in_reduction_byref? in_reduction_syms? is_device_ptr_vars* map_vars* nowait? private_vars* private_syms? private_needs_barrier? thread_limit? private_maps? -> | region"

    def verify_op(self) -> None:
        _verify_dependences(self)
        _verify_mapped(self, "has_device_addr")
        _verify_maps(self)
        if self.private_maps is not None and len(self.private_maps) != len(
            self.private_vars
        ):
            raise self.plain_error(
                "sizes of `private` operand range and `private_maps` attribute mismatch"
            )

    def verify_regions(self) -> None:
        if (
            sum(isinstance(op, omp.TeamsOp) for block in self.region for op in block)
            > 1
        ):
            raise self.plain_error("target containing multiple 'omp.teams' nested ops")
        if self.host_eval_vars:
            raise ir.Undecided("the uses of values that the host evaluates")
