"""How the graph reports its changes; `listener.py` is the receiving end."""

from __future__ import annotations

from _thread import RLock
from contextvars import ContextVar
from typing import Any

# An item for each listener of any thread. Without one, a change costs one test of this.
watched: list[None] = []
# Those of this thread or task, which alone hear of its changes.
listeners: ContextVar[tuple[Any, ...]] = ContextVar("listeners", default=())
# What `unchanged_since` gives, until the next change; it has an item in `watched` too.
_mark: list[object] = []
_lock = RLock()


def unchanged_since() -> object:
    """The same object on each call, until any IR reports a change."""
    with _lock:
        if not _mark:
            _mark.append(object())
            watched.append(None)
        return _mark[0]


def report(event: str, subject: object) -> None:
    if _mark:
        with _lock:
            if _mark:
                _mark.clear()
                watched.pop()
    for listener in listeners.get():
        getattr(listener, event)(subject)
