"""The checks of an op that is a symbol table."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..graph.symbols import SymbolTables, symbol_name, walk_symbol_scope
from .report import Report

if TYPE_CHECKING:
    from ..graph.operation import Operation


def verify_symbol_table(table: Operation, symbols: SymbolTables) -> None:
    if len(table.regions) != 1:
        raise table.op_error(
            "Operations with a 'SymbolTable' must have exactly one region"
        )
    if len(table.regions[0]) != 1:
        raise table.op_error(
            "Operations with a 'SymbolTable' must have exactly one block"
        )
    first_definitions = symbols.table(table)
    for op in table.regions[0].entry:
        name = symbol_name(op)
        if name is not None and first_definitions[name] is not op:
            raise op.plain_error(
                f"redefinition of symbol named '{name}'",
                (
                    "see existing symbol definition here",
                    first_definitions[name].location,
                ),
            )


def verify_symbol_uses(
    table: Operation, users: set[Operation], symbols: SymbolTables, report: Report
) -> None:
    """Run the hooks of those `users` whose references start at `table`."""
    for op in walk_symbol_scope(table):
        if op in users:
            users.remove(op)
            report.attempt(op, op.verify_symbol_uses, symbols)
