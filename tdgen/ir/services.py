"""What a lower layer asks of a higher one, which it may not import.

`op.verify()` and `str(op)` are methods of the graph, which knows nothing of verifiers
or text. Each such method is one call to an entry of `services`. The package's
`__init__` says where the entries are, and each is imported when it is first called.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from .deferred import load


class Services:
    spell: Callable[[Any], str]
    clone: Callable[[Any, dict[Any, Any] | None, Any], Any]
    copy: Callable[[Any, dict[int, Any]], Any]
    layout_of: Callable[[Any], Any]
    initialize: Callable[[Any, Any, Any, dict[str, object]], None]
    infer_results: Callable[[Any, Any], None]
    verify: Callable[[Any, bool, Any], None]
    to_text: Callable[..., str]

    def wire(self, **places: str) -> None:
        """Say where each entry is, as `module:name` below the runtime's package."""
        self._places = places

    if not TYPE_CHECKING:  # A type checker would take this as leave to use any name.

        def __getattr__(self, name):
            if name not in Services.__annotations__:
                raise AttributeError(f"there is no service '{name}'")
            function = vars(self)[name] = load(self._places[name])
            return function


services = Services()
