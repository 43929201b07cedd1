"""Attributes as MLIR's `getAttr` sees them, to which native properties are hidden."""

from __future__ import annotations

from ..data import Attribute
from .operation import Operation


class DiscardableName(str):
    """The key of a plain attribute that is named like a native property.

    MLIR keeps the two apart, so this equals no ordinary string.
    """

    __slots__ = ()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, DiscardableName) and super().__eq__(other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return ~super().__hash__()


def attribute_named(op: Operation, name: str) -> Attribute | None:
    """The attribute of that name, which is never a native property."""
    is_property = name in op.LAYOUT.native_names
    return op._attributes.get(DiscardableName(name) if is_property else name)
