"""Reading numbers, blobs and sections. A fault is a `ValueError`."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from itertools import chain, islice
from typing import Any, TypeVar

from .layout import IS_ALIGNED, PADDING

T = TypeVar("T")
Span = tuple[int, int]

_CUT = "the data ends too soon"
_OF_ONE_BYTE = {first: first >> 1 for first in range(1, 256, 2)}


def _cut() -> int:
    raise ValueError(_CUT)


class _Varints(dict[int, int]):
    """A varint by its first byte, which has a low zero for each further one.

    Most have none, and then no Python code runs.
    """

    __slots__ = ("_stream",)

    def __init__(self, stream: Iterator[int]) -> None:
        super().__init__(_OF_ONE_BYTE)
        self._stream = stream

    def __missing__(self, first: int) -> int:
        stream = self._stream
        if first & 2:
            return first >> 2 | next(stream) << 6
        if first & 4:
            return first >> 3 | next(stream) << 5 | next(stream) << 13
        size = (first & -first).bit_length()
        value = int.from_bytes(bytes(islice(stream, size - 1 if size else 8)), "little")
        return (value << 8 | first) >> size if size else value


def varints(stream: Iterator[int]) -> Iterator[int]:
    """The unsigned numbers in a stream of bytes."""
    return map(_Varints(stream).__getitem__, stream)


class ByteSource:
    """A place in the file. The piece that is being read must end at `end`."""

    def __init__(self, data: bytes) -> None:
        self.data = data
        self.end = self._size = len(data)
        # An iterator gives a byte in half the time that an index and its update take.
        stream: Any = iter(data)
        self.stream = chain(stream, iter(_cut, None))
        self.byte: Callable[[], int] = self.stream.__next__
        self._left: Callable[[], int] = stream.__length_hint__
        self.seek: Callable[[int], None] = stream.__setstate__
        self.varints = varints(self.stream)
        self.number: Callable[[], int] = self.varints.__next__

    @property
    def position(self) -> int:
        return self._size - self._left()

    @property
    def at_end(self) -> bool:
        return self._size - self._left() >= self.end

    def enter(self, span: Span) -> None:
        self.seek(span[0])
        self.end = span[1]

    def within(
        self, start: int, end: int, read: Callable[..., T], *arguments: Any
    ) -> T:
        """Read the whole of another piece, and come back."""
        back, outer = self._left(), self.end
        self.seek(start)
        self.end = end
        value = read(*arguments)
        if self._size - self._left() != end:
            raise ValueError("unexpected trailing bytes" if not self.at_end else _CUT)
        self.seek(self._size - back)
        self.end = outer
        return value

    def boolean(self) -> bool:
        return self.byte() != 0

    def signed(self) -> int:
        value = self.number()
        return value >> 1 ^ -(value & 1)

    def flagged(self) -> tuple[int, int]:
        """A number that has a flag as its lowest bit."""
        return divmod(self.number(), 2)

    def bits(self, width: int) -> int:
        """The bits of an integer or a float of a known width."""
        if width <= 8:
            value = self.byte()
        elif width <= 64:
            value = self.signed() & 2**64 - 1
        else:
            words = [
                self.signed().to_bytes(8, "little", signed=True)
                for _ in range(self.count())
            ]
            value = int.from_bytes(b"".join(words), "little")
        return value if value.bit_length() <= width else value & (1 << width) - 1

    def count(self) -> int:
        """The number of things that follow, each of which takes a byte or more."""
        return self.fitting(self.number())

    def fitting(self, count: int) -> int:
        if count > self.end - self._size + self._left():
            raise ValueError(f"{_CUT} for the {count} bytes or items that it announces")
        return count

    def items(self, read: Callable[[], T]) -> list[T]:
        """A list, after its length."""
        return [read() for _ in range(self.count())]

    def numbers(self, count: int | None = None) -> list[int]:
        """That many numbers; or a list of them, after its length."""
        count = self.fitting(self.number() if count is None else count)
        return [*islice(self.varints, count)]

    def spans(self) -> list[Span]:
        """Move past a list of blobs, and give where each is."""
        return [*map(self.skip, islice(self.varints, self.count()))]

    def blob(self) -> bytes:
        return self.take(self.number())

    def take(self, size: int) -> bytes:
        start, end = self.skip(size)
        return self.data[start:end]

    def skip(self, size: int) -> Span:
        start = self._size - self._left()
        self.seek(start + self.fitting(size))
        return start, start + size

    def align(self, alignment: int) -> None:
        if alignment.bit_count() != 1 or alignment >> 32:
            raise ValueError(f"the alignment {alignment} is no 32-bit power of two")
        if self.take(-self.position % alignment).strip(PADDING):
            raise ValueError("expected alignment bytes (0xCB)")

    def section(self) -> tuple[int, Span]:
        """Move past a section, and give its kind and where its data is."""
        kind, size = self.byte(), self.number()
        if kind & IS_ALIGNED:
            self.align(self.number())
        return kind & ~IS_ALIGNED, self.skip(size)

    def pick(self, table: list[T], index: int, what: str) -> T:
        if index >= len(table):
            raise ValueError(f"invalid {what} index: {index}")
        return table[index]
