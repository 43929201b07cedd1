"""How an op class declares its parts, and how its constructor builds from them."""

from .constraints import (
    AttrConstraint,
    Codec,
    RegionConstraint,
    SuccessorConstraint,
    TypeConstraint,
)
from .dialect import Dialect, DialectSet, DialectSource
from .trait import Trait

__all__ = [
    "AttrConstraint",
    "Codec",
    "Dialect",
    "DialectSet",
    "DialectSource",
    "RegionConstraint",
    "SuccessorConstraint",
    "Trait",
    "TypeConstraint",
]
