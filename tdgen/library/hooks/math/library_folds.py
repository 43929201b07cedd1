"""The folds of math's ops that the C library computes, for f32 and f64."""

from __future__ import annotations

from functools import partial

from generated import math
from tdgen import ir
from tdgen.library.support.floats import Float
from tdgen.library.support.folding import (
    Operands,
    fold_floats,
)
from tdgen.library.support.libm import call


def _in_c(name: str, operands: Operands) -> ir.FoldResult:
    return fold_floats(operands, partial(call, name))


def _unless_negative(name: str, operands: Operands) -> ir.FoldResult:
    return fold_floats(operands, lambda a: None if a.is_negative else call(name, a))


class AcosOp(math.AcosOp):
    SHAPE = "operand fastmath? -> result"

    def fold(self, operands: Operands) -> ir.FoldResult:
        return _in_c("acos", operands)


class AcoshOp(math.AcoshOp):
    SHAPE = "operand fastmath? -> result"

    def fold(self, operands: Operands) -> ir.FoldResult:
        return _in_c("acosh", operands)


class AsinOp(math.AsinOp):
    SHAPE = "operand fastmath? -> result"

    def fold(self, operands: Operands) -> ir.FoldResult:
        return _in_c("asin", operands)


class AsinhOp(math.AsinhOp):
    SHAPE = "operand fastmath? -> result"

    def fold(self, operands: Operands) -> ir.FoldResult:
        return _in_c("asinh", operands)


class AtanOp(math.AtanOp):
    SHAPE = "operand fastmath? -> result"

    def fold(self, operands: Operands) -> ir.FoldResult:
        return _in_c("atan", operands)


class Atan2Op(math.Atan2Op):
    SHAPE = "lhs rhs fastmath? -> result"

    def fold(self, operands: Operands) -> ir.FoldResult:
        def atan2(a: Float, b: Float) -> Float | None:
            if a.is_zero and b.is_zero:
                return Float.nearest(float("nan"), a.type)
            return call("atan2", a, b)

        return fold_floats(operands, atan2)


class AtanhOp(math.AtanhOp):
    SHAPE = "operand fastmath? -> result"

    def fold(self, operands: Operands) -> ir.FoldResult:
        return _in_c("atanh", operands)


class CosOp(math.CosOp):
    SHAPE = "operand fastmath? -> result"

    def fold(self, operands: Operands) -> ir.FoldResult:
        return _in_c("cos", operands)


class CoshOp(math.CoshOp):
    SHAPE = "operand fastmath? -> result"

    def fold(self, operands: Operands) -> ir.FoldResult:
        return _in_c("cosh", operands)


class ErfOp(math.ErfOp):
    SHAPE = "operand fastmath? -> result"

    def fold(self, operands: Operands) -> ir.FoldResult:
        return _in_c("erf", operands)


class ErfcOp(math.ErfcOp):
    SHAPE = "operand fastmath? -> result"

    def fold(self, operands: Operands) -> ir.FoldResult:
        return _in_c("erfc", operands)


class ExpOp(math.ExpOp):
    SHAPE = "operand fastmath? -> result"

    def fold(self, operands: Operands) -> ir.FoldResult:
        return _in_c("exp", operands)


class Exp2Op(math.Exp2Op):
    SHAPE = "operand fastmath? -> result"

    def fold(self, operands: Operands) -> ir.FoldResult:
        return _in_c("exp2", operands)


class ExpM1Op(math.ExpM1Op):
    SHAPE = "operand fastmath? -> result"

    def fold(self, operands: Operands) -> ir.FoldResult:
        return _in_c("expm1", operands)


class LogOp(math.LogOp):
    SHAPE = "operand fastmath? -> result"

    def fold(self, operands: Operands) -> ir.FoldResult:
        return _unless_negative("log", operands)


class Log10Op(math.Log10Op):
    SHAPE = "operand fastmath? -> result"

    def fold(self, operands: Operands) -> ir.FoldResult:
        return _unless_negative("log10", operands)


class Log1pOp(math.Log1pOp):
    SHAPE = "operand fastmath? -> result"

    def fold(self, operands: Operands) -> ir.FoldResult:
        def log1p(a: Float) -> Float | None:
            return (
                None if (Float.nearest(1, a.type) + a).is_negative else call("log1p", a)
            )

        return fold_floats(operands, log1p)


class Log2Op(math.Log2Op):
    SHAPE = "operand fastmath? -> result"

    def fold(self, operands: Operands) -> ir.FoldResult:
        return _unless_negative("log2", operands)


class PowFOp(math.PowFOp):
    SHAPE = "lhs rhs fastmath? -> result"

    def fold(self, operands: Operands) -> ir.FoldResult:
        return _in_c("pow", operands)


class RoundOp(math.RoundOp):
    SHAPE = "operand fastmath? -> result"

    def fold(self, operands: Operands) -> ir.FoldResult:
        return _in_c("round", operands)


class SinOp(math.SinOp):
    SHAPE = "operand fastmath? -> result"

    def fold(self, operands: Operands) -> ir.FoldResult:
        return _in_c("sin", operands)


class SinhOp(math.SinhOp):
    SHAPE = "operand fastmath? -> result"

    def fold(self, operands: Operands) -> ir.FoldResult:
        return _in_c("sinh", operands)


class SqrtOp(math.SqrtOp):
    SHAPE = "operand fastmath? -> result"

    def fold(self, operands: Operands) -> ir.FoldResult:
        return _unless_negative("sqrt", operands)


class TanOp(math.TanOp):
    SHAPE = "operand fastmath? -> result"

    def fold(self, operands: Operands) -> ir.FoldResult:
        return _in_c("tan", operands)


class TanhOp(math.TanhOp):
    SHAPE = "operand fastmath? -> result"

    def fold(self, operands: Operands) -> ir.FoldResult:
        return _in_c("tanh", operands)


class TruncOp(math.TruncOp):
    SHAPE = "operand fastmath? -> result"

    def fold(self, operands: Operands) -> ir.FoldResult:
        return _in_c("trunc", operands)
