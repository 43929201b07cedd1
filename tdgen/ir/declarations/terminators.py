"""Implicit terminators."""

from __future__ import annotations

from ..data import Location
from ..errors import Undecided
from ..graph import Operation
from .layout import layout_of


def ensure_terminator(op: Operation) -> None:
    """Give each region of an op that has an implicit terminator a block that ends in it.

    A block stays open if the terminator has parts that only the caller can give.
    """
    cls = op.LAYOUT.implicit_terminator
    for region in op.regions if cls else ():
        block = region.blocks[-1] if region else region.add_block()
        if block.last_op is None or not block.last_op.LAYOUT.is_terminator:
            if cls and (terminator := implied_terminator(cls(), op.location)):
                block.append(terminator)


def implied_terminator(cls: type[Operation], location: Location) -> Operation | None:
    """A terminator that says nothing, if the class allows one."""
    layout = layout_of(cls)
    required = any(field.required for field in layout.given_attributes)
    if required or layout.operands.fixed or layout.successors.fixed:
        return None
    try:
        terminator = cls.create(
            (), None if layout.results.fixed else (), location=location
        )
        for field in layout.operands.fields:
            if field.sizes_attribute:
                setattr(terminator, field.name, ())
        if "NoTerminator" in layout.trait_names:
            for region in terminator.regions:
                region.add_block()
        ensure_terminator(terminator)
        single = [field for field in layout.regions.fields if not field.variable]
        for part, region in zip(single, terminator.regions, strict=True):
            if part.constraint and not part.constraint(region):
                return None
    except Undecided:
        return None
    return terminator
