"""The kinds of parameters: how each C++ type is checked, parsed and printed."""

from .base import Anything, ParameterKind
from .containers import Array, Nullable, Optional
from .instances import EnumInteger, Implementing, Instance, Satisfying
from .scalars import BareEnum, Bool, Enum, Float, Integer, Map, String, Unsigned

__all__ = [
    "Anything",
    "Array",
    "BareEnum",
    "Bool",
    "Enum",
    "EnumInteger",
    "Float",
    "Implementing",
    "Instance",
    "Integer",
    "Map",
    "Nullable",
    "Optional",
    "ParameterKind",
    "Satisfying",
    "String",
    "Unsigned",
]
