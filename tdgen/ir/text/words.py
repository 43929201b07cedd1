"""The words of MLIR text, which both the parser and the printer must know."""

from __future__ import annotations

import re

from ..data import FloatType, TokenType, Type, index, none
from ..deferred import deferred_pattern

SKIP = r"[ \t\r\n\0]*+(?://[^\n\r]*+[ \t\r\n\0]*+)*+"
KEYWORD = r"[a-zA-Z_][a-zA-Z0-9_$.]*+"
NUMBER = r"0x[0-9a-fA-F]+|[0-9]+(?:\.[0-9]*(?:[eE][-+]?[0-9]+|)|)"
SUFFIX_ID = r"(?:[0-9]++|[a-zA-Z$._-][a-zA-Z0-9$._-]*+)"

# Those that start an attribute.
KEYWORDS = frozenset(
    "true false unit array dense dense_resource sparse affine_map affine_set strided "
    "distinct loc".split()
)
# Where an attribute is optional, MLIR leaves the other three words to the op's syntax.
OPTIONAL_KEYWORDS = KEYWORDS - {"array", "strided", "distinct"}

WORD_TYPES: dict[str, Type] = {"index": index, "none": none, "token": TokenType()}
WORD_TYPES |= {
    cls.KEYWORD: cls() for cls in FloatType.__subclasses__() if hasattr(cls, "KEYWORD")
}
_BRACKETED_TYPES = frozenset({"complex", "memref", "tensor", "tuple", "vector"})
INTEGER_TYPE = deferred_pattern(r"([su]?i)([0-9]+)")

_NOT_PLAIN = '"\\\n\v\f'
_SPECIAL = deferred_pattern(f"[{re.escape(_NOT_PLAIN)}]")
_SHORT_STRING = 256


def is_type_keyword(word: str) -> bool:
    return (
        word in WORD_TYPES
        or word in _BRACKETED_TYPES
        or bool(INTEGER_TYPE.fullmatch(word))
    )


def end_of_plain(text: str, start: int) -> int:
    """Where the characters of a string that stand for themselves end."""
    window = _SHORT_STRING
    if found := _SPECIAL.search(text, start, start + window):
        return found.start()
    # On a constant in hex, `find` is ten times as fast as a regular expression.
    while (start := start + window) < len(text):
        window *= 2
        ends = [text.find(each, start, start + window) for each in _NOT_PLAIN]
        if max(ends) >= 0:
            return min(end for end in ends if end >= 0)
    return len(text)
