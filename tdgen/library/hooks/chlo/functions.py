"""The ops of CHLO that map elements, with no broadcast."""

from __future__ import annotations

from generated import chlo
from tdgen.library.support.hlo_types import KeepsType, Tests


class AcosOp(KeepsType, chlo.AcosOp):
    SHAPE = "operand -> result"


class AcoshOp(KeepsType, chlo.AcoshOp):
    SHAPE = "operand -> result"


class AsinOp(KeepsType, chlo.AsinOp):
    SHAPE = "operand -> result"


class AsinAcosKernelOp(KeepsType, chlo.AsinAcosKernelOp):
    SHAPE = "operand -> result"


class AsinhOp(KeepsType, chlo.AsinhOp):
    SHAPE = "operand -> result"


class AtanOp(KeepsType, chlo.AtanOp):
    SHAPE = "operand -> result"


class AtanhOp(KeepsType, chlo.AtanhOp):
    SHAPE = "operand -> result"


class BesselI1eOp(KeepsType, chlo.BesselI1eOp):
    SHAPE = "operand -> result"


class ConjOp(KeepsType, chlo.ConjOp):
    SHAPE = "operand -> result"


class CoshOp(KeepsType, chlo.CoshOp):
    SHAPE = "operand -> result"


class DigammaOp(KeepsType, chlo.DigammaOp):
    SHAPE = "operand -> result"


class ErfOp(KeepsType, chlo.ErfOp):
    SHAPE = "operand -> result"


class ErfInvOp(KeepsType, chlo.ErfInvOp):
    SHAPE = "operand -> result"


class ErfcOp(KeepsType, chlo.ErfcOp):
    SHAPE = "operand -> result"


class LgammaOp(KeepsType, chlo.LgammaOp):
    SHAPE = "operand -> result"


class SinhOp(KeepsType, chlo.SinhOp):
    SHAPE = "operand -> result"


class SquareOp(KeepsType, chlo.SquareOp):
    SHAPE = "operand -> result"


class TanOp(KeepsType, chlo.TanOp):
    SHAPE = "operand -> result"


class MulhiOp(KeepsType, chlo.MulhiOp):
    SHAPE = "lhs rhs -> result"


class NextAfterOp(KeepsType, chlo.NextAfterOp):
    SHAPE = "x y -> result"


class PolygammaOp(KeepsType, chlo.PolygammaOp):
    SHAPE = "n x -> result"


class ZetaOp(KeepsType, chlo.ZetaOp):
    SHAPE = "x q -> result"


class IsInfOp(Tests, chlo.IsInfOp):
    SHAPE = "operand -> result"


class IsNegInfOp(Tests, chlo.IsNegInfOp):
    SHAPE = "operand -> result"


class IsPosInfOp(Tests, chlo.IsPosInfOp):
    SHAPE = "operand -> result"
