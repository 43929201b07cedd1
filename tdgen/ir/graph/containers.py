"""A list and a dict that read at full speed, and check every change."""

from __future__ import annotations

from collections.abc import (
    Callable,
    Iterable,
    MutableMapping,
    MutableSequence,
    Sequence,
)
from typing import Any, Self, SupportsIndex, TypeVar

from ..data import Attribute
from .node import describe

T = TypeVar("T")


class GuardedList(list[T]):
    """Every change goes through `_replace`. The graph itself uses `list`'s methods."""

    __slots__ = ()

    def _replace(self, start: int, stop: int, items: Iterable[Any]) -> None:
        raise NotImplementedError

    def _edit(self, change: Callable[[list[Any]], object]) -> None:
        items = list(self)
        change(items)
        self._replace(0, len(self), items)

    def _span(self, index: SupportsIndex | slice) -> range:
        span = range(len(self))[index]
        return span if isinstance(span, range) else range(span, span + 1)

    def __setitem__(self, index: SupportsIndex | slice, value: Any) -> None:
        span = self._span(index)
        if span.step == 1:
            items = value if isinstance(index, slice) else (value,)
            self._replace(span.start, max(span.start, span.stop), items)
        else:
            self._edit(lambda items: items.__setitem__(index, value))

    def __delitem__(self, index: SupportsIndex | slice) -> None:
        span = self._span(index)
        if span.step == 1:
            self[span.start : span.stop] = ()
        else:
            self._edit(lambda items: items.__delitem__(index))

    def insert(self, index: SupportsIndex, value: Any) -> None:
        self[index:index] = (value,)

    def append(self, value: Any) -> None:
        self.extend((value,))

    def extend(self, values: Iterable[Any]) -> None:
        self._replace(len(self), len(self), values)

    def clear(self) -> None:
        del self[:]

    def sort(self, **options: Any) -> None:
        self._edit(lambda items: items.sort(**options))

    def __imul__(self, count: SupportsIndex) -> Self:
        self[:] = self * count
        return self

    # These are made of the methods above.
    pop = MutableSequence.pop  # type: ignore[assignment]
    remove = MutableSequence.remove
    reverse = MutableSequence.reverse
    __iadd__ = MutableSequence.__iadd__  # pyright: ignore[reportAssignmentType]

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Sequence):
            return NotImplemented
        return list(self) == list(other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __reduce__(self) -> tuple[Any, ...]:
        return list, (list(self),)


class Attributes(dict[str, Attribute]):
    """The attributes of an op, by name. A copy is a plain dict."""

    __slots__ = ("_op",)

    _op: Any

    def __setitem__(self, name: str, value: Attribute) -> None:
        self.update({name: value})

    def update(self, *other: Any, **named: Attribute) -> None:
        self._op._require_alive()
        entries = as_attributes(dict(*other, **named))
        if not entries.items() <= self.items():
            super().update(entries)
            self._op._modified()

    def __delitem__(self, name: str) -> None:
        self._op._require_alive()
        super().__delitem__(name)
        self._op._modified()

    def pop(self, name: str, *default: Any) -> Any:
        if name not in self:
            return super().pop(name, *default)
        value = self[name]
        del self[name]
        return value

    def popitem(self) -> tuple[str, Attribute]:
        if not self:
            return super().popitem()
        name = next(reversed(self))
        return name, self.pop(name)

    def __ior__(self, other: Any) -> Self:  # type: ignore[misc, override]
        self.update(other)
        return self

    # These are made of the methods above.
    clear = MutableMapping.clear
    setdefault = MutableMapping.setdefault

    def __reduce__(self) -> tuple[Any, ...]:
        return dict, (dict(self),)


def as_attributes(entries: dict[Any, Any]) -> dict[str, Attribute]:
    for name, value in entries.items():
        if not isinstance(name, str):
            raise TypeError(f"an attribute's name must be a str, not {describe(name)}")
        if not isinstance(value, Attribute):
            raise TypeError(
                f"'{name}' must be an attribute, not {describe(value)}; "
                "`ir.to_attribute` makes one of a Python value"
            )
    return entries
