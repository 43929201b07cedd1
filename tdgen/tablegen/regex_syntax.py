"""The syntax of POSIX extended regular expressions, which work on bytes."""

from __future__ import annotations

import re
from typing import NamedTuple, TypeAlias

from tdgen.posix_classes import POSIX_CLASSES
from tdgen.tablegen.sources import Fault

_MAX_REPEAT = 255
_SIGNS = {"*": (0, None), "+": (1, None), "?": (0, 1)}
_PIECE = re.compile(
    r"""(?P<boundary>\[\[:[<>]:\]\])
      | \[(?P<negation>\^?+)(?P<members>\]?+(?:\[:\w+:\]|\[[.=].[.=]\]|[^]])*+)\]
      | (?P<repeat>[*+?]|\{\d+(?:,\d*)?\})
      | \\(?P<escaped>.) | \{\d | .""",
    re.VERBOSE | re.DOTALL | re.ASCII,
)
_MEMBER = re.compile(r"\[:(\w+):\]|\[[.=](.)[.=]\]|(.)(?:-(.))?", re.DOTALL)


class Alternation(NamedTuple):
    branches: list[list[Regex]]


class Group(NamedTuple):
    number: int
    inner: Alternation


class Repeat(NamedTuple):
    inner: Regex
    least: int
    most: int | None


# A pattern is one character or an anchor, and a number recalls that group.
Regex: TypeAlias = Alternation | Group | Repeat | re.Pattern[bytes] | int


def parse_regex(pattern: str) -> tuple[Regex, set[int]]:
    """The tree, and the numbers of the groups that it recalls."""
    try:
        return _parse(pattern.encode(errors="surrogateescape").decode("latin-1"))
    except (re.error, KeyError, ValueError):
        raise Fault(f"invalid regular expression '{pattern}'") from None


def _parse(pattern: str) -> tuple[Regex, set[int]]:
    opened, count = [Group(0, Alternation([[]]))], 0
    closed: set[int] = set()
    recalled: set[int] = set()
    # POSIX has no empty alternative, and a repetition needs something to repeat.
    previous = "|"
    for piece in _PIECE.finditer(pattern):
        text, branches = piece[0], opened[-1].inner.branches
        if piece["repeat"]:
            _require(previous not in ("|", "(", "^", "*"))
            branches[-1].append(_repeat(branches[-1].pop(), text))
        elif text == "|":
            _require(previous not in ("|", "("))
            branches.append([])
        elif text == "(":
            opened.append(Group(count := count + 1, Alternation([[]])))
            branches[-1].append(opened[-1])
        elif text == ")":
            _require(previous != "|" and len(opened) > 1)
            closed.add(opened.pop().number)
        elif re.fullmatch(r"\\[1-9]", text):
            _require(int(text[1]) in closed)
            recalled.add(int(text[1]))
            branches[-1].append(int(text[1]))
        else:
            _require(not re.fullmatch(r"[\[\\]|\{\d", text))
            atom = _translate_piece(piece).encode("latin-1")
            branches[-1].append(re.compile(atom, re.DOTALL))
        previous = "*" if piece["repeat"] else text
    _require(previous != "|" and len(opened) == 1)
    return opened[0], recalled


def _repeat(inner: Regex, text: str) -> Repeat:
    if text in _SIGNS:
        return Repeat(inner, *_SIGNS[text])
    counts = text[1:-1].split(",")
    least, most = int(counts[0]), int(counts[-1]) if counts[-1] else None
    _require(least <= (_MAX_REPEAT if most is None else most) <= _MAX_REPEAT)
    return Repeat(inner, least, most)


def _require(condition: bool) -> None:
    if not condition:
        raise ValueError


def _translate_piece(piece: re.Match[str]) -> str:
    if piece["boundary"]:
        return r"\b(?=\w)" if "<" in piece[0] else r"\b(?<=\w)"
    if piece["members"]:
        return (
            f"[{piece['negation']}{_MEMBER.sub(_translate_member, piece['members'])}]"
        )
    if escaped := piece["escaped"]:
        return re.escape(escaped)
    return {"$": r"\Z", "{": r"\{"}.get(piece[0], piece[0])


def _translate_member(member: re.Match[str]) -> str:
    if member[1]:
        return POSIX_CLASSES[member[1]]
    return "-".join(re.escape(end) for end in member.groups()[1:] if end)
