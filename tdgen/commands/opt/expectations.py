"""`--verify-diagnostics`: holding diagnostics against `expected-...` comments."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from tdgen.commands.opt.parts import InputPart
from tdgen.commands.opt.reporting import Message, Position
from tdgen.posix_classes import POSIX_CLASSES

_EXPECTED = (
    r"expected-(error|note|remark|warning)(-re)? *"
    r"(?:@([+-][0-9]{1,9}|above|below|unknown))? *\{\{(.*)\}\}\s*$"
)
_POSIX_CLASS = re.compile(r"\[:(\w+):\]")


class _Expectation(NamedTuple):
    severity: str
    text: str
    pattern: re.Pattern[str]
    line: int | None  # of the diagnostic; None for one without a location
    comment: Position


def mismatches(
    filename: str, part: InputPart, diagnostics: Iterable[Message], strict: bool
) -> Iterator[Message]:
    """An error for each expected one missing, and if `strict` each not expected."""
    expected: list[_Expectation] = []
    for found in _read(filename, part):
        if isinstance(found, Message):
            yield found
        else:
            expected.append(found)
    by_line: dict[int | None, list[_Expectation]] = {}
    for each in expected:
        by_line.setdefault(each.line, []).append(each)
    met: set[_Expectation] = set()
    place = None
    for diagnostic in diagnostics:
        severity, message = diagnostic.severity, diagnostic.message
        is_hint = severity == "note" and diagnostic.location is None
        place = place if is_hint else diagnostic.place
        fitting = [
            each
            for each in by_line.get(place.line if place else None, ())
            if (place is None or place.file == filename)
            and each.pattern.search(message)
        ]
        if matching := [each for each in fitting if each.severity == severity]:
            met.add(next((each for each in matching if each not in met), matching[0]))
        elif is_hint or not strict:
            continue
        elif fitting:
            wanted = fitting[-1]
            problem = (
                f"'{severity}' diagnostic emitted when expecting a '{wanted.severity}'"
            )
            yield Message("error", problem, wanted.comment)
        else:
            yield Message("error", f"unexpected {severity}: {message}", place)
    for each in expected:
        if each not in met:
            problem = f'expected {each.severity} "{each.text}" was not produced'
            yield Message("error", problem, each.comment)


def _read(filename: str, part: InputPart) -> Iterator[_Expectation | Message]:
    comments = {
        number: match
        for number, line in enumerate(part.text.split("\n"), part.first_line)
        if (match := re.search(_EXPECTED, line))
    }
    for number, match in comments.items():
        severity, is_regex, target, text = match.groups()
        comment = Position(filename, number, match.start() + 1)
        try:
            pattern = re.compile(_as_regex(text) if is_regex else re.escape(text))
        except re.error as error:
            yield Message("error", f"invalid regex: {error.msg}", comment)
            continue
        line = number
        if target in ("above", "below"):
            while line in comments:
                line += 1 if target == "below" else -1
        elif target and target != "unknown":
            line += int(target)
        located = None if target == "unknown" else line
        yield _Expectation(severity, text, pattern, located, comment)


def _as_regex(text: str) -> str:
    """Only what stands between `{{` and `}}` is a regular expression."""
    pieces = re.split(r"\{\{(.*?)\}\}", text)
    if "{{" in pieces[-1]:
        raise re.error("found start of regex with no end '}}'")
    return "".join(
        f"(?:{_POSIX_CLASS.sub(_characters, piece)})" if index % 2 else re.escape(piece)
        for index, piece in enumerate(pieces)
    )


def _characters(posix_class: re.Match[str]) -> str:
    if posix_class[1] not in POSIX_CLASSES:
        raise re.error("invalid character class")
    return POSIX_CLASSES[posix_class[1]]
