"""Regions, and the clauses before them that bind their arguments."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from itertools import islice
from typing import Any

from generated import omp
from tdgen import ir
from tdgen.library.support.clauses import require_place, rows

from .clauses import _parse_case

# In the order of the text and of the arguments. Each is also the prefix of its parts.
_BINDING = [
    "has_device_addr",
    "host_eval",
    "in_reduction",
    "map",
    "private",
    "reduction",
    "task_reduction",
    "use_device_addr",
    "use_device_ptr",
]


def _keyword(clause: str) -> str:
    return "map_entries" if clause == "map" else clause


def _parse_clause(
    parser: ir.Parser, clause: str, names: Sequence[str], parts: dict[str, Any]
) -> list[ir.RegionArgument]:
    """`(mod: m, byref @symbol %x -> %argument [map_idx=0], ... : types)`."""
    modifier, byref, symbols, maps = (
        f"{clause}_{part}" for part in ("mod", "byref", "syms", "maps")
    )
    columns: dict[str, list[Any]] = defaultdict(list)

    def parse_entry() -> ir.RegionArgument:
        if byref in names:
            columns[byref].append(parser.accept_keyword("byref"))
        if symbols in names:
            columns[symbols].append(parser.parse_attribute_of(ir.SymbolRefAttr))
        columns["operands"].append(parser.parse_operand())
        parser.expect("->")
        argument = parser.parse_argument()
        columns[maps].append(-1)
        if maps in names and parser.accept("["):
            parser.expect_keyword("map_idx")
            parser.expect("=")
            columns[maps][-1] = parser.parse_integer()
            parser.expect("]")
        return argument

    parser.expect("(")
    if modifier in names and parser.accept_keyword("mod"):
        parser.expect(":")
        parts[modifier] = _parse_case(parser, omp.ReductionModifierAttr)
        parser.expect(",")
    arguments = parser.parse_list(parse_entry)
    parser.expect(":")
    types = parser.parse_type_list()
    if len(types) != len(arguments):
        raise parser.error(f"invalid `{_keyword(clause)}` format")
    parser.expect(")")
    if clause == "private" and parser.accept_keyword("private_barrier"):
        parts["private_needs_barrier"] = ir.UnitAttr()
    parts[f"{clause}_vars"] = columns["operands"], types
    parts[byref] = ir.DenseBoolArrayAttr(columns[byref])
    parts[symbols] = ir.ArrayAttr(columns[symbols])
    parts[maps] = ir.DenseI64ArrayAttr(columns[maps])
    for argument, type in zip(arguments, types, strict=True):
        argument.type = type
    return arguments


def _parse_bound_region(parser: ir.Parser, *, names: str) -> tuple[Any, ...]:
    wanted, arguments = names.split(), []
    parts: dict[str, Any] = {}
    for clause in _BINDING:
        if parser.accept_keyword(_keyword(clause)):
            if f"{clause}_vars" not in wanted:
                raise parser.error(f"invalid `{_keyword(clause)}` format")
            arguments += _parse_clause(parser, clause, wanted, parts)
    parts["region"] = parser.parse_region(arguments)
    outputs: list[object] = []
    for name in wanted:
        is_pair = name.endswith("_vars")
        outputs += parts.get(name, ([], [])) if is_pair else [parts.get(name)]
    return tuple(outputs)


def _bound_values(op: ir.Operation, clause: str) -> Sequence[ir.Value]:
    if clause == "map" and op.name != "omp.target":
        return ()
    return getattr(op, f"{clause}_vars", ())


def _print_clause(
    printer: ir.Printer, op: ir.Operation, clause: str, arguments: Sequence[ir.Value]
) -> None:
    modifier, byref, symbols, maps, barrier = (
        (
            ir.syntax.raw(op, f"{clause}_{part}")
            if hasattr(op, f"{clause}_{part}")
            else None
        )
        for part in ("mod", "byref", "syms", "maps", "needs_barrier")
    )
    if not (count := len(arguments)):
        require_place(modifier is None and barrier is None and not symbols)
        return
    values, name = _bound_values(op, clause), printer.operand_text
    types = ir.syntax.types(values)
    require_place(types == ir.syntax.types(arguments))
    entries = (
        f"{'byref ' * flag}{symbol and f'{symbol} '}{name(value)} -> {name(argument)}"
        + ("" if index == -1 else f" [map_idx={index}]")
        for flag, symbol, value, argument, index in rows(
            [False] * count if byref is None else byref.values,
            symbols if hasattr(op, f"{clause}_syms") else [""] * count,
            values,
            arguments,
            [-1] * count if maps is None else maps.values,
        )
    )
    lead = "" if modifier is None else f"mod: {modifier.value}, "
    printer.write(f"{_keyword(clause)}({lead}{', '.join(entries)} : ")
    ir.syntax.write(printer, types, ") " if barrier is None else ") private_barrier ")


def _print_bound_region(
    printer: ir.Printer, op: ir.Operation, region: ir.Region, *parts: object
) -> None:
    counts = {clause: len(_bound_values(op, clause)) for clause in _BINDING}
    arguments = region.entry.arguments if region else ()
    require_place(len(arguments) == sum(counts.values()))
    left = iter(arguments)
    for clause, count in counts.items():
        if count or hasattr(op, f"{clause}_syms"):
            _print_clause(printer, op, clause, list(islice(left, count)))
    printer.print_region(region, entry_arguments=False)


def parse_private_region(parser: ir.Parser, *, names: str) -> tuple[Any, ...]:
    return _parse_bound_region(parser, names=names)


def print_private_region(printer: ir.Printer, *parts: Any) -> None:
    _print_bound_region(printer, *parts)


def parse_private_reduction_region(parser: ir.Parser, *, names: str) -> tuple[Any, ...]:
    return _parse_bound_region(parser, names=names)


def print_private_reduction_region(printer: ir.Printer, *parts: Any) -> None:
    _print_bound_region(printer, *parts)


def parse_in_reduction_private_region(
    parser: ir.Parser, *, names: str
) -> tuple[Any, ...]:
    return _parse_bound_region(parser, names=names)


def print_in_reduction_private_region(printer: ir.Printer, *parts: Any) -> None:
    _print_bound_region(printer, *parts)


def parse_in_reduction_private_reduction_region(
    parser: ir.Parser, *, names: str
) -> tuple[Any, ...]:
    return _parse_bound_region(parser, names=names)


def print_in_reduction_private_reduction_region(
    printer: ir.Printer, *parts: Any
) -> None:
    _print_bound_region(printer, *parts)


def parse_task_reduction_region(parser: ir.Parser, *, names: str) -> tuple[Any, ...]:
    return _parse_bound_region(parser, names=names)


def print_task_reduction_region(printer: ir.Printer, *parts: Any) -> None:
    _print_bound_region(printer, *parts)


def parse_use_device_addr_use_device_ptr_region(
    parser: ir.Parser, *, names: str
) -> tuple[Any, ...]:
    return _parse_bound_region(parser, names=names)


def print_use_device_addr_use_device_ptr_region(
    printer: ir.Printer, *parts: Any
) -> None:
    _print_bound_region(printer, *parts)


def parse_target_op_region(parser: ir.Parser, *, names: str) -> tuple[Any, ...]:
    return _parse_bound_region(parser, names=names)


def print_target_op_region(printer: ir.Printer, *parts: Any) -> None:
    _print_bound_region(printer, *parts)
