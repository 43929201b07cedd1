"""Finding and replacing the types and attributes inside others."""

from __future__ import annotations

from collections.abc import Container, Iterable, Iterator, Mapping
from typing import Any

from ..limits import MAX_NESTING
from ..stack import extra_stack
from .base import Interned


def all_within(
    values: Iterable[Interned],
    seen: set[Interned] | None = None,
    skipped: Container[Interned] = (),
) -> Iterator[Interned]:
    """The values and all inside them that are not `seen` or `skipped`, in pre-order."""
    pending, seen = list(values)[::-1], set() if seen is None else seen
    while pending:
        value = pending.pop()
        if value not in seen and value not in skipped:
            seen.add(value)
            yield value
            pending += reversed(value.children())


class Replacer:
    """Gives a value with `replacements` made at any depth."""

    def __init__(self, replacements: Mapping[Interned, Interned]) -> None:
        self._known = dict(replacements)

    def __call__(self, value: Interned) -> Any:
        with extra_stack(6 * MAX_NESTING):
            return self._replace(value)

    def _replace(self, part: Any) -> Any:
        if isinstance(part, tuple):
            new = tuple([self._replace(item) for item in part])
            return part if new == tuple(part) else new
        if not isinstance(part, Interned):
            return part
        if part not in self._known:
            self._known[part] = part  # A recursive type meets itself.
            old = part._key[1:]
            if (new := self._replace(old)) is not old:
                self._known[part] = part._with_parts(new)
        return self._known[part]
