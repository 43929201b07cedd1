"""What an op does to memory, with the ops inside it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ..errors import Undecided
from ..graph import MemoryEffect, Operation, raw
from ..graph.effects import summarize


def own_effects(op: Operation) -> Sequence[MemoryEffect] | None:
    """The op's effects without those of the ops inside; None if they are unknown."""
    try:
        effects = op.memory_effects()
    except Undecided:
        return None
    if effects is None and is_recursive(op):
        # With the interface, an op that states no effects has them in C++.
        return None if "MemoryEffectOpInterface" in op.LAYOUT.trait_names else ()
    return effects


def own_summary(op: Operation) -> int:
    """What `own_effects` amount to, in the bits of `summarize`."""
    known = op.LAYOUT.effect_summary
    return summarize(own_effects(op), op.results) if known is None else known


def is_recursive(op: Operation) -> bool:
    return "HasRecursiveMemoryEffects" in op.LAYOUT.trait_names


def with_effects_inside(root: Operation) -> Iterator[Operation]:
    """The op, and those whose effects it takes on."""
    pending = [root]
    while pending:
        yield (op := pending.pop())
        if is_recursive(op):
            pending += raw.children(op)


def effects_of(op: Operation) -> list[MemoryEffect] | None:
    """All effects of running the op, nested ones included; None if any is unknown."""
    found: list[MemoryEffect] = []
    for effects in map(own_effects, with_effects_inside(op)):
        if effects is None:
            return None
        found += effects
    return found
