"""Clauses whose operands each serve a type of device: `%x : i32 [#acc.device_type<host>]`.

MLIR cannot read back all that it prints of these. Such an op prints in generic form.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from typing import Any

from generated import acc
from tdgen import ir
from tdgen.library.support.clauses import (
    parse_columns,
    parse_typed_operand,
    require_place,
    rows,
    typed_operand_text,
)

_GANG_VALUES = ("num", "dim", "static")


def _any_device() -> ir.Attribute:
    return acc.DeviceTypeAttr("none")


def _bare_keyword() -> ir.ArrayAttr:
    """The devices of a clause that is only its keyword."""
    return ir.ArrayAttr([_any_device()])


def _parse_device(parser: ir.Parser) -> ir.Attribute:
    if not parser.accept("["):
        return _any_device()
    device = parser.parse_attribute_of(acc.DeviceTypeAttr)
    parser.expect("]")
    return device


def _device_text(device: ir.Attribute) -> str:
    return "" if device is _any_device() else f" [{device}]"


def _parse_devices(parser: ir.Parser, then_comma: bool = True) -> ir.ArrayAttr:
    """The list of devices for which the clause is only its keyword, if it is there."""
    if not parser.accept("["):
        return ir.ArrayAttr([])
    devices = parser.parse_list(parser.parse_attribute)
    parser.expect("]")
    if then_comma:
        parser.expect(",")
    return ir.ArrayAttr(devices)


def _print_entries(
    printer: ir.Printer, keyword_only: ir.ArrayAttr | None, entries: Sequence[str]
) -> None:
    if entries or keyword_only is not _bare_keyword():
        require_place(entries)
        listed = [str(keyword_only), *entries] if keyword_only else entries
        printer.write(f"({', '.join(listed)})")


def parse_device_type_operands(parser: ir.Parser) -> tuple[Any, Any, ir.ArrayAttr]:
    operands, types, devices = parse_columns(
        parser, lambda: (*parse_typed_operand(parser), _parse_device(parser))
    )
    return operands, types, ir.ArrayAttr(devices)


def _operand_texts(
    printer: ir.Printer, values: Sequence[ir.Value], devices: ir.ArrayAttr | None
) -> list[str]:
    return [
        typed_operand_text(printer, value) + _device_text(device)
        for value, device in rows(values, devices)
    ]


def print_device_type_operands(
    printer: ir.Printer,
    op: ir.Operation,
    values: Sequence[ir.Value],
    types: object,
    devices: ir.ArrayAttr | None,
) -> None:
    require_place(values)
    printer.write(", ".join(_operand_texts(printer, values, devices)))


def parse_device_type_operands_with_keyword_only(parser: ir.Parser) -> tuple[Any, ...]:
    if not parser.accept("("):
        return [], [], None, _bare_keyword()
    _parse_devices(parser)  # MLIR does not keep them.
    parts = parse_device_type_operands(parser)
    parser.expect(")")
    return *parts, None


def print_device_type_operands_with_keyword_only(
    printer: ir.Printer,
    op: ir.Operation,
    values: Sequence[ir.Value],
    types: object,
    devices: ir.ArrayAttr | None,
    keyword_only: ir.ArrayAttr | None,
) -> None:
    require_place(not (values and keyword_only))
    _print_entries(printer, keyword_only, _operand_texts(printer, values, devices))


def _parse_groups(
    parser: ir.Parser, parse_items: Callable[[], list[tuple[Any, ...]]]
) -> tuple[Any, ...]:
    """`{items} [device], ...`, as operands, their types, devices and segment sizes."""

    def parse_group() -> tuple[object, ...]:
        parser.expect("{")
        items = parse_items()
        parser.expect("}")
        return items, _parse_device(parser)

    groups, devices = parse_columns(parser, parse_group)
    operands, types = ([item[i] for group in groups for item in group] for i in (0, 1))
    return operands, types, ir.ArrayAttr(devices), ir.syntax.sizes(*groups)


def _group_texts(
    printer: ir.Printer,
    values: Sequence[ir.Value],
    devices: ir.ArrayAttr | None,
    segments: ir.DenseI32ArrayAttr | None,
    prefixes: Iterable[str] = (),
) -> list[str]:
    sizes = () if segments is None else segments.values
    require_place(sum(sizes) == len(values) and min(sizes, default=1) > 0)
    leads = iter(prefixes)
    items = (next(leads, "") + typed_operand_text(printer, each) for each in values)
    return [
        f"{{{', '.join(islice(items, size))}}}{_device_text(device)}"
        for size, device in rows(sizes, devices)
    ]


def parse_device_type_operands_with_segment(parser: ir.Parser) -> tuple[Any, ...]:
    return _parse_groups(
        parser, lambda: parser.parse_list(lambda: parse_typed_operand(parser))
    )


def print_device_type_operands_with_segment(
    printer: ir.Printer,
    op: ir.Operation,
    values: Sequence[ir.Value],
    types: object,
    devices: ir.ArrayAttr | None,
    segments: ir.DenseI32ArrayAttr | None,
) -> None:
    require_place(values)
    printer.write(", ".join(_group_texts(printer, values, devices, segments)))


def parse_num_gangs(parser: ir.Parser) -> tuple[Any, ...]:
    return parse_device_type_operands_with_segment(parser)


def print_num_gangs(printer: ir.Printer, op: ir.Operation, *parts: Any) -> None:
    print_device_type_operands_with_segment(printer, op, *parts)


def parse_wait_clause(parser: ir.Parser) -> tuple[Any, ...]:
    if not parser.accept("("):
        return [], [], None, None, None, _bare_keyword()
    keyword_only, has_devnum = _parse_devices(parser), []

    def parse_items() -> list[tuple[Any, ...]]:
        has_devnum.append(ir.BoolAttr(is_there := parser.accept_keyword("devnum")))
        if is_there:
            parser.expect(":")
        return parser.parse_list(lambda: parse_typed_operand(parser))

    groups = _parse_groups(parser, parse_items)
    parser.expect(")")
    return *groups, ir.ArrayAttr(has_devnum), keyword_only


def print_wait_clause(
    printer: ir.Printer,
    op: ir.Operation,
    values: Sequence[ir.Value],
    types: object,
    devices: ir.ArrayAttr | None,
    segments: ir.DenseI32ArrayAttr | None,
    has_devnum: ir.ArrayAttr | None,
    keyword_only: ir.ArrayAttr | None,
) -> None:
    groups = _group_texts(printer, values, devices, segments)
    entries = [
        "{devnum: " + group[1:] if flag.value else group
        for group, flag in rows(groups, has_devnum)
    ]
    _print_entries(printer, keyword_only, entries)


def parse_gang_clause(parser: ir.Parser) -> tuple[Any, ...]:
    if not parser.accept("("):
        return [], [], None, None, None, _bare_keyword()
    kinds: list[ir.Attribute] = []

    def parse_items() -> list[tuple[Any, ...]]:
        items: list[tuple[Any, ...]] = []
        while not items or parser.accept(","):
            count = len(items)
            for word in filter(parser.accept_keyword, _GANG_VALUES):
                parser.expect("=")
                items.append(parse_typed_operand(parser))
                kinds.append(acc.GangArgTypeAttr(word.title()))
            if not items:
                raise parser.error("expect at least one of num, dim or static values")
            if len(items) == count:
                raise parser.error("new value expected after comma")
        return items

    keyword_only = _parse_devices(parser, then_comma=False)
    if keyword_only and not parser.accept(","):
        operands, types, devices, sizes = [], [], ir.ArrayAttr([]), ir.syntax.sizes()
    else:
        operands, types, devices, sizes = _parse_groups(parser, parse_items)
    parser.expect(")")
    return operands, types, ir.ArrayAttr(kinds), devices, sizes, keyword_only


def print_gang_clause(
    printer: ir.Printer,
    op: ir.Operation,
    values: Sequence[ir.Value],
    types: object,
    kinds: ir.ArrayAttr | None,
    devices: ir.ArrayAttr | None,
    segments: ir.DenseI32ArrayAttr | None,
    keyword_only: ir.ArrayAttr | None,
) -> None:
    words = [f"{_GANG_VALUES[kind.value]}=" for _, kind in rows(values, kinds)]
    groups = _group_texts(printer, values, devices, segments, words)
    require_place(len(groups) < 2)
    if not groups and keyword_only and keyword_only is not _bare_keyword():
        printer.write(f"({keyword_only})")
    else:
        _print_entries(printer, keyword_only, groups)
