"""What can be told of a line of Python without parsing it."""

from __future__ import annotations

import functools
import re
from typing import NamedTuple

_STRING = r"""\"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'"""
_TOKEN = re.compile(rf"{_STRING}|#.*|[(\[{{,}}\])]|\blambda \w+,|\bfor\b")
_PLAIN_STRING = re.compile(r'(?<![\w"])"[^"\\]*"')
_OPERATOR = r"[-+*/%|&^<>]|//|<<|>>|->|:=|[-+*/|&<>=!]?=|is not|not in"
_WORD = r"(?!(?:and|or|not|in|is|if|elif|else|return|while)\()[A-Za-z_]\w*"
_ATOM = rf"(?>{_WORD}|(?:0x[\dA-F]+|\d+(?:\.\d+)?)(?![\w.])|\.\.\.)"
_OPENING = r"[-*(\[{]*+"
_TRAILER = rf"[)\]}}]|,\)|\.{_WORD}"
_OPERAND = (
    rf"{_OPENING}(?:{_ATOM}|(?<=[(\[{{])(?=[)\]}}])|(?<=\*)(?=,))(?:{_TRAILER})*+"
)
_BETWEEN = rf" (?:{_OPERATOR}) |[,:]? |=|(?=[(\[])"
# Operands, with the spaces between them that black would put.
_SPACED = re.compile(rf"@?{_OPERAND}(?:(?>{_BETWEEN}){_OPERAND})*+[,:]?")
# Slices, a bare `=` or sign that may be a missing space, and parentheses that may go.
_DOUBTFUL = re.compile(
    r"\[[^\]]*:|^[^(]*\w=(?!=).*[^,]$|[\w)\]] [-*]+[\w(\[]|\w \[|[(,] ?\w+ = "
    r"|^(?:def .*)?\w+: (?:\(|[^,]*\S=)"
    r"|^(?:\(|(?:for|class|del|assert|with|except|from) .*[ \w]\(\)?:?$|for .* \()"
    r"|(?:^(?:return|if|elif|while)| [-+|]?=|->) \((?![^(]*,|\)).*\):?$"
    r"|(?<!\band)(?<!\bor)(?<!\bnot)(?<!\bin)(?<!\bif)(?<!else)(?<!return)(?<=\w) \("
)


class Bracketed(NamedTuple):
    """A line with one pair of outermost brackets; `head` and `tail` include them."""

    head: str
    items: list[str]
    has_last_comma: bool
    tail: str


@functools.lru_cache(maxsize=50_000)
def depth_change(line: str) -> int:
    """How many more brackets it opens than it closes."""
    tokens = _TOKEN.findall(line)
    return sum(map(tokens.count, "([{")) - sum(map(tokens.count, ")]}"))


def is_tidy(code: str) -> bool:
    """Whether black certainly leaves it alone, if it is not too long."""
    bare = _PLAIN_STRING.sub("S", code)
    if not code.isascii() or not _SPACED.fullmatch(bare) or _DOUBTFUL.search(bare):
        return False
    # A last comma asks for a line for each item, but in a tuple of one.
    lone_items = re.findall(r"(?<![\w)\]])\([^,()]*(?:\([^()]*\)[^,()]*)*,\)", bare)
    return bare.count(",)") == len(lone_items)


def last_brackets(code: str) -> Bracketed | None:
    """None unless it has just one outermost pair, with a plain list inside."""
    depth, cuts, closed = 0, [], False
    for token in _TOKEN.finditer(code):
        mark = token[0]
        if mark in "([{":
            if closed:
                return None
            depth += 1
            if depth == 1:
                cuts.append(token.start())
        elif mark in ")]}":
            depth -= 1
            if closed := depth == 0:
                cuts.append(token.start())
        elif mark == "," and depth == 1:
            cuts.append(token.start())
        elif mark[0] == "#" or (mark[0].isalpha() and depth <= 1):
            return None  # Its commas, if any, may not be those of a list.
    if not closed:
        return None
    items = [code[a + 1 : b].strip() for a, b in zip(cuts, cuts[1:], strict=False)]
    listed = list(filter(None, items))
    head, tail = code[: cuts[0] + 1], code[cuts[-1] :]
    return Bracketed(head, listed, not items[-1], tail) if listed else None
