"""`dense_resource<name>`, whose bytes stand at the end of the file."""

from __future__ import annotations

from typing import Any, Self

from .base import Type, require, require_int
from .buffers import array_interface, read_array, typed_buffer, word_size
from .elements import ElementsAttr, static_shape
from .packing import byte_size, is_number_type, scalar_of
from .printer import AttributePrinter
from .shaped_types import ShapedType


class Resource:
    """A named blob. `data` is None if the file gives none, as for elided weights."""

    __slots__ = ("name", "data", "alignment")

    def __init__(
        self, name: str, data: bytes | None = None, alignment: int = 1
    ) -> None:
        alignment = require_int(alignment, "alignment")
        if alignment & alignment - 1 or alignment >> 32:
            raise ValueError(f"the alignment {alignment} is no 32-bit power of two")
        self.name = require(name, str, "name")
        self.data = data if data is None else read_array(data).data
        self.alignment = alignment


class DenseResourceElementsAttr(ElementsAttr):
    __slots__ = FIELDS = ("type", "resource")
    TRAITS = ("ElementsAttr", "TypedAttr", "BlobAttr")
    resource: Resource

    def __new__(cls, type: Type, resource: Resource) -> Self:
        if not isinstance(require(type, Type, "type"), ShapedType):
            raise ValueError("`dense_resource` expected a shaped type")
        return cls._intern(type, require(resource, Resource, "resource"))

    @classmethod
    def from_buffer(
        cls, array: object, name: str, type: Type | None = None, *, alignment: int = 0
    ) -> Self:
        """As `DenseElementsAttr.from_buffer`; the alignment suits the elements."""
        shaped, data = typed_buffer(array, type)
        _require_size(static_shape(shaped), name, data)
        natural = word_size(byte_size(scalar_of(shaped.element_type)))
        return cls(shaped, Resource(name, data, alignment or natural))

    @property
    def __array_interface__(self) -> dict[str, Any]:
        name, data = self.resource.name, self.resource.data
        if data is None:
            raise ValueError(f"the resource '{name}' has no data")
        if not is_number_type(self.element_type):
            raise TypeError(f"the elements of '{self.type}' are not numbers")
        _require_size(static_shape(self.type), name, data)
        return array_interface(self.element_type, self.type.shape, data)

    def print(self, printer: AttributePrinter) -> None:
        printer.write("dense_resource<")
        printer.print_keyword_or_string(printer.resource_name(self.resource))
        printer.write(">")


def _require_size(type: ShapedType, name: str, data: bytes) -> None:
    size = type.num_elements * byte_size(type.element_type)
    if len(data) != size:
        raise ValueError(
            f"'{type}' takes {size} bytes, but the resource '{name}' has {len(data)}"
        )
