"""Attributes and enums in declarative syntax."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from ..data import Attribute, DialectAttribute, OpaqueAttr, Type
from ..declarations.attribute_fields import FieldOfClass
from ..errors import Undecided
from ..graph.operation import Operation
from ..graph.raw import attributes as attributes_of
from ..typedefs.enums import IntFlag, Spelled
from ..typedefs.kinds.base import has_self_type
from ..typedefs.kinds.scalars import end_flags

if TYPE_CHECKING:
    from ..text.parsing.parser import Parser
    from ..text.printing.printer import Printer


def present(attributes: dict[str, Any]) -> dict[str, Attribute]:
    """The attributes without those that a hook gave as None."""
    return {name: value for name, value in attributes.items() if value is not None}


def raw(op: Operation, name: str) -> Any:
    """An attribute or None, typed so that it fits any hook."""
    return attributes_of(op).get(name)


def stored(op: Operation, name: str) -> Any:
    """An attribute that the syntax cannot leave out."""
    if name not in op.attributes:
        raise Undecided(f"the syntax of '{op.name}' without '{name}'")
    return op.attributes[name]


def attribute_like(
    parser: Parser, interface: type[Attribute], type: Type | None = None
) -> Attribute:
    """An attribute with a builtin interface. The verifier judges those of dialects."""
    position = parser.position
    attribute = parser.parse_attribute(type)
    if not isinstance(attribute, (interface, DialectAttribute, OpaqueAttr)):
        raise parser.error("invalid kind of attribute specified", position)
    return attribute


def foreign_attribute(
    parser: Parser, cpp_class: str, type: Type | None = None
) -> Attribute:
    """An attribute whose class is written in C++, as is its short form if it has one."""
    attribute = None if parser.peek("[") else parser.parse_optional_attribute(type)
    if attribute is None:
        raise Undecided(f"the short form of {cpp_class}")
    return attribute


def print_short_form(printer: Printer, attribute: Attribute) -> None:
    """The full form is no substitute: it would take a following `: type` as its own."""
    text = getattr(attribute, "opaque_text", None)
    if text and not text.startswith("<"):
        raise Undecided(f"the short form of {attribute}")
    if has_self_type(attribute):
        printer.print_attribute(attribute)
    else:
        printer.print_stripped(attribute)


def parse_enum(
    parser: Parser, field: FieldOfClass, enum: type[Spelled], bare: bool = False
) -> Attribute:
    attribute = parse_optional_enum(parser, field, enum, bare)
    if attribute is None:
        cases = ", ".join(enum._values)
        raise parser.error(
            "expected string or keyword containing one of the following enum values "
            f"for attribute '{field.ods_name}' [{cases}]"
        )
    return attribute


def parse_optional_enum(
    parser: Parser, field: FieldOfClass, enum: type[Spelled], bare: bool = False
) -> Attribute | None:
    """Any string is taken for a case, but a keyword only if it is one.

    Flags that are `bare` need no quotes.
    """
    encode: Callable[[object], Attribute | None] = field.encode
    if bare and (parser.peek_keyword() in enum._values or parser.peek('"')):
        return encode(enum.parse_bare(parser))
    position = parser.position
    text = parser.parse_optional_keyword(enum._values) or parser.parse_optional_string()
    if text is None:
        return None
    try:
        return encode(enum.from_spelling(text))
    except ValueError:
        message = f'invalid {field.ods_name} attribute specification: "{text}"'
        raise parser.error(message, position) from None


def print_enum(printer: Printer, member: Spelled | None, bare: bool = False) -> None:
    if member is None:
        raise Undecided("the syntax of an absent enum")
    if isinstance(member, IntFlag) and bare:
        member.print_bare(printer)
        end_flags(printer, member)
    elif isinstance(member, IntFlag) and member.bit_count() != 1:
        printer.print_string(member.spelling)
    else:
        printer.print_keyword_or_string(member.spelling)
