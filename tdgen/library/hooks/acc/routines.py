"""The clauses of `acc.routine`, whose values are attributes."""

from __future__ import annotations

from typing import Any

from tdgen import ir
from tdgen.library.support.clauses import parse_columns, require_place, rows

from .devices import (
    _bare_keyword,
    _device_text,
    _parse_device,
    _parse_devices,
    _print_entries,
)


def parse_bind_name(parser: ir.Parser) -> tuple[ir.ArrayAttr, ...]:
    symbols, strings = ir.SymbolRefAttr, ir.StringAttr

    def parse_entry() -> tuple[ir.Attribute, ir.Attribute]:
        kind = symbols if parser.peek("@") else strings
        return parser.parse_attribute_of(kind), _parse_device(parser)

    entries = parser.parse_list(parse_entry)
    return tuple(
        ir.ArrayAttr([entry[part] for entry in entries if isinstance(entry[0], kind)])
        for part in (0, 1)
        for kind in (symbols, strings)
    )


def print_bind_name(
    printer: ir.Printer,
    op: ir.Operation,
    symbols: ir.ArrayAttr | None,
    strings: ir.ArrayAttr | None,
    symbol_devices: ir.ArrayAttr | None,
    string_devices: ir.ArrayAttr | None,
) -> None:
    entries = rows(symbols, symbol_devices) + rows(strings, string_devices)
    require_place(entries)
    printer.write(", ".join(f"{name}{_device_text(on)}" for name, on in entries))


def parse_routine_gang_clause(parser: ir.Parser) -> tuple[Any, ...]:
    if not parser.accept("("):
        return _bare_keyword(), None, None

    def parse_entry() -> tuple[ir.Attribute, ir.Attribute]:
        parser.expect_keyword("dim")
        parser.expect(":")
        return parser.parse_attribute(), _parse_device(parser)

    keyword_only = _parse_devices(parser)
    dims, devices = parse_columns(parser, parse_entry)
    parser.expect(")")
    return keyword_only, ir.ArrayAttr(dims), ir.ArrayAttr(devices)


def print_routine_gang_clause(
    printer: ir.Printer,
    op: ir.Operation,
    keyword_only: ir.ArrayAttr | None,
    dims: ir.ArrayAttr | None,
    devices: ir.ArrayAttr | None,
) -> None:
    entries = [f"dim: {dim}{_device_text(on)}" for dim, on in rows(dims, devices)]
    _print_entries(printer, keyword_only, entries)


def parse_device_type_array_attr(parser: ir.Parser) -> ir.ArrayAttr:
    if not parser.accept("("):
        return _bare_keyword()
    devices = _parse_devices(parser, then_comma=False)
    if devices:
        parser.expect(")")
    return devices


def print_device_type_array_attr(
    printer: ir.Printer, op: ir.Operation, devices: ir.ArrayAttr | None
) -> None:
    require_place(devices)
    if devices is not _bare_keyword():
        printer.write(f"({devices})")
