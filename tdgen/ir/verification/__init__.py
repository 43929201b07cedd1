"""The verifier: MLIR's checks, in its order and its words."""

from .report import attempt, known_dialect, surveyed

__all__ = ["attempt", "known_dialect", "surveyed"]
