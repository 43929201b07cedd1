"""The ops that are worth another look."""

from __future__ import annotations

from collections import deque
from heapq import heappop, heappush
from itertools import count

from ..graph import Operation, Value


class Worklist:
    """Ops in the order of arrival, and behind them the costly kinds of revisit.

    A pattern may depend on the other uses of its operands, so a value that loses a use
    brings all its users back. Doing that at once would be quadratic for a value with
    many. So it waits until nothing cheaper is left, and serves many changes at a time.
    """

    def __init__(self) -> None:
        self._queue: deque[Operation] = deque()
        self._queued: set[Operation] = set()
        self._values: list[tuple[int, int, Value]] = []
        self._waiting_values: set[Value] = set()
        self._arrival = count()
        self._parents: dict[Operation, None] = {}

    def add(self, op: Operation | None) -> None:
        if op is not None and op not in self._queued:
            self._queued.add(op)
            self._queue.append(op)

    def add_users_later(self, value: Value) -> None:
        if value not in self._waiting_values:
            self._waiting_values.add(value)
            heappush(self._values, (value.use_count, next(self._arrival), value))

    def add_parent_later(self, op: Operation) -> None:
        parent = op.parent
        if parent is not None:
            self._parents[parent] = None

    def pop(self) -> Operation | None:
        while not self._queue and self._values:
            value = heappop(self._values)[2]
            self._waiting_values.remove(value)
            for user in value.users:
                self.add(user)
        if not self._queue:
            for parent in self._parents:
                self.add(parent)
            self._parents.clear()
        if not self._queue:
            return None
        op = self._queue.popleft()
        self._queued.remove(op)
        return op
