"""The optional keywords and clauses that functions, globals and calls share."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from generated import llvm
from tdgen import ir


@cache
def _by_spelling(enum: Any) -> Mapping[str, Any]:
    return {case.spelling: case for case in enum}


def _parse_case(parser: ir.Parser, default: Any) -> Any:
    """The case of the default's enum that the next keyword spells, or the default."""
    cases = _by_spelling(default.__class__)
    return cases.get(parser.parse_optional_keyword(cases) or "", default)


def _parse_visibility(parser: ir.Parser) -> ir.Attribute:
    return ir.IntegerAttr(int(_parse_case(parser, llvm.Visibility.Default)))


def _parse_unnamed_addr(parser: ir.Parser) -> ir.Attribute:
    return ir.IntegerAttr(int(_parse_case(parser, llvm.UnnamedAddr.None_)))


def _parse_convention(parser: ir.Parser) -> ir.Attribute:
    return llvm.CConvAttr(_parse_case(parser, llvm.CConv.C))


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
    return llvm.LinkageAttr(_parse_case(parser, llvm.Linkage.External))


def print_llvm_linkage(
    printer: ir.Printer, op: ir.Operation, linkage: llvm.LinkageAttr
) -> None:
    printer.write(linkage.linkage.spelling)


def _verify_comdat(op: ir.Operation) -> None:
    comdat = op.attributes.get("comdat")
    if isinstance(comdat, ir.SymbolRefAttr):
        if not isinstance(ir.lookup_symbol(op, comdat), llvm.ComdatSelectorOp):
            raise op.plain_error("expected comdat symbol")
