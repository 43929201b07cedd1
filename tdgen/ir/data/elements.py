"""Constant tensors and vectors: `dense<...>` and `sparse<...>`."""

# Subclasses narrow what cannot be assigned, or is checked when it is.
# pyright: reportIncompatibleVariableOverride=false

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any, ClassVar, Self, SupportsFloat, cast

from ..limits import MAX_ELEMENTS
from .base import (
    Attribute,
    Type,
    TypedAttr,
    is_array,
    plain_scalar,
    require,
    require_all,
    set_field,
)
from .buffers import array_interface, flattened, pack_values, typed_buffer
from .element_view import ElementView
from .numbers import FloatAttr, IntegerAttr
from .packing import (
    bit_width,
    byte_size,
    element_texts,
    is_number_type,
    pack_bits,
    unpack,
    unpack_bits,
)
from .printer import AttributePrinter
from .scalar_types import ComplexType, FloatType
from .shaped_types import ShapedType
from .spelling import quote

# With more elements than this, the text is one hex string.
_LARGEST_LISTED = 100
_HEX_PIECE = 2**15
# With more elements than this, `values` is a view and not a tuple.
_LARGEST_EXPANDED = 2**16

ElementsLike = Iterable[Any] | SupportsFloat | complex | str | TypedAttr


class ElementsAttr(TypedAttr):
    """The base of attributes that hold the elements of a shaped type."""

    __slots__ = ()
    HOLDS_ELEMENTS = True
    TRAITS: ClassVar[tuple[str, ...]] = ("ElementsAttr", "TypedAttr")
    type: ShapedType

    @property
    def element_type(self) -> Type:
        return self.type.element_type

    @property
    def num_elements(self) -> int:
        return self.type.num_elements

    def element_at(self, indices: Sequence[int]) -> Attribute | None:
        """The integer or float there; None if there is none, or it is not known."""
        shape, flat = self.type.shape, 0
        if len(indices) != len(shape):
            return None
        for index, size in zip(indices, shape, strict=True):
            if not 0 <= index < size:
                return None
            flat = flat * size + index
        return self._element(flat, tuple(indices))

    def _element(self, flat: int, indices: tuple[int, ...]) -> Attribute | None:
        return None


class DenseElementsAttr(ElementsAttr):
    """`values` are nested, or flat in row-major order; a single one fills the whole shape."""

    __slots__ = ("type", "data", "_values")
    FIELDS = ("type", "data")
    # Packed numbers, with a byte for each i1, or strings. A splat holds one element.
    data: bytes | tuple[str, ...]
    _values: Sequence[Any]

    def __new__(cls, type: Type, values: ElementsLike) -> Self:
        shaped = static_shape(type)
        given = plain_scalar(values)
        if isinstance(given, str) or not (
            isinstance(given, Iterable) or is_array(given)
        ):
            given = [given]
        given = flattened(given, shaped)
        if is_number_type(shaped.element_type):
            return cls._of(shaped, pack_values(given, shaped.element_type, shaped))
        return cls._of(
            shaped, tuple(map(str.__str__, require_all(given, str, "values")))
        )

    @classmethod
    def from_buffer(cls, array: object, type: Type | None = None) -> Self:
        """A copy of an array, by default as a tensor of its shape and element type.

        `type` is another element type or a whole shaped type. No number is converted:
        integers are taken as the bits of the elements, and `bytes` as their bytes.
        """
        shaped, data = typed_buffer(array, type)
        return cls._of(static_shape(shaped), data)

    @classmethod
    def from_bits(cls, type: Type, words: Sequence[int]) -> Self:
        """The numbers with these low bits; a complex element takes two."""
        shaped = static_shape(type)
        if not is_number_type(shaped.element_type):
            raise TypeError(f"the elements of '{type}' are not numbers")
        return cls._of(shaped, pack_bits(words, shaped.element_type))

    @property
    def bits(self) -> Sequence[int]:
        """The bits of each number, without a sign. A splat has them only once."""
        if not isinstance(self.data, bytes):
            raise TypeError(f"the elements of '{self.type}' are strings, not numbers")
        return unpack_bits(self.data, self.element_type)

    @classmethod
    def _of(cls, type: ShapedType, data: bytes | tuple[str, ...]) -> Self:
        attribute = dense_elements(type, data)
        if not isinstance(attribute, cls):
            raise TypeError(f"{cls.__name__} cannot hold elements of '{type}'")
        return attribute

    @property
    def __array_interface__(self) -> dict[str, Any]:
        if not isinstance(self.data, bytes):
            raise TypeError(f"the elements of '{self.type}' are strings, not numbers")
        return array_interface(self.element_type, self.type.shape, self.data)

    @property
    def is_splat(self) -> bool:
        return len(self.data) == _stride(self.element_type, self.data)

    @property
    def splat_value(self) -> Any:
        if not self.is_splat:
            raise ValueError("the elements are not all the same")
        return ElementView(self.data, self.element_type, range(1))[0]

    @property
    def values(self) -> Sequence[Any]:
        if not hasattr(self, "_values"):
            view = ElementView(self.data, self.element_type, range(self.num_elements))
            small = self.num_elements <= _LARGEST_EXPANDED
            set_field(self, "_values", tuple(view) if small else view)
        return self._values

    def _element(self, flat: int, indices: tuple[int, ...]) -> Attribute | None:
        if not isinstance(self.data, bytes):
            return None
        size = byte_size(self.element_type)
        start = 0 if self.is_splat else flat * size
        return _number(self.data[start : start + size], self.element_type)

    def children(self) -> tuple[Type]:
        return (self.type,)

    @property
    def _listed(self) -> int:
        return 0 if self.is_splat else self.num_elements

    def _literal(self, allow_hex: bool = True) -> list[str]:
        """The text in pieces, since each copy of a large one takes long."""
        data, element = self.data, self.element_type
        if not isinstance(data, bytes):
            texts = [quote(text) for text in data]
        elif allow_hex and not self.is_splat and self.num_elements > _LARGEST_LISTED:
            data = dense_to_buffer(self.type, data)
            starts = range(0, len(data), _HEX_PIECE)
            return [
                '"0x',
                *(data[i : i + _HEX_PIECE].hex().upper() for i in starts),
                '"',
            ]
        else:
            texts = element_texts(data, element)
        if len(texts) > 1:
            for size in reversed(self.type.shape):
                rows = range(0, len(texts), size)
                texts = [f"[{', '.join(texts[i : i + size])}]" for i in rows]
        return texts

    def print(self, printer: AttributePrinter) -> None:
        printer.print_elements(self._listed, lambda: ["dense<", *self._literal(), ">"])


class DenseIntOrFPElementsAttr(DenseElementsAttr):
    """Elements that are numbers; complex ones are of this class itself."""

    __slots__ = ()


class DenseIntElementsAttr(DenseIntOrFPElementsAttr):
    __slots__ = ()


class DenseFPElementsAttr(DenseIntOrFPElementsAttr):
    __slots__ = ()


class DenseStringElementsAttr(DenseElementsAttr):
    __slots__ = ()


class SparseElementsAttr(ElementsAttr):
    """Zero everywhere but at `indices`, which has a row for each of `values`."""

    __slots__ = FIELDS = ("type", "indices", "values")
    indices: DenseIntElementsAttr
    values: DenseElementsAttr

    def __new__(
        cls, type: Type, indices: DenseElementsAttr, values: DenseElementsAttr
    ) -> Self:
        return cls._intern(
            static_shape(type),
            require(indices, DenseIntElementsAttr, "indices"),
            require(values, DenseElementsAttr, "values"),
        )

    def _verify(self) -> None:
        shape, rank = self.type.shape, self.type.rank
        indices, values = self.indices.type.shape, self.values.type.shape
        if len(values) != 1:
            raise ValueError("expected 1-d tensor for sparse element values")
        if indices != (*values, rank) and not (rank == 1 and indices == values):
            raise ValueError(
                f"expected shape ({list(shape)}); inferred shape of indices literal "
                f"({list(indices)}); inferred shape of values literal ({list(values)})"
            )
        if self.indices.is_splat:
            flat = (self.indices.splat_value,) * rank
        else:
            flat = tuple(self.indices.values)
        for number in range(len(flat) // rank if rank else 0):
            row = [i % 2**64 for i in flat[number * rank : (number + 1) * rank]]
            if any(i >= size for i, size in zip(row, shape, strict=True)):
                raise ValueError(
                    f"sparse index #{number} is not contained within the value shape, "
                    f"with index={row}, and type='{self.type}'"
                )

    def _element(self, flat: int, indices: tuple[int, ...]) -> Attribute | None:
        rank, rows = len(indices), self.indices.values
        for number in range(self.values.num_elements):
            if all(rows[number * rank + axis] == indices[axis] for axis in range(rank)):
                return self.values.element_at([number])
        if not is_number_type(self.element_type):
            return None
        return _number(bytes(byte_size(self.element_type)), self.element_type)

    def children(self) -> tuple[Type]:
        return (self.type,)

    def print(self, printer: AttributePrinter) -> None:
        printer.print_elements(
            max(self.indices._listed, self.values._listed), self._spelt
        )

    def _spelt(self) -> list[str]:
        if not self.indices.num_elements:
            return ["sparse<>"]
        indices = self.indices._literal(allow_hex=False)
        return ["sparse<", *indices, ", ", *self.values._literal(), ">"]


def static_shape(type: Type) -> ShapedType:
    if not isinstance(type, ShapedType):
        require(type, Type, "type")
        raise ValueError("elements literal must be a shaped type")
    if not type.has_static_shape:
        raise ValueError("elements literal type must have static shape")
    count = 0 if 0 in type.shape else 1
    for size in type.shape:
        if (count := count * size) > MAX_ELEMENTS:
            raise ValueError(f"an attribute has more than {MAX_ELEMENTS} elements")
    return type


def dense_elements(
    type: ShapedType, data: bytes | tuple[str, ...]
) -> DenseElementsAttr:
    """The attribute for elements that are already packed."""
    element = type.element_type
    stride = _stride(element, data)
    count = len(data) // stride
    if count not in (1, type.num_elements):
        raise ValueError(f"'{type}' has {type.num_elements} elements, but got {count}")
    if _repeats(data, stride):
        data = data[:stride]
    cls: Any = DenseIntElementsAttr
    if not isinstance(data, bytes):
        cls = DenseStringElementsAttr
    elif isinstance(element, ComplexType):
        cls = DenseIntOrFPElementsAttr
    elif isinstance(element, FloatType):
        cls = DenseFPElementsAttr
    return cast("DenseElementsAttr", cls._intern(type, data))


def dense_from_buffer(type: ShapedType, data: bytes) -> DenseElementsAttr:
    """The attribute for the bytes of a hex literal, in which an i1 takes one bit."""
    count = type.num_elements
    if bit_width(type.element_type) != 1:
        size = byte_size(type.element_type)
        if len(data) in (size, size * count):
            return dense_elements(type, data)
    elif data in (b"\x00", b"\xff"):
        return dense_elements(type, bytes([data[0] & 1]))
    elif len(data) == (count + 7) // 8:
        return dense_elements(type, _unpack_booleans(data)[:count])
    raise ValueError(f"elements hex data size is invalid for provided type: '{type}'")


def dense_to_buffer(type: ShapedType, data: bytes) -> bytes:
    """The reverse of `dense_from_buffer`."""
    if bit_width(type.element_type) != 1 or not data:
        return data
    return _pack_booleans(data * 8 if len(data) == 1 else data)


def _number(data: bytes, type: Type) -> Attribute | None:
    if isinstance(type, ComplexType):
        return None
    if isinstance(type, FloatType):
        bits = int.from_bytes(data, "little") % 2**type.width
        return FloatAttr.from_bits(bits, type)
    return IntegerAttr(unpack(data, type)[0] if data else 0, type)


def _stride(element: Type, data: bytes | tuple[str, ...]) -> int:
    return byte_size(element) if isinstance(data, bytes) else 1


def _repeats(data: bytes | tuple[str, ...], stride: int) -> bool:
    if isinstance(data, bytes):
        return data.startswith(memoryview(data)[stride:])
    return len(set(data)) == 1


def _pack_booleans(data: bytes) -> bytes:
    digits = data[::-1].translate(bytes.maketrans(b"\0\1", b"01"))
    return int(digits, 2).to_bytes((len(data) + 7) // 8, "little")


def _unpack_booleans(data: bytes) -> bytes:
    digits = f"{int.from_bytes(data, 'little'):0{8 * len(data)}b}".encode()
    return digits[::-1].translate(bytes.maketrans(b"01", b"\0\1"))
