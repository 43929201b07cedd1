"""What one pattern did to the program, told apart from what it did to IR of its own."""

from __future__ import annotations

from collections.abc import Sequence

from ..graph import Block, Operation, raw

Part = Operation | Block
INSERTED, REMOVED, MODIFIED = range(3)
# What happened, to what, and for a removal from where.
Event = tuple[int, Part, Part | None]


class Journal:
    """Reads the events since a pattern started on `op`.

    The program is what was then in the same tree as that op.
    """

    def __init__(self, op: Operation, events: Sequence[Event]) -> None:
        self._events = events
        self._first_holders = {
            part: holder for kind, part, holder in reversed(events) if kind != MODIFIED
        }
        self._outermost: Part = self._first_holder(op) or op  # that is known so far
        self._was_in_program = {op: True, self._outermost: True}

    def has_effect(self) -> bool:
        return self._has_edits() or any(
            self._is_old(op.parent_block) for op in self._inserted_ops()
        )

    def built_ops(self) -> list[Operation]:
        """Those that can be erased to leave all as it was; none if that is too little."""
        built = self._inserted_ops()
        if self._has_edits() or any(map(self._first_holder, built)):
            return []
        inside = {inner for op in built for inner in op.walk()}
        users = (user for op in inside for value in op.results for user in value.users)
        return built if inside.issuperset(users) else []

    def _has_edits(self) -> bool:
        """Whether the program changed in any other way than by gaining ops."""
        for kind, part, _ in self._events:
            if kind == INSERTED and isinstance(part, Block):
                if not raw.is_erased(part) and self._is_old(part.parent_op):
                    return True
            elif kind != INSERTED and self._is_old(part):
                return True
        return False

    def _inserted_ops(self) -> list[Operation]:
        parts = {part: None for kind, part, _ in self._events if kind == INSERTED}
        return [p for p in parts if isinstance(p, Operation) and not raw.is_erased(p)]

    def _is_old(self, part: Part | None) -> bool:
        if part is None:
            return False
        known, path = self._was_in_program, [part]
        while path[-1] not in known and (holder := self._first_holder(path[-1])):
            path.append(holder)
        if path[-1] not in known:
            self._note_ancestors()
        is_old = known.get(path[-1], False)
        known.update(dict.fromkeys(path, is_old))
        return is_old

    def _note_ancestors(self) -> None:
        """This takes time in the depth, and most patterns stay near their op."""
        while holder := self._first_holder(self._outermost):
            self._was_in_program[holder] = True
            self._outermost = holder

    def _first_holder(self, part: Part) -> Part | None:
        now = part.parent_op if isinstance(part, Block) else part.parent_block
        return self._first_holders.get(part, now)
