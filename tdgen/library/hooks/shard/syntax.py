"""The text of grids and their axes."""

from __future__ import annotations

from generated import shard
from tdgen import ir


def parse_dimension_list(parser: ir.Parser) -> ir.DenseI64ArrayAttr:
    position = parser.position
    if parser.accept("["):
        parser.expect("]")
        return ir.DenseI64ArrayAttr([])
    if shape := parser.parse_dimension_list(trailing_x=False):
        return ir.DenseI64ArrayAttr(shape)
    raise parser.error(
        'Failed parsing dimension list. Did you mean an empty list? It must be denoted by "[]".',
        position,
    )


def print_dimension_list(
    printer: ir.Printer, op: ir.Operation, shape: ir.DenseI64ArrayAttr
) -> None:
    if any(size < 0 and size != ir.DYNAMIC for size in shape.values):
        raise ir.Undecided("a negative size")
    printer.print_dimension_list(shape.values)
    printer.write("" if shape.values else "[]")


class GridAxesArrayAttr(shard.GridAxesArrayAttr):
    SHAPE = "axes"

    @classmethod
    def parse_axes(cls, parser: ir.AttributeParser) -> list[ir.Attribute]:
        return parser.parse_list(
            lambda: parser.parse_stripped_attribute(ir.DenseI16ArrayAttr)
        )

    def print_axes(self, printer: ir.AttributePrinter) -> None:
        printer.print_list(self.axes, printer.print_stripped)
