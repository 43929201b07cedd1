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
# What `unchanged_since` gives, by its argument. Each has an item in `watched` too.
_marks: dict[bool, object] = {}
_lock = RLock()


def unchanged_since(*, but_for_erasures: bool = False) -> object:
    """The same object on each call, until any IR reports a change.

    With `but_for_erasures`, erasing ops and blocks does not count as one.
    """
    with _lock:
        if but_for_erasures not in _marks:
            _marks[but_for_erasures] = object()
            watched.append(None)
        return _marks[but_for_erasures]


def audience(is_erasure: bool = False) -> Any:
    """The `Listener` to tell of a change that is being made."""
    if _marks:
        with _lock:
            for outlasts_erasures in list(_marks):
                if not (is_erasure and outlasts_erasures):
                    del _marks[outlasts_erasures]
                    watched.pop()
    return listeners.get()
