"""Guesses at the text of the next value, in group 1, with the blanks after it.

A guess is trusted only once a value has had just that text.
"""

import re

from ...deferred import deferred_pattern
from ..words import SKIP


def _nested(brackets: str, size: int) -> str:
    """A short text in `brackets`, with a few more pairs inside. `->` is no bracket."""
    open, close = map(re.escape, brackets)
    plain = rf"[^{open}{close}\n]{{0,{size}}}+"
    plain += rf"(?:(?<=-)>{plain}|)" * (close == ">")
    pattern = f"{open}{plain}{close}"
    for _ in range(2):
        pattern = f"{open}{plain}(?:{pattern}{plain}){{0,16}}+{close}"
    return pattern


_ANGLED = r"<[^<>\n]*+>"
for _ in range(3):  # Structs and memrefs hold other types, some levels deep.
    _ANGLED = rf"<[^<>\n]*+(?:>|(?:{_ANGLED}[^<>\n]*+)*+>)"
_NAMED = rf"[!a-z][\w.$-]*+(?:(?!<)|{_ANGLED})"
_LISTED = r"\([^()\n]{0,200}+\)"
_FLAT = r"[a-z][\w.$]*+(?:(?!<)|<[^<>\n]*+>)"
LIKELY_TYPE = deferred_pattern(
    rf"((?:{_LISTED} -> |)(?:{_NAMED}|{_LISTED})){SKIP}", re.ASCII
)
LIKELY_ATTRIBUTE = deferred_pattern(
    rf"(dense<[^<>\n]{{0,80}}+>(?: : {_FLAT}|)|@[\w.$]++"
    rf"|[#!a][\w.$-]++(?:(?!<)|{_nested('<>', 200)})|[fi][0-9][\w.$]*+"
    rf'|"[^"\\\n]{{0,80}}+"|{_nested("[]", 200)}|{_nested("{}", 400)}){SKIP}',
    re.ASCII,
)
