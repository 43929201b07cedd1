"""The folds of arith's casts."""

from __future__ import annotations

from functools import partial

from generated import arith
from tdgen import ir
from tdgen.library.support.floats import Float
from tdgen.library.support.folding import (
    Operands,
    bits_of,
    constant_of,
    fold_floats,
    fold_integers,
    is_poison,
    made_by,
)
from tdgen.library.support.integers import (
    signed_range,
    width_of,
)


class ExtUIOp(arith.ExtUIOp):
    SHAPE = "in -> out"

    def fold(self, operands: Operands) -> ir.FoldResult:
        if inner := made_by(self.in_, arith.ExtUIOp):
            return _cast_from(self, inner.in_)
        return fold_integers(operands, int, self.out.type, is_signed=False)


class ExtSIOp(arith.ExtSIOp):
    SHAPE = "in -> out"

    def fold(self, operands: Operands) -> ir.FoldResult:
        if inner := made_by(self.in_, arith.ExtSIOp):
            return _cast_from(self, inner.in_)
        return fold_integers(operands, int, self.out.type)


class TruncIOp(arith.TruncIOp):
    SHAPE = "in overflowFlags? -> out"

    def fold(self, operands: Operands) -> ir.FoldResult:
        inner = self.in_.defining_op
        casts = arith.ExtUIOp, arith.ExtSIOp, arith.TruncIOp
        width = width_of(self.out.type)
        if isinstance(inner, casts) and width_of(inner.in_.type) >= width:
            if isinstance(inner, arith.TruncIOp):
                self.overflow_flags &= inner.overflow_flags
            return _cast_from(self, inner.in_)
        return fold_integers(operands, int, self.out.type)


class ExtFOp(arith.ExtFOp):
    SHAPE = "in fastmath? -> out"

    def fold(self, operands: Operands) -> ir.FoldResult:
        inner = made_by(self.in_, arith.TruncFOp)
        if (
            inner
            and inner.in_.type is self.out.type
            and _contracts(self)
            and _contracts(inner)
        ):
            return inner.in_
        return _convert_exactly(operands, self.out.type)


class TruncFOp(arith.TruncFOp):
    SHAPE = "in roundingmode? fastmath? -> out"

    def fold(self, operands: Operands) -> ir.FoldResult:
        inner = made_by(self.in_, arith.ExtFOp)
        if inner and _holds_all_of(
            _float_type(self.in_.type), _float_type(inner.in_.type)
        ):
            source = inner.in_.type
            if source is self.out.type or width_of(source) > width_of(self.out.type):
                return _cast_from(self, inner.in_)
        return _convert_exactly(operands, self.out.type)


def _cast_from(op: ir.Operation, source: ir.Value) -> ir.Value:
    """Skip the cast that lies between the op and `source`."""
    if source.type is op.result.type:
        return source
    op.operands[0] = source
    return op.result


def _contracts(op: arith.ExtFOp | arith.TruncFOp) -> bool:
    return op.fastmath is not None and arith.FastMathFlags.contract in op.fastmath


def _float_type(type: ir.Type) -> ir.FloatType:
    element = ir.element_type_or_self(type)
    assert isinstance(element, ir.FloatType)
    return element


def _holds_all_of(wide: ir.FloatType, narrow: ir.FloatType) -> bool:
    a, b = wide.FORMAT, narrow.FORMAT
    has_range = a.bias >= b.bias and a.top_exponent - a.bias >= b.top_exponent - b.bias
    return has_range and a.fraction_bits >= b.fraction_bits


def _convert_exactly(operands: Operands, type: ir.Type) -> ir.FoldResult:
    element = _float_type(type)
    return fold_floats(operands, lambda a: a.exactly_as(element), type)


class UIToFPOp(arith.UIToFPOp):
    SHAPE = "in -> out"

    def fold(self, operands: Operands) -> ir.FoldResult:
        nearest = partial(Float.nearest, type=_float_type(self.out.type))
        return fold_integers(operands, nearest, self.out.type, is_signed=False)


class SIToFPOp(arith.SIToFPOp):
    SHAPE = "in -> out"

    def fold(self, operands: Operands) -> ir.FoldResult:
        nearest = partial(Float.nearest, type=_float_type(self.out.type))
        return fold_integers(operands, nearest, self.out.type)


class FPToUIOp(arith.FPToUIOp):
    SHAPE = "in -> out"

    def fold(self, operands: Operands) -> ir.FoldResult:
        return _truncate(operands, self.out.type, range(1 << width_of(self.out.type)))


class FPToSIOp(arith.FPToSIOp):
    SHAPE = "in -> out"

    def fold(self, operands: Operands) -> ir.FoldResult:
        return _truncate(operands, self.out.type, signed_range(width_of(self.out.type)))


def _truncate(operands: Operands, type: ir.Type, fitting: range) -> ir.FoldResult:
    return fold_floats(
        operands, lambda a: whole if (whole := int(a.exact)) in fitting else None, type
    )


class IndexCastOp(arith.IndexCastOp):
    SHAPE = "in -> out"

    def fold(self, operands: Operands) -> ir.FoldResult:
        return fold_integers(operands, int, self.out.type)


class IndexCastUIOp(arith.IndexCastUIOp):
    SHAPE = "in -> out"

    def fold(self, operands: Operands) -> ir.FoldResult:
        return fold_integers(operands, int, self.out.type, is_signed=False)


class BitcastOp(arith.BitcastOp):
    SHAPE = "in -> out"

    def fold(self, operands: Operands) -> ir.FoldResult:
        (operand,), type = operands, self.out.type
        if is_poison(operand):
            return None if isinstance(type, ir.ShapedType) else operand
        words = None if isinstance(operand, ir.SparseElementsAttr) else bits_of(operand)
        return None if words is None else constant_of(type, words)
