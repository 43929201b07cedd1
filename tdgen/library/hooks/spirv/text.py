"""What the syntax of several ops has in common."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeVar

from generated import spirv
from tdgen import ir
from tdgen.library.support.clauses import require_place

from .types import PointerType

_T = TypeVar("_T")


def _parse_quoted(parser: ir.Parser, kind: Any, name: str) -> Any:
    """A string, as an enum attribute of that kind."""
    position, text = parser.position, parser.parse_attribute(ir.none)
    if not isinstance(text, ir.StringAttr):
        raise parser.error(f"expected {name} attribute specified as string", position)
    try:
        return kind(text.value)
    except ValueError:
        raise parser.error(
            f"invalid {name} attribute specification: {text}", position
        ) from None


def _parse_storage(parser: ir.Parser) -> spirv.StorageClass:
    attribute: spirv.StorageClassAttr = _parse_quoted(
        parser, spirv.StorageClassAttr, "storage_class"
    )
    return attribute.value


def _parse_colon_type(parser: ir.Parser) -> ir.Type:
    parser.expect(":")
    return parser.parse_type()


def _parse_pointer_type(parser: ir.Parser) -> PointerType:
    parser.expect(":")
    position, type = parser.position, parser.parse_type()
    if not isinstance(type, PointerType):
        raise parser.error("expected spirv.ptr type", position)
    return type


def _parse_operands(parser: ir.Parser, count: int) -> list[ir.UnresolvedOperand]:
    position, operands = parser.position, parser.parse_operand_list()
    if len(operands) != count:
        raise parser.error(f"expected {count} operands", position)
    return operands


def _parse_enclosed(parser: ir.Parser, parse: Callable[[], _T]) -> _T:
    parser.expect("(")
    inside = parse()
    parser.expect(")")
    return inside


def _parse_symbol(parser: ir.Parser) -> ir.Attribute:
    return parser.parse_attribute_of(ir.FlatSymbolRefAttr)


def _parse_i32(parser: ir.Parser) -> ir.Attribute:
    return parser.parse_attribute(ir.i32)


def _print_name(printer: ir.Printer, name: str) -> None:
    printer.write(" ")
    printer.print_symbol_name(name)


def _require_only(op: ir.Operation, *names: str) -> None:
    """For a syntax that has no dictionary."""
    require_place(all(name in names for name in op.attributes))


def parse_image_operands(parser: ir.Parser) -> ir.Attribute | None:
    if not parser.accept("["):
        return None
    flags: ir.Attribute = _parse_quoted(
        parser, spirv.ImageOperandsAttr, "image_operands"
    )
    parser.expect("]")
    return flags


def print_image_operands(
    printer: ir.Printer, op: ir.Operation, flags: spirv.ImageOperandsAttr | None
) -> None:
    if flags is not None:
        printer.write(f'["{flags.value}"]')
