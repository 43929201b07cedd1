"""What ops do to memory."""

from __future__ import annotations

from collections.abc import Container, Sequence
from enum import Enum


class Effect(Enum):
    READ = "read"
    WRITE = "write"
    ALLOCATE = "allocate"
    FREE = "free"


# What effects amount to, as the bits of a summary.
TOUCHES = 1  # There is some effect.
NOT_JUST_READS = 2
WRITES = 4
SHOWS = 8  # Running the op can be told from not running it, even if it is unused.


def summarize(
    effects: Sequence[tuple[Effect, object]] | None, results: Container[object] = ()
) -> int:
    """The bits for the effects of an op with those results; all, if they are unknown."""
    if effects is None:
        return TOUCHES | NOT_JUST_READS | WRITES | SHOWS
    bits = TOUCHES if effects else 0
    for effect, target in effects:
        if effect is not Effect.READ:
            is_own = target in results and (Effect.ALLOCATE, target) in effects
            bits |= NOT_JUST_READS if is_own else NOT_JUST_READS | SHOWS
            bits |= WRITES if effect is Effect.WRITE else 0
    return bits
