"""The `custom<>` directives of pdl."""

from __future__ import annotations

from collections.abc import Sequence

from generated import pdl
from tdgen import ir
from tdgen.library.support.named_operands import (
    parse_named_operands,
    print_named_operands,
)


def parse_operation_op_attributes(
    parser: ir.Parser,
) -> tuple[list[ir.UnresolvedOperand], ir.Attribute]:
    return parse_named_operands(parser)


def print_operation_op_attributes(
    printer: ir.Printer,
    op: ir.Operation,
    values: Sequence[ir.Value],
    names: ir.ArrayAttr,
) -> None:
    print_named_operands(printer, op, values, names)


def parse_results_value_type(parser: ir.Parser, index: ir.Attribute | None) -> ir.Type:
    if index is None:
        return pdl.RangeType(pdl.ValueType())
    parser.expect("->")
    return parser.parse_type()


def print_results_value_type(
    printer: ir.Printer, op: ir.Operation, index: ir.Attribute | None, type: ir.Type
) -> None:
    if index is not None:
        ir.syntax.write(printer, " -> ", type)
