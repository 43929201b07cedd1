"""Numbers packed into little-endian bytes, as dense attributes store them."""

from __future__ import annotations

import math
import struct
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import cache, lru_cache
from typing import Any

from ..limits import MAX_VALUE_BITS, MAX_WIDE_BYTES, TOO_WIDE
from .base import Type, plain_scalar
from .numbers import (
    FloatAttr,
    IntegerAttr,
    fit_integer,
    float_bits,
    integer_width,
    wrap_integer,
)
from .scalar_types import (
    ComplexType,
    FloatType,
    IndexType,
    IntegerType,
    f16,
    f32,
    f64,
    i1,
)
from .spelling import decimal_text

WORD_CODES = {1: "B", 2: "H", 4: "I", 8: "Q"}
_FLOAT_CODES: dict[Type, str] = {f16: "e", f32: "f", f64: "d"}


def is_number_type(type: Type) -> bool:
    return isinstance(type, (IntegerType, IndexType, FloatType, ComplexType))


def scalar_of(type: Type) -> Type:
    return type.element_type if isinstance(type, ComplexType) else type


def bit_width(scalar: Type) -> int:
    return scalar.width if isinstance(scalar, FloatType) else integer_width(scalar)


@lru_cache(maxsize=256)
def byte_size(type: Type) -> int:
    """The bytes that one element takes; even one of no width takes a byte."""
    width = bit_width(scalar_of(type))
    if width > MAX_VALUE_BITS:
        raise ValueError(TOO_WIDE)
    return ((width + 7) // 8 or 1) * (2 if isinstance(type, ComplexType) else 1)


def pack_bits(words: Sequence[int], type: Type) -> bytes:
    """Packs bit patterns; a complex element is two of them."""
    scalar = scalar_of(type)
    size, mask = byte_size(scalar), (1 << bit_width(scalar)) - 1
    if size in WORD_CODES:
        return struct.pack(
            f"<{len(words)}{WORD_CODES[size]}", *[w & mask for w in words]
        )
    if size > 16 and size * len(words) > MAX_WIDE_BYTES:
        raise ValueError(f"elements of '{type}' take more than {MAX_WIDE_BYTES} bytes")
    return b"".join([(word & mask).to_bytes(size, "little") for word in words])


def unpack_bits(data: bytes, type: Type) -> Sequence[int]:
    scalar = scalar_of(type)
    size, width = byte_size(scalar), bit_width(scalar)
    words: Sequence[int]
    if size in WORD_CODES:
        words = struct.unpack(f"<{len(data) // size}{WORD_CODES[size]}", data)
    else:
        starts = range(0, len(data), size)
        words = [int.from_bytes(data[i : i + size], "little") for i in starts]
    mask = (1 << width) - 1
    return words if width == 8 * size else [word & mask for word in words]


def pack(values: Iterable[Any], type: Type) -> bytes:
    """Packs numbers or their attributes; a complex element may be a pair."""
    scalar = scalar_of(type)
    if scalar is type:
        numbers: list[Any] = list(values)
    else:
        numbers = [part for value in values for part in _pair(plain_scalar(value))]
    kinds = {number.__class__ for number in numbers}
    if kinds == {int} and not isinstance(scalar, FloatType):
        fit_integer(min(numbers), scalar)
        fit_integer(max(numbers), scalar)
        return pack_bits(numbers, type)
    # `struct` refuses numbers that overflow, and drops the payload of a NaN.
    if kinds == {float} and scalar in _FLOAT_CODES and not _has_nan(numbers):
        with suppress(OverflowError):
            return struct.pack(f"<{len(numbers)}{_FLOAT_CODES[scalar]}", *numbers)
    return pack_bits([_bits(number, scalar) for number in numbers], type)


def unpack(data: bytes, type: Type) -> tuple[Any, ...]:
    """Python numbers: bools for i1, `complex` or pairs of ints for complex types."""
    scalar = scalar_of(type)
    values = _unpack_scalars(data, scalar)
    if scalar is type:
        return values
    if isinstance(scalar, FloatType):
        return tuple(map(complex, values[::2], values[1::2]))
    return tuple(zip(values[::2], values[1::2], strict=True))


def element_texts(data: bytes, type: Type) -> list[str]:
    scalar = scalar_of(type)
    words = unpack_bits(data, type)
    if isinstance(scalar, FloatType):
        texts = [scalar.FORMAT.text(word) for word in words]
    elif bit_width(scalar) == 1:
        texts = ["true" if word else "false" for word in words]
    else:
        texts = [decimal_text(wrap_integer(word, scalar)) for word in words]
    if scalar is type:
        return texts
    return [f"({texts[i]},{texts[i + 1]})" for i in range(0, len(texts), 2)]


def _unpack_scalars(data: bytes, scalar: Type) -> tuple[Any, ...]:
    size = byte_size(scalar)
    if isinstance(scalar, FloatType):
        if code := _FLOAT_CODES.get(scalar):
            values = struct.unpack(f"<{len(data) // size}{code}", data)
            if not _has_nan(values):
                return values
        # A narrow format has few values.
        return tuple(map(cache(scalar.FORMAT.to_float), unpack_bits(data, scalar)))
    if scalar is i1:
        return tuple(map(bool, unpack_bits(data, scalar)))
    if size in WORD_CODES and bit_width(scalar) == 8 * size:
        is_unsigned = isinstance(scalar, IntegerType) and scalar.is_unsigned
        code = WORD_CODES[size] if is_unsigned else WORD_CODES[size].lower()
        return struct.unpack(f"<{len(data) // size}{code}", data)
    return tuple([wrap_integer(word, scalar) for word in unpack_bits(data, scalar)])


def _has_nan(numbers: Iterable[float]) -> bool:
    return any(map(math.isnan, numbers))


def _bits(value: object, scalar: Type) -> int:
    if isinstance(value, IntegerAttr | FloatAttr):
        if value.type is not scalar:
            raise TypeError(f"'values' must hold elements of '{scalar}', not {value}")
        return value.bits if isinstance(value, FloatAttr) else value.value
    if isinstance(scalar, FloatType):
        return float_bits(value, scalar)
    return fit_integer(value, scalar)


def _pair(value: object) -> Sequence[object]:
    if isinstance(value, (complex, float, int)):
        return value.real, value.imag
    if isinstance(value, (tuple, list)) and len(value) == 2:
        return value
    raise TypeError(f"'values' must hold complex numbers or pairs, not {value!r}")
