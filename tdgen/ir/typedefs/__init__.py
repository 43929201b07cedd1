"""What generated enums, types and attributes are made of."""

from . import kinds, steps
from .bases import DeclaredAttribute, DeclaredType
from .enums import IntEnum, IntFlag
from .parameters import Default, OptionalParameter, Parameter

__all__ = [
    "DeclaredAttribute",
    "DeclaredType",
    "Default",
    "IntEnum",
    "IntFlag",
    "OptionalParameter",
    "Parameter",
    "kinds",
    "steps",
]
