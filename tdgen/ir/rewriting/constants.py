"""Reading constants, and sharing equal ones."""

from __future__ import annotations

from collections.abc import Sequence

from ..data import Attribute, BaseMemRefType, TypedAttr
from ..graph import Operation, Value
from .effects import effects_of


def is_constant(op: Operation) -> bool:
    return "ConstantLike" in op.LAYOUT.trait_names and len(op.results) == 1


def constant_value(value: Value) -> Attribute | None:
    """The attribute that a constant-like op made the value from, if one did.

    A buffer may have been written since; look at its uses before relying on that.
    """
    op = value.defining_op
    if op is None or not is_constant(op):
        return None
    if not op.LAYOUT.overrides("fold"):
        stored = op.attributes.get("value")
        fits = isinstance(stored, TypedAttr) and stored.type is value.type
        return stored if fits else None
    folded: object = op.fold(())
    if not isinstance(folded, Attribute) and isinstance(folded, Sequence) and folded:
        folded = folded[0]
    return folded if isinstance(folded, Attribute) else None


def sharing_key(op: Operation) -> tuple[object, ...] | None:
    """What a constant has in common with those that could replace it, if any can."""
    type = op.results[0].type
    # A write through one of two equal buffers must not show in the other.
    if op.operands or op.regions or isinstance(type, BaseMemRefType) or effects_of(op):
        return None
    return op.parent_block, op.name, type, frozenset(op.attributes.items())
