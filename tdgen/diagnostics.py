"""Located errors of the generator, and how they read."""

from __future__ import annotations

import difflib
from collections.abc import Iterable

from tdgen.frozen import frozen


@frozen
class Place:
    """A position in an input file. Lines and columns count from 1."""

    file: str
    line: int = 1
    column: int = 1
    source_line: str = ""

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}"


@frozen
class Note:
    message: str
    place: Place | None = None


@frozen
class Diagnostic:
    message: str
    place: Place | None = None
    notes: tuple[Note, ...] = ()

    def __str__(self) -> str:
        parts = [_render("error", self.message, self.place)]
        parts += [_render("note", note.message, note.place) for note in self.notes]
        return "\n".join(parts)


class InputError(Exception):
    """Bad input: one or more diagnostics that the user can act on."""

    def __init__(self, *diagnostics: Diagnostic) -> None:
        super().__init__(*diagnostics)
        self.diagnostics = diagnostics

    def __str__(self) -> str:
        return "\n".join(map(str, self.diagnostics))


def error(message: str, place: Place | None = None, *notes: Note) -> InputError:
    """An `InputError` of one diagnostic, for the caller to raise."""
    return InputError(Diagnostic(message, place, notes))


def did_you_mean(name: str, candidates: Iterable[str]) -> tuple[Note, ...]:
    """A note with the candidate closest to `name`, or nothing if none is close."""
    close = difflib.get_close_matches(name, sorted(candidates), n=1)
    return tuple(Note(f"did you mean '{match}'?") for match in close)


def _render(severity: str, message: str, place: Place | None) -> str:
    if place is None:
        return f"{severity}: {message}"
    heading = f"{place}: {severity}: {message}"
    if not place.source_line:
        return heading
    before = place.source_line[: place.column - 1]
    indent = "".join("\t" if character == "\t" else " " for character in before)
    return f"{heading}\n{place.source_line}\n{indent}^"
