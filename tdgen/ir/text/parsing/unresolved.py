"""What the text says of a value before its type or its block is known."""

from __future__ import annotations

from ...data import Attribute, Location, Type
from .locations import DeferredLocation


class UnresolvedOperand:
    """A use such as `%x` or `%x#1`; `Parser.resolve` makes a value of it."""

    __slots__ = ("name", "position")

    name: str  # never with `#0`, so that a value has one name
    position: int

    def __repr__(self) -> str:
        return f"<operand {self.name}>"


def operand_at(name: str, position: int) -> UnresolvedOperand:
    operand = UnresolvedOperand()
    operand.name, operand.position = name, position
    return operand


class RegionArgument:
    """An argument of a region's entry block that is written ahead of the region."""

    __slots__ = ("name", "position", "type", "attributes", "location")

    def __init__(self, name: str, position: int, type: Type | None = None) -> None:
        self.name = name
        self.position = position
        self.type = type
        self.attributes: dict[str, Attribute] = {}
        self.location: Location | DeferredLocation | None = None

    def __repr__(self) -> str:
        return f"<region argument {self.name} : {self.type}>"
