"""The custom directives of StableHLO that need none of its classes."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Any

from tdgen import ir
from tdgen.library.support.hlo_types import real_like

_Types = tuple[Any, ...]


def _of_function(
    parser: ir.Parser, type: ir.FunctionType, count: int, position: int
) -> _Types:
    if len(type.inputs) != count:
        message = f"{count} operands present, but expected {len(type.inputs)}"
        raise parser.error(message, position)
    if len(type.results) != 1:
        raise parser.error("expected single output", position)
    return *type.inputs, *type.results


def _parse_one_or_all(parser: ir.Parser, operands: int) -> _Types:
    position, type = parser.position, parser.parse_type()
    if isinstance(type, ir.FunctionType):
        return _of_function(parser, type, operands, position)
    return (type,) * (operands + 1)


def parse_same_operands_and_result_type(parser: ir.Parser, *, outputs: str) -> _Types:
    return _parse_one_or_all(parser, outputs.count(" "))


def print_same_operands_and_result_type(
    printer: ir.Printer, op: ir.Operation, *types: ir.Type
) -> None:
    if types.count(types[0]) == len(types):
        printer.print_type(types[0])
    else:
        printer.print_functional_type(types[:-1], types[-1:])


def parse_variadic_same_operands_and_result_type(
    parser: ir.Parser, operands: Sequence[ir.UnresolvedOperand]
) -> _Types:
    *types, result = _parse_one_or_all(parser, len(operands))
    return types, result


def print_variadic_same_operands_and_result_type(
    printer: ir.Printer,
    op: ir.Operation,
    operands: Sequence[ir.Value],
    types: Sequence[ir.Type],
    result: ir.Type,
) -> None:
    print_same_operands_and_result_type(printer, op, *types, result)


def parse_complex_op_type(parser: ir.Parser) -> _Types:
    position, type = parser.position, parser.parse_type()
    if isinstance(type, ir.FunctionType):
        return _of_function(parser, type, 2, position)
    if not isinstance(type, ir.ShapedType) or (part := real_like(type)) is type:
        raise parser.error("expected tensor with complex element type", position)
    return part, part, type


def print_complex_op_type(
    printer: ir.Printer, op: ir.Operation, lhs: ir.Type, rhs: ir.Type, result: Any
) -> None:
    if lhs is rhs is real_like(result):
        printer.print_type(result)
    else:
        printer.print_functional_type((lhs, rhs), (result,))


def parse_select_op_type(parser: ir.Parser) -> _Types:
    position, types = parser.position, parser.parse_type_list()
    if len(types) == 2:
        return *types, types[1], types[1]
    if len(types) > 2 or not isinstance(types[0], ir.FunctionType):
        raise parser.error("expected functional type or list of two types", position)
    return _of_function(parser, types[0], 3, position)


def print_select_op_type(
    printer: ir.Printer, op: ir.Operation, *types: ir.Type
) -> None:
    if types[1] is types[2] is types[3]:
        printer.print_types(types[:2])
    else:
        printer.print_functional_type(types[:3], types[3:])


def parse_tuple_op_type(parser: ir.Parser) -> _Types:
    position, type = parser.position, parser.parse_type()
    if not isinstance(type, ir.TupleType):
        raise parser.error("expected tuple type", position)
    return type.types, type


def print_tuple_op_type(
    printer: ir.Printer, op: ir.Operation, members: Sequence[ir.Type], result: ir.Type
) -> None:
    printer.print_type(result)


def parse_pairwise_op_type(parser: ir.Parser) -> _Types:
    return (parser.parse_type_list(),) * 2


def print_pairwise_op_type(
    printer: ir.Printer, op: ir.Operation, *types: Sequence[ir.Type]
) -> None:
    printer.print_types(types[0])


def parse_variadic_operand_with_attribute(
    parser: ir.Parser,
) -> list[ir.UnresolvedOperand]:
    operands = []
    while (operand := parser.parse_optional_operand()) is not None:
        operands.append(operand)
        parser.expect(",")
    return operands


def print_variadic_operand_with_attribute(
    printer: ir.Printer, op: ir.Operation, operands: Sequence[ir.Value]
) -> None:
    if not operands:
        raise ir.Undecided("a lone comma, which cannot be read back")
    printer.print_operands(operands)
    printer.write(",")


def parse_slice_ranges(parser: ir.Parser) -> tuple[ir.Attribute, ...]:
    def parse_range() -> tuple[int, int, int]:
        start = parser.parse_integer()
        parser.expect(":")
        limit = parser.parse_integer()
        return start, limit, parser.parse_integer() if parser.accept(":") else 1

    ranges = parser.parse_list(parse_range, "[", "]")
    return tuple(ir.DenseI64ArrayAttr([each[i] for each in ranges]) for i in range(3))


def print_slice_ranges(printer: ir.Printer, op: ir.Operation, *lists: Any) -> None:
    ranges = (
        f"{start}:{limit}" if step == 1 else f"{start}:{limit}:{step}"
        for start, limit, step in zip(*(each.values for each in lists), strict=True)
    )
    printer.write(f"[{', '.join(ranges)}]")


def parse_exponent_mantissa(parser: ir.Parser) -> tuple[ir.Attribute, ...]:
    position, word = parser.position, parser.parse_keyword()
    if (match := re.fullmatch(r"e(\d+)m(\d+)", word)) is None:
        message = f"expected exponent mantissa in format e#m#, saw {word}"
        raise parser.error(message, position)
    for part, digits in zip(("exponent", "mantissa"), match.groups(), strict=True):
        if float(digits) >= 2**31:
            raise parser.error(f"unable to parse {part} '{digits}'", position)
    return tuple(ir.IntegerAttr(int(digits), ir.i32) for digits in match.groups())


def print_exponent_mantissa(
    printer: ir.Printer, op: ir.Operation, exponent: Any, mantissa: Any
) -> None:
    printer.write(f"e{exponent.value}m{mantissa.value}")


def parse_custom_call_target(parser: ir.Parser) -> ir.Attribute:
    return ir.StringAttr(parser.parse_symbol_name())


def print_custom_call_target(printer: ir.Printer, op: ir.Operation, name: Any) -> None:
    printer.print_symbol_name(name.value)
