"""Room on Python's stack for all IR that is within the limits."""

from __future__ import annotations

import _thread
import gc
import sys

from .limits import MAX_REGION_DEPTH

# Values this shallow fit on any stack; deeper ones ask for room at each level.
SHALLOW = 8
FRAMES_PER_LEVEL = 24

# A level of regions passes through an op's own `parse` or `print` and their helpers.
_STACK_ROOM = 20 * MAX_REGION_DEPTH


# The recursion limit and the collector belong to the process, and so to all threads.
_lock = _thread.RLock()


def _raise_limit(frames: int) -> None:
    with _lock:
        sys.setrecursionlimit(sys.getrecursionlimit() + frames)


class extra_stack:
    """Raises Python's recursion limit by `frames` for the length of a `with` block."""

    __slots__ = ("frames",)

    def __init__(self, frames: int) -> None:
        self.frames = frames

    def __enter__(self) -> None:
        _raise_limit(self.frames)

    def __exit__(self, *exception: object) -> None:
        _raise_limit(-self.frames)


class BulkWork:
    """A context with `frames` more of stack, and the cycle collector paused.

    The last user to leave restores both.
    """

    def __init__(self, frames: int) -> None:
        self._frames = frames
        self._users = 0
        self._was_collecting = False

    def __enter__(self) -> None:
        with _lock:
            if not self._users:
                _raise_limit(self._frames)
                self._was_collecting = gc.isenabled()
                gc.disable()
            self._users += 1

    def __exit__(self, *_: object) -> None:
        with _lock:
            self._users -= 1
            if not self._users:
                if self._was_collecting:
                    gc.enable()
                _raise_limit(-self._frames)


bulk_work = BulkWork(_STACK_ROOM)
