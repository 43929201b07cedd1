"""What canonicalization makes of several arith ops together."""

from __future__ import annotations

from generated import arith
from tdgen import ir
from tdgen.library.support.folding import constant_of, integer_of, is_all_ones, made_by
from tdgen.library.support.integers import (
    constant_int,
    signed,
    signed_range,
    unsigned,
    width_of,
)


def _constant(type: ir.Type, number: int) -> arith.ConstantOp:
    return arith.ConstantOp(constant_of(type, [number]))


def _is_static(type: ir.Type) -> bool:
    return not isinstance(type, ir.ShapedType) or type.has_static_shape


def _replace(rewriter: ir.Rewriter, op: ir.Operation, new: ir.ValuesLike) -> bool:
    rewriter.replace_op(op, new)
    return True


class _Offset:
    """An op that is `sign * value + constant_sign * constant`."""

    def __init__(
        self, sign: int, value: ir.Value, constant_sign: int, constant: int
    ) -> None:
        self.sign, self.value = sign, value
        self.constant_sign, self.constant = constant_sign, constant


def _as_offset(op: arith.AddIOp | arith.SubIOp) -> _Offset | None:
    subtracts = isinstance(op, arith.SubIOp)
    if (number := constant_int(op.rhs)) is not None:
        return _Offset(1, op.lhs, -1 if subtracts else 1, number)
    if subtracts and (number := constant_int(op.lhs)) is not None:
        return _Offset(-1, op.rhs, 1, number)
    return None


def _flags_that_hold(
    outer: arith.AddIOp | arith.SubIOp | arith.MulIOp,
    inner: arith.AddIOp | arith.SubIOp | arith.MulIOp,
    as_signed: int,
    as_unsigned: int,
) -> arith.IntegerOverflowFlags:
    """The flags of both ops, but for those under which their joint constant wraps."""
    flags, width = outer.overflow_flags & inner.overflow_flags, width_of(outer.lhs.type)
    if as_signed not in signed_range(width):
        flags &= arith.IntegerOverflowFlags.nuw
    if as_unsigned not in range(1 << width):
        flags &= arith.IntegerOverflowFlags.nsw
    return flags


def _join_offsets(op: arith.AddIOp | arith.SubIOp, rewriter: ir.Rewriter) -> bool:
    """Two additions or subtractions of constants are one."""
    for value in op.operands:
        source = value.defining_op
        if isinstance(source, (arith.AddIOp, arith.SubIOp)):
            break
    else:
        return False
    if not (outer := _as_offset(op)) or not (inner := _as_offset(source)):
        return False
    type, width = op.lhs.type, width_of(op.lhs.type)
    # Two constants that are both subtracted stay so.
    turn = -1 if outer.constant_sign == inner.constant_sign == -1 else 1
    weights = turn * outer.sign * inner.constant_sign, turn * outer.constant_sign
    totals = [
        weights[0] * read(inner.constant, width)
        + weights[1] * read(outer.constant, width)
        for read in (signed, unsigned)
    ]
    flags, total = _flags_that_hold(op, source, *totals), _constant(type, totals[0])
    new: ir.Operation
    if outer.sign != inner.sign:
        new = arith.SubIOp(total, inner.value, overflow_flags=flags)
    else:
        cls = arith.AddIOp if turn > 0 else arith.SubIOp
        new = cls(inner.value, total, overflow_flags=flags)
    return _replace(rewriter, op, new)


class AddIOp(arith.AddIOp):
    SHAPE = "lhs rhs overflowFlags? -> result"

    def canonicalize(self, rewriter: ir.Rewriter) -> bool:
        if _join_offsets(self, rewriter):
            return True
        lhs, rhs = self.operands
        for kept, product in (lhs, rhs.defining_op), (rhs, lhs.defining_op):
            if isinstance(product, arith.MulIOp) and is_all_ones(
                ir.constant_value(product.rhs)
            ):
                return _replace(rewriter, self, arith.SubIOp(kept, product.lhs))
        return False


class SubIOp(arith.SubIOp):
    SHAPE = "lhs rhs overflowFlags? -> result"

    def canonicalize(self, rewriter: ir.Rewriter) -> bool:
        if _join_offsets(self, rewriter):
            return True
        inner = made_by(self.lhs, arith.SubIOp)
        if not inner or inner.lhs is not self.rhs or not _is_static(self.lhs.type):
            return False
        flags = self.overflow_flags & inner.overflow_flags
        negation = arith.SubIOp(
            _constant(self.lhs.type, 0), inner.rhs, overflow_flags=flags
        )
        return _replace(rewriter, self, negation)


class MulIOp(arith.MulIOp):
    SHAPE = "lhs rhs overflowFlags? -> result"

    def canonicalize(self, rewriter: ir.Rewriter) -> bool:
        inner = made_by(self.lhs, arith.MulIOp)
        if (
            not inner
            or (a := constant_int(inner.rhs)) is None
            or (b := constant_int(self.rhs)) is None
        ):
            return False
        width = width_of(self.lhs.type)
        products = [read(a, width) * read(b, width) for read in (signed, unsigned)]
        flags = _flags_that_hold(self, inner, *products)
        factor = _constant(self.lhs.type, a * b)
        return _replace(
            rewriter, self, arith.MulIOp(inner.lhs, factor, overflow_flags=flags)
        )


def _first_result_only(
    op: ir.Operation, plain: type[arith.AddIOp | arith.MulIOp], rewriter: ir.Rewriter
) -> bool:
    if op.results[1].has_uses:
        return False
    rewriter.replace_all_uses(op.results[0], plain(op.operands[0], op.operands[1]))
    rewriter.erase_op(op)
    return True


class AddUIExtendedOp(arith.AddUIExtendedOp):
    SHAPE = "lhs rhs -> sum overflow"

    def canonicalize(self, rewriter: ir.Rewriter) -> bool:
        return _first_result_only(self, arith.AddIOp, rewriter)


class MulUIExtendedOp(arith.MulUIExtendedOp):
    SHAPE = "lhs rhs -> low high"

    def canonicalize(self, rewriter: ir.Rewriter) -> bool:
        return _first_result_only(self, arith.MulIOp, rewriter)


class MulSIExtendedOp(arith.MulSIExtendedOp):
    SHAPE = "lhs rhs -> low high"

    def canonicalize(self, rewriter: ir.Rewriter) -> bool:
        type = self.lhs.type
        # In an i1 that constant is -1, and an index cannot be the type of an extension.
        extends = width_of(type) > 1 and ir.element_type_or_self(type) is not ir.index
        if extends and integer_of(ir.constant_value(self.rhs)) == 1:
            is_negative = arith.CmpIOp("slt", self.lhs, _constant(type, 0))
            return _replace(
                rewriter, self, [self.lhs, arith.ExtSIOp(type, is_negative)]
            )
        return _first_result_only(self, arith.MulIOp, rewriter)


def _both_extended(
    op: ir.Operation,
) -> tuple[arith.ExtSIOp | arith.ExtUIOp, list[ir.Value]] | None:
    """One of the extensions and what they extend, if both operands are extended alike."""
    first, second = op.operands[0].defining_op, op.operands[1].defining_op
    if not isinstance(first, (arith.ExtSIOp, arith.ExtUIOp)):
        return None
    if not isinstance(second, type(first)) or second.in_.type is not first.in_.type:
        return None
    return first, [first.in_, second.in_]


class _Bitwise(ir.Operation):
    def canonicalize(self, rewriter: ir.Rewriter) -> bool:
        """Combine first, and extend afterwards."""
        if not (found := _both_extended(self)):
            return False
        narrow = rewriter.insert(type(self).create(found[1], [found[1][0].type]))
        return _replace(rewriter, self, type(found[0])(self.result.type, narrow))


class AndIOp(arith.AndIOp, _Bitwise):
    SHAPE = "lhs rhs -> result"


class OrIOp(arith.OrIOp, _Bitwise):
    SHAPE = "lhs rhs -> result"


_OPPOSITES = {"eq": "ne", "ne": "eq", "lt": "ge", "ge": "lt", "gt": "le", "le": "gt"}


class XOrIOp(arith.XOrIOp, _Bitwise):
    SHAPE = "lhs rhs -> result"

    def canonicalize(self, rewriter: ir.Rewriter) -> bool:
        test = made_by(self.lhs, arith.CmpIOp)
        if not test or not constant_int(self.rhs):
            return _Bitwise.canonicalize(self, rewriter)
        predicate = str(test.predicate)
        opposite = predicate[:-2] + _OPPOSITES[predicate[-2:]]
        return _replace(rewriter, self, arith.CmpIOp(opposite, test.lhs, test.rhs))


class CmpIOp(arith.CmpIOp):
    SHAPE = "predicate lhs rhs -> result"

    def canonicalize(self, rewriter: ir.Rewriter) -> bool:
        found = _both_extended(self)
        if not found or str(self.predicate) not in ("eq", "ne"):
            return False
        return _replace(rewriter, self, arith.CmpIOp(self.predicate, *found[1]))


class SelectOp(arith.SelectOp):
    SHAPE = "condition true_value false_value -> result"

    def canonicalize(self, rewriter: ir.Rewriter) -> bool:
        condition, yes, no = self.operands
        negation, numbers = made_by(condition, arith.XOrIOp), (
            constant_int(yes),
            constant_int(no),
        )
        if negation and constant_int(negation.rhs):
            return _replace(rewriter, self, arith.SelectOp(negation.lhs, no, yes))
        for index in 2, 1:
            inner = made_by(self.operands[index], arith.SelectOp)
            if inner and inner is not self and inner.condition is condition:
                self.operands[index] = inner.operands[index]
                return True
        if numbers not in ((0, 1), (1, 0)) or yes.type is ir.index:
            return False
        if numbers == (0, 1):
            condition = arith.XOrIOp(condition, _constant(ir.i1, 1)).result
        new = condition if yes.type is ir.i1 else arith.ExtUIOp(yes.type, condition)
        return _replace(rewriter, self, new)


class _OfNegations(ir.Operation):
    def canonicalize(self, rewriter: ir.Rewriter) -> bool:
        first, second = self.operands[0].defining_op, self.operands[1].defining_op
        if not isinstance(first, arith.NegFOp) or not isinstance(second, arith.NegFOp):
            return False
        self.operands = [first.operand, second.operand]
        return True


class MulFOp(arith.MulFOp, _OfNegations):
    SHAPE = "lhs rhs fastmath? -> result"


class DivFOp(arith.DivFOp, _OfNegations):
    SHAPE = "lhs rhs fastmath? -> result"
