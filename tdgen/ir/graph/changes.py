"""How the graph reports its changes; `listener.py` is the receiving end."""

from __future__ import annotations

from _thread import RLock
from collections.abc import Callable
from contextvars import ContextVar
from typing import Any


class Several:
    """Passes each event on to all of some listeners."""

    def __init__(self, members: tuple[Any, ...]) -> None:
        self.members = members

    def __getattr__(self, event: str) -> Callable[[object], None]:
        methods = [getattr(member, event) for member in self.members]

        def tell(subject: object) -> None:
            for method in methods:
                method(subject)

        setattr(self, event, tell)
        return tell


_NOBODY = Several(())
# An item for each listener of any thread. Without one, a change costs one test of this.
watched: list[None] = []
# Those of this thread or task, which alone hear of its changes, as one object.
listeners: ContextVar[Any] = ContextVar("listeners", default=_NOBODY)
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


def audience() -> Any:
    """The `Listener` to tell of a change that is being made."""
    if _mark:
        with _lock:
            if _mark:
                _mark.clear()
                watched.pop()
    return listeners.get()
