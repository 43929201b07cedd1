"""The kinds of reduction that `vector` and `gpu` both have, by their spelling."""

from __future__ import annotations

from tdgen import ir

_OF_FLOATS = frozenset(("minnumf", "maxnumf", "minimumf", "maximumf"))


def can_combine(kind: str, type: ir.Type) -> bool:
    """Whether a reduction such as `add` or `maxsi` is defined on `type`."""
    if isinstance(type, ir.FloatType):
        return kind in _OF_FLOATS or kind in ("add", "mul")
    return isinstance(type, ir.IntegerType | ir.IndexType) and kind not in _OF_FLOATS
