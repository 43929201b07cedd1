"""Parameters that are types and attributes."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, TypeVar, cast

from ... import data
from ...data.base import plain_scalar
from ...data.dense_arrays import TypedDenseArrayAttr
from ...data.dialect_values import is_undeclared
from ...data.printer import AttributePrinter
from ...errors import Undecided
from ...text import lookahead
from ..enums import Spelled
from .base import ParameterKind, Tokens, has_self_type, mismatch
from .scalars import Enum

if TYPE_CHECKING:
    from ...text.parsing.attribute_parser import AttributeParser

N = TypeVar("N", bound=data.Type | data.Attribute)


class Instance(ParameterKind[N]):
    """A type or an attribute of one class."""

    def __init__(self, cls: type[N]) -> None:
        self.cls = cls
        self.is_type = issubclass(cls, data.Type)
        # As in C++, a class with a syntax of its own is written without its prefix.
        self.is_stripped = issubclass(cls, TypedDenseArrayAttr) or bool(
            getattr(cls, "MNEMONIC", "") or getattr(cls, "SYNTAX", ())
        )

    @property
    def starts(self) -> Tokens:
        if not self.is_stripped:
            return lookahead.TYPE if self.is_type else lookahead.ATTRIBUTE
        cls: Any = self.cls
        short = {"["} if issubclass(cls, TypedDenseArrayAttr) else cls._starts()
        return frozenset({*short, "!" if self.is_type else "#"})

    @property
    def takes(self) -> Tokens:
        return lookahead.TYPE if self.is_type else lookahead.OPTIONAL_ATTRIBUTE

    def convert(self, value: object) -> N:
        cls: Any = self.cls
        if isinstance(value, self.cls):
            return value
        if cls is data.StringAttr or cls is data.FlatSymbolRefAttr:
            is_shorthand = isinstance(value, str)
        elif cls is data.BoolAttr:
            is_shorthand = isinstance(plain_scalar(value), bool)
        else:
            kinds = [parameter.kind for parameter in getattr(cls, "PARAMETERS", ())]
            wraps_enum = len(kinds) == 1 and isinstance(kinds[0], Enum)
            is_shorthand = wraps_enum and isinstance(value, str | Spelled)
        if not is_shorthand:
            raise mismatch(cls.__name__, value)
        return cast(N, cast(Any, cls)(value))

    def parse(self, parser: AttributeParser) -> N:
        cls: Any = self.cls
        if self.is_stripped and not parser.peek("!" if self.is_type else "#"):
            if getattr(cls, "OPAQUE", False):
                raise Undecided(f"where the text of a {cls.__name__} ends")
            if self.is_type:
                return cast(N, parser.parse_stripped_type(cls))
            return cast(N, parser.parse_stripped_attribute(cls))
        return self.parse_generic(parser)

    def parse_generic(self, parser: AttributeParser) -> N:
        position = parser.position
        value = parser.parse_type() if self.is_type else parser.parse_attribute()
        return self.checked(value, parser, position)

    def parse_optional(self, parser: AttributeParser) -> N | None:
        position = parser.position
        value = (
            parser.parse_optional_type()
            if self.is_type
            else parser.parse_optional_attribute()
        )
        return None if value is None else self.checked(value, parser, position)

    def checked(self, value: object, parser: AttributeParser, position: int) -> N:
        if is_undeclared(value) and not isinstance(value, self.cls):
            raise Undecided(f"whether {value} is a {self.cls.__name__}")
        try:
            return self.convert(value)
        except (TypeError, ValueError):
            noun = "type" if self.is_type else "attribute"
            raise parser.error(f"invalid kind of {noun} specified", position) from None

    def print(self, printer: AttributePrinter, value: N, qualified: bool) -> None:
        # Opaque text needs its prefix, which shows a parser where it ends.
        is_text = getattr(value, "opaque_text", None) is not None
        if self.is_stripped and not (qualified or is_text or has_self_type(value)):
            printer.print_stripped(value)
        elif isinstance(value, data.Type):
            printer.print_type(value)
        else:
            printer.print_attribute(value)
            lookahead.end_attribute(printer, value)


class Implementing(Instance[N]):
    """A type or an attribute with an interface, which C++ can also attach later."""

    def __init__(self, cls: type[N], interface: str) -> None:
        super().__init__(cls)
        self.interface = interface

    def doubts(self, value: N) -> Iterable[Undecided]:
        if not value.has_trait(self.interface):
            yield Undecided(f"whether {value} implements {self.interface}")


class Satisfying(Instance[N]):
    """A type or an attribute of a class that only C++ has, as a hook tells it."""

    def __init__(self, cls: type[N], name: str, isa: Callable[[N], bool]) -> None:
        super().__init__(cls)
        self.name = name
        self.isa = isa

    def convert(self, value: object) -> N:
        member = super().convert(value)
        if not (is_undeclared(member) or self.isa(member)):
            raise mismatch(self.name, value)
        return member


class EnumInteger(Instance[data.IntegerAttr]):
    """An IntegerAttr that holds a case of an enum."""

    def __init__(self, enum: type[Spelled]) -> None:
        super().__init__(data.IntegerAttr)
        self.enum = enum
        self.type = data.IntegerType(enum._width)

    def convert(self, value: Any) -> data.IntegerAttr:
        is_stored = isinstance(value, data.IntegerAttr) and value.type is self.type
        case: Any = value.value if is_stored else value
        return data.IntegerAttr(int(self.enum.coerce(case)), self.type)
