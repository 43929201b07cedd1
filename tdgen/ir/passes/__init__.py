"""Passes, and pipelines of them."""

from .base import Pass
from .options import option

__all__ = ["Pass", "option"]
