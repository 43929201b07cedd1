"""Bounds on what a file may ask for, and the room that Python needs within them."""

from __future__ import annotations

import contextlib
import gc
import sys
from collections.abc import Iterator

MAX_INCLUDE_DEPTH = 200
MAX_INCLUSIONS = 100_000
MAX_NESTING = 400
MAX_INSTANTIATION_DEPTH = 5_000
MAX_LIST_SIZE = 2**20
MAX_VALUE_SIZE = 2**24
MAX_STRING_SIZE = 2**26
MAX_BITS = 2**16
MAX_LOOP_ITERATIONS = 2**20
MAX_OPERATOR_ITERATIONS = 2**24
MAX_STEPS = 2**22
MAX_LOOP_STEPS = 2**26
MAX_SUPERCLASSES = 2**16
MAX_MULTICLASS_SIZE = 100_000
MAX_RECORDS = 1_000_000
MAX_REGEX_STATES = 2**18
MAX_REGEX_STEPS = 2**23
MAX_JSON_SIZE = 2**28

_FRAMES = 100_000


@contextlib.contextmanager
def room_to_work() -> Iterator[None]:
    """Allow deep recursion, and pause the collector, which would find no garbage."""
    was_collecting = gc.isenabled()
    gc.disable()
    sys.setrecursionlimit(sys.getrecursionlimit() + _FRAMES)
    try:
        yield
    finally:
        sys.setrecursionlimit(sys.getrecursionlimit() - _FRAMES)
        if was_collecting:
            gc.enable()


@contextlib.contextmanager
def without_room() -> Iterator[None]:
    """Inside `room_to_work`, for code in C, whose stack would not last that long."""
    sys.setrecursionlimit(sys.getrecursionlimit() - _FRAMES)
    try:
        yield
    finally:
        sys.setrecursionlimit(sys.getrecursionlimit() + _FRAMES)
