"""Floats of any of MLIR's formats, with IEEE 754 arithmetic that rounds only once."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from tdgen import ir

if TYPE_CHECKING:
    from fractions import Fraction


class Unrepresentable(ArithmeticError):
    """The format has no such value: it lacks NaN, infinity, zero or a sign."""


class Float:
    """The `bits` of a value of `type`. Operations round to nearest, ties to even."""

    __slots__ = ("bits", "type")

    def __init__(self, bits: int, type: ir.FloatType) -> None:
        self.bits = bits
        self.type = type

    @classmethod
    def nearest(cls, value: Fraction | float, type: ir.FloatType) -> Float:
        """A number, rounded to the type. Too large a one is infinite, if that can be."""
        layout = type.FORMAT
        if layout.powers_only and value <= 0:
            raise Unrepresentable(f"'{type}' has only positive values")
        if not isinstance(value, float):
            ratio = abs(value.numerator), value.denominator
            return cls(layout.from_ratio(value < 0, *ratio), type)
        if not math.isfinite(value) and layout.is_finite(layout.from_float(math.inf)):
            raise Unrepresentable(f"'{type}' has only finite values")
        return cls(layout.from_float(value), type)

    def __float__(self) -> float:
        return self.type.FORMAT.to_float(self.bits)

    def __repr__(self) -> str:
        return f"Float({self.type.FORMAT.text(self.bits)} : {self.type})"

    @property
    def exact(self) -> Fraction:
        """The value, which must be finite."""
        from fractions import Fraction  # It is slow to import, and few runs need it.

        if not self.is_finite:
            raise Unrepresentable(f"{self!r} is not finite")
        significand, exponent = self.type.FORMAT.split(self.bits)
        size = Fraction(significand << max(exponent, 0), 1 << max(-exponent, 0))
        return -size if self.is_negative else size

    @property
    def _number(self) -> Fraction | float:
        """The finite value: as a double, if sums, products and quotients may pass through one.

        Rounding twice does no harm from more than twice as many digits.
        """
        layout = self.type.FORMAT
        if layout.has_infinity and (layout.is_narrow or layout.width == 64):
            return layout.to_float(self.bits)
        return self.exact

    @property
    def is_negative(self) -> bool:
        """Whether the sign bit is set, as it is in -0."""
        return bool(self.bits & self.type.FORMAT.sign_bit)

    @property
    def is_finite(self) -> bool:
        return self.type.FORMAT.is_finite(self.bits)

    @property
    def is_nan(self) -> bool:
        return not self.is_finite and math.isnan(self)

    @property
    def is_zero(self) -> bool:
        layout = self.type.FORMAT
        magnitude = self.bits & layout.magnitude_mask
        return not magnitude and not layout.powers_only and self.is_finite

    @property
    def is_normal(self) -> bool:
        layout = self.type.FORMAT
        exponent = (self.bits & layout.magnitude_mask) >> layout.exponent_shift
        return self.is_finite and bool(exponent or layout.powers_only)

    @property
    def is_signaling(self) -> bool:
        return self.quieted().bits != self.bits

    def quieted(self) -> Float:
        layout = self.type.FORMAT
        if not self.is_nan or not layout.has_infinity:
            return self
        return Float(self.bits | 1 << layout.fraction_bits - 1, self.type)

    def with_sign(self, negative: bool) -> Float:
        layout = self.type.FORMAT
        if negative and not layout.sign_bit:
            raise Unrepresentable(f"'{self.type}' has no sign")
        # In some formats the bits of -0 are the only NaN.
        if (
            not layout.is_finite(layout.sign_bit)
            and not self.bits & layout.magnitude_mask
        ):
            return self
        sign = layout.sign_bit if negative else 0
        return Float(self.bits & layout.magnitude_mask | sign, self.type)

    def __neg__(self) -> Float:
        return self.with_sign(not self.is_negative)

    def __abs__(self) -> Float:
        return self.with_sign(False)

    def __add__(self, other: Float) -> Float:
        return self._combine(other, lambda a, b: a + b)

    def __sub__(self, other: Float) -> Float:
        return self._combine(other, lambda a, b: a - b)

    def __mul__(self, other: Float) -> Float:
        return self._combine(other, lambda a, b: a * b)

    def __truediv__(self, other: Float) -> Float:
        if other.is_zero and not self.is_nan:
            return self._special(self._stand_in() * math.copysign(math.inf, other))
        return self._combine(other, lambda a, b: a / b)

    def __mod__(self, other: Float) -> Float:
        """C's `fmod`, which has the sign of the dividend."""
        if nan := _first_nan(self, other):
            return nan
        if other.is_zero or not self.is_finite:
            return self._special(math.nan)
        if not other.is_finite:
            return self
        rest = Float.nearest(abs(self.exact) % abs(other.exact), self.type)
        return rest.with_sign(self.is_negative)

    def _combine(self, other: Float, function: Callable[[Any, Any], Any]) -> Float:
        if self.is_finite and other.is_finite:
            result = function(self._number, other._number)
            if result or isinstance(result, float):  # A fraction has no -0.
                return Float.nearest(result, self.type)
        # Python's floats have the same rules for infinities and for the sign of zero.
        return _first_nan(self, other) or self._special(
            float(function(self._stand_in(), other._stand_in()))
        )

    def _stand_in(self) -> float:
        """The value, but with any finite size other than zero taken as one."""
        if self.is_zero or not self.is_finite:
            return float(self)
        return -1.0 if self.is_negative else 1.0

    def _special(self, value: float) -> Float:
        """A new NaN is positive, whatever the processor makes."""
        return Float.nearest(abs(value) if math.isnan(value) else value, self.type)

    def compare(self, other: Float) -> int | None:
        """-1, 0 or 1; None if either is a NaN."""
        if self.is_nan or other.is_nan:
            return None
        a, b = (x._number if x.is_finite else float(x) for x in (self, other))
        return (a > b) - (a < b)

    def to_integral(self, rounding: Callable[[Fraction], int]) -> Float:
        """Round to a whole number, as with `math.floor`. A zero keeps the sign."""
        if not self.is_finite:
            return self.quieted()
        whole = Float.nearest(rounding(self.exact), self.type)
        return whole.with_sign(self.is_negative)

    def exactly_as(self, type: ir.FloatType) -> Float | None:
        """The same value in another format; None if that would lose anything."""
        if self.is_nan:
            return self._nan_as(type)
        value = self._number if self.is_finite and not self.is_zero else float(self)
        try:
            new = Float.nearest(value, type)
        except Unrepresentable:
            return None
        is_same = new.compare(self) == 0 and new.is_negative == self.is_negative
        return new if is_same else None

    def _nan_as(self, type: ir.FloatType) -> Float | None:
        old, new = self.type.FORMAT, type.FORMAT
        if self.is_signaling or (old.has_infinity and not new.has_infinity):
            return None
        if not new.has_infinity:
            return Float.nearest(math.nan, type)
        payload = self.bits % (1 << old.fraction_bits) << new.fraction_bits
        fraction, lost = divmod(payload, 1 << old.fraction_bits)
        made = Float(new.infinity | (fraction or 1 << new.fraction_bits - 1), type)
        has_sign = self.bits != old.sign_bit
        return None if lost else made.with_sign(self.is_negative and has_sign)


def _first_nan(a: Float, b: Float) -> Float | None:
    return a.quieted() if a.is_nan else b.quieted() if b.is_nan else None


def maximum(a: Float, b: Float) -> Float:
    """NaN if either is, and +0 is above -0."""
    return _first_nan(a, b) or (b if _is_below(a, b) else a)


def minimum(a: Float, b: Float) -> Float:
    return _first_nan(a, b) or (b if _is_below(b, a) else a)


def ignoring_nan(choose: Callable[[Float, Float], Float], a: Float, b: Float) -> Float:
    """`maximum` or `minimum`, in which a quiet NaN gives way to the other value."""
    if a.is_signaling or b.is_signaling:
        return (a if a.is_signaling else b).quieted()
    return b if a.is_nan else a if b.is_nan else choose(a, b)


def _is_below(a: Float, b: Float) -> bool:
    order = a.compare(b)
    return order == -1 or (order == 0 and a.is_negative and not b.is_negative)
