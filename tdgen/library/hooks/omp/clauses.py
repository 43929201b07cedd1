"""The syntax of the clauses that bind no argument of a region."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from generated import omp
from tdgen import ir
from tdgen.library.support.clauses import (
    parse_columns,
    parse_typed_operand,
    require_place,
    rows,
    typed_operand_text,
)

_HINTS = ("uncontended", "contended", "nonspeculative", "speculative")
_CHUNKED = ("static", "dynamic", "guided")


def _parse_case(parser: ir.Parser, kind: Any, fault: str = "") -> ir.Attribute:
    """A keyword, as an enum attribute of that kind."""
    position, word = parser.position, parser.parse_keyword()
    try:
        case: ir.Attribute = kind(word)
    except ValueError:
        fault = fault or "invalid clause value: '{}'"
        raise parser.error(fault.format(word), position) from None
    return case


def parse_clause_attr(parser: ir.Parser, *, names: str) -> ir.Attribute:
    kinds = {
        "bind_kind": omp.ClauseBindKindAttr,
        "cancel_directive": omp.ClauseCancellationConstructTypeAttr,
        "memory_order": omp.ClauseMemoryOrderKindAttr,
        "proc_bind_kind": omp.ClauseProcBindKindAttr,
    }
    if names not in kinds:
        raise ir.Undecided(f"the cases of '{names}'")
    return _parse_case(parser, kinds[names])


def print_clause_attr(printer: ir.Printer, op: ir.Operation, case: Any) -> None:
    printer.write(str(case.value))


def parse_allocate_and_allocator(parser: ir.Parser) -> tuple[Any, ...]:
    def parse_entry() -> tuple[object, ...]:
        allocator = parse_typed_operand(parser)
        parser.expect("->")
        return *parse_typed_operand(parser), *allocator

    return tuple(parse_columns(parser, parse_entry))


def print_allocate_and_allocator(
    printer: ir.Printer, op: ir.Operation, *parts: Sequence[Any]
) -> None:
    printer.print_list(
        rows(parts[2], parts[0]),
        lambda row: printer.write(
            " -> ".join(typed_operand_text(printer, value) for value in row)
        ),
    )


def _print_rows(printer: ir.Printer, *pieces: Any) -> None:
    """A row for each item of the pieces that are columns, with the text between those."""
    columns = rows(*pieces[::2])
    require_place(columns)

    def print_row(row: tuple[Any, ...]) -> None:
        for item, text in zip(row, (*pieces[1::2], ""), strict=True):
            ir.syntax.write(printer, item, text)

    printer.print_list(columns, print_row)


def parse_aligned_clause(parser: ir.Parser) -> tuple[Any, ...]:
    def parse_entry() -> tuple[object, ...]:
        variable = parse_typed_operand(parser)
        parser.expect("->")
        return *variable, parser.parse_attribute()

    operands, types, alignments = parse_columns(parser, parse_entry)
    return operands, types, ir.ArrayAttr(alignments)


def print_aligned_clause(
    printer: ir.Printer, op: ir.Operation, values: Any, types: Any, alignments: Any
) -> None:
    _print_rows(printer, values, " : ", types, " -> ", alignments)


def parse_linear_clause(parser: ir.Parser) -> tuple[Any, ...]:
    def parse_entry() -> tuple[object, ...]:
        variable = parser.parse_operand()
        parser.expect("=")
        step, type = parse_typed_operand(parser)
        return variable, type, step

    return tuple(parse_columns(parser, parse_entry))


def print_linear_clause(
    printer: ir.Printer, op: ir.Operation, values: Any, types: Any, steps: Any
) -> None:
    _print_rows(printer, values, " = ", steps, " : ", types)


def parse_copyprivate(parser: ir.Parser) -> tuple[Any, ...]:
    def parse_entry() -> tuple[object, ...]:
        variable = parser.parse_operand()
        parser.expect("->")
        function = parser.parse_attribute_of(ir.SymbolRefAttr)
        parser.expect(":")
        return variable, parser.parse_type(), function

    operands, types, functions = parse_columns(parser, parse_entry)
    return operands, types, ir.ArrayAttr(functions)


def print_copyprivate(
    printer: ir.Printer, op: ir.Operation, values: Any, types: Any, functions: Any
) -> None:
    _print_rows(printer, values, " -> ", functions, " : ", types)


def parse_depend_var_list(parser: ir.Parser) -> tuple[Any, ...]:
    def parse_entry() -> tuple[object, ...]:
        kind = _parse_case(parser, omp.ClauseTaskDependAttr)
        parser.expect("->")
        return *parse_typed_operand(parser), kind

    operands, types, kinds = parse_columns(parser, parse_entry)
    return operands, types, ir.ArrayAttr(kinds)


def print_depend_var_list(
    printer: ir.Printer, op: ir.Operation, values: Any, types: Any, kinds: Any
) -> None:
    words = [str(kind.value) for kind in kinds or ()]
    _print_rows(printer, words, " -> ", values, " : ", types)


def _parse_granularity(parser: ir.Parser, kind: Any, clause: str) -> tuple[Any, ...]:
    modifier = None
    if parser.peek_keyword():
        modifier = _parse_case(parser, kind, f"invalid {clause} modifier : '{{}}'")
        parser.expect(",")
    return modifier, *parse_typed_operand(parser)


def parse_grainsize_clause(parser: ir.Parser) -> tuple[Any, ...]:
    return _parse_granularity(parser, omp.ClauseGrainsizeTypeAttr, "grainsize")


def print_grainsize_clause(
    printer: ir.Printer, op: ir.Operation, modifier: Any, value: Any, type: Any
) -> None:
    require_place(value is not None)
    lead = "" if modifier is None else f"{modifier.value}, "
    ir.syntax.write(printer, lead, value, ": ", type)


def parse_num_tasks_clause(parser: ir.Parser) -> tuple[Any, ...]:
    return _parse_granularity(parser, omp.ClauseNumTasksTypeAttr, "num_tasks")


def print_num_tasks_clause(printer: ir.Printer, op: ir.Operation, *parts: Any) -> None:
    print_grainsize_clause(printer, op, *parts)


def parse_order_clause(parser: ir.Parser) -> tuple[Any, ...]:
    modifier = None
    if word := parser.parse_optional_keyword(("reproducible", "unconstrained")):
        modifier = omp.OrderModifierAttr(word)
        parser.expect(":")
    return _parse_case(parser, omp.ClauseOrderKindAttr), modifier


def print_order_clause(
    printer: ir.Printer, op: ir.Operation, order: Any, modifier: Any
) -> None:
    require_place(order is not None)
    printer.write(("" if modifier is None else f"{modifier.value}:") + str(order.value))


def parse_schedule_clause(parser: ir.Parser) -> tuple[Any, ...]:
    word = parser.peek_keyword()
    kind = _parse_case(parser, omp.ClauseScheduleKindAttr, " expected schedule kind")
    has_chunk = word in _CHUNKED and parser.accept("=")
    chunk = parse_typed_operand(parser) if has_chunk else (None, None)
    modifiers, simd = [], omp.ScheduleModifierAttr("simd")
    while parser.accept(","):
        fault = " unknown modifier type: {}"
        modifiers.append(_parse_case(parser, omp.ScheduleModifierAttr, fault))
    if len(modifiers) > 2:
        raise parser.error(" unexpected modifier(s)")
    if modifiers == [simd]:
        modifiers.insert(0, omp.ScheduleModifierAttr("none"))
    if modifiers[1:] and (modifiers[0] is simd or modifiers[1] is not simd):
        raise parser.error(" incorrect modifier order")
    flag = ir.UnitAttr() if modifiers[1:] else None
    return kind, ir.syntax.first(modifiers), flag, *chunk


def print_schedule_clause(
    printer: ir.Printer,
    op: ir.Operation,
    kind: Any,
    modifier: Any,
    simd: object,
    chunk: ir.Value | None,
    type: object,
) -> None:
    require_place(kind is not None)
    text = str(kind.value)
    if chunk is not None:
        require_place(text in _CHUNKED)
        text += f" = {typed_operand_text(printer, chunk)}"
    if modifier is not None:
        require_place(modifier is not omp.ScheduleModifierAttr("simd"))
        text += f", {modifier.value}"
    printer.write(text if simd is None else f"{text}, simd")


def parse_synchronization_hint(parser: ir.Parser) -> ir.IntegerAttr:
    def parse_bit() -> int:
        if (word := parser.parse_keyword()) not in _HINTS:
            raise parser.error(f"{word} is not a valid hint")
        return 1 << _HINTS.index(word)

    bits = [] if parser.accept_keyword("none") else parser.parse_list(parse_bit)
    return ir.IntegerAttr(sum(set(bits)))


def print_synchronization_hint(
    printer: ir.Printer, op: ir.Operation, hint: ir.IntegerAttr
) -> None:
    require_place(0 <= hint.value < 1 << len(_HINTS))
    words = [word for bit, word in enumerate(_HINTS) if hint.value >> bit & 1]
    printer.write(", ".join(words) or "none")
