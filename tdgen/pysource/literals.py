"""Users' text as Python literals, so that it stays text."""

from __future__ import annotations

import inspect
import re
from collections.abc import Sequence

_ODD_CHARACTER = re.compile(r"[^\n -~]")
# By range, not by `str.isprintable`, whose answers change with Python's Unicode tables.
_INVISIBLE = re.compile(
    "[\x00-\x1f\x7f-\xa0\xad\u061c\u1680\u2000-\u200f\u2028-\u202f\u205f-\u206f"
    "\u3000\ud800-\uf8ff\ufeff\ufff0-\uffff]"
)


def quote(text: str) -> str:
    escaped = text.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n")
    return f'"{_escape_invisible(escaped)}"'


def tuple_of(items: Sequence[str]) -> str:
    """The tuple of these expressions."""
    return f"({items[0]},)" if len(items) == 1 else f"({', '.join(items)})"


def paragraphs(*parts: str) -> str:
    """The text of a docstring; empty parts are left out."""
    return "\n\n".join(filter(None, map(tidy, parts)))


def docstring(text: str) -> str:
    text = _escape_invisible(text.replace("\\", "\\\\"))
    text = re.sub(r'"(?="")|"\Z', r'\\"', text)
    return f'"""{text}\n"""' if "\n" in text else f'"""{text}"""'


def tidy(text: str) -> str:
    """`text` without its common indentation and its trailing white space."""
    lines = (line.rstrip(" \t") for line in text.split("\n"))
    return inspect.cleandoc("\n".join(lines)).strip(" \n")


def comment_safe(text: str) -> str:
    """`text` on one line, for a comment."""
    return _escape_invisible(text.replace("\n", "\\n"))


def _escape_invisible(text: str) -> str:
    def escape(found: re.Match[str]) -> str:
        return ascii(found[0])[1:-1] if _INVISIBLE.match(found[0]) else found[0]

    return _ODD_CHARACTER.sub(escape, text)
