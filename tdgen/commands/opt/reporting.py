"""Errors of the runtime as located diagnostics, and how they read."""

import sys
from collections.abc import Iterator
from functools import cached_property
from typing import Any, NamedTuple

from tdgen import ir

_MAX_SHOWN_WIDTH = 400
_MAX_CALLERS = 10


class Position(NamedTuple):
    file: str
    line: int
    column: int


class Message(NamedTuple):
    severity: str
    message: str
    place: Position | None
    location: object = None  # as the IR has it; a note without one is only a hint


class Reporter:
    """Writes diagnostics to standard error, with the lines of one input.

    If `shows_ops` is None, an op at fault is shown only where its line cannot be.
    """

    def __init__(self, filename: str, text: str, shows_ops: bool | None) -> None:
        self._shows_ops = shows_ops
        self._filename = filename
        self._text = text
        self._last_place: Position | None = None

    def diagnostics(self, error: Any) -> Iterator[Message]:
        """An `IRError`, its notes, and the errors that came with it."""
        for each in (error, *getattr(error, "others", ())):
            location = each.location
            place, shows_op = self._place(location), self._shows_ops
            yield Message("error", each.message, place, location)
            if shows_op is None:
                shows_op = place is None or not self._can_quote(place)
            notes = each.shown_notes() if shows_op else each.notes
            for message, location in notes:
                yield Message("note", message, self._place(location), location)

    def report(self, diagnostic: Message) -> None:
        severity, message, place, location = diagnostic
        if place is not None:
            is_repeat = severity == "note" and place == self._last_place
            self._write_at(place, severity, message, quote=not is_repeat)
            self._last_place = place
            if severity == "error":
                for caller in self._callers(location):
                    self._write_at(caller, "note", "called from")
        elif location is None and severity == "note":
            print(f"note: {message}", file=sys.stderr)
        else:
            unknown = location is None or location is ir.UnknownLoc()
            prefix = "" if unknown else f"{location}: "
            print(f"<unknown>:0: {severity}: {prefix}{message}", file=sys.stderr)

    def _write_at(
        self, place: Position, severity: str, message: str, quote: bool = True
    ) -> None:
        file, line, column = place
        print(f"{file}:{line}:{column}: {severity}: {message}", file=sys.stderr)
        if quote and self._can_quote(place):
            start = max(0, column - _MAX_SHOWN_WIDTH)
            shown = self._lines[line - 1][start : column + _MAX_SHOWN_WIDTH]
            indent = len(shown[: column - 1 - start].expandtabs())
            print(f"{shown.expandtabs()}\n{' ' * indent}^", file=sys.stderr)

    def _can_quote(self, place: Position) -> bool:
        """Only the input is quoted: a `loc(...)` must not make us open other files."""
        is_input = place.file == self._filename and bool(self._text)
        return is_input and 0 < place.line <= len(self._lines) and place.column > 0

    @cached_property
    def _lines(self) -> list[str]:
        data = self._text.encode(errors="surrogateescape")
        return data.decode(errors="replace").split("\n")

    def _place(self, location: object) -> Position | None:
        found = self._find(location, ir.FileLineColRange)
        return found and Position(found.file, found.line, found.column)

    def _callers(self, location: object) -> Iterator[Position]:
        for _ in range(_MAX_CALLERS):
            call = self._find(location, ir.CallSiteLoc)
            if call is None:
                return
            location = call.caller
            if place := self._place(location):
                yield place

    def _find(self, location: Any, kind: type) -> Any:
        """The first location of a kind in or below `location`."""
        pending, seen = [location], set()
        while pending:
            location = pending.pop()
            if isinstance(location, kind):
                return location
            if isinstance(location, ir.Location) and location not in seen:
                seen.add(location)
                pending += reversed(location.children())
        return None
