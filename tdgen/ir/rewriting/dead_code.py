"""Which ops can go without anyone noticing."""

from __future__ import annotations

from ..graph import Effect, Operation, raw
from .effects import effects_by_op


def is_trivially_dead(op: Operation) -> bool:
    """Whether the op is unused, and at most reads memory or allocates its results."""
    for result in op.results:
        if result.has_uses:
            return False
    if op.LAYOUT.may_terminate or raw.successors(op):
        return False
    if "SymbolOpInterface" in op.LAYOUT.trait_names and "sym_name" in op.attributes:
        return False
    for inner, effects in effects_by_op(op):
        if effects is None:
            return False
        allocated = {
            target
            for effect, target in effects
            if effect is Effect.ALLOCATE and target in inner.results
        }
        for effect, target in effects:
            if effect is not Effect.READ and target not in allocated:
                return False
    return True
