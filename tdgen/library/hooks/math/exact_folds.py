"""The folds of math's ops that have an exact result."""

from __future__ import annotations

from collections.abc import Callable
from math import ceil, floor

from generated import arith, math
from tdgen import ir
from tdgen.library.support.floats import Float
from tdgen.library.support.folding import (
    Operands,
    constant_of,
    float_of,
    fold_floats,
    fold_integers,
)
from tdgen.library.support.integers import (
    width_of,
)


class MathDialect(math.MathDialect):
    @classmethod
    def materialize_constant(
        cls, value: ir.Attribute, type: ir.Type, loc: ir.Location
    ) -> ir.Operation | None:
        return arith.ArithDialect.materialize_constant(value, type, loc)


class AbsFOp(math.AbsFOp):
    SHAPE = "operand fastmath? -> result"

    def fold(self, operands: Operands) -> ir.FoldResult:
        return fold_floats(operands, lambda x: abs(x))


class AbsIOp(math.AbsIOp):
    SHAPE = "operand -> result"

    def fold(self, operands: Operands) -> ir.FoldResult:
        return fold_integers(operands, lambda x: abs(x))


class CopySignOp(math.CopySignOp):
    SHAPE = "lhs rhs fastmath? -> result"

    def fold(self, operands: Operands) -> ir.FoldResult:
        return fold_floats(operands, lambda a, b: a.with_sign(b.is_negative))


class CeilOp(math.CeilOp):
    SHAPE = "operand fastmath? -> result"

    def fold(self, operands: Operands) -> ir.FoldResult:
        return fold_floats(operands, lambda a: a.to_integral(ceil))


class FloorOp(math.FloorOp):
    SHAPE = "operand fastmath? -> result"

    def fold(self, operands: Operands) -> ir.FoldResult:
        return fold_floats(operands, lambda a: a.to_integral(floor))


class RoundEvenOp(math.RoundEvenOp):
    SHAPE = "operand fastmath? -> result"

    def fold(self, operands: Operands) -> ir.FoldResult:
        return fold_floats(operands, lambda a: a.to_integral(round))


class CountLeadingZerosOp(math.CountLeadingZerosOp):
    SHAPE = "operand -> result"

    def fold(self, operands: Operands) -> ir.FoldResult:
        width = width_of(self.result.type)
        return fold_integers(
            operands, lambda a: width - a.bit_length(), is_signed=False
        )


class CountTrailingZerosOp(math.CountTrailingZerosOp):
    SHAPE = "operand -> result"

    def fold(self, operands: Operands) -> ir.FoldResult:
        width = width_of(self.result.type)
        return fold_integers(
            operands, lambda a: (a & -a).bit_length() - 1 if a else width
        )


class CtPopOp(math.CtPopOp):
    SHAPE = "operand -> result"

    def fold(self, operands: Operands) -> ir.FoldResult:
        return fold_integers(operands, int.bit_count, is_signed=False)


class IPowIOp(math.IPowIOp):
    SHAPE = "lhs rhs -> result"

    def fold(self, operands: Operands) -> ir.FoldResult:
        modulus = 1 << width_of(self.result.type)

        def power(base: int, exponent: int) -> int | None:
            if exponent >= 0:
                return pow(base, exponent, modulus)
            # The reciprocal, rounded toward zero.
            return (
                None if not base else pow(base, -exponent, modulus) * (abs(base) == 1)
            )

        return fold_integers(operands, power)


class IsFiniteOp(math.IsFiniteOp):
    SHAPE = "operand fastmath? -> result"

    def fold(self, operands: Operands) -> ir.FoldResult:
        return _classify(self, operands, lambda a: a.is_finite)


class IsInfOp(math.IsInfOp):
    SHAPE = "operand fastmath? -> result"

    def fold(self, operands: Operands) -> ir.FoldResult:
        return _classify(self, operands, lambda a: not a.is_finite and not a.is_nan)


class IsNaNOp(math.IsNaNOp):
    SHAPE = "operand fastmath? -> result"

    def fold(self, operands: Operands) -> ir.FoldResult:
        return _classify(self, operands, lambda a: a.is_nan)


class IsNormalOp(math.IsNormalOp):
    SHAPE = "operand fastmath? -> result"

    def fold(self, operands: Operands) -> ir.FoldResult:
        return _classify(self, operands, lambda a: a.is_normal)


def _classify(
    op: ir.Operation, operands: Operands, test: Callable[[Float], bool]
) -> ir.FoldResult:
    value = float_of(operands[0])
    return None if value is None else constant_of(op.result.type, [test(value)])
