"""What an op does to memory, with the ops inside it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ..errors import Undecided
from ..graph import MemoryEffect, Operation, raw


def own_effects(op: Operation) -> Sequence[MemoryEffect] | None:
    """The op's effects without those of the ops inside; None if they are unknown."""
    if op.LAYOUT.is_effect_free:
        return ()
    try:
        effects = op.memory_effects()
    except Undecided:
        return None
    if effects is None and is_recursive(op):
        # With the interface, an op that states no effects has them in C++.
        return None if "MemoryEffectOpInterface" in op.LAYOUT.trait_names else ()
    return effects


def is_recursive(op: Operation) -> bool:
    return "HasRecursiveMemoryEffects" in op.LAYOUT.trait_names


def effects_by_op(
    root: Operation,
) -> Iterator[tuple[Operation, Sequence[MemoryEffect] | None]]:
    """The op and those whose effects it takes on, each with its own; None if unknown."""
    pending = [root]
    while pending:
        op = pending.pop()
        yield op, own_effects(op)
        if is_recursive(op):
            pending += raw.children(op)


def effects_of(op: Operation) -> list[MemoryEffect] | None:
    """All effects of running the op, nested ones included; None if any is unknown."""
    found: list[MemoryEffect] = []
    for _, effects in effects_by_op(op):
        if effects is None:
            return None
        found += effects
    return found
