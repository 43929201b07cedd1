"""The stock syntax of native properties, over their Python values."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ..declarations.attribute_fields import FieldOfClass
from ..typedefs.enums import Spelled
from ..typedefs.kinds import Enum

if TYPE_CHECKING:
    from ..text.parsing.parser import Parser
    from ..text.printing.printer import Printer

# None is a value: that of an empty optional property.
_ABSENT = object()


class PropertySyntax:
    def parse_optional(self, parser: Parser) -> Any:
        raise NotImplementedError

    def print(self, printer: Printer, value: Any) -> None:
        raise NotImplementedError

    def parse(self, parser: Parser) -> Any:
        value = self.parse_optional(parser)
        if value is _ABSENT:
            raise ValueError
        return value


class _Integer(PropertySyntax):
    def parse_optional(self, parser: Parser) -> Any:
        value = parser.parse_optional_integer()
        return _ABSENT if value is None else value

    def print(self, printer: Printer, value: Any) -> None:
        printer.write(str(value))


class _Boolean(PropertySyntax):
    def parse_optional(self, parser: Parser) -> Any:
        if word := parser.parse_optional_keyword(("true", "false")):
            return word == "true"
        value = parser.parse_optional_integer()
        if value not in (None, 0, 1):
            raise ValueError
        return _ABSENT if value is None else bool(value)

    def print(self, printer: Printer, value: Any) -> None:
        printer.write("true" if value else "false")


class _String(PropertySyntax):
    def parse_optional(self, parser: Parser) -> Any:
        value = parser.parse_optional_string()
        return _ABSENT if value is None else value

    def print(self, printer: Printer, value: Any) -> None:
        printer.print_string(value)


class _Unit(PropertySyntax):
    def parse_optional(self, parser: Parser) -> Any:
        word = parser.parse_optional_keyword(("unit", "unit_absent"))
        return _ABSENT if word is None else word == "unit"

    def print(self, printer: Printer, value: Any) -> None:
        printer.write("unit" if value else "unit_absent")


INTEGER: PropertySyntax = _Integer()
BOOLEAN: PropertySyntax = _Boolean()
STRING: PropertySyntax = _String()
UNIT: PropertySyntax = _Unit()


class EnumOf(PropertySyntax):
    """`case`, or `mnemonic<case>`."""

    def __init__(self, enum: type[Spelled], mnemonic: str = "") -> None:
        self.enum = enum
        self.mnemonic = mnemonic

    def parse_optional(self, parser: Parser) -> Any:
        if not self.mnemonic:
            member = self.enum.parse_optional(parser)
            return _ABSENT if member is None else member
        if not parser.accept_keyword(self.mnemonic):
            return _ABSENT
        parser.expect("<")
        member = self.enum.parse(parser)
        parser.expect(">")
        return member

    def print(self, printer: Printer, value: Any) -> None:
        member = self.enum.coerce(value)
        if self.mnemonic:
            printer.write(f"{self.mnemonic}<")
            member.print(printer)
            printer.write(">")
        else:
            Enum(self.enum).print(printer, member, False)


class ArrayOf(PropertySyntax):
    def __init__(self, element: PropertySyntax) -> None:
        self.element = element

    def parse_optional(self, parser: Parser) -> Any:
        if not parser.peek("["):
            return _ABSENT
        return parser.parse_list(lambda: self.element.parse(parser), "[", "]")

    def print(self, printer: Printer, value: Any) -> None:
        printer.write("[")
        printer.print_list(value, lambda item: self.element.print(printer, item))
        printer.write("]")


class OptionalOf(PropertySyntax):
    """`none` or the value, which reads `some<value>` if it is `wrapped`."""

    def __init__(self, element: PropertySyntax, wrapped: bool = False) -> None:
        self.element = element
        self.wrapped = wrapped

    def parse_optional(self, parser: Parser) -> Any:
        if parser.accept_keyword("none"):
            return None
        if not self.wrapped:
            return self.element.parse_optional(parser)
        if not parser.accept_keyword("some"):
            return _ABSENT
        parser.expect("<")
        value = self.element.parse(parser)
        parser.expect(">")
        return value

    def print(self, printer: Printer, value: Any) -> None:
        if value is None:
            printer.write("none")
            return
        printer.write("some<" if self.wrapped else "")
        self.element.print(printer, value)
        printer.write(">" if self.wrapped else "")


def parse_property(
    parser: Parser,
    attributes: dict[str, Any],
    field: FieldOfClass,
    syntax: PropertySyntax,
) -> None:
    if not parse_optional_property(parser, attributes, field, syntax):
        raise parser.error(_invalid(field))


def parse_optional_property(
    parser: Parser,
    attributes: dict[str, Any],
    field: FieldOfClass,
    syntax: PropertySyntax,
) -> bool:
    """Stores the property's attribute form, and says whether the text had it."""
    position = parser.position
    try:
        value = syntax.parse_optional(parser)
        if value is _ABSENT:
            return False
        attribute = field.constraint.codec.encode(value)
    except ValueError:
        raise parser.error(_invalid(field), position) from None
    if attribute is not None:
        attributes[field.ods_name] = attribute
    return True


def _invalid(field: FieldOfClass) -> str:
    summary = field.constraint.summary
    return f"invalid value for property {field.ods_name}, expected {summary}"
