"""The folds of arith's ops on bits, and of its minima and maxima of integers."""

from __future__ import annotations

import operator
from collections.abc import Callable

from generated import arith
from tdgen import ir
from tdgen.library.support.folding import (
    Operands,
    constant_of,
    fold_integers,
    integer_of,
    is_all_ones,
    made_by,
    other_operand,
)
from tdgen.library.support.integers import (
    signed,
    signed_range,
    unsigned,
    width_of,
)

from .sum_folds import _last_elements


class AndIOp(arith.AndIOp):
    SHAPE = "lhs rhs -> result"

    def fold(self, operands: Operands) -> ir.FoldResult:
        lhs, rhs = self.operands
        if integer_of(operands[1]) == 0:
            return rhs
        if is_all_ones(operands[1]):
            return lhs
        if _ones_that_negate(lhs, rhs) or _ones_that_negate(rhs, lhs):
            return constant_of(lhs.type, [0])
        for first, second in (lhs, rhs), (rhs, lhs):
            if other_operand(made_by(first, arith.AndIOp), second):
                return first
        return fold_integers(operands, operator.and_)


class OrIOp(arith.OrIOp):
    SHAPE = "lhs rhs -> result"

    def fold(self, operands: Operands) -> ir.FoldResult:
        if integer_of(operands[1]) == 0:
            return self.lhs
        if is_all_ones(operands[1]):
            return operands[1]
        return (
            _ones_that_negate(self.rhs, self.lhs)
            or _ones_that_negate(self.lhs, self.rhs)
            or fold_integers(operands, operator.or_)
        )


def _ones_that_negate(negation: ir.Value, value: ir.Value) -> ir.Value | None:
    """The constant of all ones, if `negation` is the xor of `value` with that."""
    op = made_by(negation, arith.XOrIOp)
    if op and op.lhs is value and is_all_ones(ir.constant_value(op.rhs)):
        return op.rhs
    return None


class XOrIOp(arith.XOrIOp):
    SHAPE = "lhs rhs -> result"

    def fold(self, operands: Operands) -> ir.FoldResult:
        lhs, rhs = self.operands
        if integer_of(operands[1]) == 0:
            return lhs
        if lhs is rhs:
            return constant_of(lhs.type, [0])
        return (
            other_operand(made_by(lhs, arith.XOrIOp), rhs)
            or other_operand(made_by(rhs, arith.XOrIOp), lhs)
            or fold_integers(operands, operator.xor)
        )


class ShLIOp(arith.ShLIOp):
    SHAPE = "lhs rhs overflowFlags? -> result"

    def fold(self, operands: Operands) -> ir.FoldResult:
        return _shift(self.lhs, operands, operator.lshift, is_signed=False)


class ShRUIOp(arith.ShRUIOp):
    SHAPE = "lhs rhs isExact? -> result"

    def fold(self, operands: Operands) -> ir.FoldResult:
        return _shift(self.lhs, operands, operator.rshift, is_signed=False)


class ShRSIOp(arith.ShRSIOp):
    SHAPE = "lhs rhs isExact? -> result"

    def fold(self, operands: Operands) -> ir.FoldResult:
        return _shift(self.lhs, operands, operator.rshift, is_signed=True)


def _shift(
    value: ir.Value,
    operands: Operands,
    shift: Callable[[int, int], int],
    is_signed: bool,
) -> ir.FoldResult:
    if integer_of(operands[1]) == 0:
        return value
    last, width = _last_elements(operands), width_of(value.type)
    if not last or last[1] >= width:
        return None
    return fold_integers(
        operands,
        lambda a, b: shift(a, min(unsigned(b, width), width)),
        is_signed=is_signed,
    )


class MaxSIOp(arith.MaxSIOp):
    SHAPE = "lhs rhs -> result"

    def fold(self, operands: Operands) -> ir.FoldResult:
        return _extreme(self, operands, max, is_signed=True)


class MaxUIOp(arith.MaxUIOp):
    SHAPE = "lhs rhs -> result"

    def fold(self, operands: Operands) -> ir.FoldResult:
        return _extreme(self, operands, max, is_signed=False)


class MinSIOp(arith.MinSIOp):
    SHAPE = "lhs rhs -> result"

    def fold(self, operands: Operands) -> ir.FoldResult:
        return _extreme(self, operands, min, is_signed=True)


class MinUIOp(arith.MinUIOp):
    SHAPE = "lhs rhs -> result"

    def fold(self, operands: Operands) -> ir.FoldResult:
        return _extreme(self, operands, min, is_signed=False)


def _extreme(
    op: ir.Operation,
    operands: Operands,
    choose: Callable[[int, int], int],
    is_signed: bool,
) -> ir.FoldResult:
    lhs, rhs = op.operands
    if lhs is rhs:
        return lhs
    if (bound := integer_of(operands[1])) is not None:
        width = width_of(lhs.type)
        numbers = signed_range(width) if is_signed else range(1 << width)
        bound, ends = signed(bound, width) if is_signed else bound, (
            numbers[0],
            numbers[-1],
        )
        if bound in ends:
            return rhs if bound == choose(*ends) else lhs
    return fold_integers(operands, choose, is_signed=is_signed)
