"""The ops whose result has the type of their operands."""

from __future__ import annotations

from generated import stablehlo
from tdgen import ir
from tdgen.library.support.hlo_types import KeepsType


class _Approximates(KeepsType):
    @ir.self_contained
    def verify_op(self) -> None:
        """A `result_accuracy` has checked itself."""


class CbrtOp(_Approximates, stablehlo.CbrtOp):
    SHAPE = "operand result_accuracy? -> result"


class CosineOp(_Approximates, stablehlo.CosineOp):
    SHAPE = "operand result_accuracy? -> result"


class ExpOp(_Approximates, stablehlo.ExpOp):
    SHAPE = "operand result_accuracy? -> result"


class Expm1Op(_Approximates, stablehlo.Expm1Op):
    SHAPE = "operand result_accuracy? -> result"


class LogOp(_Approximates, stablehlo.LogOp):
    SHAPE = "operand result_accuracy? -> result"


class Log1pOp(_Approximates, stablehlo.Log1pOp):
    SHAPE = "operand result_accuracy? -> result"


class LogisticOp(_Approximates, stablehlo.LogisticOp):
    SHAPE = "operand result_accuracy? -> result"


class RsqrtOp(_Approximates, stablehlo.RsqrtOp):
    SHAPE = "operand result_accuracy? -> result"


class SineOp(_Approximates, stablehlo.SineOp):
    SHAPE = "operand result_accuracy? -> result"


class SqrtOp(_Approximates, stablehlo.SqrtOp):
    SHAPE = "operand result_accuracy? -> result"


class TanOp(_Approximates, stablehlo.TanOp):
    SHAPE = "operand result_accuracy? -> result"


class TanhOp(_Approximates, stablehlo.TanhOp):
    SHAPE = "operand result_accuracy? -> result"


class CeilOp(KeepsType, stablehlo.CeilOp):
    SHAPE = "operand -> result"


class ClzOp(KeepsType, stablehlo.ClzOp):
    SHAPE = "operand -> result"


class FloorOp(KeepsType, stablehlo.FloorOp):
    SHAPE = "operand -> result"


class NegOp(KeepsType, stablehlo.NegOp):
    SHAPE = "operand -> result"


class NotOp(KeepsType, stablehlo.NotOp):
    SHAPE = "operand -> result"


class PopulationCountOp(KeepsType, stablehlo.PopulationCountOp):
    SHAPE = "operand -> result"


class RoundOp(KeepsType, stablehlo.RoundOp):
    SHAPE = "operand -> result"


class RoundNearestEvenOp(KeepsType, stablehlo.RoundNearestEvenOp):
    SHAPE = "operand -> result"


class SignOp(KeepsType, stablehlo.SignOp):
    SHAPE = "operand -> result"


class ReducePrecisionOp(KeepsType, stablehlo.ReducePrecisionOp):
    SHAPE = "operand exponent_bits mantissa_bits -> output"


class CrossReplicaSumOp(KeepsType, stablehlo.CrossReplicaSumOp):
    SHAPE = "operand replica_groups -> _"


class AndOp(KeepsType, stablehlo.AndOp):
    SHAPE = "lhs rhs -> result"


class Atan2Op(KeepsType, stablehlo.Atan2Op):
    SHAPE = "lhs rhs -> result"


class DivOp(KeepsType, stablehlo.DivOp):
    SHAPE = "lhs rhs -> result"


class MaxOp(KeepsType, stablehlo.MaxOp):
    SHAPE = "lhs rhs -> result"


class MinOp(KeepsType, stablehlo.MinOp):
    SHAPE = "lhs rhs -> result"


class MulOp(KeepsType, stablehlo.MulOp):
    SHAPE = "lhs rhs -> result"


class OrOp(KeepsType, stablehlo.OrOp):
    SHAPE = "lhs rhs -> result"


class PowOp(KeepsType, stablehlo.PowOp):
    SHAPE = "lhs rhs -> result"


class RemOp(KeepsType, stablehlo.RemOp):
    SHAPE = "lhs rhs -> result"


class ShiftLeftOp(KeepsType, stablehlo.ShiftLeftOp):
    SHAPE = "lhs rhs -> result"


class ShiftRightArithmeticOp(KeepsType, stablehlo.ShiftRightArithmeticOp):
    SHAPE = "lhs rhs -> result"


class ShiftRightLogicalOp(KeepsType, stablehlo.ShiftRightLogicalOp):
    SHAPE = "lhs rhs -> result"


class SubtractOp(KeepsType, stablehlo.SubtractOp):
    SHAPE = "lhs rhs -> result"


class XorOp(KeepsType, stablehlo.XorOp):
    SHAPE = "lhs rhs -> result"
