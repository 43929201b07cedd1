"""A pattern, and the ops that say what it matches."""

from __future__ import annotations

from collections.abc import Iterator

from generated import pdl
from tdgen import ir
from tdgen.library.support.regions import last_op


def _users(op: ir.Operation) -> Iterator[ir.Operation]:
    return (user for result in op.results for user in result.users)


def _verify_bound(op: ir.Operation) -> None:
    """In a matcher, something must give the op its value. Taking a result does not."""
    if not isinstance(op.parent, pdl.PatternOp):
        return
    pending, seen = [op], {op}
    while pending:
        for user in _users(pending.pop()):
            if not isinstance(user, (pdl.ResultOp, pdl.ResultsOp)):
                return
            if user not in seen:
                seen.add(user)
                pending.append(user)
    raise op.op_error(
        "expected a bindable user when defined in the matcher body of a `pdl.pattern`"
    )


def _component(start: ir.Operation) -> set[ir.Operation]:
    """The ops of a matcher that can be reached from one, through the payload's values."""
    pending, found = [start], set()
    while pending:
        op = pending.pop()
        if op in found or _is_rewriting(op):
            continue
        found.add(op)
        pending += _users(op)
        if isinstance(op, pdl.OperationOp):
            pending += filter(None, (each.defining_op for each in op.operand_values))
        elif isinstance(op, (pdl.ResultOp, pdl.ResultsOp)) and op.parent_.defining_op:
            pending.append(op.parent_.defining_op)
    return found


def _is_rewriting(op: ir.Operation) -> bool:
    return isinstance(op, pdl.RewriteOp) or isinstance(op.parent, pdl.RewriteOp)


class PatternOp(pdl.PatternOp):
    SHAPE = "benefit sym_name? -> | bodyRegion"

    DEFAULT_DIALECT = "pdl"

    def get_rewriter(self) -> pdl.RewriteOp:
        end = last_op(self.body_region)
        if not isinstance(end, pdl.RewriteOp):
            raise self.op_error(
                "expected body to terminate with `pdl.rewrite`",
                ("see terminator defined here", end.location),
            )
        return end

    def verify_regions(self) -> None:
        self.get_rewriter()
        for op in self.walk(post_order=True):
            if op.DIALECT is not pdl.PDLDialect:
                raise self.op_error(
                    "expected only `pdl` operations within the pattern body",
                    ("see non-`pdl` operation defined here", op.location),
                )
        body = self.body_region.entry
        if not any(isinstance(op, pdl.OperationOp) for op in body):
            raise self.op_error("the pattern must contain at least one `pdl.operation`")
        values = pdl.OperandOp, pdl.OperandsOp, pdl.ResultOp, pdl.ResultsOp
        connected: set[ir.Operation] = set()
        for op in body:
            is_payload = isinstance(op, (*values, pdl.OperationOp))
            if is_payload and any(map(_is_rewriting, _users(op))):
                connected = connected or _component(op)
                if op not in connected:
                    raise self.op_error(
                        "the operations must form a connected component",
                        ("see a disconnected value / operation here", op.location),
                    )


class ApplyNativeConstraintOp(pdl.ApplyNativeConstraintOp):
    SHAPE = "name args* isNegated? -> results*"

    def verify_op(self) -> None:
        if not self.operands:
            raise self.op_error("expected at least one argument")
        if pdl.OperationType() in self.result_types:
            raise self.op_error(
                "returning an operation from a constraint is not supported"
            )


class AttributeOp(pdl.AttributeOp):
    SHAPE = "valueType? value? -> attr"

    def verify_op(self) -> None:
        if "value" in self.attributes:
            if self.operands:
                raise self.op_error("expected only one of [`type`, `value`] to be set")
        elif _is_rewriting(self):
            raise self.op_error(
                "expected constant value when specified within a `pdl.rewrite`"
            )
        else:
            _verify_bound(self)


class OperandOp(pdl.OperandOp):
    SHAPE = "valueType? -> value"

    def verify_op(self) -> None:
        _verify_bound(self)


class OperandsOp(pdl.OperandsOp):
    SHAPE = "valueType? -> value"

    def verify_op(self) -> None:
        _verify_bound(self)


class TypeOp(pdl.TypeOp):
    SHAPE = "constantType? -> result"

    def verify_op(self) -> None:
        if self.constant_type is None:
            _verify_bound(self)


class TypesOp(pdl.TypesOp):
    SHAPE = "constantTypes? -> result"

    def verify_op(self) -> None:
        if self.constant_types is None:
            _verify_bound(self)


class ResultsOp(pdl.ResultsOp):
    SHAPE = "parent index? -> val"

    def verify_op(self) -> None:
        if self.index is None and self.val.type is pdl.ValueType():
            raise self.op_error(
                "expected `pdl.range<value>` result type when no index is specified, "
                f"but got: '{self.val.type}'"
            )
