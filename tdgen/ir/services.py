"""What a lower layer asks of a higher one, which it may not import.

`op.verify()` and `str(op)` are methods of the graph, which knows nothing of verifiers
or text. Each such method is one call to an entry of `services`. The package's
`__init__` says where the entries are, and each is imported when it is first called.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

from .deferred import load


class Services:
    spell: Callable[[Any], str]
    clone: Callable[[Any, dict[Any, Any] | None, Any], Any]
    copy: Callable[[Any, dict[int, Any]], Any]
    layout_of: Callable[[Any], Any]
    initialize: Callable[[Any, Any, Any, dict[str, object]], None]
    infer_results: Callable[[Any, Any], None]
    verify: Callable[[Any, bool, Any], None]
    first_difference: Callable[..., object]
    summarize: Callable[[Any], str]
    value_name: Callable[[Any], str]
    op_line: Callable[[Any, bool], str]
    holder_text: Callable[[Any], str]
    to_dot: Callable[[Any, bool, bool], str]
    flatten: Callable[[Any], tuple[Any, ...]]
    to_bytecode: Callable[[Any, int | None, bool], bytes]
    read_bytecode: Callable[[bytes, Any, str, bool], tuple[Any, Any]]
    to_text: Callable[..., str]

    def wire(self, **places: str) -> None:
        """Say where each entry is, as `module:name` below the runtime's package."""
        for name, place in places.items():
            setattr(self, name, partial(self._first_call, name, place))

    def _first_call(self, name: str, place: str, /, *args: Any, **kwargs: Any) -> Any:
        setattr(self, name, load(place))
        return getattr(self, name)(*args, **kwargs)


services = Services()
