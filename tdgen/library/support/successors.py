"""Successors whose operands are one variadic group among several."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from typing import Any

from tdgen import ir


def parse_target(
    parser: ir.Parser,
) -> tuple[ir.Block, Sequence[ir.UnresolvedOperand], Sequence[ir.Type]]:
    """`^block` or `^block(%a, %b : i32, i64)`, as a custom directive returns it."""
    block = parser.parse_successor()
    if not parser.accept("("):
        return block, (), ()
    operands = parser.parse_operand_list()
    parser.expect(":")
    types = parser.parse_type_list()
    parser.expect(")")
    return block, operands, types


def operand_group(op: ir.Operation, sizes: str, index: int) -> Sequence[ir.Value]:
    """One of the op's last groups of operands, which the attribute `sizes` divides."""
    bounds = _bounds(ir.syntax.stored(op, sizes))
    start = len(op.operands) - bounds[-1]
    if index + 1 >= len(bounds) or start < 0:
        raise op.op_error("has no group of operands for one of its successors")
    return op.operands[start + bounds[index] : start + bounds[index + 1]]


@lru_cache(maxsize=8)  # Each successor of a switch asks in turn.
def _bounds(sizes: ir.DenseI32ArrayAttr) -> list[int]:
    return list(accumulate(sizes.values, initial=0))


class Switch(ir.Operation):
    """Its operands are a flag, those of the default, and a group for each case."""

    def get_successor_operands(self, index: int) -> Sequence[ir.Value]:
        if index:
            return operand_group(self, "case_operand_segments", index - 1)
        op: Any = self  # Its `.td` file gives it the accessors.
        default: Sequence[ir.Value] = op.default_operands
        return default
