"""Folding and canonicalization."""

from .constants import constant_value
from .dead_code import is_trivially_dead
from .driver import canonicalize
from .effects import effects_of
from .rewriter import Rewriter

__all__ = [
    "Rewriter",
    "canonicalize",
    "constant_value",
    "effects_of",
    "is_trivially_dead",
]
