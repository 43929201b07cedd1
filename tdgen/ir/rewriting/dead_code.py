"""Which ops can go without anyone noticing."""

from __future__ import annotations

from ..graph import Operation, raw
from ..graph.effects import SHOWS
from .effects import own_summary, with_effects_inside


def is_trivially_dead(op: Operation) -> bool:
    """Whether the op is unused, and at most reads memory or allocates its results."""
    return DeadCode().is_dead(op)


class DeadCode:
    """Remembers the op inside that keeps each op alive, so a nest is searched once."""

    def __init__(self) -> None:
        self._witness_in: dict[Operation, Operation] = {}
        self._witnesses: set[Operation] = set()

    def is_dead(self, op: Operation) -> bool:
        return not raw.is_used(op) and self.is_removable(op)

    def is_removable(self, op: Operation) -> bool:
        """Whether the op would be dead if nothing used it."""
        if is_anchored(op):
            return False
        if not op.regions:
            return not own_summary(op) & SHOWS
        for inner in with_effects_inside(op):
            witness = (
                inner if own_summary(inner) & SHOWS else self._known_witness(inner)
            )
            if witness is not None:
                self._witnesses.add(witness)
                holder: Operation | None = inner
                while holder is not None:
                    self._witness_in[holder] = witness
                    holder = None if holder is op else holder.parent
                return False
        return True

    def _known_witness(self, op: Operation) -> Operation | None:
        known = self._witness_in.get(op)
        if known and not raw.is_erased(known) and own_summary(known) & SHOWS:
            return known
        return None

    def op_moves(self, op: Operation) -> None:
        if self._witnesses and (op.regions or op in self._witnesses):
            self.forget()

    def forget(self) -> None:
        self._witness_in.clear()
        self._witnesses.clear()


def is_anchored(op: Operation) -> bool:
    """Whether the op is needed for more than its results and effects."""
    layout = op.LAYOUT
    if layout.may_terminate or raw.successors(op):
        return True
    may_be_symbol = "SymbolOpInterface" in layout.trait_names
    return may_be_symbol and "sym_name" in raw.attributes(op)
