"""The ways from an op, a value or a region to its neighbours."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any

from ..declarations.layout import layout_of
from .objects import present


def types(values: Iterable[Any]) -> tuple[Any, ...]:
    return tuple(value.type for value in values)


def attribute(op: Any, name: str) -> Any:
    """`getAttr`, which does not see native properties."""
    field = layout_of(type(op)).attributes.get(name)
    if field and field.native:
        return None
    return op.attributes.get(name)


def parent_region(op: Any) -> Any:
    return present(present(op.parent_block).parent)


def uses(owner: Any) -> tuple[Any, ...]:
    values = getattr(owner, "results", (owner,))
    return tuple(use for value in values for use in value.uses)


def users(owner: Any) -> tuple[Any, ...]:
    return tuple(use.owner for use in uses(owner))


def operations(region: Iterable[Iterable[Any]]) -> tuple[Any, ...]:
    return tuple(op for block in region for op in block)


def arguments(region: Any) -> tuple[Any, ...]:
    return tuple(region.entry.arguments) if len(region) else ()


def ancestor(op: Any, test: Callable[[Any], object]) -> Any:
    op = op.parent
    while op is not None and not test(op):
        op = op.parent
    return op
