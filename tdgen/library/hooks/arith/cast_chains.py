"""What canonicalization makes of a cast of a cast, where no value changes by it."""

from __future__ import annotations

from generated import arith
from tdgen import ir
from tdgen.library.support.folding import integer_of, made_by
from tdgen.library.support.integers import width_of

from .cast_folds import _float_type
from .simplifications import _replace


class ExtSIOp(arith.ExtSIOp):
    SHAPE = "in -> out"

    def canonicalize(self, rewriter: ir.Rewriter) -> bool:
        if not (inner := made_by(self.in_, arith.ExtUIOp)):
            return False
        return _replace(rewriter, self, arith.ExtUIOp(self.out.type, inner.in_))


class TruncIOp(arith.TruncIOp):
    SHAPE = "in overflowFlags? -> out"

    def canonicalize(self, rewriter: ir.Rewriter) -> bool:
        inner, width = self.in_.defining_op, width_of(self.out.type)
        if isinstance(inner, arith.ExtSIOp | arith.ExtUIOp):
            if width_of(inner.in_.type) < width:
                return _replace(rewriter, self, type(inner)(self.out.type, inner.in_))
        elif isinstance(inner, arith.ShRSIOp):
            # The copies of the sign are cut off again.
            distance = ir.constant_value(inner.rhs)
            if integer_of(distance) == width_of(self.in_.type) - width:
                self.in_ = arith.ShRUIOp(
                    inner.lhs, inner.rhs, is_exact=inner.is_exact
                ).result
                self.overflow_flags &= arith.IntegerOverflowFlags.nuw
                return True
        return False


class TruncFOp(arith.TruncFOp):
    SHAPE = "in roundingmode? fastmath? -> out"

    def canonicalize(self, rewriter: ir.Rewriter) -> bool:
        """Convert an integer at once, if it was not rounded on the way."""
        inner = self.in_.defining_op
        if not isinstance(inner, arith.SIToFPOp | arith.UIToFPOp):
            return False
        between = _float_type(self.in_.type).FORMAT
        is_exact = width_of(inner.in_.type) <= min(
            between.fraction_bits + 1, between.bias
        )
        if not is_exact or self.roundingmode is not None:
            return False
        return _replace(rewriter, self, type(inner)(self.out.type, inner.in_))


def _shorten(
    op: arith.IndexCastOp | arith.IndexCastUIOp,
    extension: type[arith.ExtSIOp | arith.ExtUIOp],
    rewriter: ir.Rewriter,
) -> bool:
    if widening := made_by(op.in_, extension):
        op.in_ = widening.in_
        return True
    back = made_by(op.in_, type(op))
    if not back or back.in_.type is not op.out.type:
        return False
    return width_of(op.in_.type) >= width_of(op.out.type) and _replace(
        rewriter, op, back.in_
    )


class IndexCastOp(arith.IndexCastOp):
    SHAPE = "in -> out"

    def canonicalize(self, rewriter: ir.Rewriter) -> bool:
        return _shorten(self, arith.ExtSIOp, rewriter)


class IndexCastUIOp(arith.IndexCastUIOp):
    SHAPE = "in -> out"

    def canonicalize(self, rewriter: ir.Rewriter) -> bool:
        return _shorten(self, arith.ExtUIOp, rewriter)


class BitcastOp(arith.BitcastOp):
    SHAPE = "in -> out"

    def canonicalize(self, rewriter: ir.Rewriter) -> bool:
        inner = made_by(self.in_, arith.BitcastOp)
        if not inner or inner is self:
            return False
        if inner.in_.type is self.out.type:
            return _replace(rewriter, self, inner.in_)
        self.in_ = inner.in_
        return True
