"""The folds of arith's sums, products and quotients of integers."""

from __future__ import annotations

import operator

from generated import arith
from tdgen import ir
from tdgen.library.support.folding import (
    Operands,
    bits_of,
    constant_of,
    fold_integers,
    integer_of,
    made_by,
    materialize_poison,
    other_operand,
)
from tdgen.library.support.integers import (
    ceil_quotient,
    quotient,
    remainder,
    signed,
    signed_range,
    width_of,
)

from .ops import _constant_fault


class ArithDialect(arith.ArithDialect):
    @classmethod
    def materialize_constant(
        cls, value: ir.Attribute, type: ir.Type, loc: ir.Location
    ) -> ir.Operation | None:
        if not isinstance(value, ir.TypedAttr) or value.type is not type:
            return materialize_poison(value, type, loc)
        if _constant_fault(value):
            return None
        return arith.ConstantOp.create((), [type], {"value": value}, location=loc)


class ConstantOp(arith.ConstantOp):
    SHAPE = "value -> result"

    def fold(self, operands: Operands) -> ir.FoldResult:
        return self.attributes["value"]


class AddIOp(arith.AddIOp):
    SHAPE = "lhs rhs overflowFlags? -> result"

    def fold(self, operands: Operands) -> ir.FoldResult:
        lhs, rhs = self.operands
        if integer_of(operands[1]) == 0:
            return lhs
        for difference, added in (lhs.defining_op, rhs), (rhs.defining_op, lhs):
            if isinstance(difference, arith.SubIOp) and difference.rhs is added:
                return difference.lhs
        return fold_integers(operands, operator.add)


class SubIOp(arith.SubIOp):
    SHAPE = "lhs rhs overflowFlags? -> result"

    def fold(self, operands: Operands) -> ir.FoldResult:
        if self.lhs is self.rhs and (zero := constant_of(self.lhs.type, [0])):
            return zero
        if integer_of(operands[1]) == 0:
            return self.lhs
        summand = other_operand(made_by(self.lhs, arith.AddIOp), self.rhs)
        return summand or fold_integers(operands, operator.sub)


class MulIOp(arith.MulIOp):
    SHAPE = "lhs rhs overflowFlags? -> result"

    def fold(self, operands: Operands) -> ir.FoldResult:
        if (factor := integer_of(operands[1])) in (0, 1):
            return self.lhs if factor else self.rhs
        return fold_integers(operands, operator.mul)


class AddUIExtendedOp(arith.AddUIExtendedOp):
    SHAPE = "lhs rhs -> sum overflow"

    def fold(self, operands: Operands) -> ir.FoldResult:
        flags, width = self.overflow.type, width_of(self.lhs.type)
        if integer_of(operands[1]) == 0:
            return _both(self.lhs, constant_of(flags, [0]))
        return _both(
            fold_integers(operands, operator.add),
            fold_integers(
                operands, lambda a, b: a + b >> width, flags, is_signed=False
            ),
        )


class MulSIExtendedOp(arith.MulSIExtendedOp):
    SHAPE = "lhs rhs -> low high"

    def fold(self, operands: Operands) -> ir.FoldResult:
        return _product_halves(self.lhs.type, operands, is_signed=True)


class MulUIExtendedOp(arith.MulUIExtendedOp):
    SHAPE = "lhs rhs -> low high"

    def fold(self, operands: Operands) -> ir.FoldResult:
        if integer_of(operands[1]) == 1:
            return _both(self.lhs, constant_of(self.lhs.type, [0]))
        return _product_halves(self.lhs.type, operands, is_signed=False)


def _product_halves(
    type: ir.Type, operands: Operands, is_signed: bool
) -> ir.FoldResult:
    if integer_of(operands[1]) == 0:
        return _both(operands[1], operands[1])
    width = width_of(type)
    return _both(
        fold_integers(operands, operator.mul),
        fold_integers(operands, lambda a, b: a * b >> width, is_signed=is_signed),
    )


def _both(
    first: ir.Attribute | ir.Value | None, second: ir.Attribute | None
) -> ir.FoldResult:
    return None if first is None or second is None else (first, second)


class DivUIOp(arith.DivUIOp):
    SHAPE = "lhs rhs isExact? -> result"

    def fold(self, operands: Operands) -> ir.FoldResult:
        return _undivided(self, operands, "nuw") or fold_integers(
            operands, quotient, is_signed=False
        )


class DivSIOp(arith.DivSIOp):
    SHAPE = "lhs rhs isExact? -> result"

    def fold(self, operands: Operands) -> ir.FoldResult:
        overflowing = signed_range(width_of(self.lhs.type))[0], -1
        return _undivided(self, operands, "nsw") or fold_integers(
            operands, lambda a, b: None if (a, b) == overflowing else quotient(a, b)
        )


class CeilDivUIOp(arith.CeilDivUIOp):
    SHAPE = "lhs rhs -> result"

    def fold(self, operands: Operands) -> ir.FoldResult:
        return _undivided(self, operands) or fold_integers(
            operands, ceil_quotient, is_signed=False
        )


class CeilDivSIOp(arith.CeilDivSIOp):
    SHAPE = "lhs rhs -> result"

    def fold(self, operands: Operands) -> ir.FoldResult:
        # MLIR divides the magnitudes, and so leaves the number that has none.
        lowest = signed_range(width_of(self.lhs.type))[0]
        return _undivided(self, operands) or fold_integers(
            operands,
            lambda a, b: None if a and lowest in (a, b) else ceil_quotient(a, b),
        )


class FloorDivSIOp(arith.FloorDivSIOp):
    SHAPE = "lhs rhs -> result"

    def fold(self, operands: Operands) -> ir.FoldResult:
        if same := _undivided(self, operands):
            return same
        width = width_of(self.lhs.type)
        if last := _last_elements(operands):
            a, b = (signed(bits, width) for bits in last)
            if not b or a // b not in signed_range(width):
                return None
        return fold_integers(operands, lambda a, b: a // b if b else a)


class RemUIOp(arith.RemUIOp):
    SHAPE = "lhs rhs -> result"

    def fold(self, operands: Operands) -> ir.FoldResult:
        if integer_of(operands[1]) == 1:
            return constant_of(self.lhs.type, [0])
        return fold_integers(operands, remainder, is_signed=False)


class RemSIOp(arith.RemSIOp):
    SHAPE = "lhs rhs -> result"

    def fold(self, operands: Operands) -> ir.FoldResult:
        if integer_of(operands[1]) == 1:
            return constant_of(self.lhs.type, [0])
        return fold_integers(operands, remainder)


def _undivided(
    op: ir.Operation, operands: Operands, exact_if: str = ""
) -> ir.Value | None:
    """What a division by one leaves, or by a factor of a product with that flag."""
    dividend, divisor = op.operands
    if integer_of(operands[1]) == 1:
        return dividend
    product = made_by(dividend, arith.MulIOp)
    if (
        product
        and exact_if
        and arith.IntegerOverflowFlags[exact_if] in product.overflow_flags
    ):
        return other_operand(product, divisor)
    return None


def _last_elements(operands: Operands) -> list[int] | None:
    """The elements by which MLIR decides whether an op is defined, and so is folded.

    Where it is not defined for an earlier one, any value is right there.
    """
    columns = [bits_of(operand) for operand in operands if None not in operands]
    return [column[-1] for column in columns if column] if all(columns) else None
