"""The order of a value's uses, where it is not that of the ops in the file.

MLIR lists uses newest first. A shuffle says, for each use from the last in the file to
the first, where it stands in that list.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ..graph import Operation, Value, raw
from .sink import Sink
from .source import ByteSource


class Shuffle(NamedTuple):
    value: Value
    numbers: list[int]
    # The numbers are (place, use) pairs, for the few uses that have moved.
    is_pairs: bool

    def apply(self) -> None:
        """The value must have all its uses, in the order of the file."""
        places, indices = self.numbers, list(range(self.value.use_count))
        if self.is_pairs:
            moved = dict(zip(places[1::2], places[::2], strict=False))
            places = [moved.get(index, index) for index in indices]
        if sorted(places) != indices:
            raise ValueError(
                "parsed use-list orders were invalid and could not be applied"
            )
        # tdgen lists uses oldest first.
        indices.sort(key=places[::-1].__getitem__, reverse=True)
        raw.permute_uses(self.value, indices)


def read_shuffles(source: ByteSource, values: Sequence[Value]) -> list[Shuffle]:
    shuffles = {}
    for _ in range(source.count() if len(values) > 1 else 1):
        index = source.number() if len(values) > 1 else 0
        if index >= len(values) or index in shuffles:
            raise ValueError(f"invalid value index of a use-list order: {index}")
        count, is_pairs = source.flagged()
        numbers = source.numbers(count)
        shuffles[index] = Shuffle(values[index], numbers, bool(is_pairs))
    return list(shuffles.values())


def shuffles_of(
    values: Sequence[Value], op_numbers: Mapping[Operation, int]
) -> dict[int, list[int]]:
    """By the index of each value that needs one. Users outside the file don't count."""
    shuffles = {}
    for index, value in enumerate(values):
        if value.use_count > 1:
            keys = [
                (op_numbers[op], n)
                for op, n in raw.use_pairs(value)
                if op in op_numbers
            ]
            if keys != sorted(keys):
                keys.reverse()
                places = sorted(range(len(keys)), key=keys.__getitem__, reverse=True)
                shuffles[index] = places
    return shuffles


def write_shuffles(
    sink: Sink, shuffles: dict[int, list[int]], value_count: int
) -> None:
    if value_count > 1:
        sink.number(len(shuffles))
    for index, places in shuffles.items():
        if value_count > 1:
            sink.number(index)
        sink.flagged(len(places), False)
        for place in places:
            sink.number(place)
