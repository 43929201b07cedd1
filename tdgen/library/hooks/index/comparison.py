"""The fold of `index.cmp`, which must be right whether an index has 32 bits or 64."""

from __future__ import annotations

from generated import index
from tdgen import ir
from tdgen.library.support.folding import (
    Operands,
    integer_of,
    made_by,
)
from tdgen.library.support.integers import (
    compare,
    signed,
    unsigned,
)


class CmpOp(index.CmpOp):
    SHAPE = "pred lhs rhs -> result"

    def fold(self, operands: Operands) -> ir.FoldResult:
        predicate, (a, b) = str(self.pred), map(integer_of, operands)
        if b is not None:
            outcomes = {
                outcome
                for width in (32, 64)
                for outcome in _outcomes(self.lhs, a, predicate, b, width)
            }
            if len(outcomes) == 1:
                return ir.BoolAttr(outcomes.pop())
        return (
            ir.BoolAttr(compare(predicate, 0, 0, 64)) if self.lhs is self.rhs else None
        )

    def canonicalize(self, rewriter: ir.Rewriter) -> bool:
        """`x - y == 0` is `x == y`. An order would not survive the wrapping."""
        if str(self.pred) not in ("eq", "ne"):
            return False
        for value, zero in (self.lhs, self.rhs), (self.rhs, self.lhs):
            if integer_of(ir.constant_value(zero)) == 0:
                if (difference := made_by(value, index.SubOp)) is None:
                    return False
                x, y = difference.operands[:: 1 if value is self.lhs else -1]
                rewriter.replace_op(self, index.CmpOp(self.pred, x, y))
                return True
        return False


def _outcomes(
    value: ir.Value, known: int | None, predicate: str, other: int, width: int
) -> set[bool]:
    """What comparing a constant, or a minimum or a maximum with one, can give."""
    if known is not None:
        return {compare(predicate, known, other, width)}
    op = value.defining_op
    if not isinstance(op, index.MinSOp | index.MinUOp | index.MaxSOp | index.MaxUOp):
        return {False, True}
    if (bound := integer_of(ir.constant_value(op.rhs))) is None:
        return {False, True}
    read = signed if isinstance(op, index.MinSOp | index.MaxSOp) else unsigned
    choose = min if isinstance(op, index.MinSOp | index.MinUOp) else max
    # A comparison changes only at `other`, and where either reading of the bits wraps.
    half = 1 << width - 1
    samples = (other, 0, -1, half, half - 1)
    values = [choose(read(x, width), read(bound, width)) for x in samples]
    if predicate in ("eq", "ne"):
        # MLIR knows only that all values lie on one side, and needs that in both readings.
        for order in "slt", "ult":
            if len({compare(order, value, other, width) for value in values}) > 1:
                return {False, True}
    return {compare(predicate, value, other, width) for value in values}
