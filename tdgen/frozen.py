"""Dataclasses that are quick to define, since the generator has some two hundred."""

from __future__ import annotations

import functools
import operator
from dataclasses import MISSING, dataclass, field, fields
from types import CodeType, FunctionType
from typing import Any, TypeVar, dataclass_transform

_Class = TypeVar("_Class", bound=type)


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def frozen(cls: _Class) -> _Class:
    """A dataclass that compares and hashes by value, and that mypy keeps unchanged.

    `dataclass(frozen=True)` would compile six methods for each class, and would take
    three times as long to make an instance. Instances share what a factory gives.
    """
    made: Any = cls
    made.__doc__ = made.__doc__ or made.__name__  # Or else it inspects the signature.
    dataclass(init=False, repr=False, eq=False)(made)
    key = operator.attrgetter("__class__", *(f.name for f in fields(made) if f.compare))

    def equals(self: object, other: object) -> bool:
        return self is other or (type(self) is type(other) and key(self) == key(other))

    made.__eq__, made.__hash__ = equals, lambda self: hash(key(self))
    made.__init__, made.__repr__ = _initializer(made), _repr
    return cls


def _initializer(cls: Any) -> FunctionType:
    listed = sorted(fields(cls), key=lambda each: each.kw_only is True)
    names = tuple(each.name for each in listed)
    count = sum(not each.kw_only for each in listed)
    defaults = {
        f.name: f.default if f.default_factory is MISSING else f.default_factory()
        for f in listed
    }
    given = {name: value for name, value in defaults.items() if value is not MISSING}
    code = _assignments(len(names)).replace(
        co_argcount=1 + count,
        co_kwonlyargcount=len(names) - count,
        co_varnames=("self", *names),
        co_names=names,
        co_qualname=f"{cls.__qualname__}.__init__",
    )
    last = tuple(given.pop(name) for name in names[:count] if name in given)
    function = FunctionType(code, {}, argdefs=last)
    function.__kwdefaults__ = given
    return function


@functools.cache
def _assignments(count: int) -> CodeType:
    """The code of an `__init__`, for any class of that many fields to rename."""
    names = [f"_{index}" for index in range(count)]
    body = "".join(f"self.{name} = {name}; " for name in names)
    scope: dict[str, FunctionType] = {}
    exec(f"def __init__(self, {', '.join(names)}): {body}pass", scope)
    return scope["__init__"].__code__


def _repr(self: Any) -> str:
    shown = (f"{f.name}={getattr(self, f.name)!r}" for f in fields(self) if f.repr)
    return f"{type(self).__qualname__}({', '.join(shown)})"
