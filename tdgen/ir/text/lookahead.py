"""What a parser would make of the text that comes next.

A syntax that leaves a part out, or ends in a list, reads back only if the text that
follows cannot be taken for that part. A printer notes this with `printer.avoid`.
"""

from __future__ import annotations

import functools
import re

from ..data import Attribute, StringAttr, TypedAttr, none
from ..data.printer import AttributePrinter, Lookahead
from ..deferred import deferred_pattern
from ..errors import Undecided
from .words import KEYWORD, KEYWORDS, OPTIONAL_KEYWORDS, is_type_keyword

# A token is a keyword, a mark, the sigil or quote that opens one, or one of these.
DIGITS = "<digits>"
ANY_KEYWORD = "<keyword>"
TYPE_KEYWORD = "<type keyword>"
ANY_VALUE = "<value>"  # all that neither closes a list nor goes on with it

NUMBER = frozenset({DIGITS, "-"})
INTEGER = NUMBER | {"true", "false"}
TYPE = frozenset({"!", "(", TYPE_KEYWORD})
OPTIONAL_ATTRIBUTE = TYPE | NUMBER | OPTIONAL_KEYWORDS | set('"#@[{')
ATTRIBUTE = OPTIONAL_ATTRIBUTE | KEYWORDS

_TOKEN = deferred_pattern(rf"\s*(?:({KEYWORD})|(\d)|(->|\.\.\.|\S))")
_ONE_TOKEN = deferred_pattern(
    r"""(?: [%^#!][a-zA-Z$._-][\w$.-]*\0[\w$.-] | [#!][\w$.-]+\0<
          | [a-zA-Z_][\w$.]*\0[\w$.] | \d\0[\d.] | -\0> )""",
    re.VERBOSE,
)
_DIALECT_ATTRIBUTE = deferred_pattern(r"#[\w$-]+[.<]")


@functools.cache
def next_is(tokens: frozenset[str]) -> Lookahead:
    def matches(text: str, position: int) -> bool:
        found = _TOKEN.match(text, position)
        if found is None:
            return False
        word, digit, mark = found.groups()
        if ANY_VALUE in tokens:
            return mark not in (*")]}>,",)
        if word and word not in tokens:
            is_type = TYPE_KEYWORD in tokens and is_type_keyword(word)
            return is_type or ANY_KEYWORD in tokens
        return (DIGITS if digit else word or mark) in tokens

    return matches


def anything(text: str, position: int) -> bool:
    return True


def runs_on(text: str, position: int) -> bool:
    """Whether the text on both sides of `position` would be read as one token."""
    return bool(
        _ONE_TOKEN.search(f"{text[:position]}\0{text[position : position + 1]}")
    )


def avoid(printer: AttributePrinter, *tokens: str) -> None:
    """Says that the syntax would misread any of `tokens` at this point."""
    printer.avoid(_next_is_one_of(tokens))


@functools.cache
def _next_is_one_of(tokens: tuple[str, ...]) -> Lookahead:
    return next_is(frozenset(tokens))


def keep_apart(printer: AttributePrinter) -> None:
    """Says that a token ends here, though no space follows."""
    printer.avoid(runs_on)


def end_operand(printer: AttributePrinter) -> None:
    """Follows an operand, which may read `#` as the start of its result number."""
    if "#" not in printer.out[-1].rpartition("%")[2]:
        avoid(printer, "#")


def end_attribute(
    printer: AttributePrinter, attribute: Attribute, type_is_known: bool = False
) -> None:
    """Follows an attribute, which may read a colon as the start of its own type."""
    if not type_is_known and _shows_type(attribute):
        return
    is_open = isinstance(attribute, StringAttr) and not type_is_known
    if is_open or _DIALECT_ATTRIBUTE.match(printer.as_read(printer.out[-1])):
        avoid(printer, ":")


def _shows_type(attribute: Attribute) -> bool:
    try:
        return isinstance(attribute, TypedAttr) and attribute.type is not none
    except Undecided:
        return False
