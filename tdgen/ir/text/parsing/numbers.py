"""The syntax of number attributes and dense arrays."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...data import (
    Attribute,
    BoolAttr,
    DenseArrayAttr,
    FloatAttr,
    FloatType,
    IntegerAttr,
    IntegerType,
    Type,
    f64,
    i1,
    i64,
    index,
)
from ...data.dense_arrays import dense_array, verify_array_element
from ...data.numbers import integer_width, wrap_integer
from ...deferred import DeferredSibling
from .base import ParserBase

if TYPE_CHECKING:
    from ...data import packing
else:
    packing = DeferredSibling("..data.packing", globals())


def literal_integer(magnitude: int, negative: bool, type: Type) -> int | None:
    """The value of a literal in an integer or index type, or None if out of range."""
    width = integer_width(type)
    if negative:
        fits = magnitude and (magnitude - 1).bit_length() < width
        return wrap_integer(-magnitude, type) if fits else None
    if magnitude.bit_length() < width or not magnitude:
        return magnitude
    if magnitude >> width or not isinstance(type, IntegerType) or type.is_signed:
        return None
    return wrap_integer(magnitude, type)


def is_unsigned(type: Type) -> bool:
    return isinstance(type, IntegerType) and type.is_unsigned


def parse_number(parser: ParserBase, type: Type | None) -> Attribute:
    negative = parser.accept("-")
    position = parser.position
    spelling = parser.parse_optional_number()
    if spelling is None:
        raise parser.wrong_token("expected constant integer or floating point value")
    is_float = "." in spelling
    if type is None:
        type = parser.parse_type() if parser.accept(":") else f64 if is_float else i64
    if isinstance(type, FloatType):
        bits = parser.float_bits(spelling, negative, type, position)
        return FloatAttr._intern(bits, type)
    if is_float:
        raise parser.error("floating point value not valid for specified type")
    if not isinstance(type, IntegerType) and type is not index:
        raise parser.error("integer literal not valid for specified type", position)
    if negative and is_unsigned(type):
        message = "negative integer literal not valid for unsigned integer type"
        raise parser.error(message, position)
    value = literal_integer(parser.integer_value(spelling, position), negative, type)
    if value is None:
        raise parser.error("integer constant out of range for attribute", position)
    return BoolAttr(bool(value)) if type is i1 else IntegerAttr._intern(value, type)


def parse_dense_array(parser: ParserBase) -> DenseArrayAttr:
    parser.expect("<", "expected '<' after 'array'")
    position = parser.position
    type = parser.parse_type()
    try:
        verify_array_element(type)
    except ValueError as error:
        raise parser.error(str(error), position) from None
    if parser.accept(">"):
        return dense_array(type, b"")
    parser.expect(":", "expected ':' after dense array type")
    if isinstance(type, FloatType):
        words = parser.parse_list(lambda: parser.parse_float_bits(type))
    else:
        words = parser.parse_list(lambda: _parse_array_integer(parser, type))
    parser.expect(">", "expected '>' to close an array attribute")
    return dense_array(type, packing.pack_bits(words, type))


def parse_stripped_array(parser: ParserBase, type: Type) -> DenseArrayAttr:
    """`[1, 2]`, where the element type is known."""

    def parse_element() -> int:
        if isinstance(type, FloatType):
            return parser.parse_float_bits(type)
        position = parser.position
        value = parser.parse_integer()
        if (value if value >= 0 else ~value << 1) >> integer_width(type):
            raise parser.error("integer value too large", position)
        return value

    return dense_array(
        type, packing.pack_bits(parser.parse_list(parse_element, "[", "]"), type)
    )


def _parse_array_integer(parser: ParserBase, type: Type) -> int:
    negative = parser.accept("-")
    magnitude = parser.parse_optional_unsigned()
    if magnitude is None:
        if parser.peek_keyword() not in ("true", "false"):
            raise parser.error("expected integer literal")
        if integer_width(type) != 1:
            raise parser.error("expected i1 type for 'true' or 'false' values")
        return parser.parse_keyword() == "true"
    if integer_width(type) == 1:
        raise parser.error("expected 'true' or 'false' values for i1 type")
    value = literal_integer(magnitude, negative, type)
    if value is None:
        raise parser.error("integer constant out of range")
    return value
