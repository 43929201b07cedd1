"""The ways from an op, a value or a region to its neighbours."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any

from ..data import FunctionType, StringAttr, Type, TypeAttr
from ..declarations.layout import layout_of
from ..errors import Undecided
from ..graph import Block, BlockArgument, Operation, Region, Value
from .objects import T, cast, present
from .ranges import position


def types(values: Iterable[Value]) -> tuple[Type, ...]:
    return tuple(value.type for value in values)


def _is_property(op: Any, name: str) -> bool:
    field = layout_of(type(op)).attributes.get(name)
    return field is not None and field.native


def attribute(op: Any, name: str) -> Any:
    """`getAttr`, which does not see native properties."""
    return None if _is_property(op, name) else op.attributes.get(name)


def stored(op: Operation, name: str, cls: type[T]) -> T | None:
    """What the getter of an op's attribute gives."""
    found = op.attributes.get(name)
    return None if found is None else cast(found, cls)


def set_attribute(op: Any, name: str, value: object) -> None:
    """Setting a null removes the attribute."""
    if _is_property(op, name):
        raise Undecided(f"an attribute with the name of the property '{name}'")
    if value is None:
        op.attributes.pop(name, None)
    else:
        op.attributes[name] = value


def remove_attribute(op: Any, name: str) -> None:
    if not _is_property(op, name):
        op.attributes.pop(name, None)


def set_operand(op: Any, index: int, value: object) -> None:
    op.operands[position(op.operands, index)] = present(value)


def parent_region(op: Any) -> Any:
    return present(present(op.parent_block).parent)


def uses(owner: Any) -> tuple[Any, ...]:
    """MLIR lists the latest use of a value first."""
    values = getattr(owner, "results", (owner,))
    return tuple(use for value in values for use in reversed(value.uses))


def users(owner: Any) -> tuple[Any, ...]:
    return tuple(use.owner for use in uses(owner))


def operations(region: Iterable[Iterable[Any]]) -> tuple[Any, ...]:
    return tuple(op for block in region for op in block)


def without_terminator(block: Block) -> tuple[Any, ...]:
    """A last op that is unregistered stays."""
    ops = tuple(block)
    return ops[:-1] if ops and ops[-1].LAYOUT.is_terminator else ops


def arguments(region: Region) -> tuple[BlockArgument, ...]:
    return tuple(region.entry.arguments) if len(region) else ()


def ancestor(op: Any, test: Callable[[Any], object]) -> Any:
    op = op.parent
    while op is not None and not test(op):
        op = op.parent
    return op


def is_inside(region: Region, inner: Region | None) -> bool:
    """Whether `inner` is the region, or is nested in it."""
    while inner is not None and inner is not region:
        block = inner.parent.parent_block if inner.parent else None
        inner = None if block is None else block.parent
    return inner is not None


def symbol_name(op: Any) -> str:
    return cast(op.attributes.get("sym_name"), StringAttr).value


def function_type(op: Any) -> FunctionType:
    return cast(cast(op.attributes.get("function_type"), TypeAttr).value, FunctionType)
