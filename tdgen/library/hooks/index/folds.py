"""The folds of index, which must be right whether an index has 32 bits or 64."""

from __future__ import annotations

from collections.abc import Callable

from generated import index
from tdgen import ir
from tdgen.library.support.folding import (
    Operands,
    constant_of,
    integer_of,
    made_by,
)
from tdgen.library.support.integers import (
    ceil_quotient,
    floor_quotient,
    quotient,
    remainder,
    signed,
    signed_range,
    unsigned,
    width_of,
)


class IndexDialect(index.IndexDialect):
    @classmethod
    def materialize_constant(
        cls, value: ir.Attribute, type: ir.Type, loc: ir.Location
    ) -> ir.Operation | None:
        if not isinstance(value, ir.IntegerAttr) or value.type is not type:
            return None
        if type is ir.i1:
            return index.BoolConstantOp(bool(value.value), loc=loc)
        return index.ConstantOp(value.value, loc=loc) if type is ir.index else None


class ConstantOp(index.ConstantOp):
    SHAPE = "value -> result"

    def fold(self, operands: Operands) -> ir.FoldResult:
        return self.attributes["value"]


class BoolConstantOp(index.BoolConstantOp):
    SHAPE = "value -> result"

    def fold(self, operands: Operands) -> ir.FoldResult:
        return self.attributes["value"]


def _portable(
    operands: Operands,
    function: Callable[[int, int, int], int | None],
    read: Callable[[int, int], int] = signed,
) -> ir.Attribute | None:
    """`function(a, b, width)`, if its low half is what a 32-bit machine would give."""
    a, b = map(integer_of, operands)
    if a is None or b is None:
        return None
    narrow, wide = (
        function(read(a, width), read(b, width), width) for width in (32, 64)
    )
    if narrow is None or wide is None or unsigned(wide - narrow, 32):
        return None
    return constant_of(ir.index, [wide])


class _Associative(ir.Operation):
    def canonicalize(self, rewriter: ir.Rewriter) -> bool:
        """Gather the constants of `(x op a) op b`."""
        inner = made_by(self.operands[0], type(self))
        if inner is None:
            return False
        pair = [ir.constant_value(op.operands[1]) for op in (self, inner)]
        if None in pair or not isinstance(both := self.fold(pair), ir.IntegerAttr):
            return False
        operands = [inner.operands[0], index.ConstantOp(both.value).result]
        rewriter.replace_op(self, type(self).create(operands, [ir.index]))
        return True


class AddOp(index.AddOp, _Associative):
    SHAPE = "lhs rhs -> result"

    def fold(self, operands: Operands) -> ir.FoldResult:
        both = _portable(operands, lambda a, b, _: a + b)
        return both or (self.lhs if integer_of(operands[1]) == 0 else None)


class SubOp(index.SubOp):
    SHAPE = "lhs rhs -> result"

    def fold(self, operands: Operands) -> ir.FoldResult:
        both = _portable(operands, lambda a, b, _: a - b)
        return both or (self.lhs if integer_of(operands[1]) == 0 else None)


class MulOp(index.MulOp, _Associative):
    SHAPE = "lhs rhs -> result"

    def fold(self, operands: Operands) -> ir.FoldResult:
        if both := _portable(operands, lambda a, b, _: a * b):
            return both
        factor = integer_of(operands[1])
        return self.lhs if factor == 1 else operands[1] if factor == 0 else None


class DivSOp(index.DivSOp):
    SHAPE = "lhs rhs -> result"

    def fold(self, operands: Operands) -> ir.FoldResult:
        return _portable(operands, lambda a, b, _: quotient(a, b))


class DivUOp(index.DivUOp):
    SHAPE = "lhs rhs -> result"

    def fold(self, operands: Operands) -> ir.FoldResult:
        return _portable(operands, lambda a, b, _: quotient(a, b), unsigned)


class CeilDivSOp(index.CeilDivSOp):
    SHAPE = "lhs rhs -> result"

    def fold(self, operands: Operands) -> ir.FoldResult:
        return _portable(operands, _ceil_quotient)


def _ceil_quotient(a: int, b: int, width: int) -> int | None:
    """As MLIR folds and lowers it, the lowest number is its own negation."""
    if b > 0 and a == signed_range(width)[0]:
        return -a // b
    return ceil_quotient(a, b)


class CeilDivUOp(index.CeilDivUOp):
    SHAPE = "lhs rhs -> result"

    def fold(self, operands: Operands) -> ir.FoldResult:
        return _portable(operands, lambda a, b, _: ceil_quotient(a, b), unsigned)


class FloorDivSOp(index.FloorDivSOp):
    SHAPE = "lhs rhs -> result"

    def fold(self, operands: Operands) -> ir.FoldResult:
        return _portable(operands, lambda a, b, _: floor_quotient(a, b))


class RemSOp(index.RemSOp):
    SHAPE = "lhs rhs -> result"

    def fold(self, operands: Operands) -> ir.FoldResult:
        return _portable(operands, lambda a, b, _: remainder(a, b))


class RemUOp(index.RemUOp):
    SHAPE = "lhs rhs -> result"

    def fold(self, operands: Operands) -> ir.FoldResult:
        return _portable(operands, lambda a, b, _: remainder(a, b), unsigned)


class MaxSOp(index.MaxSOp, _Associative):
    SHAPE = "lhs rhs -> result"

    def fold(self, operands: Operands) -> ir.FoldResult:
        return _portable(operands, lambda a, b, _: max(a, b))


class MaxUOp(index.MaxUOp, _Associative):
    SHAPE = "lhs rhs -> result"

    def fold(self, operands: Operands) -> ir.FoldResult:
        return _portable(operands, lambda a, b, _: max(a, b), unsigned)


class MinSOp(index.MinSOp, _Associative):
    SHAPE = "lhs rhs -> result"

    def fold(self, operands: Operands) -> ir.FoldResult:
        return _portable(operands, lambda a, b, _: min(a, b))


class MinUOp(index.MinUOp, _Associative):
    SHAPE = "lhs rhs -> result"

    def fold(self, operands: Operands) -> ir.FoldResult:
        return _portable(operands, lambda a, b, _: min(a, b), unsigned)


class ShlOp(index.ShlOp):
    SHAPE = "lhs rhs -> result"

    def fold(self, operands: Operands) -> ir.FoldResult:
        return _portable(operands, lambda a, b, _: a << b if 0 <= b < 32 else None)


class ShrSOp(index.ShrSOp):
    SHAPE = "lhs rhs -> result"

    def fold(self, operands: Operands) -> ir.FoldResult:
        return _portable(operands, lambda a, b, _: a >> b if 0 <= b < 32 else None)


class ShrUOp(index.ShrUOp):
    SHAPE = "lhs rhs -> result"

    def fold(self, operands: Operands) -> ir.FoldResult:
        return _portable(operands, lambda a, b, _: a >> b if b < 32 else None, unsigned)


class AndOp(index.AndOp, _Associative):
    SHAPE = "lhs rhs -> result"

    def fold(self, operands: Operands) -> ir.FoldResult:
        return _portable(operands, lambda a, b, _: a & b)


class OrOp(index.OrOp, _Associative):
    SHAPE = "lhs rhs -> result"

    def fold(self, operands: Operands) -> ir.FoldResult:
        return _portable(operands, lambda a, b, _: a | b)


class XOrOp(index.XOrOp, _Associative):
    SHAPE = "lhs rhs -> result"

    def fold(self, operands: Operands) -> ir.FoldResult:
        return _portable(operands, lambda a, b, _: a ^ b)


class CastSOp(index.CastSOp):
    SHAPE = "input -> output"

    def fold(self, operands: Operands) -> ir.FoldResult:
        return _cast(operands[0], self.output.type, signed)


class CastUOp(index.CastUOp):
    SHAPE = "input -> output"

    def fold(self, operands: Operands) -> ir.FoldResult:
        return _cast(operands[0], self.output.type, unsigned)


def _cast(
    operand: ir.Attribute | None, type: ir.Type, read: Callable[[int, int], int]
) -> ir.FoldResult:
    if not isinstance(operand, ir.IntegerAttr):
        return None
    value = read(operand.value, width_of(operand.type))
    if type is not ir.index and unsigned(value - read(value, 32), width_of(type)):
        return None
    return constant_of(type, [value])
