"""The kinds of parameters: how each C++ type is checked, parsed and printed."""

from typing import TYPE_CHECKING

from ...deferred import defer_exports
from .base import Anything, ParameterKind
from .scalars import BareEnum, Bool, Enum, Float, Integer, Map, String, Unsigned

if TYPE_CHECKING:
    from .containers import Array, Nullable, Optional
    from .instances import EnumInteger, Implementing, Instance, Satisfying
else:
    defer_exports(
        globals(),
        {
            "typedefs.kinds.containers": ("Array", "Nullable", "Optional"),
            "typedefs.kinds.instances": (
                "EnumInteger",
                "Implementing",
                "Instance",
                "Satisfying",
            ),
        },
    )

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
