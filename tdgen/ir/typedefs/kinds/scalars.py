"""Parameters that are numbers, strings, enums and affine maps."""

# Constants stand in for the properties of the base.
# pyright: reportIncompatibleMethodOverride=false, reportAssignmentType=false

from __future__ import annotations

from collections.abc import Hashable
from typing import TYPE_CHECKING, Any, TypeVar

from ... import data
from ...data.base import plain_scalar
from ...data.printer import AttributePrinter
from ...deferred import DeferredSibling
from ...text import lookahead
from ..enums import IntFlag, Spelled
from .base import ParameterKind, Tokens, mismatch

if TYPE_CHECKING:
    from ...data import affine_map
    from ...text.parsing.attribute_parser import AttributeParser
else:
    affine_map = DeferredSibling("..data.affine_map", globals())

E = TypeVar("E", bound=Spelled)


class Integer(ParameterKind[int]):
    """A signed integer, or one of any size if it has no width."""

    starts = lookahead.INTEGER

    def __init__(self, width: int = 0) -> None:
        self.width = width

    def fits(self, value: int) -> bool:
        return not self.width or -1 <= value >> (self.width - 1) <= 0

    def convert(self, value: object) -> int:
        if not isinstance(value := plain_scalar(value), int):
            raise mismatch("an int", value)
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


class Bool(ParameterKind[bool]):
    starts = lookahead.INTEGER
    _BIT = Unsigned(1)

    def convert(self, value: object) -> bool:
        if not isinstance(value := plain_scalar(value), int) or value not in (0, 1):
            raise mismatch("a bool", value)
        return bool(value)

    def parse(self, parser: AttributeParser) -> bool:
        return bool(self._BIT.parse(parser))

    def parse_optional(self, parser: AttributeParser) -> bool | None:
        value = self._BIT.parse_optional(parser)
        return None if value is None else bool(value)

    def print(self, printer: AttributePrinter, value: bool, qualified: bool) -> None:
        printer.write("true" if value else "false")


class Float(ParameterKind[float]):
    starts = lookahead.NUMBER
    needs_key = True

    def __init__(self, type: data.FloatType) -> None:
        self.type = type

    def convert(self, value: object) -> float:
        if not isinstance(value := plain_scalar(value), int | float):
            raise mismatch("a float", value)
        return data.FloatAttr(float(value), self.type).value

    def parse(self, parser: AttributeParser) -> float:
        return parser.parse_float(self.type)

    def print(self, printer: AttributePrinter, value: float, qualified: bool) -> None:
        printer.print_float(value, self.type)

    def key(self, value: Any) -> Hashable:
        # By its bits: -0.0 is not 0.0, and a NaN is itself.
        return data.FloatAttr(value, self.type).bits


class String(ParameterKind[str]):
    starts = frozenset('"')

    def convert(self, value: object) -> str:
        if not isinstance(value, str):
            raise mismatch("a str", value)
        return value

    def parse(self, parser: AttributeParser) -> str:
        return parser.parse_string()

    def parse_optional(self, parser: AttributeParser) -> str | None:
        return parser.parse_optional_string()

    def print(self, printer: AttributePrinter, value: str, qualified: bool) -> None:
        printer.print_string(value)


class Enum(ParameterKind[E]):
    takes = frozenset({lookahead.ANY_KEYWORD, '"'})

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
        if isinstance(value, IntFlag) and not value._quoted:
            end_flags(printer, value)

    @property
    def starts(self) -> Tokens:
        return frozenset({*self.enum._values, '"'})

    def print_generic(self, printer: AttributePrinter, value: E) -> None:
        printer.print_string(value.spelling)

    def parse_generic(self, parser: AttributeParser) -> E:
        return self.enum.from_spelling(parser.parse_string())


class BareEnum(Enum[E]):
    """An `EnumParameter`, whose flags are listed without quotes."""

    def parse(self, parser: AttributeParser) -> E:
        return self.enum.parse_bare(parser)

    def print(self, printer: AttributePrinter, value: E, qualified: bool) -> None:
        value.print_bare(printer)
        if isinstance(value, IntFlag):
            end_flags(printer, value)


def end_flags(printer: AttributePrinter, flags: IntFlag) -> None:
    """Follows flags without quotes, which go on at their separator."""
    lookahead.avoid(printer, "|" if "|" in flags._separator else ",")


class Map(ParameterKind["affine_map.AffineMap"]):
    starts = frozenset("(")

    def convert(self, value: object) -> affine_map.AffineMap:
        if not isinstance(value, affine_map.AffineMap):
            raise mismatch("an AffineMap", value)
        return value

    def parse(self, parser: AttributeParser) -> affine_map.AffineMap:
        return parser.parse_affine_map()
