"""The op that makes a range, which `pdl` and `pdl_interp` both have."""

from __future__ import annotations

from collections.abc import Sequence

from generated import pdl
from tdgen import ir

from .exported import get_range_element_type_or_self


def parse_range_type(parser: ir.Parser, types: Sequence[ir.Type]) -> ir.Type:
    """Only an empty range states its type."""
    if types:
        return pdl.RangeType(get_range_element_type_or_self(types[0]))
    parser.expect(":")
    return parser.parse_type()


def print_range_type(
    printer: ir.Printer, op: ir.Operation, types: Sequence[ir.Type], result: ir.Type
) -> None:
    if not types:
        ir.syntax.write(printer, ": ", result)
