"""Parameters that hold any number of values of another kind."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from ... import data
from ...data.printer import AttributePrinter
from ...deferred import deferred_pattern
from ...errors import Undecided
from ...text import lookahead
from ...text.words import KEYWORD, SKIP
from .base import ParameterKind, Tokens, is_next, mismatch

if TYPE_CHECKING:
    from ...text.parsing.attribute_parser import AttributeParser

T = TypeVar("T")

_COMMA = deferred_pattern(f"{SKIP},{SKIP}(?:({KEYWORD}){SKIP}=)?")


class Nullable(ParameterKind["T | None"]):
    """A type, an attribute or a map that C++ lets be null. Its text is never absent."""

    def __init__(self, kind: ParameterKind[T]) -> None:
        self.kind = kind
        self.needs_key = kind.needs_key
        self.has_syntax = kind.has_syntax

    def convert(self, value: object) -> T | None:
        return None if value is None else self.kind.convert(value)

    def parse(self, parser: AttributeParser) -> T | None:
        return self.kind.parse(parser)

    @property
    def starts(self) -> Tokens:
        return self.kind.starts

    def parse_generic(self, parser: AttributeParser) -> T | None:
        return None if parser.accept("?") else self.kind.parse_generic(parser)

    def print_generic(self, printer: AttributePrinter, value: T | None) -> None:
        if value is None:
            printer.write("?")
        else:
            self.kind.print_generic(printer, value)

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
        if value is None:
            lookahead.avoid(printer, *self.starts)
            return
        if value == ():
            printer.avoid(lookahead.anything)
        elif isinstance(value, data.Attribute):
            lookahead.avoid(printer, *lookahead.ATTRIBUTE - self.starts)
        self.kind.print(printer, value, True)

    @property
    def starts(self) -> Tokens:
        return self.kind.takes


class Array(ParameterKind[tuple[T, ...]]):
    """Values with commas between them, stored as a tuple."""

    def __init__(self, element: ParameterKind[T]) -> None:
        self.element = element
        self.needs_key = element.needs_key
        self.has_syntax = element.has_syntax

    def convert(self, value: object) -> tuple[T, ...]:
        if not isinstance(value, Iterable) or isinstance(value, str | Mapping | int):
            raise mismatch("a sequence", value)
        return tuple(map(self.element.convert, value))

    def parse(self, parser: AttributeParser) -> tuple[T, ...]:
        if not is_next(parser, self.starts):
            return ()
        items = [self.element.parse(parser)]
        while self._goes_on(parser.text, parser.position) and parser.accept(","):
            items.append(self.element.parse(parser))
        return tuple(items)

    def print(
        self, printer: AttributePrinter, value: tuple[T, ...], qualified: bool
    ) -> None:
        if not value:
            lookahead.avoid(printer, *self.starts)
            return
        if None in value or () in value:
            printer.avoid(lookahead.anything)
        printer.print_list(value, lambda v: self.element.print(printer, v, qualified))
        printer.avoid(self._goes_on)

    def _goes_on(self, text: str, position: int) -> bool:
        """Whether a comma follows, and not the next key of a struct."""
        comma = _COMMA.match(text, position)
        if comma is None or comma[1] is None:
            return comma is not None
        return bool(lookahead.next_is(self.starts)(text, comma.start(1)))

    @property
    def starts(self) -> Tokens:
        return self.element.starts

    def parse_generic(self, parser: AttributeParser) -> tuple[T, ...]:
        parse = self.element.parse_generic
        return tuple(parser.parse_list(lambda: parse(parser), "[", "]"))

    def print_generic(self, printer: AttributePrinter, value: tuple[T, ...]) -> None:
        printer.write("[")
        printer.print_list(value, lambda v: self.element.print_generic(printer, v))
        printer.write("]")

    def key(self, value: Any) -> Hashable:
        return tuple(map(self.element.key, value))

    def doubts(self, value: tuple[T, ...]) -> Iterable[Undecided]:
        return (doubt for item in value for doubt in self.element.doubts(item))
