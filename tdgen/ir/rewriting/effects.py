"""What an op does to memory, with the ops inside it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ..errors import Undecided
from ..graph import MemoryEffect, Operation, raw


def effects_by_op(
    root: Operation,
) -> Iterator[tuple[Operation, Sequence[MemoryEffect] | None]]:
    """The op and those whose effects it takes on, each with its own; None if unknown."""
    pending = [root]
    while pending:
        op = pending.pop()
        traits = op.LAYOUT.trait_names
        is_recursive = "HasRecursiveMemoryEffects" in traits
        try:
            effects = op.memory_effects()
        except Undecided:
            effects = None
        else:
            # With the interface, an op that states no effects has them in C++.
            if is_recursive and "MemoryEffectOpInterface" not in traits:
                effects = effects or ()
        yield op, effects
        if is_recursive:
            pending += raw.children(op)


def effects_of(op: Operation) -> list[MemoryEffect] | None:
    """All effects of running the op, nested ones included; None if any is unknown."""
    found: list[MemoryEffect] = []
    for _, effects in effects_by_op(op):
        if effects is None:
            return None
        found += effects
    return found
