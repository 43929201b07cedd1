"""Building an op from the arguments of its constructor."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from ..data import Attribute, Location, Type
from ..data.base import plain_scalar
from ..data.locations import entered_locations
from ..errors import Undecided
from ..graph import raw
from ..graph.block import Block, as_block, as_blocks
from ..graph.conversion import (
    LazyLocation,
    as_location,
    as_type,
    innermost,
)
from ..graph.insertion import InsertionPoint, entered
from ..graph.node import describe
from ..graph.region import Region
from ..graph.value import Value, as_value
from .callers import users_line
from .layout import Layout, layout_of
from .results import make_results, no_inference, take_results
from .terminators import ensure_terminator
from .value_fields import VariadicOfVariadicOperand

if TYPE_CHECKING:
    from ..graph.operation import Operation


def initialize(
    op: Operation,
    loc: Location | None,
    ip: InsertionPoint | None,
    given: dict[str, Any],
) -> None:
    layout: Layout = op.LAYOUT or layout_of(type(op))  # type: ignore[assignment]
    ip, place = settle_place(ip, loc, 2)
    if not layout.keywords.issuperset(given):
        name = next(name for name in given if name not in layout.keywords)
        raise TypeError(f"'{op.name}' has no part that is named '{name}'")
    attributes = layout.defaults
    for field in layout.given_attributes:
        value = given.get(field.name)
        if value is not None or field.required:
            if attributes is layout.defaults:
                attributes = attributes.copy()
            if (attribute := field.encode(value)) is None:
                attributes.pop(field.ods_name, None)
            else:
                attributes[field.ods_name] = attribute
    sizes = None
    if layout.single_operands is None:
        attributes = attributes.copy()
        operands, sizes = grouped_operands(layout, given, attributes)
    else:
        operands = []
        for name in layout.single_operands:
            operands.append(as_value(given.get(name), name))  # type: ignore[arg-type]
    successors = given_successors(layout, given) if layout.successors.fields else None
    regions = new_regions(layout, given) if layout.regions.fields else None
    raw.assemble(op, operands, attributes, regions, place)
    if sizes is not None:
        layout.operands.record_sizes(op, sizes)
    if regions:
        ensure_terminator(op)
    infer, only = layout.infer_only_result, None
    if (results := given.pop("results", None)) is not None:
        take_results(op, layout, results, given)
    elif (named := given.get(layout.only_result)) is not None:
        only = as_type(named, layout.only_result)
    elif infer is not None:
        try:
            only = infer(op)
        except Undecided as reason:
            raise no_inference(op, reason) from reason
    elif layout.results.fields:
        make_results(op, layout, given)
    publish(op, only, successors, ip)


def settle_place(
    ip: InsertionPoint | None, loc: Location | None, depth: int = 1
) -> tuple[InsertionPoint | None, LazyLocation]:
    """Where a new op goes and what its location is, given its `ip` and `loc`.

    `depth` frames, from the caller's up, are known to be the runtime's.
    """
    if ip is None:
        if stack := entered.get():
            ip = stack[-1]
    elif not isinstance(ip, InsertionPoint):
        raise TypeError(f"'ip' must be an insertion point, not {describe(ip)}")
    elif loc is None:
        loc = ip.loc
    if loc is not None:
        return ip, as_location(loc, "loc")
    if (places := entered_locations.get()) and (place := innermost(places)):
        return ip, place
    return ip, users_line(sys._getframe(depth + 1))


def publish(
    op: Operation,
    only_result: Type | None,
    successors: Sequence[Block] | None,
    ip: InsertionPoint | None,
) -> None:
    """Tie a finished op to the rest of the IR, which stays as it is if that fails."""
    raw.connect(op, only_result, successors)
    if ip is not None:
        try:
            ip.insert(op)
        except BaseException:
            raw.disconnect(op)
            raise


def grouped_operands(
    layout: Layout, given: dict[str, Any], attributes: dict[str, Attribute]
) -> tuple[list[Value], list[int]]:
    operands: list[Value] = []
    sizes = []
    for field in layout.operands.fields:
        if isinstance(field, VariadicOfVariadicOperand):
            values, inner_sizes = field.flatten(given.get(field.name))
            attributes[field.sizes_attribute] = inner_sizes
        else:
            values = field.convert(given.get(field.name))
        operands += values
        sizes.append(len(values))
    return operands, sizes


def given_successors(layout: Layout, given: dict[str, Any]) -> list[Block]:
    blocks = []
    for field in layout.successors.fields:
        value = given.get(field.name)
        if not field.variable:
            blocks.append(as_block(value, field.name))
        elif value is not None:
            blocks += as_blocks(value, field.name)
    return blocks


def new_regions(layout: Layout, given: dict[str, Any]) -> list[Region]:
    count = layout.regions.fixed
    for field in layout.regions.fields:
        number = given.get(field.name)
        if number is None:
            continue
        if not field.variable:
            raise TypeError(f"'{field.name}' is a region, which is filled afterwards")
        if not isinstance(number := plain_scalar(number), int):
            raise TypeError(
                f"'{field.name}' must be a number of regions, not {describe(number)}"
            )
        if number < 0:
            raise ValueError(
                f"'{field.name}' must be a number of regions, not {number}"
            )
        count += number
    return [Region() for _ in range(count)]
