"""Which ops can go without anyone noticing."""

from __future__ import annotations

from ..errors import Undecided
from ..graph import Effect, Operation, raw


def is_trivially_dead(op: Operation) -> bool:
    """Whether the op is unused, and at most reads memory or allocates its results."""
    for result in op.results:
        if result.has_uses:
            return False
    if op.LAYOUT.may_terminate or raw.successors(op):
        return False
    if "SymbolOpInterface" in op.LAYOUT.trait_names and "sym_name" in op.attributes:
        return False
    pending = [op]
    while pending:
        inner = pending.pop()
        recursive = "HasRecursiveMemoryEffects" in inner.LAYOUT.trait_names
        try:
            effects = inner.memory_effects()
        except Undecided:
            return False
        if effects is None and not recursive:
            return False
        allocated = {
            value
            for effect, value in effects or ()
            if effect is Effect.ALLOCATE and value is not None and value.owner is inner
        }
        for effect, value in effects or ():
            if effect is not Effect.READ and value not in allocated:
                return False
        if recursive:
            pending += raw.children(inner)
    return True
