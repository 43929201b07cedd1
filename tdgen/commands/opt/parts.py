"""Splitting an input at its `// -----` markers."""

import re
from collections.abc import Iterator
from typing import NamedTuple

MARKER = "// -----"


class InputPart(NamedTuple):
    text: str
    first_line: int


def split(text: str, marker: str) -> Iterator[InputPart]:
    """The parts between markers. A longer row of dashes is an ordinary comment."""
    line = 1
    for part in re.split(rf"{re.escape(marker)}(?!-)", text):
        yield InputPart(part, line)
        line += part.count("\n")
