"""Checks of how many operands, results, regions and successors an op has."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..data import DenseI32ArrayAttr
from ..declarations.layout import layout_of
from ..graph import raw

if TYPE_CHECKING:
    from ..graph.operation import Operation


def verify_counts(op: Operation) -> None:
    layout = layout_of(type(op))
    regions, results, operands = layout.regions, layout.results, layout.operands
    _verify_count(op, "region", len(op.regions), regions.fixed, regions.variable)
    _verify_count(op, "result", len(op.results), results.fixed, results.variable)
    if "UndeclaredSuccessors" not in layout.trait_names:
        _verify_successor_count(op)
    found = len(op.operands)
    if operands.variable:
        require_operands(op, operands.fixed)
    elif found != operands.fixed:
        raise op.op_error(
            {0: "requires zero operands", 1: "requires a single operand"}.get(
                operands.fixed, f"expected {operands.fixed} operands, but found {found}"
            )
        )


def require_operands(op: Operation, least: int) -> None:
    if len(op.operands) < least:
        raise op.op_error(
            f"expected {least} or more operands, but found {len(op.operands)}"
        )


def require_results(op: Operation, least: int) -> None:
    _verify_count(op, "result", len(op.results), least, 1)


def _verify_count(
    op: Operation, kind: str, found: int, fixed: int, variable: int
) -> None:
    if variable:
        if found < fixed:
            raise op.op_error(f"expected {fixed} or more {kind}s")
    elif found != fixed:
        raise op.op_error(
            {0: f"requires zero {kind}s", 1: f"requires one {kind}"}.get(
                fixed, f"expected {fixed} {kind}s"
            )
        )


def _verify_successor_count(op: Operation) -> None:
    groups, found = layout_of(type(op)).successors, len(raw.successors(op))
    if found < groups.fixed or (found > groups.fixed and not groups.variable):
        wanted = f"{groups.fixed} successors"
        if groups.variable:
            wanted = "at least " + wanted
        elif groups.fixed == 1:
            wanted = "1 successor"
        raise op.op_error(f"requires {wanted} but found {found}")


def verify_successors_are_near(op: Operation) -> None:
    region = None if op.parent_block is None else op.parent_block.parent
    for block in raw.successors(op):
        if block.parent is not region:
            raise op.plain_error("reference to block defined in another region")


def verify_sizes(
    op: Operation, attribute: str, group: str, total: int, count: int | None = None
) -> None:
    """Check an attribute that divides `total` values, into `count` groups if given."""
    stored = op.attributes.get(attribute)
    if not isinstance(stored, DenseI32ArrayAttr):
        raise op.op_error(f"requires dense i32 array attribute '{attribute}'")
    sizes = stored.values
    if count is not None and len(sizes) != count:
        raise op.op_error(
            f"'{attribute}' attribute for specifying {group} segments must have "
            f"{count} elements, but got {len(sizes)}"
        )
    if sizes and min(sizes) < 0:
        raise op.op_error(f"'{attribute}' attribute cannot have negative elements")
    if sum(sizes) != total:
        raise op.op_error(
            f"{group} count ({total}) does not match with the total size "
            f"({sum(sizes)}) specified in attribute '{attribute}'"
        )
