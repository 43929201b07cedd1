"""`array<i32: 1, 2>` and its kin."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import TYPE_CHECKING, Any, ClassVar, Self, cast

from ..deferred import DeferredSibling
from .base import Attribute, Type, require, set_field
from .forms import STRIPPED
from .printer import AttributePrinter
from .scalar_types import FloatType, IntegerType, f32, f64, i1, i8, i16, i32, i64

if TYPE_CHECKING:
    from . import buffers, packing
else:
    buffers = DeferredSibling("buffers", globals())
    packing = DeferredSibling("packing", globals())

_SHORT = 16
_ONLY_INT = frozenset([int])


class DenseArrayAttr(Attribute):
    """A flat array of numbers. Common element types give one of the subclasses."""

    __slots__ = ("element_type", "data", "values")
    FIELDS = ("element_type", "data")
    TRAITS = ("BlobAttr",)
    element_type: Type
    data: bytes
    values: tuple[Any, ...]

    def __new__(cls, element_type: Type, values: Iterable[float]) -> Self:
        verify_array_element(require(element_type, Type, "element_type"))
        if not isinstance(values, Iterable):
            raise TypeError(f"'values' must be a sequence, not {type(values).__name__}")
        return cast(
            "Self", dense_array(element_type, buffers.pack_values(values, element_type))
        )

    def _verify(self) -> None:
        set_field(self, "values", packing.unpack(self.data, self.element_type))

    @property
    def __array_interface__(self) -> dict[str, Any]:
        return buffers.array_interface(self.element_type, [len(self)], self.data)

    def __len__(self) -> int:
        return len(self.values)

    def __iter__(self) -> Iterator[Any]:
        return iter(self.values)

    def __getitem__(self, index: int) -> Any:
        return self.values[index]

    def _elements_text(self) -> str:
        return ", ".join(packing.element_texts(self.data, self.element_type))

    def print(self, printer: AttributePrinter) -> None:
        elements = ": " + self._elements_text() if self.data else ""
        printer.write(f"array<{self.element_type}{elements}>")


class TypedDenseArrayAttr(DenseArrayAttr):
    """An array whose class fixes the element type, so that `[1, 2]` can spell it."""

    __slots__ = ()
    ELEMENT_TYPE: ClassVar[Type]

    def __new__(cls, values: Iterable[float] = ()) -> Self:
        if isinstance(values, (list, tuple)) and len(values) <= _SHORT:
            if _ONLY_INT.issuperset(map(type, values)):
                return cast("Self", _short_array(cls.ELEMENT_TYPE, *values))
        return super().__new__(cls, cls.ELEMENT_TYPE, values)

    def _print_form(self, printer: AttributePrinter, form: int) -> None:
        if form == STRIPPED:
            printer.write(f"[{self._elements_text()}]")
        else:
            self.print(printer)


class DenseBoolArrayAttr(TypedDenseArrayAttr):
    __slots__ = ()
    ELEMENT_TYPE = i1
    values: tuple[bool, ...]


class DenseI8ArrayAttr(TypedDenseArrayAttr):
    __slots__ = ()
    ELEMENT_TYPE = i8
    values: tuple[int, ...]


class DenseI16ArrayAttr(TypedDenseArrayAttr):
    __slots__ = ()
    ELEMENT_TYPE = i16
    values: tuple[int, ...]


class DenseI32ArrayAttr(TypedDenseArrayAttr):
    __slots__ = ()
    ELEMENT_TYPE = i32
    values: tuple[int, ...]


class DenseI64ArrayAttr(TypedDenseArrayAttr):
    __slots__ = ()
    ELEMENT_TYPE = i64
    values: tuple[int, ...]


class DenseF32ArrayAttr(TypedDenseArrayAttr):
    __slots__ = ()
    ELEMENT_TYPE = f32
    values: tuple[float, ...]


class DenseF64ArrayAttr(TypedDenseArrayAttr):
    __slots__ = ()
    ELEMENT_TYPE = f64
    values: tuple[float, ...]


_CLASSES: dict[Type, type[DenseArrayAttr]] = {
    cls.ELEMENT_TYPE: cls for cls in TypedDenseArrayAttr.__subclasses__()
}


@lru_cache(maxsize=1024)
def _short_array(element_type: Type, *values: int) -> DenseArrayAttr:
    """Builders ask for the same few shapes and segment sizes over and over."""
    return DenseArrayAttr(element_type, values)


def dense_array(element_type: Type, data: bytes) -> DenseArrayAttr:
    """The array of numbers that are already packed."""
    return _CLASSES.get(element_type, DenseArrayAttr)._intern(element_type, data)


def verify_array_element(type: Type) -> None:
    if not isinstance(type, (IntegerType, FloatType)):
        raise ValueError(f"expected integer or float type, got: '{type}'")
    if type.width != 1 and type.width % 8:
        raise ValueError("element type bitwidth must be a multiple of 8")
