"""The text of the operands of a map or a set: `(%i, %j)[%n]` and `%buffer[%i + 1]`."""

from __future__ import annotations

from collections.abc import Sequence

from tdgen import ir


def _parse_inputs(parser: ir.Parser) -> tuple[list[ir.Value], int]:
    """The values, and how many of them are dimensions."""
    dims = parser.parse_operand_list("(", ")")
    symbols = parser.parse_operand_list("[", "]") if parser.peek("[") else []
    return parser.resolve_all(dims + symbols, ir.index), len(dims)


def _parse_inputs_of(
    parser: ir.Parser, space: ir.AffineMap | ir.IntegerSet
) -> list[ir.Value]:
    values, num_dims = _parse_inputs(parser)
    if (num_dims, len(values)) != (space.num_dims, space.num_inputs):
        part = "dim" if num_dims != space.num_dims else "symbol"
        kind = "affine map" if isinstance(space, ir.AffineMap) else "integer set"
        message = f"{part} operand count and {kind} {part} count must match"
        raise parser.error(message, parser.op_position)
    return values


def _print_applied(
    printer: ir.Printer,
    attribute: ir.AffineMapAttr | ir.IntegerSetAttr,
    operands: Sequence[ir.Value],
) -> None:
    space = attribute.value
    if len(operands) != space.num_inputs:
        raise ir.Undecided("an operand for each input")
    names = list(map(printer.operand_text, operands))
    printer.print_attribute(attribute)
    printer.write(f"({', '.join(names[: space.num_dims])})")
    if space.num_symbols:
        printer.write(f"[{', '.join(names[space.num_dims :])}]")


class _Element:
    """`%buffer[%i + 1]`, read but not yet resolved."""

    __slots__ = ("buffer", "indices", "map")

    def __init__(self, parser: ir.Parser) -> None:
        self.buffer = parser.parse_operand()
        map, self.indices = ir.syntax.parse_map_of_operands(parser)
        self.map = ir.AffineMapAttr(map)

    def resolve(self, parser: ir.Parser, type: ir.Type) -> list[ir.Value]:
        buffer = parser.resolve(self.buffer, type)
        return [buffer, *parser.resolve_all(self.indices, ir.index)]


def _print_element(
    printer: ir.Printer, map: ir.AffineMap, operands: Sequence[ir.Value]
) -> None:
    """The buffer is the first of the operands."""
    printer.write(f" {printer.operand_text(operands[0])}[")
    ir.syntax.print_map_of_operands(printer, map, operands[1:])
    printer.write("]")
