"""The folds of arith's comparisons and of `select`."""

from __future__ import annotations

from generated import arith
from tdgen import ir
from tdgen.library.support.folding import (
    Operands,
    bits_of,
    constant_of,
    float_of,
    fold_integers,
    integer_of,
    is_poison,
    made_by,
    rows,
)
from tdgen.library.support.integers import (
    compare,
    width_of,
)

# The outcomes of `Float.compare` for which each ordered predicate holds.
_ORDERS = {
    "eq": (0,),
    "gt": (1,),
    "ge": (0, 1),
    "lt": (-1,),
    "le": (-1, 0),
    "ne": (-1, 1),
}


class CmpIOp(arith.CmpIOp):
    SHAPE = "predicate lhs rhs -> result"

    def fold(self, operands: Operands) -> ir.FoldResult:
        lhs, predicate, width = self.lhs, str(self.predicate), width_of(self.lhs.type)
        if lhs is self.rhs:
            return constant_of(self.result.type, [compare(predicate, 0, 0, width)])
        asks_if_set = (predicate, integer_of(operands[1]))
        if width == 1 and asks_if_set in (("ne", 0), ("eq", 1)):
            return lhs
        if asks_if_set == ("ne", 0) and (flag := _extended_flag(lhs)):
            return flag
        if operands[0] is not None and operands[1] is None:
            mirrored = predicate.translate(str.maketrans("lg", "gl"))
            self.predicate = arith.CmpIPredicate[mirrored]
            self.operands = [self.rhs, lhs]
            return self.result
        if any(map(is_poison, operands)):
            return None
        return fold_integers(
            operands, lambda a, b: compare(predicate, a, b, width), self.result.type
        )


def _extended_flag(value: ir.Value) -> ir.Value | None:
    op = value.defining_op
    if isinstance(op, arith.ExtSIOp | arith.ExtUIOp) and width_of(op.in_.type) == 1:
        return None if isinstance(op.in_.type, ir.TensorType) else op.in_
    return None


class CmpFOp(arith.CmpFOp):
    SHAPE = "predicate lhs rhs fastmath? -> result"

    def fold(self, operands: Operands) -> ir.FoldResult:
        known = [float_of(each) for each in operands if isinstance(each, ir.FloatAttr)]
        # One NaN decides, whatever the other operand is.
        if len(known) < 2 and not any(each and each.is_nan for each in known):
            return None
        lhs, rhs = known[0], known[-1]
        assert lhs and rhs
        return ir.BoolAttr(_holds(str(self.predicate), lhs.compare(rhs)))


def _holds(predicate: str, order: int | None) -> bool:
    if predicate in ("true", "false"):
        return predicate == "true"
    if order is None:
        return predicate[0] == "u"
    return predicate == "ord" or order in _ORDERS.get(predicate[1:], ())


class SelectOp(arith.SelectOp):
    SHAPE = "condition true_value false_value -> result"

    def fold(self, operands: Operands) -> ir.FoldResult:
        condition, yes, no = self.operands
        choice = integer_of(operands[0])
        if yes is no or choice is not None:
            return no if choice == 0 else yes
        if is_poison(operands[1]) or is_poison(operands[2]):
            return no if is_poison(operands[1]) else yes
        if yes.type is ir.i1 and [*map(integer_of, operands[1:])] == [1, 0]:
            return condition
        test = made_by(condition, arith.CmpIOp)
        if (
            test
            and str(test.predicate) in ("eq", "ne")
            and {*test.operands} == {yes, no}
        ):
            return no if str(test.predicate) == "eq" else yes
        columns = [
            words
            for each in operands
            if isinstance(each, ir.DenseElementsAttr)
            and (words := bits_of(each)) is not None
        ]
        if len(columns) < 3:
            return None
        return constant_of(yes.type, [a if flag else b for flag, a, b in rows(columns)])
