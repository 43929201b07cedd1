"""The syntax of the builtin attributes, chosen by their first token."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...data import (
    DYNAMIC,
    ArrayAttr,
    Attribute,
    BoolAttr,
    DictionaryAttr,
    StringAttr,
    SymbolRefAttr,
    Type,
    TypeAttr,
    UnitAttr,
)
from ...deferred import DeferredSibling
from ..words import KEYWORDS
from .base import ParserBase
from .dialect_symbols import parse_dialect_attribute
from .locations import parse_location_body
from .numbers import parse_dense_array, parse_number

if TYPE_CHECKING:
    from ...data import affine_map
    from . import affine, elements
else:
    elements = DeferredSibling("elements", globals())
    affine_map = DeferredSibling("..data.affine_map", globals())
    affine = DeferredSibling("affine", globals())

NUMBER_STARTS = frozenset("-0123456789")


def parse_attribute(parser: ParserBase, type: Type | None) -> Attribute:
    position = parser.position
    first = parser.text[position : position + 1]
    if first in NUMBER_STARTS and not parser.peek("->"):
        return parse_number(parser, type)
    if first == "#" and not parser.peek("#-}"):
        return parse_dialect_attribute(parser, type)
    if first == '"':
        text = parser.parse_string()
        if type is None and parser.accept(":"):
            type = parser.parse_type()
        return StringAttr(text, type)
    if first == "@":
        return _parse_symbol_ref(parser)
    if parser.accept("["):
        return ArrayAttr(parser.parse_list(parser.parse_attribute, close="]"))
    if parser.peek("{"):
        return DictionaryAttr(parser.parse_optional_attr_dict())
    if word := parser.parse_optional_keyword(KEYWORDS):
        return _parse_after_keyword(parser, word, type, position)
    value = parser.parse_optional_type()
    if value is None:
        raise parser.wrong_token("expected attribute value")
    return TypeAttr(value)


def _parse_after_keyword(
    parser: ParserBase, word: str, type: Type | None, position: int
) -> Attribute:
    match word:
        case "true" | "false":
            return BoolAttr(word == "true")
        case "unit":
            return UnitAttr()
        case "array":
            return parse_dense_array(parser)
        case "dense":
            return elements.parse_dense(parser, type, position)
        case "sparse":
            return elements.parse_sparse(parser, type, position)
        case "dense_resource":
            return elements.parse_dense_resource(parser, type)
        case "affine_map":
            parser.expect("<", "expected '<' in affine map")
            map = parser.parse_affine_map()
            parser.expect(">", "expected '>' in affine map")
            return affine_map.AffineMapAttr(map)
        case "affine_set":
            parser.expect("<", "expected '<' in integer set")
            set = parser.parse_integer_set()
            parser.expect(">", "expected '>' in integer set")
            return affine_map.IntegerSetAttr(set)
        case "strided":
            return _parse_strided(parser)
        case "distinct":
            return _parse_distinct(parser, type, position)
    parser.expect("(", "expected '(' in inline location")
    location = parse_location_body(parser)
    parser.expect(")", "expected ')' in inline location")
    return location


def parse_affine_map(parser: ParserBase) -> affine_map.AffineMap:
    position = parser.position
    parsed = affine.AffineParser(parser).parse_map_or_set()
    if not isinstance(parsed, affine_map.AffineMap):
        raise parser.error("expected AffineMap, but got IntegerSet", position)
    return parsed


def parse_integer_set(parser: ParserBase) -> affine_map.IntegerSet:
    position = parser.position
    parsed = affine.AffineParser(parser).parse_map_or_set()
    if not isinstance(parsed, affine_map.IntegerSet):
        raise parser.error("expected IntegerSet, but got AffineMap", position)
    return parsed


def _parse_symbol_ref(parser: ParserBase) -> Attribute:
    root, nested = parser.parse_symbol_name(), []
    while parser.peek(":"):
        position = parser.position
        if not (parser.accept(":") and parser.accept(":")):
            parser.position = position
            break
        if not parser.peek("@"):
            raise parser.error("expected nested symbol reference identifier")
        nested.append(parser.parse_symbol_name())
    return SymbolRefAttr(root, nested)


def _parse_strided(parser: ParserBase) -> Attribute:
    def parse_size() -> int:
        if parser.accept("?"):
            return DYNAMIC
        position = parser.position
        sign = -1 if parser.accept("-") else 1
        size = parser.parse_optional_unsigned(63)
        if size is None:
            raise parser.error("expected a 64-bit signed integer or '?'", position)
        return sign * size

    parser.expect("<", "expected '<' after 'strided'")
    strides = parser.parse_list(parse_size, "[", "]")
    if parser.accept(">"):
        return affine_map.StridedLayoutAttr(0, strides)
    parser.expect(",")
    if not parser.accept_keyword("offset"):
        raise parser.wrong_token("expected 'offset' after comma")
    parser.expect(":", "expected ':' after 'offset'")
    offset = parse_size()
    parser.expect(">")
    return affine_map.StridedLayoutAttr(offset, strides)


def _parse_distinct(parser: ParserBase, type: Type | None, position: int) -> Attribute:
    parser.expect("[", "expected '[' after 'distinct'")
    if not parser.at_integer:
        raise parser.wrong_token("expected distinct ID")
    number = parser.parse_integer()
    if number >> 64:
        raise parser.error("expected an unsigned 64-bit integer")
    parser.expect("]", "expected ']' to close distinct ID")
    parser.expect("<", "expected '<' after distinct ID")
    referenced: Attribute = UnitAttr()
    if not parser.accept(">"):
        referenced = parser.parse_attribute(type)
        parser.expect(">", "expected '>' to close distinct attribute")
    known = parser.distinct(number, referenced)
    if known.referenced != referenced:
        message = "referenced attribute does not match previous definition: "
        raise parser.error(f"{message}{known.referenced}", position)
    return known
