"""Building, reading and printing the regions of loops and conditionals."""

from __future__ import annotations

from collections.abc import Sequence

from tdgen import ir


def add_arguments(op: ir.Operation, block: ir.Block, types: Sequence[ir.Type]) -> None:
    for type in types:
        block.add_argument(type, op.location)


def last_op(region: ir.Region) -> ir.Operation:
    return region.entry.operations[-1]


def typed_arguments(
    arguments: Sequence[ir.RegionArgument], types: Sequence[ir.Type]
) -> Sequence[ir.RegionArgument]:
    for argument, type in zip(arguments, types, strict=True):
        argument.type = type
    return arguments


def print_assignments(
    printer: ir.Printer,
    lead: str,
    arguments: Sequence[ir.Value],
    values: Sequence[ir.Value],
) -> None:
    """`lead(%argument = %value, ...)`, unless there are none."""
    if values:
        name = printer.operand_text
        pairs = (
            f"{name(a)} = {name(v)}" for a, v in zip(arguments, values, strict=True)
        )
        printer.write(f"{lead}({', '.join(pairs)})")


def print_result_types(printer: ir.Printer, op: ir.Operation) -> None:
    """` -> (types)`, with parentheses even around one, unless there are none."""
    if op.results:
        ir.syntax.write(printer, " -> (", op.result_types, ")")
