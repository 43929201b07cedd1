"""The verifier: MLIR's checks, in its order and its words."""

from .marks import self_contained, self_contained_if
from .report import attempt, known_dialect, surveyed

__all__ = [
    "attempt",
    "known_dialect",
    "self_contained",
    "self_contained_if",
    "surveyed",
]
