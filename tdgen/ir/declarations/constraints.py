"""Constraints on the parts of an op, and the conversion of attributes."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeVar

from ..data import Attribute, FloatAttr, IntegerAttr, Type
from ..data.base import plain_scalar
from ..generics import Generic
from ..graph.node import describe

Out = TypeVar("Out")
In = TypeVar("In")

_REMEMBERED_TYPES = 4096


class Constraint:
    """A predicate, with the summary that errors quote. It may raise `Undecided`."""

    __slots__ = ("summary", "predicate")

    def __init__(
        self, summary: str, predicate: Callable[[Any], object] | None = None
    ) -> None:
        self.summary = summary
        self.predicate = predicate

    def __call__(self, subject: Any) -> bool:
        return self.predicate is None or bool(self.predicate(subject))

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.summary!r})"


class TypeConstraint(Constraint):
    __slots__ = ("_verdicts",)

    def __init__(
        self, summary: str, predicate: Callable[[Any], object] | None = None
    ) -> None:
        self.summary = summary
        self.predicate = predicate
        self._verdicts: dict[Type, bool] = {}

    def __call__(self, subject: Type) -> bool:
        verdict = self._verdicts.get(subject)
        if verdict is None:
            if len(self._verdicts) >= _REMEMBERED_TYPES:
                self._verdicts.clear()
            verdict = self._verdicts[subject] = super().__call__(subject)
        return verdict


class RegionConstraint(Constraint):
    __slots__ = ()


class SuccessorConstraint(Constraint):
    __slots__ = ()


class Codec(Generic[Out, In]):
    """Turns attributes into Python values and back. This base changes nothing."""

    # What an attribute must be an instance of for MLIR to store it as a property.
    storage: type[Attribute] | tuple[type[Attribute], ...] = Attribute

    def can_store(self, attribute: Attribute) -> bool:
        """Whether it is of the C++ class in which MLIR keeps this attribute of an op."""
        return isinstance(attribute, self.storage)

    # Whether the type that a plain number gets is a guess, and not the constraint's.
    leaves_type_open = False

    def decode(self, attribute: Any) -> Out:
        """The Python value of an attribute that is an instance of `storage`."""
        decoded: Out = attribute
        return decoded

    def encode(self, value: In) -> Attribute | None:
        """The attribute for a value, or None if the value means "absent"."""
        if not isinstance(value, Attribute):
            raise TypeError(f"expected an attribute, not {describe(value)}")
        return value

    def typed_like(self, old: Any, value: Any) -> Any:
        """A number in the type of the one that it replaces, if that type is allowed."""
        number = plain_scalar(value)
        kind: Any = {int: IntegerAttr, float: FloatAttr}.get(type(number))
        if self.leaves_type_open and kind is type(old):
            return kind(number, old.type)
        return value

    def to_property(self, attribute: Attribute) -> Attribute:
        """What a native property prints as once it is set from `attribute`.

        Raises `ValueError` if MLIR cannot convert the attribute.
        """
        if not isinstance(attribute, self.storage):
            kind = self.storage[0] if isinstance(self.storage, tuple) else self.storage
            raise ValueError(f"expected {kind.__name__} for key `value`")
        return attribute


class AttrConstraint(Constraint, Generic[Out, In]):
    __slots__ = ("codec",)

    def __init__(
        self,
        summary: str,
        predicate: Callable[[Any], object] | None = None,
        codec: Codec[Out, In] | None = None,
    ) -> None:
        self.summary = summary
        self.predicate = predicate
        self.codec: Codec[Out, In] = Codec() if codec is None else codec
