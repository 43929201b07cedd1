"""Pieces of the clauses of directives, as `acc` and `omp` write them."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any

from tdgen import ir


def parse_typed_operand(parser: ir.Parser) -> tuple[ir.UnresolvedOperand, ir.Type]:
    """`%x : type`."""
    operand = parser.parse_operand()
    parser.expect(":")
    return operand, parser.parse_type()


def typed_operand_text(printer: ir.Printer, value: ir.Value) -> str:
    return f"{printer.operand_text(value)} : {printer.type_text(value.type)}"


def parse_columns(
    parser: ir.Parser, parse_row: Callable[[], Iterable[object]]
) -> list[list[Any]]:
    """One or more rows between commas, as a list for each of their parts."""
    return [list(column) for column in zip(*parser.parse_list(parse_row), strict=True)]


def require_place(fits: object) -> None:
    """Asks for generic form, unless the op is one that its syntax can express."""
    if not fits:
        raise ir.Undecided("parts for which the syntax has no place")


def rows(*columns: Iterable[Any] | None) -> list[tuple[Any, ...]]:
    """The inverse of `parse_columns`. An absent column counts as empty."""
    lists = [list(column or ()) for column in columns]
    require_place(len(set(map(len, lists))) == 1)
    return list(zip(*lists, strict=True))
