"""Integers of a fixed width, held in Python's unbounded ones."""

from __future__ import annotations

import operator

from tdgen import ir

_ORDERS = {"lt": operator.lt, "le": operator.le, "gt": operator.gt, "ge": operator.ge}


def width_of(type: ir.Type) -> int:
    """The bits of a number, or of each element of a shaped type. An index has 64."""
    element = type.element_type if isinstance(type, ir.ShapedType) else type
    return element.width if isinstance(element, (ir.IntegerType, ir.FloatType)) else 64


def unsigned(value: int, width: int) -> int:
    """The low `width` bits of a number, read without a sign."""
    return value & (1 << width) - 1


def signed(value: int, width: int) -> int:
    """The low `width` bits of a number, read in two's complement."""
    half = 1 << width >> 1
    return (value + half & (1 << width) - 1) - half


def signed_range(width: int) -> range:
    half = 1 << width >> 1
    return range(-half, half or 1)


def quotient(a: int, b: int) -> int | None:
    """`a / b` rounded toward zero, as in C; None if `b` is zero."""
    if not b:
        return None
    return a // b if (a < 0) == (b < 0) else -(-a // b)


def remainder(a: int, b: int) -> int | None:
    """What `quotient` leaves, which has the sign of `a`."""
    whole = quotient(a, b)
    return None if whole is None else a - whole * b


def floor_quotient(a: int, b: int) -> int | None:
    return a // b if b else None


def ceil_quotient(a: int, b: int) -> int | None:
    return -(-a // b) if b else None


def compare(predicate: str, a: int, b: int, width: int) -> bool:
    """Whether a predicate such as `eq`, `slt` or `uge` holds of the numbers' bits."""
    read = signed if predicate[0] == "s" else unsigned
    a, b = read(a, width), read(b, width)
    if predicate in ("eq", "ne"):
        return (a == b) == (predicate == "eq")
    return bool(_ORDERS[predicate[1:]](a, b))


def constant_int(value: ir.Value) -> int | None:
    """The number, if a constant-like op made the value from one."""
    constant = ir.constant_value(value)
    return constant.value if isinstance(constant, ir.IntegerAttr) else None
