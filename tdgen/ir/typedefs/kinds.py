"""The kinds of parameters: how each C++ type is checked, parsed and printed."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Mapping
from typing import TYPE_CHECKING, Any, Generic, TypeVar, cast

from .. import data
from ..data.dense_arrays import TypedDenseArrayAttr
from ..data.dialect_values import is_undeclared
from ..errors import Undecided
from .enums import Spelled

if TYPE_CHECKING:
    from ..text.parsing.attribute_parser import AttributeParser
    from ..text.printing.attribute_printer import AttributePrinter

T = TypeVar("T")
E = TypeVar("E", bound=Spelled)
N = TypeVar("N", bound=data.Type | data.Attribute)


def _mismatch(expected: str, value: object) -> TypeError:
    return TypeError(f"expected {expected}, not {type(value).__name__}")


class Kind(Generic[T]):
    holds_none = False  # None is a value, and does not stand for the default
    needs_key = False  # `==` does not tell its values apart as MLIR does

    def convert(self, value: object) -> T:
        """What is stored for `value`. Raises TypeError or ValueError."""
        raise NotImplementedError

    def parse(self, parser: AttributeParser) -> T:
        raise NotImplementedError

    def parse_optional(self, parser: AttributeParser) -> T | None:
        return self.parse(parser)

    def print(self, printer: AttributePrinter, value: T, qualified: bool) -> None:
        printer.write(str(value))

    def key(self, value: Any) -> Hashable:
        """Equal for two values exactly when they are the same to MLIR."""
        return cast(Hashable, value)

    def doubts(self, value: T) -> Iterable[Undecided]:
        """What could not be decided about whether `value` is of this kind."""
        return ()


class Integer(Kind[int]):
    """A signed integer, or one of any size if it has no width."""

    def __init__(self, width: int = 0) -> None:
        self.width = width

    def fits(self, value: int) -> bool:
        return not self.width or -1 <= value >> (self.width - 1) <= 0

    def convert(self, value: object) -> int:
        if not isinstance(value, int):
            raise _mismatch("an int", value)
        if not self.fits(value):
            kind = "an unsigned" if isinstance(self, Unsigned) else "a signed"
            raise ValueError(f"{value} is not {kind} {self.width}-bit integer")
        return int(value)

    def parse(self, parser: AttributeParser) -> int:
        value = self.parse_optional(parser)
        if value is None:
            raise parser.error("expected integer value")
        return value

    def parse_optional(self, parser: AttributeParser) -> int | None:
        position = parser.position
        value = parser.parse_optional_integer()
        if value is None:
            return None
        value = self.wrapped(value)
        if not self.fits(value):
            raise parser.error("integer value too large", position)
        return value

    def wrapped(self, value: int) -> int:
        return value


class Unsigned(Integer):
    def fits(self, value: int) -> bool:
        return value >> self.width == 0

    def wrapped(self, value: int) -> int:
        # MLIR counts four bits a digit, and lets a negative number wrap if those fit.
        if value < 0 and 4 * len(str(-value)) <= self.width:
            return value + (1 << self.width)
        return value


class Bool(Kind[bool]):
    _BIT = Unsigned(1)

    def convert(self, value: object) -> bool:
        if not isinstance(value, int) or value not in (0, 1):
            raise _mismatch("a bool", value)
        return bool(value)

    def parse(self, parser: AttributeParser) -> bool:
        return bool(self._BIT.parse(parser))

    def parse_optional(self, parser: AttributeParser) -> bool | None:
        value = self._BIT.parse_optional(parser)
        return None if value is None else bool(value)

    def print(self, printer: AttributePrinter, value: bool, qualified: bool) -> None:
        printer.write("true" if value else "false")


class Float(Kind[float]):
    needs_key = True

    def __init__(self, type: data.FloatType) -> None:
        self.type = type

    def convert(self, value: object) -> float:
        if not isinstance(value, int | float):
            raise _mismatch("a float", value)
        return data.FloatAttr(float(value), self.type).value

    def parse(self, parser: AttributeParser) -> float:
        return parser.parse_float(self.type)

    def print(self, printer: AttributePrinter, value: float, qualified: bool) -> None:
        printer.print_float(value, self.type)

    def key(self, value: Any) -> Hashable:
        # By its bits: -0.0 is not 0.0, and a NaN is itself.
        return data.FloatAttr(value, self.type).bits


class String(Kind[str]):
    def convert(self, value: object) -> str:
        if not isinstance(value, str):
            raise _mismatch("a str", value)
        return value

    def parse(self, parser: AttributeParser) -> str:
        return parser.parse_string()

    def parse_optional(self, parser: AttributeParser) -> str | None:
        return parser.parse_optional_string()

    def print(self, printer: AttributePrinter, value: str, qualified: bool) -> None:
        printer.print_string(value)


class Enum(Kind[E]):
    def __init__(self, enum: type[E]) -> None:
        self.enum = enum

    def convert(self, value: Any) -> E:
        return self.enum.coerce(value)

    def parse(self, parser: AttributeParser) -> E:
        return self.enum.parse(parser)

    def parse_optional(self, parser: AttributeParser) -> E | None:
        return self.enum.parse_optional(parser)

    def print(self, printer: AttributePrinter, value: E, qualified: bool) -> None:
        value.print(printer)


class BareEnum(Enum[E]):
    """An `EnumParameter`, whose flags are listed without quotes."""

    def parse(self, parser: AttributeParser) -> E:
        return self.enum.parse_bare(parser)

    def print(self, printer: AttributePrinter, value: E, qualified: bool) -> None:
        value.print_bare(printer)


class Map(Kind[data.AffineMap]):
    def convert(self, value: object) -> data.AffineMap:
        if not isinstance(value, data.AffineMap):
            raise _mismatch("an AffineMap", value)
        return value

    def parse(self, parser: AttributeParser) -> data.AffineMap:
        return parser.parse_affine_map()


class Instance(Kind[N]):
    """A type or an attribute of one class."""

    def __init__(self, cls: type[N]) -> None:
        self.cls = cls
        self.is_type = issubclass(cls, data.Type)
        # As in C++, a class with a syntax of its own is written without its prefix.
        self.is_stripped = issubclass(cls, TypedDenseArrayAttr) or bool(
            getattr(cls, "MNEMONIC", "") or getattr(cls, "SYNTAX", ())
        )

    def convert(self, value: object) -> N:
        cls: Any = self.cls
        if isinstance(value, self.cls):
            return value
        if cls is data.StringAttr or cls is data.FlatSymbolRefAttr:
            is_shorthand = isinstance(value, str)
        elif cls is data.BoolAttr:
            is_shorthand = isinstance(value, bool)
        else:
            kinds = [parameter.kind for parameter in getattr(cls, "PARAMETERS", ())]
            wraps_enum = len(kinds) == 1 and isinstance(kinds[0], Enum)
            is_shorthand = wraps_enum and isinstance(value, str | Spelled)
        if not is_shorthand:
            raise _mismatch(cls.__name__, value)
        return cast(N, cls(value))

    def parse(self, parser: AttributeParser) -> N:
        cls: Any = self.cls
        if self.is_stripped and not parser.peek("!" if self.is_type else "#"):
            if getattr(cls, "OPAQUE", False):
                raise Undecided(f"where the text of a {cls.__name__} ends")
            if self.is_type:
                return cast(N, parser.parse_stripped_type(cls))
            return cast(N, parser.parse_stripped_attribute(cls))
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
        if self.is_stripped and not qualified and not is_text:
            printer.print_stripped(value)
        elif isinstance(value, data.Type):
            printer.print_type(value)
        else:
            printer.print_attribute(value)


class Implementing(Instance[N]):
    """A type or an attribute with an interface, which C++ can also attach later."""

    def __init__(self, cls: type[N], interface: str) -> None:
        super().__init__(cls)
        self.interface = interface

    def doubts(self, value: N) -> Iterable[Undecided]:
        if not value.has_trait(self.interface):
            yield Undecided(f"whether {value} implements {self.interface}")


class EnumInteger(Instance[data.IntegerAttr]):
    """An IntegerAttr that holds a case of an enum."""

    def __init__(self, enum: type[Spelled]) -> None:
        super().__init__(data.IntegerAttr)
        self.enum = enum
        self.type = data.IntegerType(enum._width)

    def convert(self, value: Any) -> data.IntegerAttr:
        if isinstance(value, data.IntegerAttr) and value.type is self.type:
            value = value.value
        return data.IntegerAttr(int(self.enum.coerce(value)), self.type)


class Nullable(Kind[T | None]):
    """A type, an attribute or a map that C++ lets be null. Its text is never absent."""

    def __init__(self, kind: Kind[T]) -> None:
        self.kind = kind
        self.needs_key = kind.needs_key

    def convert(self, value: object) -> T | None:
        return None if value is None else self.kind.convert(value)

    def parse(self, parser: AttributeParser) -> T | None:
        return self.kind.parse(parser)

    def print(
        self, printer: AttributePrinter, value: T | None, qualified: bool
    ) -> None:
        if value is not None:
            self.kind.print(printer, value, qualified)

    def key(self, value: Any) -> Hashable:
        return None if value is None else self.kind.key(value)

    def doubts(self, value: T | None) -> Iterable[Undecided]:
        return () if value is None else self.kind.doubts(value)


class Optional(Nullable[T]):
    """A `std::optional`, which is None where the text has no such value."""

    holds_none = True

    def parse(self, parser: AttributeParser) -> T | None:
        return self.kind.parse_optional(parser)

    def print(
        self, printer: AttributePrinter, value: T | None, qualified: bool
    ) -> None:
        super().print(printer, value, True)


class Array(Kind[tuple[T, ...]]):
    """One or more values with commas between them, stored as a tuple."""

    def __init__(self, element: Kind[T]) -> None:
        self.element = element
        self.needs_key = element.needs_key

    def convert(self, value: object) -> tuple[T, ...]:
        if not isinstance(value, Iterable) or isinstance(value, str | Mapping | int):
            raise _mismatch("a sequence", value)
        return tuple(map(self.element.convert, value))

    def parse(self, parser: AttributeParser) -> tuple[T, ...]:
        return tuple(parser.parse_list(lambda: self.element.parse(parser)))

    def print(
        self, printer: AttributePrinter, value: tuple[T, ...], qualified: bool
    ) -> None:
        printer.print_list(value, lambda v: self.element.print(printer, v, qualified))

    def key(self, value: Any) -> Hashable:
        return tuple(map(self.element.key, value))

    def doubts(self, value: tuple[T, ...]) -> Iterable[Undecided]:
        return (doubt for item in value for doubt in self.element.doubts(item))


class Anything(Kind[Any]):
    """A C++ type that tdgen does not know. Hooks give it any hashable value."""

    needs_key = True

    def convert(self, value: object) -> Any:
        if isinstance(value, list):
            return tuple(map(self.convert, value))
        hash(value)
        return value

    def key(self, value: Any) -> Hashable:
        if isinstance(value, tuple):
            return type(value).__qualname__, *map(self.key, value)
        # Python takes 1, 1.0 and True for one key.
        return type(value).__qualname__, (
            value.hex() if isinstance(value, float) else value
        )
