"""The optional keywords and clauses that functions, globals and calls share."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from generated import llvm
from tdgen import ir


@cache
def _by_spelling(enum: Any, wrapper: Any) -> Mapping[str, ir.Attribute]:
    """An attribute for each case, and under "" for the case 0."""
    attributes = {case.spelling: wrapper(int(case)) for case in enum}
    return attributes | {"": wrapper(0)}


def _parse_case(parser: ir.Parser, enum: object, wrapper: object) -> ir.Attribute:
    """The case that the next keyword spells, or else the case 0."""
    cases = _by_spelling(enum, wrapper)
    return cases[parser.parse_optional_keyword(cases) or ""]


def _parse_visibility(parser: ir.Parser) -> ir.Attribute:
    return _parse_case(parser, llvm.Visibility, ir.IntegerAttr)


def _parse_unnamed_addr(parser: ir.Parser) -> ir.Attribute:
    return _parse_case(parser, llvm.UnnamedAddr, ir.IntegerAttr)


def _parse_convention(parser: ir.Parser) -> ir.Attribute:
    return _parse_case(parser, llvm.CConv, llvm.CConvAttr)


def _parse_flag(parser: ir.Parser, keyword: str) -> ir.Attribute | None:
    return ir.UnitAttr() if parser.accept_keyword(keyword) else None


def _parse_clause(
    parser: ir.Parser, keyword: str, cls: type[ir.Attribute]
) -> ir.Attribute | None:
    """`keyword(attribute)`"""
    if not parser.accept_keyword(keyword):
        return None
    parser.expect("(")
    attribute = parser.parse_attribute_of(cls)
    parser.expect(")")
    return attribute


def _print_keywords(printer: ir.Printer, *cases: Any) -> None:
    """Each case or word with a space after it; in each enum, 0 goes without saying."""
    printer.write(" ")
    for case in filter(None, cases):
        printer.write(f"{case if isinstance(case, str) else case.spelling} ")


def parse_llvm_linkage(parser: ir.Parser) -> ir.Attribute:
    return _parse_case(parser, llvm.Linkage, llvm.LinkageAttr)


def print_llvm_linkage(
    printer: ir.Printer, op: ir.Operation, linkage: llvm.LinkageAttr
) -> None:
    printer.write(linkage.linkage.spelling)


def _verify_comdat(op: ir.Operation) -> None:
    comdat = op.attributes.get("comdat")
    if not isinstance(comdat, ir.SymbolRefAttr):
        return
    if not isinstance(ir.lookup_symbol(op, comdat), llvm.ComdatSelectorOp):
        raise op.plain_error("expected comdat symbol")
