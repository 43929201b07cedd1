"""The tuples that accessors give.

A wide op or block keeps them until it changes, so that a loop may index them.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from ..data import Type
from .chain import Link

T = TypeVar("T")

_WIDE = 32


def kept(holder: Link, key: object, make: Callable[..., T], *arguments: Any) -> T:
    if (derived := getattr(holder, "_derived", None)) is None:
        derived = holder._derived = {}
    if key not in derived:
        derived[key] = make(*arguments)
    found: T = derived[key]
    return found


def part_of(holder: Link, items: Sequence[T], window: slice) -> tuple[T, ...]:
    """Some of an op's own operands, results, regions or successors."""
    if len(items) <= _WIDE:
        return tuple(items[window])
    return kept(holder, (id(items), window.start, window.stop), _part, items, window)


def _part(items: Sequence[T], window: slice) -> tuple[T, ...]:
    return tuple(items[window])


def types_of(holder: Link, values: Sequence[Any]) -> tuple[Type, ...]:
    """Those of the holder's own operands, results or arguments."""
    if len(values) <= _WIDE:
        return _types(values)
    return kept(holder, (id(values), len(values)), _types, values)


def _types(values: Sequence[Any]) -> tuple[Type, ...]:
    types = []
    for value in values:  # This beats `map` for the usual few.
        types.append(value._type)
    return tuple(types)
