"""Noticing that rewriting does not come to an end."""

from __future__ import annotations

from collections import Counter, deque

from ..errors import RewriteError
from ..graph import Operation
from .patterns import Pattern

# No sound set of patterns comes near this many rewrites.
_REWRITES_PER_OP = 64
_SPARE_REWRITES = 20_000


class Progress:
    """Counts the rewrites of a program of `size` ops."""

    def __init__(self, size: int, limit: int | None) -> None:
        self.size = size
        self.rewrites = 0
        self._limit = (
            _SPARE_REWRITES + _REWRITES_PER_OP * size if limit is None else limit
        )
        self._recent: deque[tuple[Pattern | None, Operation]] = deque(maxlen=32)

    def count(self, applied: Pattern | None, op: Operation) -> None:
        """Take note of a pattern that applied, or with None of a fold."""
        self.rewrites += 1
        self._recent.append((applied, op))
        if self.rewrites > self._limit:
            raise self.endless(f"{self._limit} rewrites (`max_rewrites`)")

    def endless(self, spent: str) -> RewriteError:
        names = Counter(
            f"{each.name if each else f'{type(op).__name__}.fold'} (on '{op.name}')"
            for each, op in self._recent
        )
        culprits = " and ".join(name for name, _ in names.most_common(3))
        if not culprits:
            culprits = "a fold that builds ops, and then gives None"
        return RewriteError(
            f"rewriting reached no fixed point in {spent}; "
            f"still being applied: {culprits}",
            self._recent[-1][1].location if self._recent else None,
        )
