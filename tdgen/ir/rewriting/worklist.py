"""The ops that are worth another look, kept current by hearing of every change."""

from __future__ import annotations

from collections.abc import Callable
from heapq import heappop, heappush
from itertools import count

from ..graph import Block, Operation, Value, raw
from .dead_code import DeadCode
from .rewriter import Rewriter
from .session import Session

# A change brings back the ops around it. MLIR brings back all, which is quadratic in
# the depth of nesting; here the farther ones wait for the next sweep.
_NEAR_ANCESTORS = 8
# A visit takes time for each operand and result. So an op with more than these is not
# brought back for each change, but once the others are done.
_WIDE = 64


class Worklist(Session):
    """A stack without repeats, filled on the same events as MLIR's."""

    def __init__(self, root: Operation, is_inert: Callable[[Operation], bool]) -> None:
        super().__init__(Rewriter())
        self.root = root
        self.stack: dict[Operation, None] = {}
        # The ops that wait until the stack is empty.
        self.later: dict[Operation, None] = {}
        # The values that have lost a use.
        self.released: list[Value] = []
        self.use_removed = self.released.append  # type: ignore[assignment, method-assign]
        self.moved_ops = 0
        self.dead_code = DeadCode()
        self._is_inert = is_inert
        self._ancestors: dict[Block | None, tuple[Operation, ...]] = {}
        self._erasing: Operation | None = None

    def add(self, op: Operation) -> None:
        block = op.parent_block
        around = self._ancestors.get(block)
        if around is None and (around := self._near_ancestors(block)) is None:
            return
        stack = self.stack
        if op not in stack:
            is_wide = len(op.operands) > _WIDE or len(op.results) > _WIDE
            (self.later if is_wide else stack)[op] = None
        for ancestor in around:
            stack[ancestor] = None

    def _near_ancestors(self, block: Block | None) -> tuple[Operation, ...] | None:
        """The ops around a block, innermost first; None if it is outside the root."""
        path: list[tuple[Block, Operation]] = []
        while block not in self._ancestors:
            if block is None or (op := block.parent_op) is None:
                return None
            if op is self.root:
                self._ancestors[block] = ()
            else:
                path.append((block, op))
                block = op.parent_block
        around = self._ancestors[block]
        for inner, op in reversed(path):
            if not self._is_inert(op) and len(op.operands) + len(op.results) <= _WIDE:
                around = (op, *around[: _NEAR_ANCESTORS - 1])
            self._ancestors[inner] = around
        return around

    def take_up_later_ops(self) -> bool:
        self.stack.update(dict.fromkeys(reversed(self.later)))
        self.later.clear()
        return bool(self.stack)

    def turn_around(self) -> None:
        ops = dict.fromkeys(reversed(self.stack))
        self.stack.clear()
        self.stack.update(ops)

    def is_inside(self, op: Operation) -> bool:
        return self._near_ancestors(op.parent_block) is not None

    def op_erasing(self, op: Operation) -> None:
        if self._erasing is None:
            self._erasing = op  # The outermost comes first.
        # With one user left, a pattern may apply that did not before.
        for source in raw.sources_with_few_users(op):
            self.add(source)

    def op_removing(self, op: Operation) -> None:
        Session.op_removing(self, op)
        if op is not self._erasing:
            self.moved_ops += 1
            self.dead_code.op_moves(op)
            if op.regions:
                self._ancestors.clear()
        self._erasing = None

    def block_removing(self, block: Block) -> None:
        super().block_removing(block)
        self.dead_code.forget()
        self._ancestors.clear()
        self._erasing = None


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
        return worklist.take_up_later_ops()
