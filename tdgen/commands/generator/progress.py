"""One line on a terminal that says how far a long run has come."""

from __future__ import annotations

import sys
import time
from typing import Self

_QUIET_SECONDS = 0.5
_SECONDS_BETWEEN_UPDATES = 0.1


class ProgressLine:
    def __init__(self) -> None:
        self._on_terminal = sys.stderr.isatty()
        self._start = time.monotonic() + _QUIET_SECONDS
        self._next_update = self._start
        self._width = 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *details: object) -> None:
        if self._width:
            self._show("")

    def __call__(self, activity: str, done: int, total: int) -> None:
        now = time.monotonic()
        if self._on_terminal and now >= (self._next_update if done else self._start):
            self._next_update = now + _SECONDS_BETWEEN_UPDATES
            self._show(f"tdgen: {activity} {100 * done // total}%")

    def _show(self, text: str) -> None:
        print(f"\r{text:{self._width}}\r", end="", file=sys.stderr, flush=True)
        self._width = len(text)
