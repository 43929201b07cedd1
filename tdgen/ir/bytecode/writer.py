"""Filling the tables of a file. Things are numbered as they are first met."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby
from operator import itemgetter
from typing import Any

from ..data import Attribute, OpaqueAttr, OpaqueType, StringAttr, Type
from ..data.base import Interned
from ..data.printer import AttributePrinter
from ..data.resources import Resource
from ..data.spelling import to_bytes
from .layout import Section, Version
from .sink import Pieces, Sink, size_of, varint

Encoder = Callable[[Any, "BytecodeWriter"], bool]


class _Table:
    def __init__(self, kind: str, builtin: Encoder) -> None:
        self.kind = kind
        self.builtin = builtin
        self.indices: dict[Any, int] = {}
        # The dialect, whether it has encoded the value, and the bytes.
        self.entries: list[tuple[int, bool, Pieces]] = []


class _EntryPrinter(AttributePrinter):
    """Entries repeat the values that text would give an alias, so those are kept."""

    def __init__(self) -> None:
        super().__init__()
        self._spellings: dict[tuple[Interned, int], str] = {}

    def _spell(self, value: Interned, form: int) -> str:
        if not value.ALIAS:
            return super()._spell(value, form)
        self._context_uses += 1
        if (value, form) not in self._spellings:
            self._spellings[value, form] = super()._spell(value, form)
        return self._spellings[value, form]


class BytecodeWriter(Sink):
    """What a dialect's `write_attribute` and `write_type` write to."""

    def __init__(self, version: int, builtin: tuple[Encoder, Encoder]) -> None:
        super().__init__()
        self.version = version
        # One printer, so that distinct attributes and resources have one name in all texts.
        self.printer = _EntryPrinter()
        self._strings: dict[str, int] = {}
        self._names: dict[str, bytes] = {}
        self._dialects: dict[str, int] = {}
        self._op_names: dict[tuple[str, bool], int] = {}
        self._attributes = _Table("attribute", builtin[0])
        self._types = _Table("type", builtin[1])
        self.resources: dict[Resource, int] = {}

    # For hooks

    def string(self, text: str) -> None:
        self.number(self._string_index(text))

    def attribute(self, attribute: Attribute) -> None:
        self.number(self.attribute_index(attribute))

    def optional_attribute(self, attribute: Attribute | None) -> None:
        if attribute is None:
            self.number(0)
        else:
            self.flagged(self.attribute_index(attribute), True)

    def type(self, type: Type) -> None:
        self.number(self.type_index(type))

    # By index

    def name(self, text: str) -> None:
        """A string attribute without a type."""
        if text not in self._names:
            self._names[text] = varint(self.attribute_index(StringAttr(text)))
        self.out.append(self._names[text])

    def attribute_index(self, attribute: Attribute) -> int:
        index = self._attributes.indices.get(attribute)
        return self._enter(self._attributes, attribute) if index is None else index

    def type_index(self, type: Type) -> int:
        index = self._types.indices.get(type)
        return self._enter(self._types, type) if index is None else index

    def dialect_index(self, name: str) -> int:
        return self._dialects.setdefault(name, len(self._dialects))

    def op_name_index(self, name: str, is_known: bool) -> int:
        return self._op_names.setdefault((name, is_known), len(self._op_names))

    def _string_index(self, text: str) -> int:
        return self._strings.setdefault(text, len(self._strings))

    def _enter(self, table: _Table, value: Any) -> int:
        dialect = getattr(value, "DIALECT", None)
        if dialect is not None:
            name, encode = dialect.NAME, getattr(dialect, f"write_{table.kind}")
        else:
            is_opaque = isinstance(value, (OpaqueAttr, OpaqueType))
            name, encode = value.dialect if is_opaque else "builtin", table.builtin
        outer, self.out = self.out, []
        is_encoded = getattr(value, "opaque_text", None) is None and encode(value, self)
        if not is_encoded:
            self.out = [to_bytes(self.printer.attribute_text(value)), b"\0"]
        index = table.indices[value] = len(table.entries)
        table.entries.append((self.dialect_index(name), is_encoded, self.out))
        self.out = outer
        return index

    # The start of the file

    def write_tables(self) -> None:
        """This comes last, once nothing more is entered."""
        tables = self._attributes, self._types
        data = [piece for t in tables for entry in t.entries for piece in entry[2]]
        self.section(Section.DIALECTS, self.apart(self._write_dialects))
        self.section(Section.ENTRY_SIZES, self.apart(self._write_entry_sizes))
        self.section(Section.ENTRIES, data)
        self.section(Section.STRINGS, self.apart(self._write_strings))

    def _write_dialects(self) -> None:
        ops = []
        for name, is_known in self._op_names:
            dialect, _, rest = name.partition(".")
            ops.append((self.dialect_index(dialect), rest, is_known))
        name_and_flag = partial(self._name_and_flag, Version.DIALECT_VERSIONS)
        self.items(self._dialects, lambda name: name_and_flag(name, False))
        if self.version >= Version.OPTIONAL_ARGUMENT_LOCATIONS:
            self.number(len(ops))
        self._groups(ops, lambda op: self._name_and_flag(Version.PROPERTIES, *op[1:]))

    def _name_and_flag(self, since: Version, name: str, flag: bool) -> None:
        if self.version >= since:
            self.flagged(self._string_index(name), flag)
        else:
            self.string(name)

    def _write_entry_sizes(self) -> None:
        self.number(len(self._attributes.entries))
        self.number(len(self._types.entries))
        for table in self._attributes, self._types:
            self._groups(table.entries, lambda e: self.flagged(size_of(e[2]), e[1]))

    def _groups(self, rows: Sequence[Any], write: Callable[[Any], None]) -> None:
        """Runs of rows that start with the same dialect."""
        for dialect, group in groupby(rows, itemgetter(0)):
            self.number(dialect)
            self.items(list(group), write)

    def _write_strings(self) -> None:
        strings = [to_bytes(text) + b"\0" for text in self._strings]
        self.items([len(data) for data in reversed(strings)], self.number)
        self.out += strings
