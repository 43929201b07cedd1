"""Visiting ops at any depth."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, TypeVar

from .node import describe

T = TypeVar("T")
# What `isinstance` takes: op classes and interfaces.
Kinds = type[T] | tuple[type[T], ...]


def walk_from(ops: list[T]) -> Iterator[T]:
    """The ops and all inside them, in pre-order. Ops erased on the way are skipped."""
    return _walk([iter(ops[:])])


def _walk(pending: list[Iterator[Any]]) -> Iterator[Any]:
    while pending:
        for op in pending[-1]:
            if not op._erased:
                yield op
                if op._regions and not op._erased:
                    pending.append(iter(op._children()))
                    break
        else:
            pending.pop()


def only(cls: Any, ops: Iterator[T]) -> Iterator[T]:
    """Those ops that are of `cls`; all of them if that is None."""
    if cls is None:
        return ops
    try:
        isinstance(None, cls)
    except TypeError:
        raise TypeError(
            f"'cls' must be an op class or an interface, not {describe(cls)}; "
            "`walk` gives an iterator, and calls nothing"
        ) from None
    return (op for op in ops if isinstance(op, cls))
