"""`dense_resource<name>`, whose bytes stand at the end of the file."""

from __future__ import annotations

from typing import TYPE_CHECKING, Self

from .base import Type, require
from .elements import ElementsAttr
from .shaped_types import ShapedType

if TYPE_CHECKING:
    from ..text.printing.attribute_printer import AttributePrinter


class Resource:
    """A named blob. `data` is None if the file gives none, as for elided weights."""

    __slots__ = ("name", "data", "alignment")

    def __init__(
        self, name: str, data: bytes | None = None, alignment: int = 1
    ) -> None:
        self.name = name
        self.data = data
        self.alignment = alignment


class DenseResourceElementsAttr(ElementsAttr):
    __slots__ = FIELDS = ("type", "resource")
    TRAITS = ("ElementsAttr", "TypedAttr", "BlobAttr")
    resource: Resource

    def __new__(cls, type: Type, resource: Resource) -> Self:
        if not isinstance(require(type, Type, "type"), ShapedType):
            raise ValueError("`dense_resource` expected a shaped type")
        return cls._intern(type, require(resource, Resource, "resource"))

    def print(self, printer: AttributePrinter) -> None:
        printer.write("dense_resource<")
        printer.print_keyword_or_string(printer._resource_name(self.resource))
        printer.write(">")
