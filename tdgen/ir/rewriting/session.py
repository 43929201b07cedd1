"""What all drivers share: running a pattern at its op, and counting changes."""

from __future__ import annotations

from typing import Any, Self

from ..data.locations import entered_locations
from ..errors import Undecided
from ..graph import Block, InsertionPoint, Operation, raw
from ..graph.listener import Listener
from .journal import INSERTED, MODIFIED, REMOVED, Event, Journal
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
        self._earlier_changes = 0
        self.inserted: dict[Operation, None] = {}
        # Those since the latest op was given to its patterns.
        self.events: list[Event] = []
        # The ops whose patterns made events to no effect, with `changes` at that time.
        self._declined: dict[Operation, int] = {}

    @property
    def changes(self) -> int:
        return self._earlier_changes + len(self.events)

    def __enter__(self) -> Self:
        entered_locations.set((*entered_locations.get(), self.cursor.location))
        self.cursor.__enter__()
        return super().__enter__()

    def __exit__(self, *exception: object) -> None:
        super().__exit__(*exception)
        self.cursor.__exit__(*exception)
        entered_locations.set(entered_locations.get()[:-1])

    def first_to_apply(self, patterns: list[Pattern], op: Operation) -> Pattern | None:
        """Try patterns until one says that it rewrote the op, or changes the program."""
        events = self.events
        self._earlier_changes += len(events)
        events.clear()
        # Such events may bring the op back, and would do so for ever.
        if self._declined and self._declined.get(op) == self._earlier_changes:
            return None
        self.cursor.point_at(op)
        for each in patterns:
            try:
                if each.function(op, self.rewriter):
                    return each
            except Exception as error:
                erase_together(Journal(op, events).built_ops())
                if isinstance(error, Undecided):
                    raise each.refusal(error, op.location) from error
                raise
            if events:
                if raw.is_erased(op) or Journal(op, events).has_effect():
                    return each
                events.clear()
                self._declined[op] = self._earlier_changes
        return None

    def add(self, op: Operation) -> None:
        """Take note that the op is worth another look."""

    def op_inserted(self, op: Operation) -> None:
        self.inserted[op] = None
        self.events.append((INSERTED, op, None))
        self.add(op)

    def op_modified(self, op: Operation) -> None:
        self.events.append((MODIFIED, op, None))
        self.add(op)

    def op_removing(self, op: Operation) -> None:
        self.events.append((REMOVED, op, op.parent_block))
        self.cursor.step_over(op)

    def block_inserted(self, block: Block) -> None:
        self.events.append((INSERTED, block, None))

    def block_modified(self, block: Block) -> None:
        self.events.append((MODIFIED, block, None))

    def block_removing(self, block: Block) -> None:
        self.events.append((REMOVED, block, block.parent_op))
