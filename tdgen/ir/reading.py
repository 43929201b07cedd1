"""Reading a whole input: a module, a type or an attribute."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TypeVar

from .builtin import ModuleOp
from .data import Attribute, FileLineColLoc, Type
from .data.spelling import from_bytes
from .declarations import DialectSet, DialectSource
from .declarations.dialect import Origin
from .errors import ParseError, Undecided
from .format import BYTECODE_MAGIC
from .graph import Block, Operation, Region, raw
from .limits import MAX_TEXT_SIZE
from .services import services
from .stack import bulk_work
from .text.parsing.parser import Parser

__all__ = ["parse", "parse_attribute", "parse_operation", "parse_type"]

T = TypeVar("T")
Dialects = Iterable[DialectSource] | DialectSource
Input = str | bytes | bytearray | memoryview


def parse(
    text: Input,
    dialects: Dialects = (),
    *,
    filename: str = "<string>",
    allow_unregistered: bool = False,
    first_line: int = 1,
) -> ModuleOp:
    """The module in text or bytecode, or one made around its ops. It is not verified."""
    block, origin = _read_file(text, dialects, allow_unregistered, filename, first_line)
    module = block.first_op
    if isinstance(module, ModuleOp) and module is block.last_op:
        module.detach()
    else:
        module = ModuleOp.create(
            regions=[Region([block])], location=FileLineColLoc(filename, 0, 0)
        )
    raw.set_origin(module, origin)
    return module


def parse_operation(
    text: Input,
    dialects: Dialects = (),
    *,
    filename: str = "<string>",
    allow_unregistered: bool = False,
    first_line: int = 1,
) -> Operation:
    """Like `parse`, for exactly one op of any kind, which gets no module around it."""
    block, origin = _read_file(text, dialects, allow_unregistered, filename, first_line)
    if (count := len(block.operations)) != 1:
        raise ParseError(
            f"source must contain a single top-level operation, found: {count}",
            FileLineColLoc(filename, 0, 0),
        )
    op = block.operations[0].detach()
    raw.set_origin(op, origin)
    return op


def _read_file(
    text: Input, dialects: Dialects, allow_unregistered: bool, filename: str, line: int
) -> tuple[Block, Origin]:
    known = dialects if isinstance(dialects, DialectSet) else DialectSet(dialects)
    if isinstance(text, bytes | bytearray | memoryview):
        data = bytes(text)
        if data.startswith(BYTECODE_MAGIC):
            read = services.read_bytecode
            block, external = read(data, known, filename, allow_unregistered)
            return block, Origin(known, external)
        text = from_bytes(data)
    parser = _parser(text, known, allow_unregistered, filename, line)
    block = _read_all(parser, Parser.parse_file)
    return block, Origin(known, parser.external_resources, parser.unchecked_aliases)


def parse_type(
    text: str, dialects: Dialects = (), *, allow_unregistered: bool = False
) -> Type:
    return _read_all(_parser(text, dialects, allow_unregistered), Parser.parse_type)


def parse_attribute(
    text: str, dialects: Dialects = (), *, allow_unregistered: bool = False
) -> Attribute:
    parser = _parser(text, dialects, allow_unregistered)
    return _read_all(parser, Parser.parse_attribute)


def _parser(
    text: str,
    dialects: Dialects,
    allow_unregistered: bool,
    filename: str = "<string>",
    first_line: int = 1,
) -> Parser:
    if not isinstance(text, str):
        raise TypeError(f"'text' must be a str, not {type(text).__name__}")
    if len(text) > MAX_TEXT_SIZE:
        message = f"the text is longer than {MAX_TEXT_SIZE:,} characters"
        raise ParseError(message, FileLineColLoc(filename, first_line, 1))
    return Parser(
        text.removeprefix("\ufeff"),
        filename=filename,
        dialects=dialects if isinstance(dialects, DialectSet) else DialectSet(dialects),
        allow_unregistered=allow_unregistered,
        first_line=first_line,
    )


def _read_all(parser: Parser, read: Callable[[Parser], T]) -> T:
    try:
        with bulk_work:
            value = read(parser)
    except Undecided as reason:
        raise parser.error(f"{reason.what} exists only as C++") from None
    if not parser.at_end:
        rest = parser.text[parser.position :][:80]
        raise parser.error(f"found trailing characters: '{rest}'")
    return value
