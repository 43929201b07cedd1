"""How an op class declares its parts, and how its constructor builds from them."""

from .constraints import (
    AttrConstraint,
    Codec,
    RegionConstraint,
    SuccessorConstraint,
    TypeConstraint,
)
from .construction import ensure_terminator

__all__ = [
    "AttrConstraint",
    "Codec",
    "RegionConstraint",
    "SuccessorConstraint",
    "TypeConstraint",
    "ensure_terminator",
]
