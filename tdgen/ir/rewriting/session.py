"""What all drivers share: running a pattern at its op, and counting changes."""

from __future__ import annotations

from typing import Any, Self

from ..data.locations import entered_locations
from ..errors import Undecided
from ..graph import Block, InsertionPoint, Operation, raw
from ..graph.listener import Listener
from .patterns import Pattern
from .regions import erase_together
from .rewriter import Rewriter


class Cursor(InsertionPoint):
    """The place before the op that is being rewritten, at that op's location.

    One serves a whole run, since most patterns build nothing.
    """

    __slots__ = ("_op",)

    def __init__(self) -> None:
        self._op: Operation | None = None
        self._before = self.loc = None

    def point_at(self, op: Operation) -> None:
        self._op = self._before = op

    def step_over(self, op: Operation) -> None:
        """A pattern may erase its op first, and build in its place afterwards."""
        if op is self._before and (block := op.parent_block) is not None:
            self._block, self._before = block, op.next_op

    def location(self, lazy: bool = False) -> Any:
        if self._op is None:
            return None
        return raw.lazy_location(self._op) if lazy else self._op.location


class Session(Listener):
    """Inside `with`, new ops go to the cursor, and `changes` counts all edits."""

    def __init__(self, rewriter: Rewriter) -> None:
        self.rewriter = rewriter
        self.cursor = Cursor()
        self.changes = 0
        # The value of `changes` after the latest insertion or edit of each op, and after
        # the latest removal of anything.
        self.inserted: dict[Operation, int] = {}
        self._edited: dict[Operation | None, int] = {}
        self._removed = 0

    def __enter__(self) -> Self:
        entered_locations.set((*entered_locations.get(), self.cursor.location))
        self.cursor.__enter__()
        return super().__enter__()

    def __exit__(self, *exception: object) -> None:
        super().__exit__(*exception)
        self.cursor.__exit__(*exception)
        entered_locations.set(entered_locations.get()[:-1])

    def first_to_apply(self, patterns: list[Pattern], op: Operation) -> Pattern | None:
        """Try patterns until one says that it rewrote the op, or changes anything."""
        before = self.changes
        self.cursor.point_at(op)
        for each in patterns:
            try:
                if each.function(op, self.rewriter) or self.changes != before:
                    return each
            except Exception as error:
                self._take_back(before)
                if isinstance(error, Undecided):
                    raise each.refusal(error, op.location) from error
                raise
        return None

    def _take_back(self, since: int) -> None:
        """Erase what a pattern built before it failed, if it did nothing else."""
        built = {op: None for op, time in self.inserted.items() if time > since}
        edited = [op for op, time in self._edited.items() if time > since]
        if self._removed <= since and all(op in built for op in edited):
            erase_together([op for op in built if not raw.is_erased(op)])

    def add(self, op: Operation) -> None:
        """Take note that the op is worth another look."""

    def op_inserted(self, op: Operation) -> None:
        self.inserted[op] = self.changes = self.changes + 1
        self.add(op)

    def op_modified(self, op: Operation) -> None:
        self._edited[op] = self.changes = self.changes + 1
        self.add(op)

    def op_removing(self, op: Operation) -> None:
        self._removed = self.changes = self.changes + 1
        self.cursor.step_over(op)

    def block_modified(self, block: Block) -> None:
        self._edited[block.parent_op] = self.changes = self.changes + 1

    block_inserted = block_modified

    def block_removing(self, block: Block) -> None:
        self._removed = self.changes = self.changes + 1
