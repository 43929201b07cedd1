"""The syntax of variables, of the bounds of loops, and of clauses for any device."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from generated import acc
from tdgen import ir
from tdgen.library.support.atomic_constructs import pointee_of
from tdgen.library.support.clauses import parse_typed_operand, require_place

from .exported import isa_acc_pointer_like_type


def _implied_var_type(type: ir.Type) -> ir.Type | None:
    """What a pointer points to, if it says so; any other variable is its own value."""
    return pointee_of(type) if isa_acc_pointer_like_type(type) else type


def _open_variable(parser: ir.Parser, pointer_word: str, word: str) -> None:
    if not parser.accept_keyword(pointer_word):
        parser.expect_keyword(word)
    parser.expect("(")


def parse_var(parser: ir.Parser) -> ir.UnresolvedOperand:
    _open_variable(parser, "varPtr", "var")
    return parser.parse_operand()


def print_var(printer: ir.Printer, op: ir.Operation, var: ir.Value) -> None:
    word = "varPtr(" if isa_acc_pointer_like_type(var.type) else "var("
    ir.syntax.write(printer, word, var)


def parse_var_ptr_type(parser: ir.Parser) -> tuple[ir.Type, ir.TypeAttr]:
    type = parser.parse_type()
    parser.expect(")")
    if parser.accept_keyword("varType"):
        parser.expect("(")
        var_type = parser.parse_type()
        parser.expect(")")
        return type, ir.TypeAttr(var_type)
    if (implied := _implied_var_type(type)) is None:
        raise parser.error(f"expected 'varType', as '{type}' has no element type")
    return type, ir.TypeAttr(implied)


def print_var_ptr_type(
    printer: ir.Printer, op: ir.Operation, type: ir.Type, var_type: ir.TypeAttr
) -> None:
    ir.syntax.write(printer, type, ")")
    if var_type.value is not _implied_var_type(type):
        ir.syntax.write(printer, " varType(", var_type.value, ")")


def parse_acc_var(parser: ir.Parser) -> tuple[ir.UnresolvedOperand, ir.Type]:
    _open_variable(parser, "accPtr", "accVar")
    variable = parse_typed_operand(parser)
    parser.expect(")")
    return variable


def print_acc_var(
    printer: ir.Printer, op: ir.Operation, var: ir.Value, type: ir.Type
) -> None:
    word = "accPtr(" if isa_acc_pointer_like_type(type) else "accVar("
    ir.syntax.write(printer, word, var, " : ", type, ")")


def parse_recipe_sym(parser: ir.Parser) -> ir.Attribute:
    return parser.parse_attribute_of(ir.SymbolRefAttr)


def print_recipe_sym(printer: ir.Printer, op: ir.Operation, name: ir.Attribute) -> None:
    printer.print_attribute(name)


def parse_operand_with_keyword_only(parser: ir.Parser) -> tuple[Any, ...]:
    if not parser.accept("("):
        return None, None, ir.UnitAttr()
    operand, type = parse_typed_operand(parser)
    parser.expect(")")
    return operand, type, None


def print_operand_with_keyword_only(
    printer: ir.Printer, op: ir.Operation, value: Any, type: Any, flag: object
) -> None:
    values, types = ir.syntax.listed(value), ir.syntax.listed(type)
    print_operands_with_keyword_only(printer, op, values, types, flag)


def _parse_operands_and_types(parser: ir.Parser) -> tuple[Any, Any]:
    """`%a, %b : i32, i64)`."""
    operands = parser.parse_list(parser.parse_operand)
    parser.expect(":")
    types = parser.parse_type_list()
    parser.expect(")")
    return operands, types


def parse_operands_with_keyword_only(parser: ir.Parser) -> tuple[Any, ...]:
    if not parser.accept("("):
        return [], [], ir.UnitAttr()
    return *_parse_operands_and_types(parser), None


def print_operands_with_keyword_only(
    printer: ir.Printer,
    op: ir.Operation,
    values: Sequence[ir.Value],
    types: Sequence[ir.Type],
    flag: object,
) -> None:
    if values:
        require_place(flag is None)
        ir.syntax.write(printer, "(", values, " : ", types, ")")


def parse_combined_constructs_loop(parser: ir.Parser) -> ir.Attribute:
    if word := parser.parse_optional_keyword(("kernels", "parallel", "serial")):
        return acc.CombinedConstructsTypeAttr(f"{word}_loop")
    raise parser.error("expected compute construct name")


def print_combined_constructs_loop(
    printer: ir.Printer, op: ir.Operation, combined: acc.CombinedConstructsTypeAttr
) -> None:
    printer.write(str(combined.value).removesuffix("_loop"))


def parse_loop_control(parser: ir.Parser) -> tuple[Any, ...]:
    if not parser.accept_keyword("control"):
        return parser.parse_region(), [], [], [], [], [], []
    variables = parser.parse_argument_list("(", ")", with_type=True)
    parser.expect("=")
    bounds: list[object] = []
    for word in ("", "to", "step"):
        if word:
            parser.expect_keyword(word)
        parser.expect("(")
        position = parser.position
        bounds += (parts := _parse_operands_and_types(parser))
        if len(parts[0]) != len(variables):
            raise parser.error(f"expected {len(variables)} operands", position)
    return parser.parse_region(variables), *bounds


def print_loop_control(
    printer: ir.Printer, op: ir.Operation, region: ir.Region, *bounds: Any
) -> None:
    variables = region.entry.arguments if region else ()
    require_place(all(len(part) == len(variables) for part in bounds))
    if variables:
        printer.write("control(")
        printer.print_list(
            variables, lambda v: ir.syntax.write(printer, v, " : ", v.type)
        )
        leads = (") = (", ") to (", ")  step (")
        for lead, values, types in zip(leads, bounds[::2], bounds[1::2], strict=True):
            ir.syntax.write(printer, lead, values, " : ", types)
        printer.write(") ")
    printer.print_region(region, entry_arguments=False)
