"""Replacing an op by what it folds to."""

from __future__ import annotations

from collections.abc import Sequence
from operator import attrgetter

from ..data import Attribute, BaseMemRefType
from ..declarations.layout import layout_of
from ..errors import RewriteError, Undecided
from ..graph import Operation, Value
from ..graph.node import describe
from .constants import constant_value, is_constant
from .session import Session

_type_of = attrgetter("type")
_OUTCOMES = (Attribute, Value)
_REPLACING_TRAITS = frozenset(("IsIdempotent", "IsInvolution", "CastOpInterface"))
_FOLDING_TRAITS = _REPLACING_TRAITS | {"IsCommutative"}


def can_fold(cls: type[Operation]) -> bool:
    layout = layout_of(cls)
    if layout.is_constant:
        return False
    return layout.overrides("fold") or bool(layout.trait_names & _FOLDING_TRAITS)


def fold(op: Operation, session: Session) -> bool:
    """Apply the op's `fold` hook or a trait's, and say whether anything changed."""
    known: list[Attribute | None] = []
    has_constant = has_early_constant = False
    for value in op.operands:
        source = value.defining_op
        if source is None or not source.LAYOUT.is_constant:
            known.append(None)
            has_early_constant = has_constant
        else:
            has_constant = True
            # A buffer need not hold its first contents any more.
            is_buffer = isinstance(value.type, BaseMemRefType)
            known.append(None if is_buffer else constant_value(value))
    session.cursor.point_at(op)
    try:
        folded = op.fold(known)
    except Undecided:
        folded = None
    if folded is not None:
        if isinstance(folded, _OUTCOMES) and len(op.results) == 1:
            outcomes: Sequence[Attribute | Value] = (folded,)
        else:
            outcomes = _one_per_result(op, folded)
        if outcomes != op.results:
            return _replace(op, outcomes, session)
        session.rewriter.modified(op)
        has_early_constant = has_constant  # The operands may be others now.
    traits = op.LAYOUT.trait_names
    if has_early_constant and "IsCommutative" in traits and _put_constants_last(op):
        return True
    if not traits.isdisjoint(_REPLACING_TRAITS):
        if "CastOpInterface" in traits and op.operand_types == op.result_types != ():
            return _replace(op, tuple(op.operands), session)
        if _fold_repetition(op, session):
            return True
    return folded is not None


def _one_per_result(op: Operation, folded: object) -> tuple[Attribute | Value, ...]:
    outcomes = [folded] if isinstance(folded, _OUTCOMES) else folded
    if not isinstance(outcomes, Sequence) or not all(
        isinstance(outcome, _OUTCOMES) for outcome in outcomes
    ):
        raise _misbehaved(op, f"must give attributes, values or None, not {outcomes!r}")
    if len(outcomes) != len(op.results):
        raise _misbehaved(
            op, f"gave {len(outcomes)} values for {len(op.results)} results"
        )
    return tuple(outcomes)


def _misbehaved(op: Operation, problem: str) -> RewriteError:
    return RewriteError(f"{type(op).__name__}.fold {problem}", op.location)


def _replace(
    op: Operation, outcomes: Sequence[Attribute | Value], session: Session
) -> bool:
    """Replace the op, unless its dialect lacks a constant for one of the outcomes."""
    for outcome in outcomes:
        # This is possible in a graph region, and no simplification.
        if isinstance(outcome, Value) and outcome.owner is op:
            return False
    values: list[Value] = []
    made: list[Operation] = []
    for index, result in enumerate(op.results):
        outcome = outcomes[index]
        if not isinstance(outcome, Value):
            constant = op.DIALECT and op.DIALECT.materialize_constant(
                outcome, result.type, op.location
            )
            if constant is None:
                for unused in made:
                    unused.erase()
                return False
            if not isinstance(constant, Operation):
                hook = f"{op.DIALECT.__name__}.materialize_constant"
                message = f"{hook} must give an op or None, not {describe(constant)}"
                raise RewriteError(message, op.location)
            if constant.parent_block is None:
                constant.move_before(op)
            made.append(constant)
            outcome = constant.results[0]
        if outcome.type is not result.type:
            raise _misbehaved(op, f"gave a '{outcome.type}' for a '{result.type}'")
        values.append(outcome)
    session.rewriter.replace_op(op, values)
    return True


def _put_constants_last(op: Operation) -> bool:
    """So that folds and patterns need look only there."""
    operands = list(op.operands)
    ordered = sorted(operands, key=_is_constant_value)
    if ordered == operands or layout_of(type(op)).segments:
        return False
    if [*map(_type_of, ordered)] != [*map(_type_of, operands)]:
        return False
    op.operands = ordered
    return True


def _fold_repetition(op: Operation, session: Session) -> bool:
    names, operands = op.LAYOUT.trait_names, op.operands
    if len(op.results) != 1 or not operands:
        return False
    inner = operands[0].defining_op
    repeated = len(operands) == 1 and inner is not op and type(inner) is type(op)
    same: Value | None = None
    if "IsIdempotent" in names and (repeated or operands == [operands[0]] * 2):
        same = operands[0]
    elif "IsInvolution" in names and repeated and inner is not None:
        same = inner.operands[0]
    if same is None or same.type is not op.results[0].type:
        return False
    return _replace(op, [same], session)


def _is_constant_value(value: Value) -> bool:
    op = value.defining_op
    return op is not None and is_constant(op)
