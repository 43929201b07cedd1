"""The elements of a dense attribute as Python values, made when they are asked for."""

from __future__ import annotations

import operator
from collections.abc import Iterator, Sequence
from itertools import chain, repeat
from typing import Any

from .base import Type
from .packing import byte_size, unpack

_CHUNK = 2**16


class ElementView(Sequence[Any]):
    """The elements of `data` at `indices`. It equals the tuple of them.

    Data of one element is a splat, and has that element at every index.
    """

    __slots__ = ("_data", "_type", "_indices", "_size")

    def __init__(
        self, data: bytes | tuple[str, ...], type: Type, indices: range
    ) -> None:
        self._data = data
        self._type = type
        self._indices = indices
        self._size = byte_size(type) if isinstance(data, bytes) else 1

    def __len__(self) -> int:
        return len(self._indices)

    def __getitem__(self, index: int | slice) -> Any:
        chosen = self._indices[index]
        if isinstance(chosen, range):
            return ElementView(self._data, self._type, chosen)
        start = 0 if len(self._data) == self._size else chosen
        return self._read(start, start + 1)[0]

    def __iter__(self) -> Iterator[Any]:
        indices = self._indices
        if len(self._data) == self._size:
            return repeat(self._read(0, 1)[0], len(indices))
        if indices.step != 1:
            return super().__iter__()
        return chain.from_iterable(
            self._read(start, min(start + _CHUNK, indices.stop))
            for start in indices[::_CHUNK]
        )

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, ElementView | tuple):
            return NotImplemented
        return len(self) == len(other) and all(map(operator.eq, self, other))

    def __hash__(self) -> int:
        return hash(tuple(self))

    def __repr__(self) -> str:
        return f"<{len(self)} elements of {self._type}>"

    def _read(self, start: int, stop: int) -> tuple[Any, ...]:
        part = self._data[start * self._size : stop * self._size]
        return unpack(part, self._type) if isinstance(part, bytes) else part
