"""Reading constants, and sharing equal ones."""

from __future__ import annotations

from collections.abc import Sequence

from ..data import Attribute, BaseMemRefType, TypedAttr, UnknownLoc
from ..graph import Block, Operation, Value, raw
from .effects import own_summary


def is_constant(op: Operation) -> bool:
    return op.LAYOUT.is_constant and len(op.results) == 1


def constant_value(value: Value) -> Attribute | None:
    """The attribute that a constant-like op made the value from, if one did.

    A buffer may have been written since; look at its uses before relying on that.
    """
    op = value.defining_op
    if op is None or not op.LAYOUT.is_constant or len(op.results) != 1:
        return None
    folded: object = op.fold(())
    if isinstance(folded, Attribute):
        return folded
    if not op.LAYOUT.overrides("fold"):
        stored = raw.attributes(op).get("value")
        fits = isinstance(stored, TypedAttr) and stored.type is value.type
        return stored if fits else None
    if isinstance(folded, Sequence) and folded and isinstance(folded[0], Attribute):
        return folded[0]
    return None


class ConstantPool:
    """Merges equal constants, and gathers them at the start of their scope.

    Their order and locations are those that MLIR's folder leaves.
    """

    def __init__(self) -> None:
        self._kept: dict[tuple[object, ...], Operation] = {}
        self._gathered: set[Operation] = set()

    def add(self, op: Operation, scope: Block) -> bool:
        """Take a constant that lies in or below `scope`, and say whether it stays."""
        if len(op.results) != 1 or op.operands or op.regions or own_summary(op):
            return True
        result = op.results[0]
        if isinstance(type := result.type, BaseMemRefType):
            return True
        kept = self._kept.setdefault((scope, op.DIALECT, _meaning(op), type), op)
        if kept is not op:
            result.replace_all_uses_with(kept.results[0])
            op.erase()
            kept.location = UnknownLoc()
            return False
        first = scope.first_op
        if first is not op and first is not None:
            if op.parent_block is not scope:
                op.location = UnknownLoc()
                op.move_before(first)
            elif op.prev_op not in self._gathered:
                op.move_before(first)
        self._gathered.add(op)
        return True


def _meaning(op: Operation) -> object:
    """What equal constants share. Only a `fold` can say that a value is all of that."""
    layout = op.LAYOUT
    value = constant_value(op.results[0])
    if value is None:
        return op.name, frozenset(raw.attributes(op).items())
    if layout.overrides("fold"):
        return value
    return op.name, *map(raw.attributes(op).get, ("value", *layout.inherent_names))


def holds_buffer(op: Operation) -> bool:
    """Whether the op is a constant that can be written, and so equals no other."""
    return is_constant(op) and isinstance(op.results[0].type, BaseMemRefType)


def holds_its_constants(op: Operation) -> bool:
    """Whether constants must not be moved out of the op's regions."""
    return op.LAYOUT.is_isolated or not op.LAYOUT.registered or op.KEEPS_CONSTANTS
