"""Input files, and positions in them.

A position is one integer. Each inclusion of a file gets its own range of integers, so a
position also tells through which includes its text was reached.
"""

from __future__ import annotations

import bisect
import re
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path

from tdgen.cache import digest
from tdgen.diagnostics import Diagnostic, InputError, Note, Place, error
from tdgen.frozen import frozen

_NOTES_AT_EACH_END = 6
_LINE_END = re.compile(r"\r\n?|\n")


class Fault(Exception):
    """An error in the input. Notes gather on it as it leaves each instantiation."""

    def __init__(
        self, message: str, where: int | None = None, hints: Iterable[Note] = ()
    ) -> None:
        super().__init__(message)
        self.message = message
        self.where = where
        self.hints = tuple(hints)
        self.trail: list[tuple[str, int]] = []

    def at(self, where: int) -> Fault:
        """Give the fault a position, unless it has one."""
        if self.where is None:
            self.where = where
        return self

    def noting(self, message: str, where: int) -> Fault:
        if self.where is None:
            self.where = where
        elif where != (self.trail[-1][1] if self.trail else self.where):
            self.trail.append((message, where))
        return self


@frozen
class SourceFile:
    """A file that was read. `spelling` is as in its first include; "" for the root."""

    path: Path
    spelling: str
    # Each line ends in a line feed here, whatever the file has.
    text: str
    # What the file has at the end of each line, unless that is the same.
    line_ends: tuple[str, ...] = ()

    @cached_property
    def digest(self) -> str:
        return digest(self.text)

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *(found.end() for found in re.finditer("\n", self.text))]

    def place(self, offset: int) -> Place:
        line = bisect.bisect(self._line_starts, offset)
        start = self._line_starts[line - 1]
        end = self.text.find("\n", start)
        text = self.text[start : end if end >= 0 else None]
        return Place(str(self.path), line, offset - start + 1, printable(text))

    def as_written(self, passage: str, offset: int) -> str:
        """A passage that starts in the line of `offset`, with its own line ends."""
        if not self.line_ends:
            return passage
        first = bisect.bisect(self._line_starts, offset) - 1
        ends = iter(self.line_ends[first : first + passage.count("\n")])
        return re.sub("\n", lambda _: next(ends, "\n"), passage)


def printable(text: str) -> str:
    """The text with a replacement character for each byte that was not UTF-8."""
    if text.isascii():
        return text
    return text.encode("utf-8", "surrogateescape").decode("utf-8", "replace")


def read_source(path: Path, spelling: str) -> SourceFile:
    try:
        text = path.read_bytes().decode("utf-8-sig", "surrogateescape")
    except OSError as problem:
        raise error(f"cannot read '{path}': {problem.strerror}") from None
    if "\0" in text:
        raise error(
            "the file holds NUL bytes, so it is UTF-16 or binary; save it as UTF-8",
            Place(str(path)),
        )
    if "\r" not in text:
        return SourceFile(path, spelling, text)
    ends = tuple(_LINE_END.findall(text))
    return SourceFile(path, spelling, _LINE_END.sub("\n", text), ends)


class Positions:
    """Hands out ranges of positions, and turns a position back into a place."""

    def __init__(self) -> None:
        self._starts: list[int] = []
        self._ranges: list[tuple[SourceFile, int, int | None]] = []
        self.end = 0

    def add(
        self, file: SourceFile, offset: int, size: int, included_at: int | None
    ) -> int:
        """Number `size` characters from `offset` on; return the first position."""
        start = self.end
        self._starts.append(start)
        self._ranges.append((file, offset - start, included_at))
        self.end += size
        return start

    def file(self, where: int) -> SourceFile:
        return self._range(where)[0]

    def place(self, where: int) -> Place:
        file, shift, _ = self._range(where)
        return file.place(where + shift)

    def as_written(self, passage: str, where: int) -> str:
        file, shift, _ = self._range(where)
        return file.as_written(passage, where + shift)

    def diagnostic(self, fault: Fault) -> Diagnostic:
        if fault.where is None:
            return Diagnostic(printable(fault.message), None, fault.hints)
        trail, kept = fault.trail, _NOTES_AT_EACH_END
        omitted = len(trail) - 2 * kept
        shown = trail[:kept] + trail[-kept:] if omitted > 1 else trail
        notes = [Note(printable(text), self.place(where)) for text, where in shown]
        if omitted > 1:
            notes.insert(kept, Note(f"{omitted} more steps are not shown"))
        return Diagnostic(
            printable(fault.message),
            self.place(fault.where),
            (*notes, *self._include_chain(fault.where), *fault.hints),
        )

    def error(self, *faults: Fault) -> InputError:
        return InputError(*map(self.diagnostic, faults))

    def _include_chain(self, where: int) -> list[Note]:
        notes = []
        while (included_at := self._range(where)[2]) is not None:
            notes.append(Note("included from here", self.place(included_at)))
            where = included_at
        return notes

    def _range(self, where: int) -> tuple[SourceFile, int, int | None]:
        return self._ranges[bisect.bisect(self._starts, where) - 1]
