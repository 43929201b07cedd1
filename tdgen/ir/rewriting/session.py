"""What all drivers share: running a pattern at its op, and counting changes."""

from __future__ import annotations

from typing import Self

from ..data import Location
from ..data.locations import entered_locations
from ..errors import Undecided
from ..graph import Block, InsertionPoint, Operation
from ..graph.listener import Listener
from .patterns import Pattern
from .rewriter import Rewriter


class Cursor(InsertionPoint):
    """The place before the op that is being rewritten, at that op's location.

    One serves a whole run, since most patterns build nothing.
    """

    __slots__ = ("_op", "_loc")

    def __init__(self) -> None:
        self._op: Operation | None = None
        self._loc: Location | None = None
        self._before = self.loc = None

    def point_at(self, op: Operation) -> None:
        self._op = self._before = op
        self._loc = None

    def step_over(self, op: Operation) -> None:
        """A pattern may erase its op first, and build in its place afterwards."""
        if op is self._before and op.parent_block is not None:
            self._block, self._before = op.parent_block, op.next_op

    def location(self) -> Location | None:
        if self._loc is None and self._op is not None:
            self._loc = self._op.location
        return self._loc


class Session(Listener):
    """Inside `with`, new ops go to the cursor, and `changes` counts all edits."""

    def __init__(self, rewriter: Rewriter) -> None:
        self.rewriter = rewriter
        self.cursor = Cursor()
        self.changes = 0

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
            except Undecided as reason:
                raise each.refusal(reason, op.location) from reason
        return None

    def op_inserted(self, op: Operation) -> None:
        self.changes += 1

    def op_removing(self, op: Operation) -> None:
        self.changes += 1
        self.cursor.step_over(op)

    def op_modified(self, op: Operation) -> None:
        self.changes += 1

    def block_inserted(self, block: Block) -> None:
        self.changes += 1

    block_removing = block_modified = block_inserted
