"""A text and its name, which turn offsets into locations."""

from __future__ import annotations

from bisect import bisect_right
from itertools import accumulate

from ...data import FileLineColLoc


class Source:
    __slots__ = ("text", "filename", "first_line", "_line_starts")

    def __init__(self, text: str, filename: str, first_line: int = 1) -> None:
        self.text = text
        self.filename = filename
        self.first_line = first_line
        self._line_starts: list[int] = []

    def location(self, offset: int) -> FileLineColLoc:
        if not self._line_starts:
            lengths = [len(line) + 1 for line in self.text.split("\n")]
            self._line_starts = [0, *accumulate(lengths)]
        index = bisect_right(self._line_starts, offset) - 1
        column = offset - self._line_starts[index] + 1
        return FileLineColLoc(self.filename, index + self.first_line, column)

    def line_at(self, offset: int) -> str:
        start = self.text.rfind("\n", 0, offset) + 1
        end = self.text.find("\n", offset)
        return self.text[start : end if end >= 0 else None].rstrip("\r")
