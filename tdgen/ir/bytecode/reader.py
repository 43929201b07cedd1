"""The tables of a file: strings, dialects, op names, attributes and types."""

from __future__ import annotations

import re
from collections.abc import Callable
from itertools import accumulate, pairwise
from typing import Any, TypeVar, overload

from ..data import Attribute, DistinctAttr, Type
from ..data.resources import Resource
from ..data.spelling import from_bytes
from ..declarations import Dialect, DialectSet
from ..errors import ParseError, Undecided
from ..format import LATEST_BYTECODE
from ..limits import MAX_NESTING, TOO_DEEP
from ..text.parsing.attribute_parser import AttributeParser
from .layout import PRODUCER, Section, Version
from .source import ByteSource, Span

A = TypeVar("A", bound=Attribute)
T = TypeVar("T", bound=Type)
Decoder = Callable[["BytecodeReader"], Any]

_OPTIONAL = {Section.RESOURCES, Section.RESOURCE_SIZES, Section.DIALECT_VERSION}
_STRING_OR_DISTINCT = r'"(?:[^"\\]|\\.)*"|distinct\[(\d+)\]'


class Table:
    """The attributes or the types, each of which is read when it is first needed."""

    def __init__(self, kind: str, builtin: Decoder) -> None:
        self.kind = kind
        self.builtin = builtin
        self.values: list[Any] = []
        self.bounds: list[int] = []
        # The dialect that encoded each; None for one that is text.
        self.encoders: list[str | None] = []


class BytecodeReader(ByteSource):
    """What a dialect's `read_attribute` and `read_type` read from."""

    def __init__(
        self,
        data: bytes,
        dialects: DialectSet,
        allow_unregistered: bool,
        builtin: tuple[Decoder, Decoder],
    ) -> None:
        super().__init__(data)
        self.dialects = dialects
        self.allow_unregistered = allow_unregistered
        self.version = 0
        self.sections: dict[int, Span] = {}
        self.dialect_names: list[str] = []
        # What `read_version` gave for each dialect that the file has a version of.
        self.dialect_versions: dict[str, object] = {}
        # Each with whether the producer knew the op.
        self.op_names: list[tuple[str, bool]] = []
        self.resources: list[Resource] = []
        self._strings: list[str] = []
        self.attributes = Table("attribute", builtin[0])
        self.types = Table("type", builtin[1])
        self._depth = 0
        self._distinct: dict[int, DistinctAttr] | None = None
        self._spelt_out: dict[object, Attribute] = {}
        self._renumbered: dict[tuple[int, str], int] = {}
        self._allowance = 2**20 + 16 * len(data)

    # For hooks

    def string(self) -> str:
        return self.string_at(self.number())

    @overload
    def attribute(self) -> Attribute: ...
    @overload
    def attribute(self, cls: type[A]) -> A: ...
    def attribute(self, cls: Any = Attribute) -> Any:
        return self.attribute_at(self.number(), cls)

    def optional_attribute(self, cls: Any = Attribute) -> Any:
        flagged = self.number()
        return self.attribute_at(flagged >> 1, cls) if flagged & 1 else None

    @overload
    def type(self) -> Type: ...
    @overload
    def type(self, cls: Callable[..., T]) -> T: ...
    def type(self, cls: Any = Type) -> Any:
        value = self.type_at(self.number())
        if not isinstance(value, cls):
            raise _wrong_kind(value, cls)
        return value

    def type_from_text(self, text: str) -> Type:
        type: Type = self._parse("type", text)[0]
        return type

    # By index

    def string_at(self, index: int) -> str:
        text = self.pick(self._strings, index, "string")
        if len(text) > 64:
            self.spend(len(text) >> 6)
        return text

    def attribute_at(self, index: int, cls: Any) -> Any:
        values = self.attributes.values
        value = values[index] if index < len(values) else None
        if value is None:
            value = self._resolve(self.attributes, index)
        if not isinstance(value, cls):
            raise _wrong_kind(value, cls)
        return value

    def type_at(self, index: int) -> Type:
        values = self.types.values
        value: Type | None = values[index] if index < len(values) else None
        return self._resolve(self.types, index) if value is None else value

    def spend(self, amount: int) -> None:
        """Account for work on a thing that a small file can name very many times."""
        self._allowance -= amount
        if self._allowance < 0:
            raise ValueError("the IR is too large for the size of its file")

    def find_dialect(self, name: str) -> Any:
        return self.dialects.get(name)

    def _resolve(self, table: Table, index: int) -> Any:
        encoder = self.pick(table.encoders, index, table.kind)
        if self._depth > MAX_NESTING:  # This is also where a cycle ends.
            raise ValueError(TOO_DEEP)
        self._depth += 1
        start, end = table.bounds[index], table.bounds[index + 1]
        if encoder == "builtin":
            value = self.within(start, end, table.builtin, self)
        elif encoder is None:
            value = self.within(start, end, self._read_text, table.kind)
        else:
            value = self.within(
                start, end, self._read_with_dialect, table.kind, encoder
            )
        self._depth -= 1
        table.values[index] = value
        return value

    def _read_with_dialect(self, kind: str, name: str) -> Any:
        what = f"the {name} dialect's own bytecode encoding of "
        what += "a type" if kind == "type" else "an attribute"
        dialect = self.find_dialect(name)
        if dialect is None:
            raise ValueError(f"the file has {what}, but that dialect is not loaded")
        value = getattr(dialect, f"read_{kind}")(self)
        if value is None:
            raise Undecided(what, f"{dialect.__name__}.read_{kind}(cls, reader)")
        return value

    def _read_text(self, kind: str) -> Any:
        start = self.position
        data = self.take(self.end - start)
        if not data.endswith(b"\0"):
            raise ValueError("malformed null-terminated string")
        text = from_bytes(data[:-1])
        value, has_numbers = self._parse(kind, text)
        if has_numbers and self._distinct is None:
            # Each entry counts from 0, and text that is kept would confuse them.
            def renumber(found: re.Match[str]) -> str:
                if found[1] is None:
                    return found[0]
                known = self._renumbered
                return f"distinct[{known.setdefault((start, found[1]), len(known))}]"

            value, _ = self._parse(kind, re.sub(_STRING_OR_DISTINCT, renumber, text))
        return value

    def _parse(self, kind: str, text: str) -> tuple[Any, bool]:
        parser = AttributeParser(
            text, dialects=self.dialects, allow_unregistered=self.allow_unregistered
        )
        parser.spelt_out = self._spelt_out
        if "dense_resource" in text:
            self.spend(len(self.resources))
            parser.resources = {each.name: each for each in self.resources}
        if self._distinct is not None:
            parser.distinct_attributes = self._distinct
        try:
            value = getattr(parser, f"parse_{kind}")()
            if not parser.at_end:
                raise parser.error("trailing characters")
        except ParseError as error:
            raise ValueError(f"{error.message}, in the {kind} `{text[:200]}`") from None
        return value, parser.keeps_distinct_numbers

    # The start of the file

    def read_tables(self) -> None:
        self._read_header()
        self.read_section(Section.STRINGS, self._read_strings)
        self.read_section(Section.DIALECTS, self._read_dialects)
        self.read_section(Section.ENTRY_SIZES, self._read_entry_sizes)

    def read_section(self, kind: Section, read: Callable[[], Any]) -> Any:
        return self.within(*self.sections[kind], read)

    def _read_header(self) -> None:
        self.skip(4)
        self.version = self.number()
        if self.version > LATEST_BYTECODE:
            raise ValueError(
                f"bytecode version {self.version} is newer than the current "
                f"version {LATEST_BYTECODE}"
            )
        size = self.data.find(b"\0", self.position) - self.position
        if size < 0:
            raise ValueError("the name of the producer has no end")
        if self.take(size + 1)[:-1] == PRODUCER:
            self._distinct = {}
        while not self.at_end:
            kind, span = self.section()
            if kind > max(Section):
                raise ValueError(f"invalid section ID: {kind}")
            if self.sections.setdefault(kind, span) is not span:
                raise ValueError(f"duplicate top-level section: {Section(kind).name}")
        for needed in Section:
            is_new = needed is Section.PROPERTIES and self.version < Version.PROPERTIES
            if not (needed in self.sections or needed in _OPTIONAL or is_new):
                raise ValueError(f"missing data for top-level section: {needed.name}")

    def _read_strings(self) -> None:
        sizes = self.numbers()[::-1]
        data = self.take(sum(sizes))
        self._strings = [
            from_bytes(data[start : end - 1]) if end > start else ""
            for start, end in pairwise(accumulate(sizes, initial=0))
        ]

    def _read_dialects(self) -> None:
        self.dialect_names = self.items(self._read_dialect)
        if self.version >= Version.OPTIONAL_ARGUMENT_LOCATIONS:
            self.number()  # The number of op names.
        while not self.at_end:
            dialect = self.dialect_name()
            for _ in range(self.count()):
                name, is_known = self._name_and_flag(Version.PROPERTIES)
                self.spend(len(dialect) >> 6)
                self.op_names.append(
                    (f"{dialect}.{name}" if name else dialect, is_known)
                )

    def dialect_name(self) -> str:
        return self.pick(self.dialect_names, self.number(), "dialect")

    def _read_dialect(self) -> str:
        name, has_version = self._name_and_flag(Version.DIALECT_VERSIONS)
        if has_version:
            kind, span = self.section()
            if kind != Section.DIALECT_VERSION:
                raise ValueError("expected dialect version section")
            dialect: type[Dialect] | None = self.find_dialect(name)
            if dialect is not None:
                version = self.within(*span, dialect.read_version, self)
                self.dialect_versions[name] = version
        return name

    def _name_and_flag(self, since: Version) -> tuple[str, bool]:
        index, flag = self.flagged() if self.version >= since else (self.number(), 0)
        return self.string_at(index), bool(flag)

    def _read_entry_sizes(self) -> None:
        counts = self.count(), self.count()
        start, end = self.sections[Section.ENTRIES]
        for table, count in zip((self.attributes, self.types), counts, strict=True):
            sizes: list[int] = []
            while len(sizes) < count:
                dialect = self.dialect_name()
                group = self.numbers()
                # Few of the numbers differ. Each is a size, and a flag for no text.
                size = {each: each >> 1 for each in set(group)}
                encoder = {each: dialect if each & 1 else None for each in size}
                sizes += map(size.__getitem__, group)
                table.encoders += map(encoder.__getitem__, group)
            table.bounds = list(accumulate(sizes, initial=start))
            table.values = [None] * len(sizes)
            start = table.bounds[-1]
        if start > end:
            raise ValueError("Attribute or Type entry offset points past the end")


def _wrong_kind(value: object, cls: Any) -> ValueError:
    expected = (cls[0] if isinstance(cls, tuple) else cls).__name__
    return ValueError(f"expected {expected}, but got {type(value).__name__}")
