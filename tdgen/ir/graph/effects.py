"""What ops do to memory."""

from __future__ import annotations

from enum import Enum


class Effect(Enum):
    READ = "read"
    WRITE = "write"
    ALLOCATE = "allocate"
    FREE = "free"
