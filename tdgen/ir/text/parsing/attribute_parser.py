"""The parser of types and attributes, which hooks and the op parser build on."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from ...data import (
    Attribute,
    DialectAttribute,
    DialectType,
    FunctionType,
    Location,
    Type,
    UnitAttr,
)
from ...data.dense_arrays import TypedDenseArrayAttr
from ...deferred import DeferredSibling
from ..words import OPTIONAL_KEYWORDS, WORD_TYPES, is_type_keyword
from . import builtin_attributes
from .base import ParserBase
from .builtin_types import parse_keyword_type
from .dialect_symbols import (
    balanced_end,
    expand_aliases,
    parse_dialect_type,
    symbol_at,
)
from .guesses import LIKELY_ATTRIBUTE, LIKELY_TYPE
from .locations import DeferredLocation, parse_location_body
from .metadata import parse_file_metadata
from .numbers import parse_number, parse_stripped_array
from .scanner import DIGITS

if TYPE_CHECKING:
    from ...data import affine_expr, affine_map
    from . import affine
else:
    affine_map = DeferredSibling("..data.affine_map", globals())
    affine_expr = DeferredSibling("..data.affine_expr", globals())
    affine = DeferredSibling("affine", globals())

T = TypeVar("T")
TypeT = TypeVar("TypeT", bound=Type)
AttributeT = TypeVar("AttributeT", bound=Attribute)

# MLIR's names of the builtin types that syntax asks for.
_BUILTIN_NAMES = {
    "ComplexType": "complex",
    "FunctionType": "function",
    "IndexType": "index",
    "IntegerType": "integer",
    "MemRefType": "memref",
    "RankedTensorType": "tensor",
    "TupleType": "tuple",
    "UnrankedMemRefType": "unranked_memref",
    "UnrankedTensorType": "unranked_tensor",
    "VectorType": "vector",
}


class AttributeParser(ParserBase):
    """`parse_x` reads an x or raises ParseError; `parse_optional_x` may give None."""

    def __init__(self, text: str, **options: Any) -> None:
        super().__init__(text, **options)
        self._known_types = dict(WORD_TYPES)
        # By how each was read, with what type, and its text.
        self._known_attributes: dict[tuple[object, Type | None, str], Any] = {}

    def parse_type(self) -> Type:
        match = LIKELY_TYPE.match(self.text, self.position)
        if match is None:
            return self.nested(_parse_type, None)
        type = self._known_types.get(match[1])
        if type is not None:
            self.position = match.end()
            return type
        type = self.nested(_parse_type, None)
        if self.position == match.end():
            self._known_types[match[1]] = type
        return type

    def parse_optional_type(self) -> Type | None:
        if (
            self.peek("!")
            or self.peek("(")
            or is_type_keyword(self.peek_keyword() or "")
        ):
            return self.parse_type()
        return None

    def parse_type_of(self, cls: type[TypeT]) -> TypeT:
        position = self.position
        type = self.parse_type()
        return type if isinstance(type, cls) else self._of_kind(type, cls, position)

    def parse_type_list(self) -> list[Type]:
        """One or more types between commas."""
        types = [self.parse_type()]
        while self.accept(","):
            types.append(self.parse_type())
        return types

    def parse_parenthesized_types(self) -> list[Type]:
        self.expect("(")
        if self.accept(")"):
            return []
        types = self.parse_type_list()
        self.expect(")")
        return types

    def parse_result_types(self) -> list[Type]:
        """What follows an arrow: one type, or any number in parentheses."""
        return (
            self.parse_parenthesized_types() if self.peek("(") else [self.parse_type()]
        )

    def parse_optional_arrow_types(self) -> list[Type]:
        return self.parse_result_types() if self.accept("->") else []

    def parse_stripped_type(self, cls: type[TypeT]) -> TypeT:
        """A type of `cls`, which may lack its dialect and mnemonic."""
        position = self.position
        if self.peek("!") or not issubclass(cls, DialectType):
            return self.parse_type_of(cls)
        if cls.OPAQUE and self.peek("<"):
            value = cls.from_text(self.parse_balanced_text())
        else:
            value = self.nested(lambda parser, _: cls.parse(parser), None)
        return self._of_kind(value, cls, position)

    def parse_attribute(self, type: Type | None = None) -> Attribute:
        """With a `type`, a literal has that type and none follows it in the text."""
        if self.text[self.position : self.position + 1] in DIGITS:
            return self.nested(parse_number, type)
        attribute: Attribute = self._once(_parse_attribute, type)
        return attribute

    def _once(self, parse: Callable[[Any, Any], Any], type: Type | None) -> Any:
        """What `parse` reads here, which is remembered if its text is short and plain."""
        text = self.text
        match = LIKELY_ATTRIBUTE.match(text, self.position)
        if match is None:
            return parse(self, type)
        key, end = (parse, type, match[1]), match.end()
        # Unless a bracket has closed it, a colon may bring a type or more of a symbol.
        if text[end : end + 1] == ":" and key[2][-1] not in "]}":
            return parse(self, type)
        value = self._known_attributes.get(key)
        if value is not None:
            self.position = end
            return value
        value = parse(self, type)
        if self.position == end:
            self._known_attributes[key] = value
        return value

    def parse_optional_attribute(self, type: Type | None = None) -> Attribute | None:
        first = self.text[self.position : self.position + 1]
        word = self.peek_keyword() or ""
        if (
            (first and first in '"#@[!(')
            or (first in builtin_attributes.NUMBER_STARTS and not self.peek("->"))
            or self.peek("{")
            or word in OPTIONAL_KEYWORDS
            or is_type_keyword(word)
        ):
            return self.parse_attribute(type)
        return None

    def parse_attribute_of(
        self, cls: type[AttributeT], type: Type | None = None
    ) -> AttributeT:
        position = self.position
        return self._of_kind(self.parse_attribute(type), cls, position)

    def parse_stripped_attribute(
        self, cls: type[AttributeT], type: Type | None = None
    ) -> AttributeT:
        """An attribute of `cls`, which may lack its dialect and mnemonic."""
        position = self.position
        value: Attribute
        if self.peek("#"):
            value = self.parse_attribute(type)
        elif issubclass(cls, TypedDenseArrayAttr):
            value = self._once(parse_stripped_array, cls.ELEMENT_TYPE)
        elif not issubclass(cls, DialectAttribute):
            value = self.parse_attribute(type)
        elif cls.OPAQUE and self.peek("<"):
            value = cls.from_text(self.parse_balanced_text(), type)
        else:
            value = self.nested(cls.parse, type)
        return self._of_kind(value, cls, position)

    def _of_kind(self, value: Type | Attribute, cls: type[T], position: int) -> T:
        if isinstance(value, cls):
            return value
        if isinstance(value, Attribute):
            raise self.error("invalid kind of attribute specified", position)
        name = _BUILTIN_NAMES.get(cls.__name__)
        name = name and f"builtin.{name}"
        if issubclass(cls, DialectType):
            name = cls.MNEMONIC and f"{cls.DIALECT.NAME}.{cls.MNEMONIC}"
        detail = f": expected {name}, but found '{value}'" if name else ""
        raise self.error(f"invalid kind of type specified{detail}", position)

    def parse_optional_attr_dict(self) -> dict[str, Attribute]:
        return {**self._once(_parse_entries, None)} if self.peek("{") else {}

    def parse_optional_attr_dict_with_keyword(self) -> dict[str, Attribute]:
        if not self.accept_keyword("attributes"):
            return {}
        if not self.peek("{"):
            raise self.wrong_token("expected '{' in attribute dictionary")
        return self.parse_optional_attr_dict()

    def parse_affine_map(self) -> affine_map.AffineMap:
        """A map without `affine_map<...>` around it."""
        return builtin_attributes.parse_affine_map(self)

    def parse_affine_expr(
        self, names: Mapping[str, affine_expr.AffineExpr]
    ) -> affine_expr.AffineExpr:
        """An expression in which each of the `names` stands for its value."""
        reader = affine.AffineParser(self)
        reader.names.update(names)
        return reader.parse_expr()

    def parse_integer_set(self) -> affine_map.IntegerSet:
        """A set without `affine_set<...>` around it."""
        return builtin_attributes.parse_integer_set(self)

    def parse_balanced_text(self) -> str:
        """The next `<...>` as text, brackets included, with its aliases spelt out."""
        if not self.peek("<"):
            raise self.wrong_token("expected '<'")
        start, end = self.position, balanced_end(self)
        text = expand_aliases(self, start, end)
        self.advance(end)
        return text

    def parse_alias_definition(self) -> None:
        """`#name = attribute` or `!name = type`."""
        match = symbol_at(self.text, self.position)
        if match is None:
            raise self.error("expected an alias name")
        name, is_type = match[1], self.peek("!")
        kind = "type" if is_type else "attribute"
        if name in (self.type_aliases if is_type else self.attribute_aliases):
            raise self.error(f"redefinition of {kind} alias id '{name}'")
        if "." in name:
            raise self.error(
                f"{kind} names with a '.' are reserved for dialect-defined names"
            )
        self.advance(match.end())
        self.expect("=", f"expected '=' in {kind} alias definition")
        value: Type | Attribute
        if is_type:
            value = self.type_aliases[name] = self.parse_type()
        else:
            value = self.attribute_aliases[name] = self.parse_attribute()
        for check in value.unchecked:
            place = self.location(match.start())
            self.unchecked_aliases.append((match[0], check, place))

    def parse_file_metadata(self) -> None:
        parse_file_metadata(self)

    def parse_trailing_location(self) -> Location | DeferredLocation | None:
        """An optional `loc(...)`, whose alias may be defined further down."""
        if not self.accept_keyword("loc"):
            return None
        self.expect("(", "expected '(' in location")
        location: Location | DeferredLocation
        match = symbol_at(self.text, self.position) if self.peek("#") else None
        if match is None or "." in match[1]:
            location = parse_location_body(self)
        else:
            location = DeferredLocation(match[1], self.position)
            self.advance(match.end())
            if location.name in self.attribute_aliases:
                location = self.resolve_location(location)
        self.expect(")", "expected ')' in location")
        return location

    def resolve_location(self, deferred: DeferredLocation) -> Location:
        value = self.attribute_aliases.get(deferred.name)
        if isinstance(value, Location):
            return value
        message = f"expected location, but found '{value}'"
        if value is None:
            message = "operation location alias was never defined"
        raise self.error(message, deferred.position)


def _parse_attribute(parser: AttributeParser, type: Type | None) -> Attribute:
    return parser.nested(builtin_attributes.parse_attribute, type)


def _parse_entries(parser: AttributeParser, _: None) -> dict[str, Attribute]:
    entries: dict[str, Attribute] = {}
    parser.expect("{")
    if parser.accept("}"):
        return entries
    while True:
        position = parser.position
        name = parser.parse_optional_keyword() or parser.parse_optional_string()
        if name is None:
            raise parser.wrong_token("expected attribute name")
        if not name:
            raise parser.error("expected valid attribute name", position)
        if name in entries:
            message = f"duplicate key '{name}' in dictionary attribute"
            raise parser.error(message, position)
        entries[name] = parser.parse_attribute() if parser.accept("=") else UnitAttr()
        if not parser.accept(","):
            parser.expect("}", "expected '}' in attribute dictionary")
            return entries


def _parse_type(parser: AttributeParser, _: None) -> Type:
    if parser.peek("!"):
        return parse_dialect_type(parser)
    if not parser.peek("("):
        return parse_keyword_type(parser)
    inputs = parser.parse_parenthesized_types()
    parser.expect("->", "expected '->' in function type")
    return FunctionType(inputs, parser.parse_result_types())
