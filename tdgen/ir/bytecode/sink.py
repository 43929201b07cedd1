"""Writing numbers, blobs and sections."""

from __future__ import annotations

from collections.abc import Callable, Collection
from operator import index
from typing import TypeVar

from .layout import IS_ALIGNED, PADDING, Section

T = TypeVar("T")
# Nothing is joined before the end, so that a large blob is copied once.
Pieces = list[bytes]

_REMEMBERED = 1 << 14


class _Varints(dict[int, bytes]):
    """The bytes of each number. Those of the small ones take no call to find again."""

    def __missing__(self, value: int) -> bytes:
        value = index(value)  # A hook may give a number of numpy's.
        if value >> 64:
            raise ValueError(f"bytecode has no room for the number {value}")
        size = (value.bit_length() + 6) // 7 or 1
        if size > 8:
            return b"\0" + value.to_bytes(8, "little")
        data = ((value << 1 | 1) << size - 1).to_bytes(size, "little")
        if value < _REMEMBERED:
            self[value] = data
        return data


varint: Callable[[int], bytes] = _Varints().__getitem__


def size_of(pieces: Pieces) -> int:
    return sum(map(len, pieces))


class Sink:
    """Collects bytes in `out`; the methods mirror those of `ByteSource`."""

    def __init__(self) -> None:
        self.out: Pieces = []

    def apart(self, write: Callable[[], object]) -> Pieces:
        """What `write` writes, which is kept out of the present piece."""
        outer, self.out = self.out, []
        write()
        written, self.out = self.out, outer
        return written

    def byte(self, value: int) -> None:
        self.out.append(bytes([value]))

    def boolean(self, value: object) -> None:
        self.byte(bool(value))

    def number(self, value: int) -> None:
        self.out.append(varint(value))

    def signed(self, value: int) -> None:
        self.number(value << 1 if value >= 0 else ~value << 1 | 1)

    def flagged(self, value: int, flag: object) -> None:
        self.number(value << 1 | bool(flag))

    def bits(self, value: int, width: int) -> None:
        if value < 0:
            value += 1 << width
        if width <= 8:
            return self.byte(value)
        count = (value.bit_length() + 63) // 64 or 1
        if width > 64:
            self.number(count)
        data = value.to_bytes(8 * count, "little")
        for start in range(0, len(data), 8):
            self.signed(int.from_bytes(data[start : start + 8], "little", signed=True))

    def items(self, items: Collection[T], write: Callable[[T], object]) -> None:
        self.number(len(items))
        for item in items:
            write(item)

    def blob(self, data: bytes) -> None:
        self.out += varint(len(data)), data

    def section(self, kind: Section, pieces: Pieces, alignment: int = 1) -> None:
        """Only a section of the file itself can be aligned."""
        self.byte(kind | IS_ALIGNED * (alignment > 1))
        self.number(size_of(pieces))
        if alignment > 1:
            self.number(alignment)
            self.out.append(PADDING * (-size_of(self.out) % alignment))
        self.out += pieces
