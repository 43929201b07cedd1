"""Affine maps as builders take them."""

from __future__ import annotations

from collections.abc import Callable

from tdgen import ir

MapLike = ir.AffineMap | ir.AffineMapAttr | Callable[..., object]


def as_map(given: MapLike, name: str) -> ir.AffineMap:
    """A map, from itself, its attribute, or a function such as `lambda i, j: (j, i)`."""
    if isinstance(given, ir.AffineMap):
        return given
    if isinstance(given, ir.AffineMapAttr):
        return given.map
    if not callable(given):
        kind = type(given).__name__
        raise TypeError(f"'{name}' must be an affine map or a function, not {kind}")
    return ir.AffineMap.from_function(given)
