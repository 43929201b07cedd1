"""Dataclasses that are quick to define, since the generator has some two hundred."""

from __future__ import annotations

import operator
from dataclasses import dataclass, field, fields
from typing import Any, TypeVar, dataclass_transform

_Class = TypeVar("_Class", bound=type)


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def frozen(cls: _Class) -> _Class:
    """A dataclass that compares and hashes by value, and that mypy keeps unchanged.

    `dataclass(frozen=True)` would compile six methods where this compiles one, and
    would take three times as long to make an instance.
    """
    made: Any = cls
    made.__doc__ = made.__doc__ or made.__name__  # Or else it inspects the signature.
    dataclass(repr=False, eq=False)(made)
    key = operator.attrgetter("__class__", *(f.name for f in fields(made) if f.compare))

    def equals(self: object, other: object) -> bool:
        return self is other or (type(self) is type(other) and key(self) == key(other))

    made.__eq__, made.__hash__ = equals, lambda self: hash(key(self))
    made.__repr__ = _repr
    return cls


def _repr(self: Any) -> str:
    shown = (f"{f.name}={getattr(self, f.name)!r}" for f in fields(self) if f.repr)
    return f"{type(self).__qualname__}({', '.join(shown)})"
