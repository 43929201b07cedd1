"""Successors whose operands are one variadic group among several."""

from __future__ import annotations

from collections.abc import Sequence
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


def operand_group(
    op: ir.Operation, start: int, sizes: Sequence[int], index: int
) -> Sequence[ir.Value]:
    """One of the groups of these `sizes` that follow the op's first `start` operands."""
    if index >= len(sizes):
        raise op.op_error("has no group of operands for one of its successors")
    start += sum(sizes[:index])
    return op.operands[start : start + sizes[index]]


class Switch(ir.Operation):
    """Its operands are a flag, those of the default, and a group for each case."""

    def get_successor_operands(self, index: int) -> Sequence[ir.Value]:
        op: Any = self  # Its `.td` file gives it the accessors.
        default: Sequence[ir.Value] = op.default_operands
        if not index:
            return default
        return operand_group(op, 1 + len(default), op.case_operand_segments, index - 1)
