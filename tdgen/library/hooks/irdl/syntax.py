"""The `custom<>` directives of irdl."""

from __future__ import annotations

from collections.abc import Sequence

from generated import irdl
from tdgen import ir
from tdgen.library.support.named_operands import (
    parse_named_operands,
    print_named_operands,
)


def parse_single_block_region(parser: ir.Parser) -> ir.Region:
    """A region that is left out has an empty block."""
    region = parser.parse_optional_region() or ir.Region()
    if not region:
        region.add_block()
    return region


def print_single_block_region(
    printer: ir.Printer, op: ir.Operation, region: ir.Region
) -> None:
    if region.entry.first_op is not None or region.entry.arguments:
        printer.print_region(region)


def _parse_values(
    parser: ir.Parser, variadicities: Sequence[str]
) -> tuple[list[ir.UnresolvedOperand], ir.Attribute, list[str]]:
    """`(name: %a, other: optional %b)`"""
    names, words = [], []

    def parse_entry() -> ir.UnresolvedOperand:
        names.append(ir.StringAttr(parser.parse_keyword()))
        parser.expect(":")
        words.append(parser.parse_optional_keyword(variadicities) or "single")
        return parser.parse_operand()

    return parser.parse_list(parse_entry, "(", ")"), ir.ArrayAttr(names), words


def parse_named_value_list(
    parser: ir.Parser,
) -> tuple[list[ir.UnresolvedOperand], ir.Attribute]:
    return _parse_values(parser, ())[:2]


def parse_named_value_list_with_variadicity(
    parser: ir.Parser,
) -> tuple[list[ir.UnresolvedOperand], ir.Attribute, ir.Attribute]:
    operands, names, words = _parse_values(parser, ("single", "optional", "variadic"))
    return operands, names, irdl.VariadicityArrayAttr(words)


def print_named_value_list(
    printer: ir.Printer,
    op: ir.Operation,
    values: Sequence[ir.Value],
    names: ir.ArrayAttr,
) -> None:
    singles = irdl.VariadicityArrayAttr(["single"] * len(values))
    print_named_value_list_with_variadicity(printer, op, values, names, singles)


def print_named_value_list_with_variadicity(
    printer: ir.Printer,
    op: ir.Operation,
    values: Sequence[ir.Value],
    names: ir.ArrayAttr,
    variadicities: irdl.VariadicityArrayAttr,
) -> None:
    entries = []
    for name, kind, value in zip(names, variadicities.value, values, strict=True):
        if not (isinstance(name, ir.StringAttr) and name.value.isidentifier()):
            raise ir.Undecided("the syntax of a name that is no keyword")
        word = "" if kind.value is irdl.Variadicity.single else f"{kind.value.name} "
        entries.append(f"{name.value}: {word}{printer.operand_text(value)}")
    printer.write(f"({', '.join(entries)})")


def parse_attributes_op(
    parser: ir.Parser,
) -> tuple[list[ir.UnresolvedOperand], ir.Attribute]:
    return parse_named_operands(parser)


def print_attributes_op(
    printer: ir.Printer,
    op: ir.Operation,
    values: Sequence[ir.Value],
    names: ir.ArrayAttr,
) -> None:
    print_named_operands(printer, op, values, names, lead="")
