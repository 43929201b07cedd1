"""Whether a sharding fits its value and its mesh."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import prod

from generated import sdy
from tdgen import ir
from tdgen.library.support.nesting import ancestors, nearest_of

from .rules import _verify_rule


def _mesh_of(op: ir.Operation, sharding: sdy.TensorShardingAttr) -> sdy.MeshAttr | None:
    mesh = sharding.mesh
    if not isinstance(mesh, ir.SymbolRefAttr):
        return mesh if isinstance(mesh, sdy.MeshAttr) else None
    module = nearest_of(op, ir.ModuleOp)
    if module is None:
        raise ir.Undecided(f"the mesh {mesh}, since the op is in no module")
    found = ir.lookup_symbol(module, mesh)
    return found.mesh if isinstance(found, sdy.MeshOp) else None


def _is_manual(op: ir.Operation) -> bool:
    return isinstance(op, sdy.ManualComputationOp)


def _bound_axis_faults(op: ir.Operation, names: Sequence[str]) -> Iterator[str]:
    for outer in ancestors(op, _is_manual):
        for name in filter(outer.manual_axes.names.__contains__, names):
            yield (
                f'operates on axis "{name}" which is already bound by a parent '
                "sdy.manual_computation op"
            )


def _verify_sharding(
    op: ir.Operation, sharding: sdy.TensorShardingAttr, type: ir.Type | None, what: str
) -> None:
    for fault in _faults(op, sharding, type):
        raise op.op_error(what + fault)
    if sharding.unreduced:
        raise ir.Undecided("how unreduced axes pass from one value to the next")


def _verify_shardings(
    op: ir.Operation,
    attribute: sdy.TensorShardingPerValueAttr,
    types: Sequence[ir.Type],
    kind: str,
) -> None:
    shardings = attribute.shardings
    if not types and len(shardings) == 1 and not _all_axes(shardings[0]):
        # It only says on which devices an op without results runs.
        return _verify_sharding(op, shardings[0], None, f"{kind} 0 - ")
    if len(shardings) != len(types):
        raise op.op_error(
            f"{kind} shardings don't match number of values: "
            f"{len(shardings)} shardings vs {len(types)} values"
        )
    for index, (sharding, type) in enumerate(zip(shardings, types, strict=True)):
        _verify_sharding(
            op, sharding, type, f"{kind} {f'{index} ' * (len(types) > 1)}- "
        )


def _all_axes(sharding: sdy.TensorShardingAttr) -> list[sdy.AxisRefAttr]:
    splitting = [axis for dimension in sharding.dimensions for axis in dimension.axes]
    return [*splitting, *sharding.replicated, *sharding.unreduced]


def _faults(
    op: ir.Operation, sharding: sdy.TensorShardingAttr, type: ir.Type | None
) -> Iterator[str]:
    """Only the first counts, so each test may rely on those before it."""
    mesh, rank, axes = (
        _mesh_of(op, sharding),
        len(sharding.dimensions),
        _all_axes(sharding),
    )
    if mesh is None:
        yield f"unknown mesh: {sharding.mesh}"
        return
    is_maximal = type is None or (mesh.device_ids and not mesh.names)
    if isinstance(type, ir.TupleType) and not is_maximal:
        if len(type.types) != 1:
            yield f"ops can only have a sharding for a tuple of size 1: '{type}'"
        type = type.types[0]
    if is_maximal or not isinstance(type, ir.ShapedType):
        if rank or axes:
            yield (
                f"{'a maximal sharding' if is_maximal else 'non-shaped tensors'} can "
                "only have a sharding with rank 0 and no replicated or unreduced axes."
            )
        return
    if not type.has_rank:
        yield f"only ranked tensors can have a sharding. type: '{type}'"
    if rank != type.rank:
        yield f"sharding doesn't match tensor rank: {rank} != {type.rank}"
    for index, each in enumerate(sharding.dimensions):
        if each.priority is not None and each.is_closed and not each.axes:
            yield f"dim {index} is empty and closed but has a priority"
    yield from _axis_faults(sharding, mesh)
    yield from _bound_axis_faults(op, [axis.name for axis in axes])


def _axis_faults(sharding: sdy.TensorShardingAttr, mesh: sdy.MeshAttr) -> Iterator[str]:
    def place(axis: sdy.AxisRefAttr) -> tuple[int, ...]:
        return mesh.names.index(axis.name), *axis.part

    sizes, axes = mesh.axes(), _all_axes(sharding)
    for axis in axes:
        if axis.name not in sizes:
            yield f'unknown axis name: "{axis.name}"'
        if axis.part:
            yield from _part_faults(axis, sizes[axis.name])
    for before, axis in pairwise(sorted(axes, key=place)):
        if before is axis:
            yield f"duplicate axis ref: {axis.spelling()}"
        if before.name == axis.name and not before.part:
            yield f'both sub-axis and full-axis are used for axis name: "{axis.name}"'
        if before.name == axis.name and prod(before.part) > axis.part[0]:
            yield f"overlapping sub-axes: {before.spelling()}, {axis.spelling()}"
    sets = {"replicated": sharding.replicated, "unreduced": sharding.unreduced}
    for name, listed in sets.items():
        if list(listed) != sorted(listed, key=place):
            yield f"{name} axes are not ordered w.r.t. mesh"
    for listed in [*(each.axes for each in sharding.dimensions), *sets.values()]:
        for before, axis in pairwise(listed):
            if before.name == axis.name and prod(before.part) == axis.part[0]:
                both = f"{before.spelling()}, {axis.spelling()}"
                yield f"two consecutive sub-axes can be merged: {both}"


def _part_faults(axis: sdy.AxisRefAttr, whole: int) -> Iterator[str]:
    (before, size), text = axis.part, axis.spelling()
    if before < 1:
        yield f"sub-axis pre-size must be at least 1: {text}"
    if size < 2:
        yield f"sub-axis sizes must be greater than 1: {text}"
    if whole % (before * size):
        yield (
            f"sub-axis next pre-size {before * size} doesn't divide the size of the "
            f"full axis {whole}: {text}"
        )
    if size == whole:
        yield f"sub-axis size is equal to the full axis size: {text}"


def _verify_in_signature(
    op: ir.Operation, kind: str, index: int, name: str, value: ir.Attribute
) -> None:
    if name != "sdy.sharding" or op.name != "func.func":
        return
    assert isinstance(op, ir.FunctionOpInterface)
    what = f"{kind} {index} - "
    if not isinstance(value, sdy.TensorShardingAttr):
        raise op.op_error(
            f"{what}should have a sharding attribute of type TensorShardingAttr"
        )
    types = op.get_argument_types() if kind == "arg" else op.get_result_types()
    _verify_sharding(op, value, types[index], what)


class SdyDialect(sdy.SdyDialect):
    @classmethod
    def verify_argument_attribute(
        cls, op: ir.Operation, index: int, name: str, value: ir.Attribute
    ) -> None:
        _verify_in_signature(op, "arg", index, name, value)

    @classmethod
    def verify_result_attribute(
        cls, op: ir.Operation, index: int, name: str, value: ir.Attribute
    ) -> None:
        _verify_in_signature(op, "result", index, name, value)

    @classmethod
    def verify_operation_attribute(
        cls, op: ir.Operation, name: str, value: ir.Attribute
    ) -> None:
        if name == "sdy.sharding":
            if not isinstance(value, sdy.TensorShardingPerValueAttr):
                raise op.op_error(
                    "should have a sharding attribute of type TensorShardingPerValueAttr"
                )
            _verify_shardings(op, value, op.result_types, "result")
        elif name == "sdy.sharding_rule":
            if not isinstance(value, sdy.OpShardingRuleAttr):
                raise op.op_error(
                    "should have a sharding rule attribute of type OpShardingRuleAttr"
                )
            _verify_rule(op, value)
        elif name.endswith("propagation_edges"):
            raise ir.Undecided(f"the attribute '{name}'")


class ShardingConstraintOp(sdy.ShardingConstraintOp):
    SHAPE = "input sharding -> result"

    def verify_symbol_uses(self, symbols: ir.SymbolTables) -> None:
        _verify_sharding(self, self.sharding, self.result.type, "")


class ReshardOp(sdy.ReshardOp):
    SHAPE = "input sharding -> result"

    def verify_symbol_uses(self, symbols: ir.SymbolTables) -> None:
        _verify_sharding(self, self.sharding, self.result.type, "")
