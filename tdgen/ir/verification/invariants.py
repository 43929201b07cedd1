"""Checks of the constraints that an op's fields declare."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

from ..data import Attribute
from ..declarations.groups import VARIES
from ..errors import AccessError, Undecided
from ..graph import raw
from .counts import verify_sizes

if TYPE_CHECKING:
    from ..declarations.attribute_fields import AttrField
    from ..declarations.control_fields import ControlField
    from ..declarations.groups import Groups
    from ..declarations.value_fields import ValueField
    from ..graph.operation import Operation


def evaluate(predicate: Callable[[Any], object], subject: object, summary: str) -> bool:
    """A translated predicate's verdict.

    Where its C++ would have hit a bad cast or index, it has none.
    """
    try:
        return bool(predicate(subject))
    except AccessError:
        raise
    except (AttributeError, LookupError, TypeError, ValueError, ArithmeticError) as e:
        if _passed_through_hook(e):
            raise
        raise Undecided(f"'{summary}', which could not be evaluated: {e}") from e


def _passed_through_hook(error: Exception) -> bool:
    """Translated C++ is all lambdas, so a generated module's functions are hooks."""
    step = error.__traceback__
    while step is not None:
        frame, step = step.tb_frame, step.tb_next
        if "TDGEN_FORMAT" in frame.f_globals and frame.f_code.co_name.isidentifier():
            return True
    return False


def verify_presence(names: Sequence[str], op: Operation) -> None:
    for name in names:
        if name not in op.attributes:
            raise op.op_error(f"requires attribute '{name}'")


def satisfies(field: AttrField[Any, Any], value: object) -> bool:
    constraint = field.constraint
    if field.native and isinstance(value, Attribute):
        try:
            constraint.codec.to_property(value)
        except ValueError:
            return False
    return isinstance(value, constraint.codec.storage) and evaluate(
        constraint, value, constraint.summary
    )


def verify_attribute(field: AttrField[Any, Any], op: Operation) -> None:
    value = raw.attributes(op).get(field.ods_name)
    if value is not None and not satisfies(field, value):
        raise op.op_error(
            f"{'property' if field.native else 'attribute'} '{field.ods_name}' "
            f"failed to satisfy constraint: {field.constraint.summary}"
        )


def verify_values(groups: Groups[Any], field: ValueField, op: Operation) -> None:
    kind, constraint = groups.kind, field.constraint
    values = op.operands if kind == "operand" else op.results
    start, stop = field.position, field.position + 1
    if start == VARIES:
        start, stop = groups.span(op, field, len(values))
    if field.optional and stop - start > 1:
        raise op.op_error(
            f"{kind} group starting at #{start} requires 0 or 1 element, "
            f"but found {stop - start}"
        )
    if field.sizes_attribute:
        name = field.ods_name or field.name
        verify_sizes(op, field.sizes_attribute, name, stop - start)
    if constraint is None or constraint.predicate is None:
        return
    undecided = None
    for index in range(start, stop):
        type = values[index].type
        try:
            holds = evaluate(constraint, type, constraint.summary)
        except Undecided as reason:
            undecided = reason
            continue
        if not holds:
            prefix = "variadic of " if field.variable and not field.optional else ""
            raise op.op_error(
                f"{kind} #{index} must be {prefix}{constraint.summary}, but got '{type}'"
            )
    if undecided is not None:
        raise undecided


def verify_single_segments(groups: Groups[Any], op: Operation) -> None:
    """MLIR allows any size for a single value, then reads whichever is in its place."""
    values = op.operands if groups.kind == "operand" else op.results
    for field, size in zip(groups.fields, groups.sizes(op, len(values)), strict=True):
        if size != 1 and not field.variable:
            raise Undecided(
                f"the {groups.kind} '{field.name}', whose segment size is {size}, not 1"
            )


def verify_control(groups: Groups[Any], field: ControlField, op: Operation) -> None:
    """Check the regions or the successors that a field stands for."""
    kind, constraint = groups.kind, field.constraint
    items = op.regions if kind == "region" else raw.successors(op)
    for index in range(*groups.span(op, field, len(items))):
        if constraint and not evaluate(constraint, items[index], constraint.summary):
            if kind == "successor":
                label = f" ('{field.ods_name})'"  # MLIR misplaces the quote.
            else:
                label = f" ('{field.ods_name}')" if field.ods_name else ""
            raise op.op_error(
                f"{kind} #{index}{label} failed to verify constraint: "
                f"{constraint.summary}"
            )
