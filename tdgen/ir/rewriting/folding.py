"""Replacing an op by what it folds to."""

from __future__ import annotations

from collections.abc import Sequence

from ..data import Attribute, BaseMemRefType
from ..declarations.layout import layout_of
from ..errors import RewriteError
from ..graph import Operation, Value
from .constants import constant_value, is_constant
from .rewriter import Rewriter


def fold(op: Operation, rewriter: Rewriter) -> bool:
    """Apply the op's `fold` hook, and say whether anything changed."""
    operands = list(op.operands)
    # A buffer need not hold its first contents any more.
    folded = op.fold(
        [
            None if isinstance(value.type, BaseMemRefType) else constant_value(value)
            for value in operands
        ]
    )
    if folded is None:
        return False
    outcomes = [folded] if isinstance(folded, Attribute | Value) else folded
    _require_one_per_result(op, outcomes)
    if list(outcomes) == list(op.results):
        rewriter.modified(op)
        rewriter._release(operands)
        return True
    values = _materialize(op, outcomes, rewriter)
    if values is None:
        return False
    for result, value in zip(op.results, values, strict=True):
        if value.type is not result.type:
            raise _misbehaved(op, f"gave a '{value.type}' for a '{result.type}'")
    rewriter.replace_op(op, values)
    return True


def _require_one_per_result(op: Operation, outcomes: object) -> None:
    if not isinstance(outcomes, Sequence) or not all(
        isinstance(outcome, Attribute | Value) for outcome in outcomes
    ):
        raise _misbehaved(op, f"must give attributes, values or None, not {outcomes!r}")
    if len(outcomes) != len(op.results):
        raise _misbehaved(
            op, f"gave {len(outcomes)} values for {len(op.results)} results"
        )


def _misbehaved(op: Operation, problem: str) -> RewriteError:
    return RewriteError(f"{type(op).__name__}.fold {problem}", op.location)


def _materialize(
    op: Operation, outcomes: Sequence[Attribute | Value], rewriter: Rewriter
) -> list[Value] | None:
    """A value for each outcome, or None if the op's dialect lacks a constant."""
    values: list[Value] = []
    made: list[Operation] = []
    for result, outcome in zip(op.results, outcomes, strict=True):
        if isinstance(outcome, Value):
            values.append(outcome)
            continue
        constant = None
        with rewriter.before(op) as place:
            if op.DIALECT is not None:
                constant = op.DIALECT.materialize_constant(
                    outcome, result.type, op.location
                )
        if constant is None:
            for unused in made:
                unused.erase()
            return None
        made.append(place.insert(constant))
        values.append(constant.results[0])
    return values


def fold_by_traits(op: Operation, rewriter: Rewriter) -> str | None:
    """Apply a fold that follows from a trait, and give the trait's name."""
    names, operands = op.LAYOUT.trait_names, op.operands
    if "IsCommutative" in names and not layout_of(type(op)).segments:
        # Constants go last, so that folds and patterns need look only there.
        ordered = sorted(operands, key=_is_constant_value)
        if ordered != operands and op.operand_types == tuple(v.type for v in ordered):
            op.operands = ordered
            rewriter.modified(op)
            return "IsCommutative"
    if len(op.results) != 1 or not operands:
        return None
    inner = operands[0].defining_op
    repeated = len(operands) == 1 and inner is not op and type(inner) is type(op)
    same: Value | None = None
    if "IsIdempotent" in names and (repeated or operands == [operands[0]] * 2):
        name, same = "IsIdempotent", operands[0]
    elif "IsInvolution" in names and repeated and inner is not None:
        name, same = "IsInvolution", inner.operands[0]
    if same is None or same.type is not op.results[0].type or same.owner is op:
        return None
    rewriter.replace_op(op, same)
    return name


def _is_constant_value(value: Value) -> bool:
    op = value.defining_op
    return op is not None and is_constant(op)
