"""The syntax of `dense<...>`, `sparse<...>` and `dense_resource<...>`."""

from __future__ import annotations

from ...data import (
    Attribute,
    ComplexType,
    FloatType,
    RankedTensorType,
    ShapedType,
    Type,
    i64,
)
from ...data.elements import (
    DenseElementsAttr,
    SparseElementsAttr,
    dense_elements,
    dense_from_buffer,
    static_shape,
)
from ...data.packing import bit_width, is_number_type, pack_bits, scalar_of
from ...data.resources import DenseResourceElementsAttr
from ...deferred import deferred_pattern
from ...limits import MAX_NESTING, TOO_DEEP
from ...stack import extra_stack
from ..words import NUMBER, SKIP
from .base import ParserBase
from .metadata import hex_bytes, parse_prefixed_string, parse_resource
from .numbers import is_unsigned, literal_integer

# Position, whether a minus precedes it, and spelling; a string keeps its first quote.
Token = tuple[int, bool, str]

_FURTHER_NUMBER = deferred_pattern(
    rf",{SKIP}(-?)({NUMBER}|(?<!-)(?:true|false)(?![\w$.])){SKIP}"
)


class Literal:
    """The elements as written, which mean something only once the type is known."""

    def __init__(self, parser: ParserBase) -> None:
        self.parser = parser
        self.tokens: list[Token] = []
        self.shape: list[int] = []
        # A lone string that may be hex, in two parts, as it can be too large to copy.
        self.lone_string: tuple[str, str] | None = None

    def parse(self, allow_hex: bool) -> None:
        if allow_hex and self.parser.peek('"'):
            self.tokens.append((self.parser.position, False, '"'))
            self.lone_string = parse_prefixed_string(self.parser)
        elif self.parser.peek("["):
            with extra_stack(MAX_NESTING):
                self.shape = self._parse_nested(0)
        else:
            self._parse_element()

    def _parse_nested(self, depth: int) -> list[int]:
        parser = self.parser
        if depth > MAX_NESTING:
            raise parser.error(TOO_DEEP)
        if not parser.accept("["):
            self._parse_element()
            return []
        if parser.accept("]"):
            return [0]
        shape = self._parse_nested(depth + 1)
        count = 1
        while True:
            if not shape:
                count += self._parse_further_numbers()
            if not parser.accept(","):
                break
            count += 1
            if self._parse_nested(depth + 1) != shape:
                raise parser.error(
                    "tensor literal is invalid; ranks are not consistent between "
                    "elements"
                )
        parser.expect("]")
        return [count, *shape]

    def _parse_further_numbers(self) -> int:
        """Takes the tokens of as many `, number` or `, true` as follow, and gives their count."""
        parser, tokens, before = self.parser, self.tokens, len(self.tokens)
        while found := _FURTHER_NUMBER.match(parser.text, parser.position):
            tokens.append((found.start(2), found[1] == "-", found[2]))
            parser.position = found.end()
        return len(tokens) - before

    def _parse_element(self) -> None:
        parser = self.parser
        if parser.accept("("):
            self._parse_scalar()
            parser.expect(",", "expected ',' between complex elements")
            self._parse_scalar()
            parser.expect(")", "expected ')' after complex elements")
        else:
            self._parse_scalar()

    def _parse_scalar(self) -> None:
        parser = self.parser
        negative = parser.accept("-")
        position = parser.position
        if spelling := parser.peek_number():
            parser.advance(position + len(spelling))
        elif negative:
            raise parser.error("expected integer or floating point literal")
        elif parser.peek('"'):
            spelling = '"' + parser.parse_string()
        elif not (spelling := parser.parse_optional_keyword(("true", "false"))):
            raise parser.error("expected element literal of primitive type")
        self.tokens.append((position, negative, spelling))

    def attribute(self, type: ShapedType, position: int) -> DenseElementsAttr:
        """The elements as values of `type`; `position` is where errors point."""
        try:
            return self._attribute(type)
        except ValueError as error:
            raise self.parser.error(str(error), position) from None

    def _attribute(self, type: ShapedType) -> DenseElementsAttr:
        element, tokens = type.element_type, self.tokens
        if self.lone_string is not None and is_number_type(element):
            data = hex_bytes(*self.lone_string)
            if data is None:
                message = "expected string containing hex digits starting with `0x`"
                raise self.parser.error(message, tokens[0][0])
            return dense_from_buffer(type, data)
        if self.shape and tuple(self.shape) != type.shape:
            raise ValueError(
                f"inferred shape of elements literal ({self.shape}) does not match "
                f"type ({list(type.shape)})"
            )
        if not tokens and type.num_elements:
            raise ValueError(
                f"parsed zero elements, but type ('{type}') expected at least 1"
            )
        parts = 2 if isinstance(element, ComplexType) else 1
        expected = parts * type.num_elements
        if len(tokens) != expected and (self.shape or len(tokens) != parts):
            raise ValueError(
                f"parsed {len(tokens)} elements, but type ('{type}') expected "
                f"{expected} elements"
            )
        if not is_number_type(element):
            return dense_elements(type, tuple(map(self._string, tokens)))
        scalar = scalar_of(element)
        if isinstance(scalar, FloatType):
            words = [self._float(token, scalar) for token in tokens]
        else:
            words = [self._integer(token, scalar) for token in tokens]
        return dense_elements(type, pack_bits(words, element))

    def _string(self, token: Token) -> str:
        position, _, spelling = token
        if spelling[0] != '"':
            raise self.parser.error(f"expected string token, got {spelling}", position)
        return "".join(self.lone_string or (spelling[1:],))

    def _float(self, token: Token, type: FloatType) -> int:
        position, negative, spelling = token
        if spelling[0] == '"':
            raise self.parser.error("expected floating point literal", position)
        return self.parser.float_bits(spelling, negative, type, position)

    def _integer(self, token: Token, type: Type) -> int:
        position, negative, spelling = token
        if negative and is_unsigned(type):
            message = "expected unsigned integer elements, but parsed negative value"
        elif spelling[0] == '"':
            message = "expected integer elements, but parsed string"
        elif "." in spelling:
            message = "expected integer elements, but parsed floating-point"
        elif spelling[0] in "tf":
            if bit_width(type) == 1:
                return spelling == "true"
            message = "expected i1 type for 'true' or 'false' values"
        else:
            magnitude = self.parser.integer_value(spelling, position)
            if (value := literal_integer(magnitude, negative, type)) is not None:
                return value
            message = "integer constant out of range for type"
        raise self.parser.error(message, position)


def parse_dense(parser: ParserBase, type: Type | None, position: int) -> Attribute:
    parser.expect("<", "expected '<' after 'dense'")
    literal = Literal(parser)
    if not parser.accept(">"):
        literal.parse(allow_hex=True)
        parser.expect(">")
    return literal.attribute(_parse_literal_type(parser, type), position)


def parse_sparse(parser: ParserBase, type: Type | None, position: int) -> Attribute:
    parser.expect("<", "Expected '<' after 'sparse'")
    indices, values = Literal(parser), Literal(parser)
    if not parser.accept(">"):
        indices.parse(allow_hex=False)
        parser.expect(",")
        values.parse(allow_hex=True)
        parser.expect(">")
    shaped = _parse_literal_type(parser, type)
    # A lone index stands for one row, and a lone value for all rows.
    rows = indices.shape or [min(len(indices.tokens), 1), shaped.rank]
    values_type = RankedTensorType(values.shape or rows[:1], shaped.element_type)
    return SparseElementsAttr(
        shaped,
        indices.attribute(RankedTensorType(rows, i64), position),
        values.attribute(values_type, position),
    )


def parse_dense_resource(parser: ParserBase, type: Type | None) -> Attribute:
    parser.expect("<", "expected '<' after 'dense_resource'")
    resource = parse_resource(parser)
    parser.expect(">")
    position = parser.position
    if type is None:
        parser.expect(":")
        position = parser.position
        type = parser.parse_type()
    if not isinstance(type, ShapedType):
        raise parser.error("`dense_resource` expected a shaped type", position)
    return DenseResourceElementsAttr(type, resource)


def _parse_literal_type(parser: ParserBase, type: Type | None) -> ShapedType:
    if type is None:
        parser.expect(":")
        type = parser.parse_type()
    return static_shape(type)
