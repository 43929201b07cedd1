from collections.abc import Sequence

from generated import f
from tdgen import ir


class InferOp(f.InferOp):
    def infer_result_types(self) -> Sequence[ir.Type]:
        return [ir.TupleType([self.input.type])]


def parse_size(parser: ir.Parser) -> ir.Attribute | None:
    size = parser.parse_optional_integer()
    return None if size is None else ir.IntegerAttr(size)


def print_size(printer: ir.Printer, op: ir.Operation, size: ir.IntegerAttr) -> None:
    printer.write(str(size.value))


def parse_typed(
    parser: ir.Parser, size: ir.IntegerAttr | None, default: int
) -> tuple[ir.UnresolvedOperand | None, ir.Type | None]:
    """`(%value)` or `()`. The value is an integer as wide as the size says."""
    parser.expect("(")
    value = parser.parse_optional_operand()
    parser.expect(")")
    width = default if size is None else size.value
    return value, None if value is None else ir.IntegerType(width)


def print_typed(
    printer: ir.Printer,
    op: ir.Operation,
    value: ir.Value | None,
    type: ir.Type | None,
    size: ir.IntegerAttr | None,
    default: int,
) -> None:
    ir.syntax.write(printer, "(", value, ")")
