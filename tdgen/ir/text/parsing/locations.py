"""The syntax of locations."""

from __future__ import annotations

from ...data import (
    CallSiteLoc,
    FileLineColLoc,
    FileLineColRange,
    Location,
    NameLoc,
    UnknownLoc,
    fuse_locations,
)
from .base import ParserBase
from .dialect_symbols import parse_dialect_attribute


class DeferredLocation:
    """`loc(#name)`, where the alias is defined further down."""

    __slots__ = ("name", "position")

    def __init__(self, name: str, position: int) -> None:
        self.name = name
        self.position = position


def parse_location_body(parser: ParserBase) -> Location:
    """What stands inside `loc(...)`."""
    return parser.nested(_parse_body, None)


def _parse_body(parser: ParserBase, _: None) -> Location:
    if parser.peek("#"):
        attribute = parse_dialect_attribute(parser, None)
        if not isinstance(attribute, Location):
            raise parser.error(f"expected location attribute, but got{attribute}")
        return attribute
    if (name := parser.parse_optional_string()) is not None:
        if parser.accept(":"):
            return _parse_range(parser, name)
        if not parser.accept("("):
            return NameLoc(name)
        child = parse_location_body(parser)
        parser.expect(")", "expected ')' after child location of NameLoc")
        return NameLoc(name, child)
    if parser.accept_keyword("unknown"):
        return UnknownLoc()
    if parser.accept_keyword("callsite"):
        return _parse_call_site(parser)
    if parser.accept_keyword("fused"):
        return _parse_fused(parser)
    raise parser.wrong_token("expected location instance")


def _parse_range(parser: ParserBase, file: str) -> Location:
    line = _parse_number(parser, "line")
    if not parser.accept(":"):
        return FileLineColLoc(file, line)
    column = _parse_number(parser, "column")
    if not parser.accept_keyword("to"):
        return FileLineColLoc(file or "-", line, column)
    end_line = _parse_number(parser, "line") if parser.at_integer else line
    parser.expect(":", "expected either integer or `:` post `to` in FileLineColRange")
    return FileLineColRange(
        file, line, column, end_line, _parse_number(parser, "column")
    )


def _parse_number(parser: ParserBase, what: str) -> int:
    number = parser.parse_optional_unsigned(32)
    if number is None:
        raise parser.wrong_token(f"expected integer {what} number in FileLineColRange")
    return number


def _parse_call_site(parser: ParserBase) -> Location:
    parser.expect("(", "expected '(' in callsite location")
    callee = parse_location_body(parser)
    if not parser.accept_keyword("at"):
        raise parser.wrong_token("expected 'at' in callsite location")
    caller = parse_location_body(parser)
    parser.expect(")", "expected ')' in callsite location")
    return CallSiteLoc(callee, caller)


def _parse_fused(parser: ParserBase) -> Location:
    metadata = None
    if parser.accept("<"):
        metadata = parser.parse_attribute()
        parser.expect(">", "expected '>' after fused location metadata")
    parts = parser.parse_list(
        lambda: parse_location_body(parser), "[", "]", " in fused location"
    )
    return fuse_locations(parts, metadata)
