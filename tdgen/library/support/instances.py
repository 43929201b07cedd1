"""For parsers and verifiers, to which a part of the wrong class is bad input."""

from __future__ import annotations

from typing import TypeVar

_T = TypeVar("_T")


def require_instance(value: object, cls: type[_T], fault: str) -> _T:
    """The value, or else a `ValueError`. A `{}` in the fault stands for the value."""
    if isinstance(value, cls):
        return value
    raise ValueError(fault.format(value))
