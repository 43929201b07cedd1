"""The ops around an op."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from tdgen import ir


def ancestors(op: ir.Operation) -> Iterator[ir.Operation]:
    """From its parent outward."""
    while (parent := op.parent) is not None:
        yield (op := parent)


def nearest(
    op: ir.Operation, test: Callable[[ir.Operation], bool]
) -> ir.Operation | None:
    return next(filter(test, ancestors(op)), None)


def nearest_with(op: ir.Operation, trait: str) -> ir.Operation | None:
    return nearest(op, lambda around: around.has_trait(trait))
