"""The locations of ops. Most are a place in a file that no other op has.

Such a place is checked at once, but becomes a location only if somebody asks for it.
"""

from __future__ import annotations

import re

from ..data import FileLineColLoc, Location, StringAttr
from ..graph.conversion import LazyLocation
from .builtin_attributes import AttributeCode
from .reader import BytecodeReader
from .sink import varint
from .source import varints


def _first_byte(size: int) -> bytes:
    return b"[%s]" % re.escape(bytes(range(1 << size - 1, 256, 1 << size)))


_NUMBER = b"(?:%s|%s.|%s..)" % tuple(map(_first_byte, (1, 2, 3)))
_place = re.compile(
    re.escape(varint(AttributeCode.FILE_POINT)) + b"(%s)(%s)" % (_NUMBER, 2 * _NUMBER),
    re.DOTALL,
).fullmatch


class _File:
    def __init__(self, name: str) -> None:
        self._name = name

    def location(self, line_and_column: bytes) -> Location:
        return FileLineColLoc(self._name, *varints(iter(line_and_column)))


class Places:
    def __init__(self, reader: BytecodeReader) -> None:
        self._reader = reader
        self._data = reader.data
        self._encoders = reader.attributes.encoders
        self._bounds = reader.attributes.bounds
        self._files: dict[bytes, _File] = {}

    def at(self, index: int) -> LazyLocation:
        bounds = self._bounds
        if index + 1 < len(bounds) and self._encoders[index] == "builtin":
            if found := _place(self._data, bounds[index], bounds[index + 1]):
                name, numbers = found.groups()
                return self._files.get(name) or self._file(name), numbers
        location: Location = self._reader.attribute_at(index, Location)
        return location

    def _file(self, index: bytes) -> _File:
        name = self._reader.attribute_at(next(varints(iter(index))), StringAttr)
        file = self._files[index] = _File(name.value)
        return file
