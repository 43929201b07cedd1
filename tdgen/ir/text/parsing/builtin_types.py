"""The syntax of the builtin types."""

from __future__ import annotations

from collections.abc import Callable

from ...data import (
    Attribute,
    ComplexType,
    FloatType,
    IntegerType,
    MemRefType,
    RankedTensorType,
    Signedness,
    TupleType,
    Type,
    UnrankedMemRefType,
    UnrankedTensorType,
    VectorType,
)
from ...data.dialect_values import is_undeclared
from ...data.shaped_types import is_layout, is_memref_element, is_tensor_element
from ..words import INTEGER_TYPE, WORD_TYPES, is_type_keyword
from .base import ParserBase


def parse_keyword_type(parser: ParserBase) -> Type:
    word = parser.peek_keyword() or ""
    if not is_type_keyword(word):
        raise parser.wrong_token("expected non-function type")
    if match := INTEGER_TYPE.fullmatch(word):
        if len(match[2]) > 20 or int(match[2]) >> 32:
            raise parser.error("invalid integer width")
        type = IntegerType(int(match[2]), Signedness(match[1]))
        parser.parse_keyword()
        return type
    parser.parse_keyword()
    if word in WORD_TYPES:
        return WORD_TYPES[word]
    parser.expect("<", f"expected '<' in {word} type")
    return _PARSERS[word](parser)


def _parse_complex(parser: ParserBase) -> Type:
    position = parser.position
    element = parser.parse_type()
    parser.expect(">", "expected '>' in complex type")
    if not isinstance(element, (IntegerType, FloatType)):
        raise parser.error("invalid element type for complex", position)
    return ComplexType(element)


def _parse_tuple(parser: ParserBase) -> Type:
    if parser.accept(">"):
        return TupleType()
    types = parser.parse_type_list()
    parser.expect(">", "expected '>' in tuple type")
    return TupleType(types)


def _parse_shape(parser: ParserBase) -> list[int] | None:
    if parser.accept("*"):
        parser.expect("x", "expected 'x' in dimension list")
        return None
    return parser.parse_dimension_list()


def _parse_tensor(parser: ParserBase) -> Type:
    shape = _parse_shape(parser)
    position = parser.position
    element = parser.parse_type()
    encoding = parser.parse_optional_attribute() if parser.accept(",") else None
    parser.expect(">", "expected '>' in tensor type")
    if not is_tensor_element(element):
        raise parser.error("invalid tensor element type", position)
    if shape is not None:
        return RankedTensorType(shape, element, encoding)
    if encoding is not None:
        raise parser.error("cannot apply encoding to unranked tensor")
    return UnrankedTensorType(element)


def _parse_memref(parser: ParserBase) -> Type:
    shape = _parse_shape(parser)
    position = parser.position
    element = parser.parse_type()
    if not is_memref_element(element):
        raise parser.error("invalid memref element type", position)
    layout: Attribute | None = None
    space: Attribute | None = None

    def parse_layout_or_space() -> None:
        nonlocal layout, space
        attribute = parser.parse_attribute()
        # Only a layout may have something after it.
        if is_layout(attribute) or (is_undeclared(attribute) and parser.peek(",")):
            if shape is None:
                raise parser.error("cannot have affine map for unranked memref type")
            if space is not None:
                raise parser.error("expected memory space to be last in memref type")
            layout = attribute
        elif space is not None:
            raise parser.error("multiple memory spaces specified in memref type")
        else:
            space = attribute

    if not parser.accept(">"):
        parser.expect(",", "expected ',' or '>' in memref type")
        if parser.peek(">"):
            raise parser.wrong_token("expected list element")
        parser.parse_list(parse_layout_or_space, close=">")
    if shape is None:
        return UnrankedMemRefType(element, space)
    return MemRefType(shape, element, layout, space)


def _parse_vector(parser: ParserBase) -> Type:
    shape, scalable_dims = [], []
    while (scalable := parser.accept("[")) or parser.at_integer:
        shape.append(parser.parse_dimension())
        scalable_dims.append(scalable)
        if scalable:
            parser.expect("]", "missing ']' closing scalable dimension")
        parser.expect("x", "expected 'x' in dimension list")
    element = parser.parse_type()
    parser.expect(">", "expected '>' in vector type")
    return VectorType(shape, element, scalable_dims)


_PARSERS: dict[str, Callable[[ParserBase], Type]] = {
    "complex": _parse_complex,
    "memref": _parse_memref,
    "tensor": _parse_tensor,
    "tuple": _parse_tuple,
    "vector": _parse_vector,
}
