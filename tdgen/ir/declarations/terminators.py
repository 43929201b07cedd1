"""Implicit terminators."""

from __future__ import annotations

from ..data import Location
from ..errors import Undecided
from ..graph import Operation
from .layout import layout_of


def ensure_terminator(op: Operation) -> None:
    """Give each region of an op with an implicit terminator a block that ends in it.

    The block stays open if the terminator has parts that only the caller can give.
    """
    implicit = op.LAYOUT.implicit_terminator
    if implicit is None:
        return
    for region in op.regions:
        block = region.blocks[-1] if region else region.add_block()
        if block.last_op is None or not block.last_op.LAYOUT.is_terminator:
            terminator = implied_terminator(implicit(), op.location)
            if _is_whole(terminator):
                block.append(terminator)


def implied_terminator(cls: type[Operation], location: Location) -> Operation:
    """A terminator that says nothing; any region of it has one empty block."""
    terminator = cls.create(location=location)
    for region in terminator.regions:
        region.add_block()
    return terminator


def _is_whole(terminator: Operation) -> bool:
    """Whether a terminator that says nothing has all that its class declares."""
    layout = layout_of(type(terminator))
    if layout.operands.fixed or layout.results.fixed or layout.successors.fixed:
        return False
    if any(field.required for field in layout.attributes.values()):
        return False
    if terminator.regions and "NoTerminator" not in layout.trait_names:
        return False
    parts = [field for field in layout.regions.fields if not field.variable]
    try:
        return all(
            part.constraint is None or part.constraint(region)
            for part, region in zip(parts, terminator.regions, strict=True)
        )
    except Undecided:
        return False
