"""The folds of arith's ops on floats."""

from __future__ import annotations

import math
import operator
from collections.abc import Callable
from functools import cache, partial

from generated import arith
from tdgen import ir
from tdgen.library.support.floats import (
    Float,
    Unrepresentable,
    ignoring_nan,
    maximum,
    minimum,
)
from tdgen.library.support.folding import (
    Operands,
    float_of,
    fold_floats,
    made_by,
)


class NegFOp(arith.NegFOp):
    SHAPE = "operand fastmath? -> result"

    def fold(self, operands: Operands) -> ir.FoldResult:
        inner = made_by(self.operand, arith.NegFOp)
        return inner.operand if inner else fold_floats(operands, lambda x: -x)


class AddFOp(arith.AddFOp):
    SHAPE = "lhs rhs fastmath? -> result"

    def fold(self, operands: Operands) -> ir.FoldResult:
        return _unless_neutral(self, operands, -0.0, operator.add)


class SubFOp(arith.SubFOp):
    SHAPE = "lhs rhs fastmath? -> result"

    def fold(self, operands: Operands) -> ir.FoldResult:
        return _unless_neutral(self, operands, 0.0, operator.sub)


class MulFOp(arith.MulFOp):
    SHAPE = "lhs rhs fastmath? -> result"

    def fold(self, operands: Operands) -> ir.FoldResult:
        if (
            (factor := float_of(operands[1]))
            and factor.is_zero
            and arith.FastMathFlags.nnan | arith.FastMathFlags.nsz in self.fastmath
        ):
            return self.rhs
        return _unless_neutral(self, operands, 1.0, operator.mul)


class DivFOp(arith.DivFOp):
    SHAPE = "lhs rhs fastmath? -> result"

    def fold(self, operands: Operands) -> ir.FoldResult:
        return _unless_neutral(self, operands, 1.0, operator.truediv)


class RemFOp(arith.RemFOp):
    SHAPE = "lhs rhs fastmath? -> result"

    def fold(self, operands: Operands) -> ir.FoldResult:
        return fold_floats(operands, operator.mod)


class MaximumFOp(arith.MaximumFOp):
    SHAPE = "lhs rhs fastmath? -> result"

    def fold(self, operands: Operands) -> ir.FoldResult:
        if self.lhs is self.rhs:
            return self.lhs
        return _unless_neutral(self, operands, -math.inf, maximum)


class MinimumFOp(arith.MinimumFOp):
    SHAPE = "lhs rhs fastmath? -> result"

    def fold(self, operands: Operands) -> ir.FoldResult:
        if self.lhs is self.rhs:
            return self.lhs
        return _unless_neutral(self, operands, math.inf, minimum)


class MaxNumFOp(arith.MaxNumFOp):
    SHAPE = "lhs rhs fastmath? -> result"

    def fold(self, operands: Operands) -> ir.FoldResult:
        if self.lhs is self.rhs:
            return self.lhs
        return _unless_neutral(self, operands, math.nan, partial(ignoring_nan, maximum))


class MinNumFOp(arith.MinNumFOp):
    SHAPE = "lhs rhs fastmath? -> result"

    def fold(self, operands: Operands) -> ir.FoldResult:
        if self.lhs is self.rhs:
            return self.lhs
        return _unless_neutral(self, operands, math.nan, partial(ignoring_nan, minimum))


def _unless_neutral(
    op: ir.Operation,
    operands: Operands,
    neutral: float,
    function: Callable[[Float, Float], Float],
) -> ir.FoldResult:
    """The left operand if the right is exactly `neutral`, or else what they give."""
    if right := float_of(operands[1]):
        if math.isnan(neutral):
            is_neutral = right.is_nan
        else:
            is_neutral = right.bits == _exact_bits(neutral.hex(), right.type)
        if is_neutral:
            return op.operands[0]
    return fold_floats(operands, function)


@cache
def _exact_bits(spelling: str, type: ir.FloatType) -> int | None:
    """The bits of a number, if the type has it. Its spelling tells the zeros apart."""
    try:
        near = Float.nearest(float.fromhex(spelling), type)
    except Unrepresentable:
        return None
    return near.bits if float(near).hex() == spelling else None
