"""The ops that match payload, or pick parts of it by position."""

from __future__ import annotations

from itertools import pairwise

from generated import transform
from tdgen import ir

from .handles import _kind


def verify_at_most_one_op_matcher_op_trait(op: ir.Operation) -> None:
    if _kind(_subject(op).type) != "op":
        raise op.plain_error(
            "AtMostOneOpMatcherOpTrait/SingleOpMatchOpTrait requires the op handle to "
            "be of TransformHandleTypeInterface"
        )


def verify_single_op_matcher_op_trait(op: ir.Operation) -> None:
    verify_at_most_one_op_matcher_op_trait(op)


def verify_single_value_matcher_op_trait(op: ir.Operation) -> None:
    if _kind(_subject(op).type) != "value":
        raise op.plain_error(
            "SingleValueMatchOpTrait requires an operand of "
            "TransformValueHandleTypeInterface"
        )


def verify_structured_op_predicate_op_trait(op: ir.Operation) -> None:
    name, parent = "transform.match.structured", op.parent
    if parent is None or parent.name != name:
        raise op.op_error(f"expects parent op to be '{name}'")
    if _subject(op) is not parent.regions[0].entry.arguments[0]:
        raise op.op_error(
            "expected predicate to apply to the surrounding structured op"
        )


def _subject(op: ir.Operation) -> ir.Value:
    handle = getattr(op, "operand_handle", None)
    if isinstance(handle, ir.Value):
        return handle
    if len(op.operands) != 1:
        raise ir.Undecided("the operand that the op matches")
    return op.operands[0]


def _has_all(op: ir.Operation, *flags: str) -> bool:
    return all(flag in op.attributes for flag in flags)


def _verify_positions(op: ir.Operation, name: str = "raw_position_list") -> None:
    listed = list(ir.syntax.stored(op, name).values)
    if _has_all(op, "is_all", "is_inverted"):
        raise op.op_error("cannot request both 'all' and 'inverted' values in the list")
    if _has_all(op, "is_all") == bool(listed):
        raise op.op_error(
            "cannot both request 'all' and specific values in the list"
            if listed
            else "must request specific values in the list if 'all' is not specified"
        )
    # MLIR sees only a repeat that is adjacent.
    if any(a == b for a, b in pairwise(listed)):
        raise op.op_error("expected the listed values to be unique")


class GetOperandOp(transform.GetOperandOp):
    SHAPE = "target raw_position_list is_inverted? is_all? -> result"

    def verify_op(self) -> None:
        _verify_positions(self)


class GetResultOp(transform.GetResultOp):
    SHAPE = "target raw_position_list is_inverted? is_all? -> result"

    def verify_op(self) -> None:
        _verify_positions(self)


class MatchStructuredOp(transform.MatchStructuredOp):
    SHAPE = "current failure_propagation_mode? -> outputs* | body_region"

    def verify_op(self) -> None:
        body = self.body_region.entry
        if len(body.arguments) != 1:
            raise self.op_error("expected one body argument")
        if _kind(body.arguments[0].type) != "op":
            raise self.op_error(
                "expected body argument to implement TransformHandleTypeInterface"
            )
        for op in body:
            if op is not body.last_op and not ir.cpp.has_trait(op, "MatchOpInterface"):
                raise self.op_error(
                    "expects nested operations to implement MatchOpInterface",
                    ("offending operation", op.location),
                )


class MatchStructuredBodyOp(transform.MatchStructuredBodyOp):
    SHAPE = (
        "operand_handle reduction_position? passthrough? elementwise? contraction? ->"
    )

    def verify_op(self) -> None:
        options = "reduction_position", "passthrough", "elementwise", "contraction"
        if sum(name in self.attributes for name in options) > 1:
            listed = ", ".join(f'"{name}"' for name in options)
            raise self.op_error(f"only one of {{{listed}}} is allowed")
        if self.contraction is not None and len(self.contraction) != 2:
            raise self.op_error('expects "contraction" to contain two elements')


class MatchStructuredDimOp(transform.MatchStructuredDimOp):
    SHAPE = "operand_handle raw_dim_list is_inverted? is_all? parallel? reduction? -> result?"

    def verify_op(self) -> None:
        if _has_all(self, "parallel", "reduction"):
            raise self.op_error(
                "cannot request the same dimension to be both parallel and reduction"
            )
        _verify_positions(self, "raw_dim_list")


class _MatchesOperands(ir.Operation):
    def verify_op(self) -> None:
        if _has_all(self, "permutation", "projected_permutation"):
            raise self.op_error(
                '"permutation" and "projected_permutation" are mutually exclusive'
            )
        if self.results and len(ir.syntax.stored(self, "raw_position_list").values) > 1:
            raise self.op_error("cannot bind multiple inputs/inits to the same value")
        _verify_positions(self)


class MatchStructuredInputOp(transform.MatchStructuredInputOp, _MatchesOperands):
    SHAPE = "operand_handle raw_position_list is_inverted? is_all? permutation? projected_permutation? -> result?"


class MatchStructuredInitOp(transform.MatchStructuredInitOp, _MatchesOperands):
    SHAPE = "operand_handle raw_position_list is_inverted? is_all? permutation? projected_permutation? -> result?"


class MatchStructuredResultOp(transform.MatchStructuredResultOp):
    SHAPE = "operand_handle position any? single? -> result"

    def verify_op(self) -> None:
        picks_user = _has_all(self, "any") or _has_all(self, "single")
        if picks_user != (_kind(self.result.type) == "op"):
            raise self.op_error(
                "expects either the any/single keyword or the type value handle result "
                "type"
            )
        if _has_all(self, "any", "single"):
            raise self.op_error("'any' and 'single' are mutually exclusive")
