"""What tells type checkers the class of an operand's or a result's type.

Nothing here has instances: at run time, the values are plain ones.
"""

# Subclasses narrow what cannot be assigned, or is checked when it is.
# pyright: reportIncompatibleVariableOverride=false

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Generic, Protocol, TypeVar, overload

from ..data import Type
from ..graph import OpResult, Value
from ..graph.node import Settable

T = TypeVar("T", bound=Type, covariant=True)
Declared = TypeVar("Declared", covariant=True)
Out = TypeVar("Out", covariant=True)
In = TypeVar("In", contravariant=True)

# A dialect's class comes as a function, since it may not exist yet at import.
TypeClass = type[T] | Callable[[], type[T]]


class TypedValue(Value, Generic[T]):
    """For annotations: a value whose type, in valid IR, is a `T`."""

    type: Settable[T, Type]


class TypedResult(OpResult, TypedValue[T]):
    """The same for the result of an op."""


class Narrowed(Protocol[Declared, Out, In]):
    """The type of a field once `of` has named that class."""

    @overload
    def __get__(self, op: None, owner: Any = None) -> Declared: ...
    @overload
    def __get__(self, op: object, owner: Any = None) -> Out: ...

    def __set__(self, op: Any, value: In) -> None: ...
