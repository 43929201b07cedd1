"""How brackets nest, by which a parser finds the end of a dialect's type or attribute."""

from __future__ import annotations

from ..deferred import deferred_pattern

_MARKS = deferred_pattern(r'"(?:[^"\\]|\\.)*"|->|([][<>(){}])')
_PAIRS = ("<>", "[]", "()", "{}")


def is_balanced(text: str) -> bool:
    opened: list[str] = []
    for mark in filter(None, _MARKS.findall(text)):
        if mark in "<[({":
            opened.append(mark)
        elif not opened or opened.pop() + mark not in _PAIRS:
            return False
    return not opened


def is_enclosed(text: str) -> bool:
    """Whether `text` is a single `<...>`."""
    is_closed = text.endswith(">") and not text.endswith("->")
    return text.startswith("<") and is_closed and is_balanced(text[1:-1])
