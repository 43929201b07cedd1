"""Where in a source an op or a block argument comes from."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from contextvars import ContextVar
from typing import Any, Self, cast

from .base import Attribute, require, require_all, require_int, set_key
from .forms import NESTED_LOCATION
from .printer import AttributePrinter
from .spelling import quote

# The locations that `with` has entered, innermost last. Each thread and task has its own.
# A function stands for a location that changes, or that is seldom needed. Given
# `lazy=True`, it may give it in the form in which ops store it.
entered_locations: ContextVar[tuple[Location | Callable[..., Location | None], ...]] = (
    ContextVar("places", default=())
)


class Location(Attribute):
    """The base of locations; `print` writes what stands inside `loc(...)`.

    Inside `with`, it is the location of each op and block argument that is given none.
    """

    __slots__ = ()

    def __enter__(self) -> Self:
        entered_locations.set((*entered_locations.get(), self))
        return self

    def __exit__(self, *exception: object) -> None:
        entered_locations.set(entered_locations.get()[:-1])

    @staticmethod
    def current() -> Location | None:
        """The innermost location that was entered."""
        stack = entered_locations.get()
        last = stack[-1] if stack else None
        return last() if callable(last) else last

    def alias(self) -> str | None:
        return "loc"

    def _print_form(self, printer: AttributePrinter, form: int) -> None:
        if form == NESTED_LOCATION:
            self.print(printer)
        else:
            printer.write("loc(")
            self.print(printer)
            printer.write(")")

    def _print_nested(self, printer: AttributePrinter) -> None:
        printer.write(printer._spell(self, NESTED_LOCATION))


class UnknownLoc(Location):
    __slots__ = ()

    def __new__(cls) -> Self:
        return cast("Self", _UNKNOWN)

    def print(self, printer: AttributePrinter) -> None:
        printer.write("unknown")


_UNKNOWN = UnknownLoc._intern()


class FileLineColRange(Location):
    """A stretch of a file; a stretch of no length is a FileLineColLoc."""

    __slots__ = ()

    def __new__(
        cls, file: str, line: int, column: int, end_line: int, end_column: int
    ) -> Self:
        if (line, column) == (end_line, end_column):
            return cast("Self", FileLineColLoc(file, line, column))
        return cls._intern(
            require(file, str, "file"),
            require_int(line, "line"),
            require_int(column, "column"),
            require_int(end_line, "end_line"),
            require_int(end_column, "end_column"),
        )

    @property
    def file(self) -> str:
        return cast("str", self._key[1])

    @property
    def line(self) -> int:
        return cast("int", self._key[2])

    @property
    def column(self) -> int:
        return cast("int", self._key[3])

    @property
    def end_line(self) -> int:
        return cast("int", self._key[-2])

    @property
    def end_column(self) -> int:
        return cast("int", self._key[-1])

    def children(self) -> tuple[()]:
        return ()

    def print(self, printer: AttributePrinter) -> None:
        _, file, line, column, *end = self._key
        printer.write(f"{quote(file)}:{line}:{column}")
        if end:
            printer.write(f" to {'' if end[0] == line else end[0]}:{end[1]}")


class FileLineColLoc(FileLineColRange):
    """A place in a file.

    Nearly every op has its own, so these skip interning and compare by value.
    """

    __slots__ = ()
    _text = ""
    _depth = _parts = _shown_parts = 1
    unchecked = ()

    def __new__(cls, file: str, line: int, column: int = 0) -> Self:
        if not (type(file) is str and type(line) is type(column) is int):
            require(file, str, "file")
            line, column = require_int(line, "line"), require_int(column, "column")
        self = object.__new__(cls)
        set_key(self, (cls, file, line, column))
        return self

    def __eq__(self, other: object) -> bool:
        return isinstance(other, FileLineColLoc) and self._key == other._key

    def __hash__(self) -> int:
        return hash(self._key)

    def __reduce__(self) -> tuple[Any, ...]:
        return FileLineColLoc, self._key[1:]


class NameLoc(Location):
    __slots__ = FIELDS = ("name", "child")
    name: str
    child: Location

    def __new__(cls, name: str, child: Location = _UNKNOWN) -> Self:
        return cls._intern(
            require(name, str, "name"), require(child, Location, "child")
        )

    def children(self) -> tuple[Location]:
        return (self.child,)

    def print(self, printer: AttributePrinter) -> None:
        printer.write(quote(self.name))
        if self.child is not _UNKNOWN:
            printer.write("(")
            self.child._print_nested(printer)
            printer.write(")")


class CallSiteLoc(Location):
    __slots__ = FIELDS = ("callee", "caller")
    callee: Location
    caller: Location

    def __new__(cls, callee: Location, caller: Location) -> Self:
        return cls._intern(
            require(callee, Location, "callee"), require(caller, Location, "caller")
        )

    def children(self) -> tuple[Location, Location]:
        return self.callee, self.caller

    def print(self, printer: AttributePrinter) -> None:
        printer.write("callsite(")
        self.callee._print_nested(printer)
        printer.write(" at ")
        self.caller._print_nested(printer)
        printer.write(")")


class FusedLoc(Location):
    """Several locations, exactly as given; `fuse_locations` simplifies them."""

    __slots__ = FIELDS = ("locations", "metadata")
    locations: tuple[Location, ...]
    metadata: Attribute | None

    def __new__(
        cls, locations: Iterable[Location], metadata: Attribute | None = None
    ) -> Self:
        if metadata is not None:
            require(metadata, Attribute, "metadata")
        return cls._intern(require_all(locations, Location, "locations"), metadata)

    def print(self, printer: AttributePrinter) -> None:
        printer.write("fused")
        if self.metadata is not None:
            printer.write(f"<{printer.attribute_text(self.metadata)}>")
        printer.write("[")
        printer.print_list(self.locations, lambda part: part._print_nested(printer))
        printer.write("]")


def fuse_locations(
    locations: Iterable[Location], metadata: Attribute | None = None
) -> Location:
    """One location for several, without unknown, repeated or needlessly nested ones."""
    parts: dict[Location, None] = {}
    for location in locations:
        if isinstance(location, FusedLoc) and location.metadata == metadata:
            parts.update(dict.fromkeys(location.locations))
        elif location is not _UNKNOWN:
            parts[location] = None
    if metadata is None and len(parts) < 2:
        return next(iter(parts), _UNKNOWN)
    return FusedLoc(parts or [_UNKNOWN], metadata)
