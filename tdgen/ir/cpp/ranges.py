"""Ranges and strings, with the bounds that C++ asserts."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sized
from itertools import pairwise
from typing import Any, TypeVar

from ..data.spelling import to_bytes
from .arithmetic import unsigned
from .logic import Undefined

MAX_ITEMS = 2**24

Item = TypeVar("Item")


def byte_count(text: str) -> int:
    return len(to_bytes(text))


def position(items: Sized, index: int) -> int:
    if not 0 <= index < len(items):
        raise Undefined(f"takes item {index} of {len(items)}")
    return index


def at(items: Iterable[Item], index: int) -> Item:
    whole = items if isinstance(items, tuple | list) else tuple(items)
    return whole[position(whole, index)]


def pop_back(items: list[Item]) -> None:
    del items[position(items, len(items) - 1)]


def zip_equal(*ranges: Iterable[Any]) -> Iterator[tuple[Any, ...]]:
    wholes = [tuple(each) for each in ranges]
    if len(set(map(len, wholes))) > 1:
        raise Undefined("zips ranges of different lengths")
    return zip(*wholes, strict=True)


def back(items: Iterable[Item]) -> Item:
    whole = tuple(items)
    return at(whole, len(whole) - 1)


def part(
    items: Iterable[Item], start: int, count: int | None = None
) -> tuple[Item, ...]:
    whole = tuple(items)
    end = len(whole) if count is None else start + count
    if not 0 <= start <= end <= len(whole):
        raise Undefined(f"takes items {start} to {end} of {len(whole)}")
    return whole[start:end]


def without(items: Iterable[Item], start: int, count: int = 1) -> tuple[Item, ...]:
    whole = tuple(items)
    return part(whole, 0, start) + part(whole, start + count)


def between(
    items: Iterable[Item], start: int, end: int | None = None
) -> tuple[Item, ...]:
    return part(items, start, None if end is None else end - start)


def drop_front(items: Iterable[Item], count: int = 1) -> tuple[Item, ...]:
    return part(items, count)


def drop_back(items: Iterable[Item], count: int = 1) -> tuple[Item, ...]:
    whole = tuple(items)
    return part(whole, 0, len(whole) - count)


def take_front(items: Iterable[Item], count: int = 1) -> tuple[Item, ...]:
    return tuple(items)[: unsigned(count, 64)]


def take_back(items: Iterable[Item], count: int = 1) -> tuple[Item, ...]:
    whole = tuple(items)
    return whole[max(len(whole) - unsigned(count, 64), 0) :]


def neighbours(items: Iterable[Item]) -> Iterator[tuple[Item, Item]]:
    return pairwise(items)


def repeat(item: Item, count: int) -> tuple[Item, ...]:
    if not 0 <= count <= MAX_ITEMS:
        raise Undefined(f"makes a list of {count} items")
    return (item,) * count


def is_permutation_vector(items: Iterable[int]) -> bool:
    ordered = sorted(items)
    return ordered == list(range(len(ordered)))


def refill(items: list[Item], new: Iterable[Item]) -> None:
    items[:] = new
