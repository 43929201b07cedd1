"""Numbers as C++ computes them."""

from __future__ import annotations

import math

from ..data.numbers import float_bits
from ..data.scalar_types import f32
from .logic import Undefined


def unsigned(value: int, width: int) -> int:
    return value & (1 << width) - 1


def signed(value: int, width: int) -> int:
    half = 1 << width - 1
    return unsigned(value + half, width) - half


def divide(left: int, right: int) -> int:
    if right == 0:
        raise Undefined("divides by zero")
    quotient = abs(left) // abs(right)
    return quotient if (left < 0) == (right < 0) else -quotient


def remainder(left: int, right: int) -> int:
    return left - divide(left, right) * right


def single(value: float) -> float:
    """The nearest `float` of C++."""
    return f32.FORMAT.to_float(float_bits(value, f32))


def truncate(value: float, width: int, is_signed: bool) -> int:
    least = -(1 << width - 1) if is_signed else 0
    if not least - 1 < value < least + (1 << width):
        raise Undefined(f"makes an integer of {width} bits from {value}")
    return int(value)


def divide_floats(left: float, right: float) -> float:
    return left / right if right else left * math.copysign(math.inf, right)


def shift_distance(distance: int, width: int) -> int:
    if not 0 <= distance < width:
        raise Undefined(f"shifts {width} bits by {distance}")
    return distance


def is_power_of_2(value: int) -> bool:
    return value > 0 and value.bit_count() == 1


def is_negative(value: float) -> bool:
    return math.copysign(1, value) < 0


is_nan = math.isnan
is_finite = math.isfinite
product = math.prod
