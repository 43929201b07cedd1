"""The functions of the C library, by which MLIR folds those of the math dialect.

Their last bit differs between libraries, and from a double that is rounded to single.
"""

from __future__ import annotations

import os
from collections.abc import Callable
from functools import cache

from tdgen import ir

from .floats import Float


def call(name: str, *arguments: Float) -> Float | None:
    """`sin` or `sinf`, as the type asks; None for a type that C does not have."""
    type = arguments[0].type
    if type is not ir.f32 and type is not ir.f64:
        return None
    function = _function(name, type is ir.f32, len(arguments))
    return Float.nearest(function(*map(float, arguments)), type)


@cache
def _function(name: str, is_single: bool, arity: int) -> Callable[..., float]:
    import ctypes  # Few runs fold these.

    number = ctypes.c_float if is_single else ctypes.c_double
    library = ctypes.CDLL("ucrtbase" if os.name == "nt" else None)
    prototype = ctypes.CFUNCTYPE(number, *[number] * arity)
    return prototype((f"{name}f" if is_single else name, library))
