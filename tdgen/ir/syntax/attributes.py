"""Attributes, enums and the two dictionaries in declarative syntax."""

from __future__ import annotations

from collections.abc import Container
from typing import TYPE_CHECKING, Any

from ..data import Attribute, DialectAttribute, DictionaryAttr, OpaqueAttr, Type
from ..declarations.attribute_fields import AttrField, DefaultAttr
from ..declarations.layout import layout_of
from ..errors import Undecided
from ..graph.operation import Operation
from ..text.properties import convert_properties, merge_properties
from ..typedefs.enums import IntFlag, Spelled

if TYPE_CHECKING:
    from ..text.parsing.parser import Parser
    from ..text.printing.printer import Printer


def present(attributes: dict[str, Any]) -> dict[str, Attribute]:
    """The attributes without those that a hook gave as None."""
    return {name: value for name, value in attributes.items() if value is not None}


def raw(op: Operation, name: str) -> Any:
    """An attribute or None, typed so that it fits any hook."""
    return op.attributes.get(name)


def stored(op: Operation, name: str) -> Any:
    """An attribute that the syntax cannot leave out."""
    if name not in op.attributes:
        raise Undecided(f"the syntax of '{op.name}' without '{name}'")
    return op.attributes[name]


def is_set(op: Operation, name: str) -> bool:
    """Whether the op has the attribute, with another value than its default."""
    attribute = op.attributes.get(name)
    if attribute is None:
        return False
    field = layout_of(type(op)).attributes.get(name)
    try:
        return (
            not isinstance(field, DefaultAttr) or attribute != field.default_attribute
        )
    except Undecided:
        return True  # To write out a default is never wrong.


def attribute_like(
    parser: Parser, interface: type[Attribute], type: Type | None = None
) -> Attribute:
    """An attribute with a builtin interface. The verifier judges those of dialects."""
    position = parser.position
    attribute = parser.parse_attribute(type)
    if not isinstance(attribute, interface | DialectAttribute | OpaqueAttr):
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
    printer.print_stripped(attribute)


def parse_enum(
    parser: Parser, field: AttrField[Any, Any], enum: type[Spelled]
) -> Attribute:
    attribute = parse_optional_enum(parser, field, enum)
    if attribute is None:
        cases = ", ".join(enum._values)
        raise parser.error(
            "expected string or keyword containing one of the following enum values "
            f"for attribute '{field.ods_name}' [{cases}]"
        )
    return attribute


def parse_optional_enum(
    parser: Parser, field: AttrField[Any, Any], enum: type[Spelled]
) -> Attribute | None:
    """Any string is taken for a case, but a keyword only if it is one."""
    position = parser.position
    text = parser.parse_optional_keyword(enum._values) or parser.parse_optional_string()
    if text is None:
        return None
    try:
        return field.encode(enum.from_spelling(text))
    except ValueError:
        message = f'invalid {field.ods_name} attribute specification: "{text}"'
        raise parser.error(message, position) from None


def print_enum(printer: Printer, member: Spelled | None) -> None:
    if member is None:
        raise Undecided("the syntax of an absent enum")
    if isinstance(member, IntFlag) and member.bit_count() != 1:
        printer.print_string(member.spelling)
    else:
        printer.print_keyword_or_string(member.spelling)


def attr_dict(
    parser: Parser, cls: type[Operation], with_keyword: bool = False
) -> dict[str, Any]:
    """`attr-dict`. As in MLIR, its entries override what the rest of the op says."""
    position = parser.position
    if with_keyword:
        attributes = parser.parse_optional_attr_dict_with_keyword()
    elif parser.text.startswith("{", position):
        attributes = parser.parse_optional_attr_dict()
    else:
        return {}
    try:
        return merge_properties(cls, None, attributes)
    except ValueError as error:
        raise parser.error(str(error), position) from None


def print_attr_dict(
    printer: Printer, op: Operation, elide: Container[str], with_keyword: bool = False
) -> None:
    """`attr-dict`, without the attributes that have their default."""
    shown = {n: v for n, v in op.attributes.items() if n not in elide and is_set(op, n)}
    if with_keyword:
        printer.print_attr_dict_with_keyword(shown)
    else:
        printer.print_attr_dict(shown)


def without_properties(op: Operation) -> dict[str, Attribute]:
    """All attributes but the native properties."""
    native = {
        name for name, field in layout_of(type(op)).attributes.items() if field.native
    }
    return {name: value for name, value in op.attributes.items() if name not in native}


def properties_of(op: Operation) -> dict[str, Attribute]:
    names = op.LAYOUT.inherent_names
    return {name: value for name, value in op.attributes.items() if name in names}


def prop_dict(
    parser: Parser, cls: type[Operation], elsewhere: Container[str]
) -> dict[str, Any]:
    """`prop-dict`: the properties for which the format has no place `elsewhere`."""
    given: Attribute = DictionaryAttr({})
    if parser.accept("<"):
        given = parser.parse_attribute()
        parser.expect(">")
    try:
        return _converted(cls, given, elsewhere)
    except ValueError as error:
        message = f"invalid properties {given} for op {cls.OPERATION_NAME}: {error}"
        raise parser.error(message, parser.op_position) from None


def _converted(
    cls: type[Operation], given: Attribute, elsewhere: Container[str]
) -> dict[str, Attribute]:
    if not isinstance(given, DictionaryAttr):
        raise ValueError("expected DictionaryAttr to set properties")
    layout = layout_of(cls)
    for name, field in layout.attributes.items():
        if field.required and name not in elsewhere and name not in given:
            raise ValueError(
                f"expected key entry for {name} in DictionaryAttr to set Properties."
            )
    for name in given:
        if name in elsewhere or name not in layout.inherent_names:
            raise ValueError(f"unknown key '{name}' when parsing properties dictionary")
    return convert_properties(cls, given) if len(given) else {}


def print_prop_dict(printer: Printer, op: Operation, elide: Container[str]) -> None:
    items = properties_of(op).items()
    shown = {name: v for name, v in items if name not in elide and is_set(op, name)}
    printer.write(" ")
    if shown:
        printer.write("<")
        printer.print_attribute(DictionaryAttr(shown))
        printer.write(">")
