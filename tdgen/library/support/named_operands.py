"""Operands that each have a name in an array: `{"a" = %0, "b" = %1}`."""

from __future__ import annotations

from collections.abc import Sequence

from tdgen import ir


def parse_named_operands(
    parser: ir.Parser,
) -> tuple[list[ir.UnresolvedOperand], ir.Attribute]:
    """The braces are left out if there are none."""
    names: list[ir.Attribute] = []

    def parse_entry() -> ir.UnresolvedOperand:
        names.append(parser.parse_attribute_of(ir.StringAttr))
        parser.expect("=")
        return parser.parse_operand()

    operands = []
    if parser.accept("{"):
        operands = parser.parse_list(parse_entry)
        parser.expect("}")
    return operands, ir.ArrayAttr(names)


def print_named_operands(
    printer: ir.Printer,
    op: ir.Operation,
    values: Sequence[ir.Value],
    names: ir.ArrayAttr,
    lead: str = " ",
) -> None:
    if len(values) != len(names):
        raise ir.Undecided("a name for each operand")
    if not values:
        # The op's dictionary would be read in their place.
        ir.syntax.avoid(printer, "{")
        return
    pairs = zip(names, map(printer.operand_text, values), strict=True)
    printer.write(f"{lead}{{{', '.join(f'{name} = {text}' for name, text in pairs)}}}")
