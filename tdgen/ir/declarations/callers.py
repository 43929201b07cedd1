"""The line of the user's program that builds an op."""

from __future__ import annotations

from bisect import bisect_right
from types import FrameType

from ..data import FileLineColLoc, Location
from ..format import is_generated
from ..graph.conversion import UNKNOWN_LOCATION, LazyLocation

_RUNTIME = __name__.rsplit(".", 2)[0] + "."
_REMEMBERED = 4096


class _Code:
    """A frame's `f_lineno` takes time in the length of its function, so ops store an offset."""

    __slots__ = ("is_users", "_code", "_starts", "_lines", "_places")

    def __init__(self, frame: FrameType) -> None:
        module = frame.f_globals.get("__name__") or ""
        self.is_users = not (module.startswith(_RUNTIME) or is_generated(module))
        self._code = frame.f_code
        self._starts: list[int] = []
        self._places: dict[int, Location] = {}

    def location(self, offset: int) -> Location:
        if offset in self._places:
            return self._places[offset]
        if not self._starts:
            spans = list(self._code.co_lines())
            self._lines = [line or 0 for _, _, line in spans]
            self._starts = [start for start, _, _ in spans]
        line = self._lines[bisect_right(self._starts, offset) - 1]
        place = self._places[offset] = FileLineColLoc(self._code.co_filename, line, 1)
        return place


# By `id`, since the hash of code takes time in its length too.
_known: dict[int, _Code] = {}


def users_line(frame: FrameType | None) -> LazyLocation:
    """Where the innermost of the user's frames is, from this one outwards."""
    while frame is not None:
        if (code := _known.get(id(frame.f_code))) is None:
            if len(_known) >= _REMEMBERED:
                _known.clear()
            code = _known[id(frame.f_code)] = _Code(frame)
        if code.is_users:
            return code, frame.f_lasti
        frame = frame.f_back
    return UNKNOWN_LOCATION
