"""How the graph reports its changes; `listener.py` is the receiving end."""

from __future__ import annotations

from contextvars import ContextVar
from typing import Any

# An item for each listener of any thread. Without one, a change costs one test of this.
watched: list[None] = []
# Those of this thread or task, which alone hear of its changes.
listeners: ContextVar[tuple[Any, ...]] = ContextVar("listeners", default=())


def report(event: str, subject: object) -> None:
    for listener in listeners.get():
        getattr(listener, event)(subject)
