"""The ops that are worth another look, kept current by hearing of every change."""

from __future__ import annotations

from collections.abc import Callable
from heapq import heappop, heappush
from itertools import count

from ..graph import Block, Operation, Region, Value, raw
from .dead_code import DeadCode
from .rewriter import Rewriter
from .session import Session

# A change brings back the ops around it. MLIR brings back all, which is quadratic in
# the depth of nesting; here the farther ones wait for the next sweep.
_NEAR_ANCESTORS = 8


class Worklist(Session):
    """A stack without repeats, filled on the same events as MLIR's."""

    def __init__(self, root: Operation, is_inert: Callable[[Operation], bool]) -> None:
        super().__init__(Rewriter())
        self.root = root
        self.stack: dict[Operation, None] = {}
        # The values that have lost a use.
        self.released: list[Value] = []
        self.use_removed = self.released.append  # type: ignore[assignment, method-assign]
        self.dead_code = DeadCode()
        self._is_inert = is_inert
        self._ancestors: dict[Region | None, tuple[Operation, ...]] = {}
        self._erasing: Operation | None = None

    def add(self, op: Operation) -> None:
        block = op.parent_block
        if block is not None:
            around = self._ancestors.get(block.parent)
            if (
                around is None
                and (around := self._near_ancestors(block.parent)) is None
            ):
                return
            stack = self.stack
            stack[op] = None
            for ancestor in around:
                stack[ancestor] = None

    def _near_ancestors(self, region: Region | None) -> tuple[Operation, ...] | None:
        """The ops around a region, innermost first; None if it is outside the root."""
        path: list[tuple[Region, Operation]] = []
        while region not in self._ancestors:
            if region is None or (op := region.parent) is None:
                return None
            if op is self.root:
                self._ancestors[region] = ()
            else:
                path.append((region, op))
                region = None if op.parent_block is None else op.parent_block.parent
        around = self._ancestors[region]
        for inner, op in reversed(path):
            if not self._is_inert(op):
                around = (op, *around[: _NEAR_ANCESTORS - 1])
            self._ancestors[inner] = around
        return around

    def is_inside(self, op: Operation) -> bool:
        block = op.parent_block
        return block is not None and self._near_ancestors(block.parent) is not None

    def op_inserted(self, op: Operation) -> None:
        self.changes += 1
        self.add(op)

    op_modified = op_inserted

    def op_erasing(self, op: Operation) -> None:
        if self._erasing is None or raw.is_erased(self._erasing):
            self._erasing = op  # The outermost comes first.
        # With one user left, a pattern may apply that did not before.
        for source in raw.sources_with_few_users(op):
            self.add(source)

    def op_removing(self, op: Operation) -> None:
        self.changes += 1
        self.cursor.step_over(op)
        if op is not self._erasing:
            self.dead_code.op_moves(op)
            if op.regions:
                self._ancestors.clear()

    def block_removing(self, block: Block) -> None:
        self.changes += 1
        self.dead_code.forget()
        self._ancestors.clear()


class Retries:
    """Brings back the users of values that lost a use, which a pattern may count.

    Doing that at once would be quadratic for a value with many. So a value waits until
    none with fewer users is left, and then serves many changes at a time.
    """

    def __init__(self, worklist: Worklist) -> None:
        self._worklist = worklist
        self._heap: list[tuple[int, int, Value]] = []
        self._waiting: set[Value] = set()
        self._arrival = count()
        self._seen = 0

    def refill(self) -> bool:
        worklist = self._worklist
        for value in worklist.released[self._seen :]:
            if value not in self._waiting and not raw.is_erased(value.owner):
                self._waiting.add(value)
                heappush(self._heap, (value.use_count, next(self._arrival), value))
        self._seen = len(worklist.released)
        while self._heap and not worklist.stack:
            value = heappop(self._heap)[2]
            self._waiting.remove(value)
            for user in reversed(value.users):
                worklist.add(user)
        return bool(worklist.stack)
