"""`!dialect.type<...>`, `#dialect.attribute<...>` and uses of aliases."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from ...data import Attribute, OpaqueAttr, OpaqueType, Type, TypedAttr
from ...data.kept_text import TextWithResources
from ...deferred import DeferredSibling, deferred_pattern
from ...errors import ParseError, Undecided
from ...limits import MAX_EXPANSION, TOO_LARGE
from ..words import SKIP, SUFFIX_ID
from .base import ParserBase
from .scanner import Scanner

if TYPE_CHECKING:
    from ...data import resources
else:
    resources = DeferredSibling("..data.resources", globals())

T = TypeVar("T")

symbol_at = re.compile(f"[#!]({SUFFIX_ID})").match
_GENERIC_NAME = deferred_pattern(rf'"([\w$.]+)"{SKIP}(?=\()')
_NEXT_DELIMITER = deferred_pattern(r'->|[][<>(){}"\0]')
_OPENERS = {">": "<", "]": "[", ")": "(", "}": "{"}
_STRING_OR_ALIAS = rf'"(?:[^"\\]|\\.)*"|[#!]{SUFFIX_ID}(?!<)|distinct\['


class Symbol:
    """A dialect's name, and the place in the text of what that dialect reads."""

    __slots__ = ("dialect", "start", "end", "position")

    def __init__(self, dialect: str, start: int, end: int, position: int) -> None:
        self.dialect = dialect
        self.start = start
        self.end = end
        self.position = position


def parse_dialect_type(parser: ParserBase) -> Type:
    symbol = _parse_symbol(parser, parser.type_aliases)
    if not isinstance(symbol, Symbol):
        return symbol
    value: Type | None = _parse_with_dialect(parser, symbol, "type", ())
    if value is not None:
        return value
    text, undeclared = _opaque_text(parser, symbol, "type")
    return OpaqueType(symbol.dialect, text, undeclared=undeclared)


def parse_dialect_attribute(parser: ParserBase, type: Type | None) -> Attribute:
    value = _parse_symbol(parser, parser.attribute_aliases)
    if isinstance(value, Symbol):
        given = parser.parse_type() if parser.accept(":") else type
        value = _attribute_at(parser, value, given)
    if type is not None and isinstance(value, TypedAttr) and value.type is not type:
        raise parser.error(
            f"attribute type different than expected: expected '{type}', "
            f"but got '{value.type}'"
        )
    return value


def _attribute_at(parser: ParserBase, symbol: Symbol, type: Type | None) -> Attribute:
    known = parser.spelt_out
    written = "" if known is None else parser.text[symbol.start : symbol.end]
    if known and (value := known.get((symbol.dialect, written, type))) is not None:
        return value
    value = _parse_with_dialect(parser, symbol, "attribute", (type,))
    if value is None:
        text, undeclared = _opaque_text(parser, symbol, "attribute")
        return OpaqueAttr(symbol.dialect, text, type, undeclared=undeclared)
    # What these two words stand for depends on the parser.
    if known is not None and not ("distinct" in written or "dense_resource" in written):
        known[symbol.dialect, written, type] = value
    return value  # type: ignore[no-any-return]


def _parse_symbol(parser: ParserBase, aliases: Mapping[str, T]) -> Symbol | T:
    """Moves past the whole symbol; an alias gives its value at once."""
    match = symbol_at(parser.text, parser.position)
    if match is None:
        raise parser.error("expected a name")
    dialect, dot, _ = match[1].partition(".")
    name_end = end = match.end()
    if parser.text.startswith("<", end):
        parser.position = end
        end = balanced_end(parser)
    parser.advance(end)
    if dot:
        start = match.start(1) + len(dialect) + 1
        return Symbol(dialect, start, end, start)
    if end > name_end:
        return Symbol(dialect, name_end + 1, end - 1, match.start())
    if dialect not in aliases:
        raise parser.wrong_token(f"undefined symbol alias id '{dialect}'")
    return aliases[dialect]


def _parse_with_dialect(
    parser: ParserBase, symbol: Symbol, kind: str, type: tuple[Type | None, ...]
) -> Any:
    """The value, or None if the dialect is not loaded or may have it only in C++."""
    dialect = parser.find_dialect(symbol.dialect)
    if dialect is None:
        return None
    after = parser.position
    parser.advance(symbol.start)
    start = parser.position
    table = dialect.attributes if type else dialect.types
    generic = _GENERIC_NAME.match(parser.text, start)
    if generic and hasattr(table.get(generic[1]), "parse_generic"):
        parser.position = generic.end()
        value = table[generic[1]].parse_generic(parser)
    else:
        value = getattr(dialect, f"parse_{kind}")(parser, *type)
    if value is None:
        parser.position = start
        mnemonic = parser.parse_optional_keyword() or ""
        cls = table.get(mnemonic)
        exact = dialect.DECLARES_ALL_ATTRIBUTES if type else dialect.DECLARES_ALL_TYPES
        if cls is None:
            if exact:
                raise parser.error(
                    _unknown(kind, mnemonic, symbol.dialect, table), start
                )
        else:
            if not cls.OPAQUE:
                value = _parse_declared(parser, cls, type, symbol.end, exact)
            if value is None:
                text = expand_aliases(parser, start + len(mnemonic), symbol.end)
                value = cls.from_text(text, *type)
    parser.position = after
    return value


def _parse_declared(
    parser: ParserBase,
    cls: Any,
    type: tuple[Type | None, ...],
    end: int,
    exact: bool,
) -> Any:
    """The value, or None if only C++ could read it, so that it is kept as text.

    Unless `exact`, C++ reads the dialect by hand and may stray from the declared format.
    """
    exact = exact or "parse" in vars(cls)
    try:
        value = _parse_bare(parser, cls, type) if parser.position >= end else None
        if value is None:
            value = cls.parse(parser, *type)
    except Undecided:
        return None
    except ParseError:
        if exact:
            raise
        return None
    return value if exact or parser.position >= end else None


def _parse_bare(parser: ParserBase, cls: Any, type: tuple[Type | None, ...]) -> Any:
    """A value with no text after its mnemonic, which must not read into what follows."""
    text, position = parser.text, parser.position
    parser.text, parser.position = " ", 1
    try:
        return cls.parse(parser, *type)
    except ParseError:
        return None
    finally:
        parser.text, parser.position = text, position


def _unknown(
    kind: str, mnemonic: str, dialect: str, table: Mapping[str, object]
) -> str:
    if not table:
        return f"dialect '{dialect}' provides no {kind} parsing hook"
    if not mnemonic:
        return "expected valid keyword"
    # MLIR has two spaces before "type".
    spaced = " type" if kind == "type" else kind
    return f"unknown {spaced} `{mnemonic}` in dialect `{dialect}`"


def _opaque_text(parser: ParserBase, symbol: Symbol, kind: str) -> tuple[str, bool]:
    """The text to keep, and whether it belongs to a loaded dialect."""
    if parser.find_dialect(symbol.dialect) is not None:
        return expand_aliases(parser, symbol.start, symbol.end), True
    text = parser.text[symbol.start : symbol.end]
    if parser.allow_unregistered:
        return _with_resources(parser, text), False
    if kind == "type":
        what = f'`!{symbol.dialect}<"{text}">` type'
    else:
        what = f'#{symbol.dialect}<"{text}"> : none attribute'
    raise parser.error(
        f"{what} created with unregistered dialect. If this is intended, pass "
        "allow_unregistered=True, or use --allow-unregistered-dialect with tdgen-opt",
        symbol.position,
    )


def balanced_end(parser: ParserBase) -> int:
    """The end of the `<...>` that opens at the parser's position."""
    text, end = parser.text, parser.position + 1
    stack = ["<"]
    while stack:
        match = _NEXT_DELIMITER.search(text, end)
        found = match[0] if match else "\0"
        if (
            match is None
            or found == "\0"
            or _OPENERS.get(found, stack[-1]) != stack[-1]
        ):
            message = f"unbalanced '{stack[-1]}' character in pretty dialect name"
            raise parser.error(message)
        end = match.end()
        if found == '"':
            end = parser.string_at(match.start())[1]
        elif found in _OPENERS:
            stack.pop()
        elif found != "->":
            stack.append(found)
    return end


def expand_aliases(parser: ParserBase, start: int, end: int) -> str:
    """A stretch of the text, made to stand alone by spelling out its aliases."""
    room = MAX_EXPANSION

    def expand(match: re.Match[str]) -> str:
        nonlocal room
        sigil, name = match[0][0], match[0][1:]
        if sigil == "d":
            parser.keep_distinct_numbers()
        if sigil not in "#!" or "." in name:
            return match[0]
        aliases = parser.attribute_aliases if sigil == "#" else parser.type_aliases
        position = start + match.start()
        if name not in aliases:
            raise parser.error(f"undefined symbol alias id '{name}'", position)
        spelling = str(aliases[name])
        if "distinct[" in spelling:
            parser.keep_distinct_numbers()
            spelling = str(aliases[name])
        room -= len(spelling)
        if room < 0 or TOO_LARGE in spelling:
            raise parser.error(
                f"aliases expand to more than {MAX_EXPANSION} characters here", position
            )
        return spelling

    text = re.sub(_STRING_OR_ALIAS, expand, parser.text[start:end])
    return _with_resources(parser, text)


def _with_resources(parser: ParserBase, text: str) -> str:
    def find(spelling: str) -> resources.Resource:
        name = Scanner(spelling, "").parse_optional_string() or spelling
        return parser.resources.setdefault(name, resources.Resource(name))

    return TextWithResources.of(text, find)
