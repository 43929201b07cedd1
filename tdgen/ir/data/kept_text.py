"""The text of a value that only C++ can read, with the resources that it names."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import Any

from ..deferred import deferred_pattern

_STRING = r'"(?:[^"\\]|\\.)*"'
_REFERENCE = deferred_pattern(
    rf"{_STRING}|(?<![\w$.])dense_resource\s*<\s*([\w$.]+|{_STRING})\s*>"
)


class TextWithResources(str):
    """Equal only to text that names the same resources, and not just their names."""

    resources: dict[str, Any]  # by their spelling in the text

    @classmethod
    def of(cls, text: str, find: Callable[[str], Any]) -> str:
        """`text` itself, if it names no resource."""
        names = _REFERENCE.findall(text) if "dense_resource" in text else ()
        if not any(names):
            return text
        self = cls(text)
        self.resources = {name: find(name) for name in names if name}
        return self

    def renamed(self, spelling: Callable[[Any], str]) -> str:
        def rename(found: re.Match[str]) -> str:
            if not found[1]:
                return found[0]
            return f"dense_resource<{spelling(self.resources[found[1]])}>"

        return _REFERENCE.sub(rename, self)

    def __eq__(self, other: object) -> bool:
        same = self.resources == getattr(other, "resources", None)
        return same and super().__eq__(other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = str.__hash__
