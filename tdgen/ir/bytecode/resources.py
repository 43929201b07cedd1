"""The blobs of `dense_resource`, and the resources that belong to other tools."""

from __future__ import annotations

from enum import IntEnum
from functools import partial

from ..data.resources import Resource
from ..data.spelling import blob_text, quote
from ..text.parsing.metadata import hex_bytes
from ..text.parsing.scanner import Scanner
from .layout import PADDING, Section
from .reader import BytecodeReader
from .sink import Pieces, size_of, varint
from .writer import BytecodeWriter

# By group, each key with the text of its value.
External = dict[str, list[tuple[str, str]]]
# A blob comes after its alignment. None is a blob that the file only names.
_Value = tuple[int, bytes] | bool | str | None


class _Kind(IntEnum):
    BLOB = 0
    BOOL = 1
    STRING = 2


def read_resources(reader: BytecodeReader) -> External:
    """Fill `reader.resources`, and give the others."""
    present = {Section.RESOURCES, Section.RESOURCE_SIZES} & reader.sections.keys()
    if len(present) == 1:
        raise ValueError("the resources and their offsets must come together")
    external: External = {}
    if not present:
        return external
    start, end = reader.sections[Section.RESOURCES]

    def entry() -> tuple[str, _Value]:
        nonlocal start
        key, size, kind = reader.string(), reader.number(), reader.byte()
        start += size
        if start > end:
            raise ValueError(f"the resource '{key}' ends after its section")
        read = partial(_read_value, reader, kind)
        return key, reader.within(start - size, start, read) if size else None

    def groups() -> None:
        for _ in range(reader.count()):
            texts = external.setdefault(reader.string(), [])
            texts += [(key, _text(value)) for key, value in reader.items(entry)]
        while not reader.at_end:
            if (dialect := reader.dialect_name()) != "builtin":
                raise ValueError(f"unexpected resources for dialect '{dialect}'")
            for key, value in reader.items(entry):
                if isinstance(value, bool | str):
                    raise ValueError(f"expected a blob resource entry for '{key}'")
                alignment, data = value or (1, None)
                reader.resources.append(Resource(key, data, alignment))

    reader.read_section(Section.RESOURCE_SIZES, groups)
    return external


def _read_value(reader: BytecodeReader, kind: int) -> _Value:
    if kind == _Kind.BOOL:
        return reader.boolean()
    if kind == _Kind.STRING:
        return reader.string()
    if kind != _Kind.BLOB:
        raise ValueError(f"unknown kind of resource: {kind}")
    alignment, size = reader.number(), reader.number()
    reader.align(alignment)
    return alignment, reader.take(size)


def _text(value: _Value) -> str:
    if value is None:
        raise ValueError("an external resource has no value")
    if isinstance(value, tuple):
        return blob_text(*value)
    return quote(value) if isinstance(value, str) else str(value).lower()


def _value(text: str) -> _Value:
    if not text.startswith('"'):
        return text == "true"
    string = Scanner(text, "").parse_string()
    blob = hex_bytes(string[:2], string[2:])
    if blob is None or len(blob) < 4:
        return string
    return int.from_bytes(blob[:4], "little"), blob[4:]


def write_resources(writer: BytecodeWriter, external: External, elide: bool) -> None:
    data: Pieces = []
    size, widest = 0, 1

    def entry(key: str, value: _Value) -> None:
        nonlocal size, widest
        if isinstance(value, tuple):
            alignment = value[0] or 1
            widest = max(widest, alignment)
            kind, pieces = _Kind.BLOB, [varint(alignment), varint(len(value[1]))]
            pieces += PADDING * (-(size + size_of(pieces)) % alignment), value[1]
        elif isinstance(value, str):
            kind, pieces = _Kind.STRING, writer.apart(partial(writer.string, value))
        else:
            kind, pieces = (
                (_Kind.BLOB, []) if value is None else (_Kind.BOOL, [bytes([value])])
            )
        writer.string(key)
        writer.number(size_of(pieces))
        writer.byte(kind)
        data.extend(pieces)
        size += size_of(pieces)

    def blob(resource: Resource) -> None:
        known = None if elide else resource.data
        value = None if known is None else (resource.alignment, known)
        entry(writer.printer.resource_name(resource), value)

    def groups() -> None:
        writer.number(len(external))
        for name, texts in external.items():
            writer.string(name)
            writer.items(texts, lambda pair: entry(pair[0], _value(pair[1])))
        # Those that only text entries name have no index, and so come last.
        if blobs := {**writer.resources, **writer.printer.resources}:
            writer.number(writer.dialect_index("builtin"))
            writer.items(blobs, blob)

    writer.section(Section.RESOURCE_SIZES, writer.apart(groups))
    writer.section(Section.RESOURCES, data, widest)
