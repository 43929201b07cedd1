"""The `custom<>` directives of `amdgpu`."""

from tdgen import ir


def parse_mnk_dimension_list(parser: ir.Parser) -> tuple[ir.Attribute, ...]:
    sizes = parser.parse_dimension_list(allow_dynamic=False, trailing_x=False)
    if len(sizes) != 3:
        raise parser.error("expected 3 dimensions in MNK dimension list")
    return tuple(ir.IntegerAttr(size, ir.i32) for size in sizes)


def print_mnk_dimension_list(
    printer: ir.Printer, op: ir.Operation, *sizes: ir.IntegerAttr
) -> None:
    printer.print_dimension_list([size.value for size in sizes])
