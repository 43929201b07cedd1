"""Tests with three outcomes."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from ..data.dialect_values import is_undeclared
from ..errors import Undecided


class Undefined(Undecided):
    """C++ would have asserted, so no other part of the test can make up for it."""

    def __init__(self, action: str) -> None:
        super().__init__(f"code that {action}, which is undefined in C++")


def undecided(cpp: str, hook: str = "") -> bool:
    raise Undecided(f"the predicate `{cpp}`", hook)


def _settle(tests: Iterable[Callable[[], object]], decisive: bool) -> bool:
    pending = None
    for test in tests:
        try:
            if bool(test()) is decisive:
                return decisive
        except Undefined as fault:
            # The undecided test may be the guard that C++ would have stopped at.
            raise pending or fault from None
        except Undecided as gap:
            pending = pending or gap
    if pending:
        raise pending
    return not decisive


def both(*tests: Callable[[], object]) -> bool:
    """`&&`: false if any test is, even if another is undecided."""
    return _settle(tests, False)


def either(*tests: Callable[[], object]) -> bool:
    """`||`: true if any test is, even if another is undecided."""
    return _settle(tests, True)


def all_of(items: Iterable[Any], test: Callable[[Any], object]) -> bool:
    return _settle((partial(test, item) for item in items), False)


def any_of(items: Iterable[Any], test: Callable[[Any], object]) -> bool:
    return _settle((partial(test, item) for item in items), True)


def truth(value: object) -> bool:
    """Unlike Python, C++ takes an empty attribute for true."""
    return bool(value) if isinstance(value, (int, float)) else value is not None


def equal(left: Any, right: Any) -> bool:
    """`==` of values that are of no known class, or that may be kept as text."""
    if isinstance(left, (list, tuple)) and isinstance(right, (list, tuple)):
        pairs = zip(left, right, strict=False)
        return len(left) == len(right) and all_of(pairs, lambda pair: equal(*pair))
    if left == right:
        return True
    if type(left) is type(right) and _may_be_respelled(left, right):
        raise Undecided(f"whether '{left}' is '{right}'", "a hook for their syntax")
    return False


def _may_be_respelled(left: Any, right: Any) -> bool:
    if is_undeclared(left) and is_undeclared(right):
        names = {(side.dialect, side.text.partition("<")[0]) for side in (left, right)}
        return len(names) == 1
    return any(getattr(side, "opaque_text", None) is not None for side in (left, right))
