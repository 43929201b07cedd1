"""The location of an op that takes the place of several."""

from __future__ import annotations

from typing import Any, Self

from ..data import Attribute, FusedLoc, Location, fuse_locations
from ..data.base import set_field
from ..graph import Operation, Value

_LONG = 64


def fuse(
    *parts: Operation | Value | Location, metadata: Attribute | None = None
) -> Location:
    """One location for several ops, values or locations."""
    sources = [part if isinstance(part, Location) else part.location for part in parts]
    room = 0
    for source in sources:
        if type(source) is _LongFusion and source.metadata == metadata:
            room = max(room, source.room)
    if room:
        return _LongFusion(sources, metadata, room - 1)
    fused = fuse_locations(sources, metadata)
    if isinstance(fused, FusedLoc) and len(fused.locations) > _LONG:
        if fused.metadata == metadata:
            return _LongFusion([fused], metadata, len(fused.locations))
    return fused


class _LongFusion(FusedLoc):
    """Stands for a `FusedLoc` that is made only once something looks at it.

    Along a chain of rewrites, each would otherwise copy the parts of the one before.
    `room` more links may follow before one is made anyway, so that working any of them
    out takes time in its size. Unlike other values, it is `==` its like but not `is`.
    """

    __slots__ = ("_sources", "_fused", "room")
    room: int
    _sources: list[Location]
    _fused: Location | None

    def __new__(
        cls, sources: list[Location], metadata: Attribute | None, room: int
    ) -> Self:
        self = object.__new__(cls)
        set_field(self, "_sources", sources)
        set_field(self, "_fused", None)
        set_field(self, "room", room)
        set_field(self, "metadata", metadata)
        return self

    def _settled(self) -> Location:
        if (fused := self._fused) is None:
            parts, pending, seen = [], self._sources[::-1], set()
            while pending:
                part = pending.pop()
                if type(part) is not _LongFusion or part.metadata != self.metadata:
                    parts.append(part)
                elif id(part) not in seen:
                    seen.add(id(part))
                    pending += reversed(part._sources)
            fused = fuse_locations(parts, self.metadata)
            set_field(self, "_fused", fused)
            set_field(self, "_sources", [fused])
        return fused

    def __getattr__(self, name: str) -> Any:
        return getattr(self._settled(), name)

    def _with_parts(self, parts: tuple[Any, ...]) -> Any:
        return FusedLoc(*parts)

    def __eq__(self, other: object) -> bool:
        return other == self._settled()

    def __repr__(self) -> str:
        return repr(self._settled())

    def __hash__(self) -> int:
        return hash(self._settled())
