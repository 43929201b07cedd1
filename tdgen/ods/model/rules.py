"""Declarative rewrite rules."""

from __future__ import annotations

from dataclasses import dataclass

from tdgen.diagnostics import Place


@dataclass(frozen=True, slots=True)
class Rule:
    """A `Pat` or a `Pattern`."""

    record: str  # empty if it has no name
    place: Place
    root: str  # the def of the op that it matches
    native_calls: tuple[str, ...]  # the C++ of each `NativeCodeCall` in it
