"""What values, ops, blocks and regions have in common."""

from __future__ import annotations

from collections.abc import Callable
from operator import attrgetter
from typing import Any, Protocol, Self, TypeVar, cast

from ..services import services

Out = TypeVar("Out", covariant=True)
In = TypeVar("In", contravariant=True)
Setter = Callable[[Any, Any], None]


class Node:
    """A part of the graph. It has an identity, and is linked with its neighbours."""

    __slots__ = ()

    def __repr__(self) -> str:
        return services.summarize(self)

    def __copy__(self) -> Self:
        return self.__deepcopy__({})

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        copy: Self = services.copy(self, memo)
        return copy

    def __reduce__(self) -> tuple[Any, ...]:
        kind = type(self).__name__
        raise TypeError(
            f"a {kind} cannot be pickled alone; pickle the op that holds it"
        )


class Readable(Protocol[Out]):
    def __get__(self, node: Any, cls: Any = None) -> Out: ...


def replaceable(getter: Callable[[Any], Out]) -> Readable[Out]:
    """A property that pyright lets a subclass replace with another descriptor."""
    return cast("Readable[Out]", property(getter))


class Settable(Readable[Out], Protocol[Out, In]):
    """The type of a property whose setter takes more than its getter gives."""

    def __set__(self, node: Any, value: In) -> None: ...


def settable(getter: Callable[[Any], Any], setter: Setter | None) -> Any:
    return property(getter, setter, doc="")


def stored(path: str, setter: Setter | None = None) -> Any:
    """A property that reads a private slot without running Python code."""
    return settable(attrgetter(path), setter)


def describe(thing: object) -> str:
    """The kind of a wrong argument, for a message."""
    return "None" if thing is None else type(thing).__name__
