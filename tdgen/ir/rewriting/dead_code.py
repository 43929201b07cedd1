"""Which ops can go without anyone noticing."""

from __future__ import annotations

from collections.abc import Sequence

from ..graph import Effect, MemoryEffect, Operation, raw
from .effects import effects_by_op, own_effects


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
            return op.LAYOUT.is_effect_free or not shows(op, own_effects(op))
        for inner, effects in effects_by_op(op):
            witness = inner if shows(inner, effects) else self._known_witness(inner)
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
        if known and not raw.is_erased(known) and shows(known, own_effects(known)):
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
    return "SymbolOpInterface" in layout.trait_names and "sym_name" in op.attributes


def shows(op: Operation, effects: Sequence[MemoryEffect] | None) -> bool:
    """Whether running the op can be told from not running it."""
    if not effects:
        return effects is None
    allocated = {
        target
        for effect, target in effects
        if effect is Effect.ALLOCATE and target in op.results
    }
    return any(
        effect is not Effect.READ and target not in allocated
        for effect, target in effects
    )
