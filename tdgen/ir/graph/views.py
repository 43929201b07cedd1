"""Mutable views of an op's operands and successors, which keep the uses right."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, MutableSequence, Sequence
from typing import TYPE_CHECKING, Any, TypeVar, overload

from .block import Block, as_block
from .value import Value, as_value

if TYPE_CHECKING:
    from .operation import Operation

T = TypeVar("T")


class _View(MutableSequence[T]):
    __slots__ = ("_op",)

    def __init__(self, op: Operation) -> None:
        self._op = op

    def _items(self) -> Sequence[T]:
        raise NotImplementedError

    def _store(self, items: Sequence[T]) -> None:
        raise NotImplementedError

    def _convert(self, item: Any) -> T:
        raise NotImplementedError

    def _set_one(self, index: int, item: T) -> None:
        items = list(self._items())
        items[index] = item
        self._store(items)

    def __len__(self) -> int:
        return len(self._items())

    def __iter__(self) -> Iterator[T]:
        return iter(self._items())

    @overload
    def __getitem__(self, index: int) -> T: ...
    @overload
    def __getitem__(self, index: slice) -> list[T]: ...
    def __getitem__(self, index: int | slice) -> T | list[T]:
        items = self._items()
        return list(items[index]) if isinstance(index, slice) else items[index]

    @overload
    def __setitem__(self, index: int, value: T | Operation) -> None: ...
    @overload
    def __setitem__(self, index: slice, value: Iterable[T | Operation]) -> None: ...
    def __setitem__(self, index: int | slice, value: Any) -> None:
        self._op._require_alive()
        if isinstance(index, slice):
            items = list(self._items())
            items[index] = map(self._convert, value)
            self._store(items)
        else:
            self._set_one(range(len(self))[index], self._convert(value))

    def __delitem__(self, index: int | slice) -> None:
        items = list(self._items())
        del items[index]
        self._store(items)

    def insert(self, index: int, value: T | Operation) -> None:
        self[index:index] = [value]

    def extend(self, values: Iterable[T | Operation]) -> None:
        self[len(self) :] = list(values)

    def clear(self) -> None:
        del self[:]

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Sequence):
            return NotImplemented
        return list(self) == list(other)

    def __add__(self, other: Iterable[T]) -> list[T]:
        return [*self, *other]

    def __repr__(self) -> str:
        return repr(list(self))


class Operands(_View[Value]):
    """All operands of an op. Changing their number leaves segment sizes alone."""

    __slots__ = ()

    def _items(self) -> Sequence[Value]:
        return self._op._operands

    def _store(self, items: Sequence[Value]) -> None:
        self._op._set_operands(items)

    def _convert(self, item: Any) -> Value:
        return as_value(item, "operands")

    def _set_one(self, index: int, item: Value) -> None:
        self._op._set_operand(index, item)

    def __len__(self) -> int:
        return len(self._op._operands)

    def __iter__(self) -> Iterator[Value]:
        return iter(self._op._operands)

    def append(self, value: Value | Operation) -> None:
        op, operand = self._op, self._convert(value)
        op._require_alive()
        operand._add_use(op, len(op._operands))
        op._operands.append(operand)


class Successors(_View[Block]):
    __slots__ = ()

    def _items(self) -> Sequence[Block]:
        return self._op._successors

    def _store(self, items: Sequence[Block]) -> None:
        self._op._set_successors(items)

    def _convert(self, item: Any) -> Block:
        return as_block(item, "successors")
