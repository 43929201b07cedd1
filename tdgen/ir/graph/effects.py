"""What ops do to memory."""

from __future__ import annotations

from enum import Enum

from .value import Value


class Effect(Enum):
    READ = "read"
    WRITE = "write"
    ALLOCATE = "allocate"
    FREE = "free"


# An effect, and the value that it is on if that is known.
MemoryEffect = tuple[Effect, Value | None]
