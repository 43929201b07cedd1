"""`attr-dict` and `prop-dict`."""

from __future__ import annotations

from collections.abc import Collection, Container, Iterator
from typing import TYPE_CHECKING, Any

from ..data import (
    Attribute,
    DictionaryAttr,
    UnitAttr,
)
from ..declarations.attribute_fields import FlagAttr
from ..declarations.layout import layout_of
from ..graph.operation import Operation
from ..text.properties import convert_properties, merge_properties

if TYPE_CHECKING:
    from ..text.parsing.parser import Parser
    from ..text.printing.printer import Printer


def attr_dict(
    parser: Parser,
    cls: type[Operation],
    with_keyword: bool = False,
    strict: bool = False,
) -> dict[str, Any]:
    """`attr-dict`. As in MLIR, its entries override what the rest of the op says.

    If it is `strict`, none of them may be an inherent attribute.
    """
    position = parser.position
    if with_keyword:
        attributes = parser.parse_optional_attr_dict_with_keyword()
    elif parser.text[position : position + 1] == "{":
        attributes = parser.parse_optional_attr_dict()
    else:
        return {}
    if strict and (inherent := attributes.keys() & layout_of(cls).attributes):
        raise parser.error(
            f"inherent attribute '{min(inherent)}' cannot be parsed from attr-dict when "
            "strict properties in assembly format is enabled",
            position,
        )
    try:
        return merge_properties(cls, None, attributes)
    except ValueError as error:
        raise parser.error(str(error), position) from None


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
    parser: Parser,
    cls: type[Operation],
    elsewhere: Container[str],
    required: Collection[str],
) -> dict[str, Any]:
    """`prop-dict`: the properties for which the format has no place `elsewhere`."""
    given: Attribute = DictionaryAttr({})
    if parser.accept("<"):
        given = parser.parse_attribute()
        parser.expect(">")
    try:
        return _converted(cls, given, elsewhere, required)
    except ValueError as error:
        message = f"invalid properties {given} for op {cls.OPERATION_NAME}: {error}"
        raise parser.error(message, parser.op_position) from None


def _converted(
    cls: type[Operation],
    given: Attribute,
    elsewhere: Container[str],
    required: Collection[str],
) -> dict[str, Attribute]:
    if not isinstance(given, DictionaryAttr):
        raise ValueError("expected DictionaryAttr to set properties")
    layout = layout_of(cls)
    for name in required:
        if name not in given:
            raise ValueError(
                f"expected key entry for {name} in DictionaryAttr to set Properties."
            )
    for name in given:
        if name in elsewhere or name not in layout.inherent_names:
            raise ValueError(f"unknown key '{name}' when parsing properties dictionary")
    return convert_properties(cls, given) if len(given) else {}


def shown_properties(
    op: Operation, elide: Container[str], required: Container[str]
) -> dict[str, Attribute]:
    defaults = layout_of(type(op)).all_defaults
    return {
        name: value
        for name, value in properties_of(op).items()
        if name not in elide and (name in required or value is not defaults.get(name))
    }


def print_prop_dict(
    printer: Printer, op: Operation, elide: Container[str], required: Container[str]
) -> None:
    shown = shown_properties(op, elide, required)
    printer.write(" ")
    if shown:
        printer.write("<")
        printer.print_attribute(DictionaryAttr(shown))
        printer.write(">")


def parse_keys(
    parser: Parser,
    cls: type[Operation],
    attributes: dict[str, Any],
    elsewhere: Container[str],
    required: Collection[str],
) -> Iterator[str]:
    """`prop-dict` as `<key = value, flag>`. Yields the keys whose value is the caller's."""
    start, layout = parser.position, layout_of(cls)
    if not parser.accept("<") or parser.peek("{"):
        parser.position = start
        attributes.update(prop_dict(parser, cls, elsewhere, required))
        return
    seen: set[str] = set()
    while not parser.accept(">"):
        if seen:
            parser.expect(",")
        position, key = parser.position, parser.parse_keyword()
        is_flag = isinstance(layout.attributes.get(key), FlagAttr)
        if not is_flag or parser.peek("="):
            parser.expect("=")
            if is_flag:
                parser.parse_attribute_of(UnitAttr)
        if key in seen or key in elsewhere or key not in layout.inherent_names:
            message = f"duplicate or unknown property in properties dictionary: {key}"
            raise parser.error(message, position)
        seen.add(key)
        if is_flag:
            attributes[key] = UnitAttr()
        elif key in layout.attributes:
            yield key
        else:
            attributes.update(convert_properties(cls, {key: parser.parse_attribute()}))
    for name in required:
        if name not in seen:
            message = f"properties dictionary is missing required attribute: {name}"
            raise parser.error(message, start)


def print_keys(
    printer: Printer, op: Operation, elide: Container[str], required: Container[str]
) -> Iterator[str]:
    """The counterpart of `parse_keys`."""
    shown, layout = shown_properties(op, elide, required), layout_of(type(op))
    keys = [key for key in (*layout.attributes, *layout.segments) if key in shown]
    for index, key in enumerate(keys):
        printer.write(f", {key}" if index else f" <{key}")
        if isinstance(layout.attributes.get(key), FlagAttr):
            continue
        printer.write(" = ")
        if key in layout.attributes:
            yield key
        else:
            printer.print_attribute(shown[key])
    if keys:
        printer.write(">")
