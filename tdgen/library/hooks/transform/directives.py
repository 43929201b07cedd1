"""The `custom<>` directives that ops of several of transform's extensions use."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from tdgen import ir
from tdgen.library.support.index_lists import (
    parse_dynamic_index_list,
    parse_i64,
    print_dynamic_index_list,
)


def parse_semi_function_type(
    parser: ir.Parser, is_result_optional: object = True
) -> tuple[ir.Type, Any]:
    """`(operand) -> results`, or the operand's type alone if there is no result."""
    is_variadic = parser.op_name == "transform.match.structured"
    if is_result_optional and not parser.peek("("):
        return parser.parse_type(), [] if is_variadic else None
    parser.expect("(")
    operand = parser.parse_type()
    parser.expect(")")
    parser.expect("->")
    if not is_variadic:
        return operand, parser.parse_type()
    if not parser.accept("("):
        return operand, [parser.parse_type()]
    results = parser.parse_type_list()
    parser.expect(")")
    return operand, results


def print_semi_function_type(
    printer: ir.Printer,
    op: ir.Operation,
    operand: ir.Type,
    results: ir.Type | Sequence[ir.Type] | None,
    is_result_optional: object = True,
) -> None:
    types = [] if results is None else ir.syntax.type_list(results)
    if types:
        printer.print_functional_type([operand], types)
    else:
        printer.print_type(operand)


def parse_transform_match_dims(
    parser: ir.Parser,
) -> tuple[ir.Attribute, ir.Attribute | None, ir.Attribute | None]:
    """`all`, `0, 1` or `except(0, 1)`."""
    if parser.accept_keyword("all"):
        return ir.DenseI64ArrayAttr([]), None, ir.UnitAttr()
    if is_inverted := parser.accept_keyword("except"):
        parser.expect("(")
    positions = parser.parse_list(lambda: parse_i64(parser))
    if is_inverted:
        parser.expect(")")
    return ir.DenseI64ArrayAttr(positions), ir.UnitAttr() if is_inverted else None, None


def print_transform_match_dims(
    printer: ir.Printer,
    op: ir.Operation,
    positions: ir.DenseI64ArrayAttr,
    is_inverted: ir.Attribute | None,
    is_all: ir.Attribute | None,
) -> None:
    listed = ", ".join(map(str, positions.values))
    if bool(listed) == (is_all is not None) or (is_all and is_inverted):
        raise ir.Undecided("the syntax of both `all` and positions, or of neither")
    printer.write("all" if is_all else f"except({listed})" if is_inverted else listed)


def parse_packed_or_dynamic_index_list(parser: ir.Parser) -> tuple[Any, ...]:
    """`*(%all)`, or `[%one, 4]`."""
    if not parser.accept("*"):
        return None, *parse_dynamic_index_list(parser)
    parser.expect("(")
    packed = parser.parse_operand()
    parser.expect(")")
    return packed, [], ir.DenseI64ArrayAttr([])


def print_packed_or_dynamic_index_list(
    printer: ir.Printer,
    op: ir.Operation,
    packed: ir.Value | None,
    values: Sequence[ir.Value],
    integers: ir.DenseI64ArrayAttr | None,
) -> None:
    if packed is None:
        print_dynamic_index_list(printer, op, values, integers)
    elif values or (integers is not None and integers.values):
        raise ir.Undecided("the syntax of a packed list beside a plain one")
    else:
        ir.syntax.write(printer, "*(", packed, ")")


def parse_alternatives_op_selected_region(
    parser: ir.Parser,
) -> tuple[ir.Attribute | None, ir.UnresolvedOperand | None]:
    if (number := parser.parse_optional_integer()) is not None:
        return ir.IntegerAttr(number, ir.index), None
    if (operand := parser.parse_optional_operand()) is not None:
        return None, operand
    raise parser.error(
        "expected either an integer attribute or a transform.param operand"
    )


def print_alternatives_op_selected_region(
    printer: ir.Printer,
    op: ir.Operation,
    number: ir.IntegerAttr | None,
    operand: ir.Value | None,
) -> None:
    if number is None:
        ir.syntax.write(printer, operand)
    elif operand is None and number.type is ir.index:
        printer.write(str(number.value))
    else:
        raise ir.Undecided("the syntax of this choice of a region")
