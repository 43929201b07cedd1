"""Passes, and pipelines of them."""

from .base import Pass
from .manager import PassManager
from .options import option

__all__ = ["Pass", "PassManager", "option"]
