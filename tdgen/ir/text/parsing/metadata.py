"""The `{-# ... #-}` section of a file, which holds resources."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from ...data.spelling import blob_text, quote
from ...deferred import DeferredSibling
from .base import ParserBase

if TYPE_CHECKING:
    from ...data import resources
else:
    resources = DeferredSibling("..data.resources", globals())

_EXPECTED_KEY = "expected identifier key for 'resource' entry"


def parse_prefixed_string(parser: ParserBase) -> tuple[str, str]:
    """The first two characters of a string, and the rest; both are empty without one."""
    if parser.peek('"0x'):
        digits, end = parser.string_at(parser.position + 2)
        parser.advance(end)
        return "0x", digits
    text = parser.parse_optional_string() or ""
    return text[:2], text[2:]


def hex_bytes(prefix: str, digits: str) -> bytes | None:
    """The bytes of `0x...`, or None if the text is anything else."""
    from binascii import a2b_hex  # Slow to import, and few files need it.

    try:
        return a2b_hex(digits) if prefix == "0x" else None
    except ValueError:
        return None


def parse_resource(parser: ParserBase) -> resources.Resource:
    """The resource of the next name; its data may come later in the file."""
    name = parser.parse_optional_keyword_or_string()
    if name is None:
        raise parser.error(_EXPECTED_KEY)
    return parser.resources.setdefault(name, resources.Resource(name))


def parse_file_metadata(parser: ParserBase) -> None:
    def parse_section() -> None:
        position = parser.position
        key = parser.parse_optional_keyword()
        if key is None:
            raise parser.error("expected identifier key in file metadata dictionary")
        parser.expect(":")
        if key not in _SECTIONS:
            message = f"unknown key '{key}' in file metadata dictionary"
            raise parser.error(message, position)
        parser.expect("{")
        parser.parse_list(lambda: parse_group(key), close="}")

    def parse_group(section: str) -> None:
        position = parser.position
        name = parser.parse_optional_keyword()
        if name is None:
            raise parser.error(_EXPECTED_KEY)
        parser.expect(":")
        parser.expect("{")
        _SECTIONS[section](parser, name, position)

    parser.expect("{-#")
    parser.parse_list(parse_section, close="#-}")


def _parse_dialect_group(parser: ParserBase, dialect: str, position: int) -> None:
    if dialect != "builtin":
        message = f"unexpected 'resource' section for dialect '{dialect}'"
        if parser.find_dialect(dialect) is None:
            message = f"dialect '{dialect}' is unknown"
        raise parser.error(message, position)

    def parse_entry() -> None:
        resource = parse_resource(parser)
        parser.expect(":")
        resource.alignment, resource.data = _parse_blob(parser, resource.name)

    parser.parse_list(parse_entry, close="}")


def _parse_blob(parser: ParserBase, key: str) -> tuple[int, bytes]:
    position = parser.position
    data = hex_bytes(*parse_prefixed_string(parser))
    message = f"expected hex string blob for key '{key}'"
    if data is None:
        raise parser.error(message, position)
    message += " to encode alignment in first 4 bytes"
    if len(data) < 4:
        raise parser.error(message, position)
    alignment = int.from_bytes(data[:4], "little")
    if alignment & alignment - 1:
        message += f", but got non-power-of-2 value: {alignment}"
        raise parser.error(message, position)
    return alignment, data[4:]


def _parse_external_group(parser: ParserBase, group: str, position: int) -> None:
    entries = parser.external_resources.setdefault(group, [])

    def parse_entry() -> None:
        key = parser.parse_optional_keyword_or_string()
        if key is None:
            raise parser.error("expected identifier key for 'external_resources' entry")
        parser.expect(":")
        if parser.peek('"0x'):
            value = blob_text(*_parse_blob(parser, key))
        elif word := parser.parse_optional_keyword(("true", "false")):
            value = word
        elif parser.peek('"'):
            value = quote(parser.parse_string())
        else:
            raise parser.error(f"expected string value for key '{key}'")
        entries.append((key, value))

    parser.parse_list(parse_entry, close="}")


_SECTIONS: dict[str, Callable[[ParserBase, str, int], None]] = {
    "dialect_resources": _parse_dialect_group,
    "external_resources": _parse_external_group,
}
