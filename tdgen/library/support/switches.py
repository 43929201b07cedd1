"""Ops with a default region, and then a region for each integer of a list."""

from __future__ import annotations

from collections.abc import Sequence

from tdgen import ir

from .index_lists import parse_i64
from .regions import last_op


def parse_switch_cases(parser: ir.Parser) -> tuple[ir.Attribute, list[ir.Region]]:
    """`case 1 {...} case 2 {...}`"""
    cases, regions = [], []
    while parser.accept_keyword("case"):
        cases.append(parse_i64(parser))
        regions.append(parser.parse_region())
    return ir.DenseI64ArrayAttr(cases), regions


def print_switch_cases(
    printer: ir.Printer,
    op: ir.Operation,
    cases: ir.DenseI64ArrayAttr,
    regions: Sequence[ir.Region],
) -> None:
    for case, region in zip(cases.values, regions, strict=True):
        if region.entry.arguments:
            raise ir.Undecided("a case with arguments")
        printer.newline()
        printer.write(f"case {case} ")
        printer.print_region(region)


def verify_switch(op: ir.Operation, cases: Sequence[int], terminator: str) -> None:
    count = len(op.regions) - 1
    if len(cases) != count:
        raise op.op_error(f"has {count} case regions but {len(cases)} case values")
    seen = set()
    for case in cases:
        if case in seen:
            raise op.op_error(f"has duplicate case value: {case}")
        seen.add(case)
    for number, region in enumerate(op.regions):
        end = last_op(region)
        if end.name != terminator:
            raise op.op_error(
                f"expected region to end with {terminator}, but got {end.name}"
            )
        name = f"case region #{number - 1}" if number else "default region"
        _verify_yielded(op, end, name)


def _verify_yielded(op: ir.Operation, end: ir.Operation, region: str) -> None:
    given, expected = end.operand_types, op.result_types
    if len(given) != len(expected):
        raise op.op_error(
            f"expected each region to return {len(expected)} values, "
            f"but {region} returns {len(given)}",
            ("see yield operation here", end.location),
        )
    for index, type in enumerate(given):
        if type is not expected[index]:
            raise op.op_error(
                f"expected result #{index} of each region to be '{expected[index]}'",
                (f"{region} returns '{type}' here", end.location),
            )
