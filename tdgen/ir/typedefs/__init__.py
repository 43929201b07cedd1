"""What generated enums, types and attributes are made of."""

from . import kinds, steps
from .bases import DeclaredAttribute, DeclaredType
from .enums import IntEnum, IntFlag
from .interfaces import (
    DeclaredElementsAttribute,
    DeclaredFloatType,
    DeclaredLocation,
    DeclaredShapedType,
    DeclaredTypedAttribute,
)
from .parameters import Default, OptionalParameter, Parameter

__all__ = [
    "DeclaredAttribute",
    "DeclaredElementsAttribute",
    "DeclaredFloatType",
    "DeclaredLocation",
    "DeclaredShapedType",
    "DeclaredType",
    "DeclaredTypedAttribute",
    "Default",
    "IntEnum",
    "IntFlag",
    "OptionalParameter",
    "Parameter",
    "kinds",
    "steps",
]
