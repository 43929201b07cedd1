"""Arrays going into and coming out of attributes, without importing numpy.

They come in by the buffer protocol. They go out by numpy's array interface, since
a Python class can export a buffer only from 3.12 on.
"""

from __future__ import annotations

import math
import sys
from collections.abc import Sequence
from typing import Any

from .base import Type, is_array, is_bytes, require
from .numbers import fit_integer, wrap_integer
from .packing import (
    WORD_CODES,
    bit_width,
    byte_size,
    is_number_type,
    pack,
    pack_bits,
    scalar_of,
    unpack,
    unpack_bits,
)
from .scalar_types import (
    ComplexType,
    FloatType,
    IntegerType,
    Signedness,
    bf16,
    f16,
    f32,
    f64,
    i1,
)
from .shaped_types import RankedTensorType, ShapedType

_FLOATS: dict[str, Type] = {"e": f16, "f": f32, "d": f64}
_FLOATS |= {"Zf": ComplexType(f32), "Zd": ComplexType(f64)}
# The types of the package ml_dtypes, whose arrays export no buffer.
_BY_DTYPE_NAME: dict[str, Type] = {
    f"float{cls.KEYWORD[1]}_{cls.KEYWORD[2:].lower()}": cls()
    for cls in FloatType.__subclasses__()
    if "E" in getattr(cls, "KEYWORD", "")
}
_BY_DTYPE_NAME |= {"bfloat16": bf16, "int2": IntegerType(2), "int4": IntegerType(4)}
_BY_DTYPE_NAME |= {f"uint{n}": IntegerType(n, Signedness.UNSIGNED) for n in (2, 4)}
_TRUTH = bytes([0] + [1] * 255)


class Packed:
    """The elements of an array, in row-major order and little-endian."""

    def __init__(self, element_type: Type, shape: tuple[int, ...], data: bytes) -> None:
        self.element_type = element_type
        self.shape = shape
        self.data = data

    def values(self) -> tuple[Any, ...]:
        return unpack(self.data, self.element_type)


def read_array(source: Any) -> Packed:
    """A copy of the elements of a buffer, or of what numpy can make an array of."""
    if hasattr(source, "__array__"):
        source = source.__array__()
        if kind := _BY_DTYPE_NAME.get(source.dtype.name):
            bits = read_array(source.view(f"u{source.itemsize}"))
            return Packed(kind, bits.shape, _as_bits_of(bits, kind))
    try:
        view = memoryview(source)
    except (TypeError, ValueError):
        found = getattr(source, "dtype", type(source).__name__)
        raise TypeError(f"expected a buffer of numbers, not {found}") from None
    with view:
        element = _element_type(view)
        data = source if type(source) is bytes else view.tobytes()
        order = view.format[0]
        if order in ">!" or (order != "<" and sys.byteorder == "big"):
            from array import array

            words = array(WORD_CODES[byte_size(scalar_of(element))], data)
            words.byteswap()
            data = words.tobytes()
        if element is i1:
            data = data.translate(_TRUTH)
        return Packed(element, view.shape or (), data)


def pack_values(values: Any, element: Type, type: ShapedType | None = None) -> bytes:
    """Packs a sequence of numbers, or an array that is flat or of the type's shape."""
    if is_bytes(values) and (bit_width(element) != 8 or isinstance(element, FloatType)):
        raise TypeError(
            f"'values' must hold numbers of '{element}', not bytes; "
            "DenseElementsAttr.from_buffer reads those"
        )
    if not is_array(values):
        return pack(values, element)
    packed = read_array(values)
    if type is not None:
        require_shape(packed.shape, type)
    elif len(packed.shape) != 1:
        raise ValueError(f"expected a flat array, not one of shape {packed.shape}")
    if packed.element_type is element:
        return packed.data
    return pack(packed.values(), element)


def flattened(values: Any, type: ShapedType) -> Any:
    """The items of lists that are nested in the type's shape; other values stay."""
    rows = (list, tuple)
    is_nested = isinstance(values, rows) and values and isinstance(values[0], rows)
    if not is_nested or isinstance(type.element_type, ComplexType):  # Those are pairs.
        return values
    level = [values]
    for size in type.shape:
        if not all(isinstance(row, rows) and len(row) == size for row in level):
            raise ValueError(f"the nested lists do not have the shape of '{type}'")
        level = [item for row in level for item in row]
    return level


def typed_buffer(source: object, type: Type | None) -> tuple[ShapedType, bytes]:
    """The type and the bytes for `from_buffer`, which converts no number."""
    packed = read_array(source)
    if type is None:
        type = packed.element_type
    shaped = require(type, Type, "type")
    element = shaped.element_type if isinstance(shaped, ShapedType) else shaped
    if not is_number_type(element):
        raise TypeError(f"a buffer cannot hold elements of '{element}'")
    size = byte_size(element)
    if is_bytes(source) and size > 1:
        count, rest = divmod(len(packed.data), size)
        if rest:
            raise ValueError(f"{len(packed.data)} bytes are no elements of '{element}'")
        packed = Packed(element, (count,), packed.data)
    elif packed.element_type is not element:
        packed = Packed(element, packed.shape, _as_bits_of(packed, element))
    if not isinstance(shaped, ShapedType):
        return RankedTensorType(packed.shape, element), packed.data
    require_shape(packed.shape, shaped)
    return shaped, packed.data


def require_shape(shape: tuple[int, ...], type: ShapedType) -> None:
    """A flat array fits any shape; another must have the type's own."""
    if len(shape) > 1 and shape != type.shape:
        raise ValueError(f"an array of shape {shape} does not fit '{type}'")


def array_interface(element: Type, shape: Sequence[int], data: bytes) -> dict[str, Any]:
    """What `numpy.asarray` needs to show the data, of which a splat has one element."""
    scalar, shape = scalar_of(element), tuple(shape)
    size = byte_size(scalar)
    is_splat = len(data) == byte_size(element) and math.prod(shape) != 1
    strides: tuple[int, ...] = (0,) * len(shape)
    if size > 8:
        raise TypeError(f"numpy has no type for elements of '{element}'")
    if element in _FLOATS.values():
        kind, size = "f" if scalar is element else "c", byte_size(element)
    else:
        is_unsigned = isinstance(scalar, IntegerType) and scalar.is_unsigned
        kind = "u" if is_unsigned or isinstance(scalar, FloatType) else "i"
        if scalar is i1:
            kind = "b"
        elif size not in WORD_CODES or (kind == "i" and bit_width(scalar) != 8 * size):
            data, size = _widened(data, scalar)
        if scalar is not element:
            shape, strides = (*shape, 2), (*strides, size)
    return {
        "version": 3,
        "typestr": f"<{kind}{size}",
        "shape": shape,
        "strides": strides if is_splat else None,
        "data": data,
    }


def _element_type(view: memoryview) -> Type:
    code = view.format.lstrip("@=<>!")
    if code == "?":
        return i1
    if code in _FLOATS:
        return _FLOATS[code]
    if len(code) == 1 and code in "bhilqnBHILQN":
        signedness = Signedness.UNSIGNED if code.isupper() else Signedness.SIGNLESS
        return IntegerType(8 * view.itemsize, signedness)
    raise TypeError(f"MLIR has no type for elements of the format '{view.format}'")


def _as_bits_of(packed: Packed, element: Type) -> bytes:
    """The integers of an array, taken as the bits of another type of their size."""
    given, data = packed.element_type, packed.data
    size, width = byte_size(element), bit_width(element)
    if (
        not isinstance(given, IntegerType)
        or isinstance(element, ComplexType)
        or byte_size(given) != word_size(size)
    ):
        raise TypeError(
            f"the buffer holds '{given}', not '{element}' or its bits; "
            "DenseElementsAttr(type, values) converts numbers"
        )
    if width == 8 * byte_size(given):
        return data
    # The spare bits may only repeat the sign.
    numbers = unpack(bytes(set(data)), given) if size == 1 else packed.values()
    for number in numbers:
        fit_integer(number, IntegerType(width))
    if size == 1:
        return data.translate(pack_bits(range(256), element))
    return pack_bits(numbers, element)


def _widened(data: bytes, scalar: Type) -> tuple[bytes, int]:
    """Elements of an odd width in the next size that numpy has, and that size."""
    size = word_size(byte_size(scalar))
    words: Sequence[int] = range(256) if size == 1 else unpack_bits(data, scalar)
    if not isinstance(scalar, FloatType):
        words = [wrap_integer(word, scalar) for word in words]
    wide = pack_bits(words, IntegerType(8 * size))
    return data.translate(wide) if size == 1 else wide, size


def word_size(size: int) -> int:
    """The least power of two that is at least `size`."""
    return 1 << (size - 1).bit_length()
