"""Asking the same question about all uses of a value, again and again, cheaply."""

from __future__ import annotations

from collections.abc import Callable

from .operation import Operation
from .value import Use, Value

Entry = tuple[Operation, int]


class UseSurvey:
    """Tests each use of a value once.

    A value keeps its uses in a dict in the order of their arrival, with a fresh tuple
    for each. So the new ones are those after the last tuple that was seen before.
    """

    def __init__(self, value: Value, test: Callable[[Use], object]) -> None:
        self._value = value
        self._test = test
        self._seen: dict[Entry, Entry] = {}
        self._failed: dict[Entry, None] = {}

    def all_pass(self, but: int) -> bool:
        value = self._value
        if value._user is not None and not self._test(Use(value._user, value._slot)):
            but -= 1
        entries = value._more or {}
        for entry in reversed(entries):
            if self._seen.get(entry) is entry:
                break
            self._seen[entry] = entry
            if not self._test(Use(*entry)):
                self._failed[entry] = None
        failing: list[Entry] = []
        while self._failed and len(failing) <= but:
            entry, _ = self._failed.popitem()
            if entry in entries and not self._test(Use(*entry)):
                failing.append(entry)
        self._failed |= dict.fromkeys(failing)
        return len(failing) <= but
