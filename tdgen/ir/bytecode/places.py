"""The locations of ops. Most are a place in a file that no other op has.

Such a place is checked at once, but becomes a location only if somebody asks for it.
"""

from __future__ import annotations

import re
from collections.abc import Callable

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


def place_finder(reader: BytecodeReader) -> Callable[[int], LazyLocation]:
    """What gives the location with an index. A closure reads its state the fastest."""
    data, starts, encoders = (
        reader.data,
        reader.attributes.bounds,
        reader.attributes.encoders,
    )
    ends, count = starts[1:], len(encoders)
    files: dict[bytes, _File] = {}

    def read_file(index: bytes) -> _File:
        name = reader.attribute_at(next(varints(iter(index))), StringAttr)
        return files.setdefault(index, _File(name.value))

    def place_at(index: int) -> LazyLocation:
        if index < count and encoders[index] == "builtin":
            if found := _place(data, starts[index], ends[index]):
                name, numbers = found.groups()
                return files.get(name) or read_file(name), numbers
        location: Location = reader.attribute_at(index, Location)
        return location

    return place_at
