"""`#dialect<"mnemonic"(name = value, ...)>`, for a value that its format cannot express."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from ..data.printer import AttributePrinter
from .parameters import Parameter
from .steps import Parsed

if TYPE_CHECKING:
    from ..text.parsing.attribute_parser import AttributeParser


def exists(value: Any) -> bool:
    """Whether each parameter that must be written has a syntax apart from the format."""
    return bool(value.MNEMONIC) and all(
        parameter.own_syntax or parameter.kind.has_syntax
        for parameter in _stated(value)
    )


def text(printer: AttributePrinter, value: Any) -> str:
    def print_entry(parameter: Parameter[Any]) -> None:
        printer.write(f"{parameter.name} = ")
        if parameter.kind.has_syntax:
            parameter.kind.print_generic(printer, parameter.__get__(value))
        else:
            parameter.print(printer, value)

    start = len(printer.out)
    printer.print_list(_stated(value), print_entry)
    return f"({printer._take(start)})"


def parse(parser: AttributeParser, parameters: Iterable[Parameter[Any]]) -> Parsed:
    pending = {parameter.name: parameter for parameter in parameters}

    def parse_entry() -> tuple[Parameter[Any], object]:
        position, name = parser.position, parser.parse_keyword()
        if name not in pending:
            raise parser.error(f"duplicate or unknown parameter name: {name}", position)
        parser.expect("=")
        parameter = pending.pop(name)
        if parameter.kind.has_syntax:
            return parameter, parameter.kind.parse_generic(parser)
        if not parameter.own_syntax:
            raise parser.error(f"parameter '{name}' has no generic form", position)
        return parameter, parameter.parse(parser)

    return dict(parser.parse_list(parse_entry, "(", ")"))


def _stated(value: Any) -> list[Parameter[Any]]:
    return [parameter for parameter in value.PARAMETERS if parameter.is_present(value)]
