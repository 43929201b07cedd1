"""Patterns, folds, and the drivers that apply them."""

from .canonical import canonicalize
from .constants import constant_value
from .conversion import apply_conversion
from .conversion_rewriter import ConversionRewriter
from .dead_code import is_trivially_dead
from .driver import apply_patterns
from .effects import effects_of
from .fusing import fuse
from .patterns import Pattern, pattern
from .rewriter import Rewriter
from .type_converter import TypeConverter

__all__ = [
    "ConversionRewriter",
    "Pattern",
    "Rewriter",
    "TypeConverter",
    "apply_conversion",
    "apply_patterns",
    "canonicalize",
    "constant_value",
    "effects_of",
    "fuse",
    "is_trivially_dead",
    "pattern",
]
