"""Binary floating-point formats: rounding, decoding and text, all exact."""

from __future__ import annotations

import math
import struct

# What a format has besides finite numbers.
IEEE = "infinities and NaNs"
NAN_ALL_ONES = "one NaN per sign, with all bits set"
NAN_NEGATIVE_ZERO = "one NaN, in place of negative zero"
FINITE = "nothing"

_SINGLE, _DOUBLE = struct.Struct("<f"), struct.Struct("<d")


class FloatFormat:
    """A layout of sign, exponent and fraction. Values are their bit patterns."""

    def __init__(
        self,
        exponent_bits: int,
        fraction_bits: int,
        specials: str = IEEE,
        *,
        bias: int | None = None,
        explicit_one: bool = False,
    ) -> None:
        self.fraction_bits = fraction_bits
        self.specials = specials
        self.has_infinity = specials is IEEE
        self.bias = (1 << exponent_bits - 1) - 1 if bias is None else bias
        # A format without a fraction holds only powers of two: no zero and no sign.
        self.powers_only = fraction_bits == 0
        self._least_exponent = (not self.powers_only) - self.bias
        self.explicit_one = explicit_one << fraction_bits
        self.exponent_shift = fraction_bits + explicit_one
        self.top_exponent = (1 << exponent_bits) - 1
        magnitude_bits = exponent_bits + self.exponent_shift
        self.magnitude_mask = (1 << magnitude_bits) - 1
        self.sign_bit = 0 if self.powers_only else 1 << magnitude_bits
        self.width = magnitude_bits + (not self.powers_only)
        # A double holds each value, and each product of two, exactly.
        self.is_narrow = (
            exponent_bits <= 8 and fraction_bits <= 23 and abs(self.bias) < 256
        )
        self._is_single = (exponent_bits, fraction_bits) == (8, 23)
        self.infinity = self.top_exponent << self.exponent_shift | self.explicit_one

    def from_float(self, value: float) -> int:
        """The nearest value of this format, ties to even."""
        if self.width == 64:
            return int.from_bytes(_DOUBLE.pack(value), "little")
        if self._is_single and abs(value) < 1e38:
            return int.from_bytes(_SINGLE.pack(value), "little")
        negative = math.copysign(1.0, value) < 0
        if math.isfinite(value):
            return self.from_ratio(negative, *abs(value).as_integer_ratio())
        if math.isinf(value):
            return self._overflow(negative)
        if self.specials is FINITE:
            raise ValueError("this floating point type has no NaN")
        if self.specials is not IEEE:
            return self._overflow(negative)
        payload = int.from_bytes(_DOUBLE.pack(value), "little") & (1 << 52) - 1
        fraction = payload << self.fraction_bits >> 52 or 1 << self.fraction_bits - 1
        return self._overflow(negative) | fraction

    def from_ratio(self, negative: bool, numerator: int, denominator: int) -> int:
        sign = self.sign_bit if negative else 0
        if numerator == 0:
            return 0 if self.specials is NAN_NEGATIVE_ZERO else sign
        exponent = numerator.bit_length() - denominator.bit_length()
        if exponent < 0:
            exponent -= numerator << -exponent < denominator
        else:
            exponent -= numerator < denominator << exponent
        if exponent < self._least_exponent:
            exponent = self._least_exponent
        if (shift := self.fraction_bits - exponent) < 0:
            denominator <<= -shift
        else:
            numerator <<= shift
        significand, rest = divmod(numerator, denominator)
        if 2 * rest + (significand & 1) > denominator:
            significand += 1
        if significand == 0:
            return self.from_ratio(negative, 0, 1)
        # The leading one of the significand carries into the exponent field.
        magnitude = (exponent + self.bias - 1 << self.fraction_bits) + significand
        if self.explicit_one and magnitude >= self.explicit_one:
            field, fraction = divmod(magnitude, self.explicit_one)
            magnitude = field << self.exponent_shift | self.explicit_one | fraction
        if magnitude > self.magnitude_mask or not self.is_finite(magnitude):
            return self._overflow(negative)
        return sign | magnitude

    def _overflow(self, negative: bool) -> int:
        if self.specials is NAN_NEGATIVE_ZERO:
            return self.sign_bit
        magnitude = self.infinity if self.specials is IEEE else self.magnitude_mask
        return magnitude | (self.sign_bit if negative else 0)

    def is_finite(self, bits: int) -> bool:
        magnitude = bits & self.magnitude_mask
        if self.specials is IEEE:
            field = magnitude >> self.exponent_shift
            if self.explicit_one and field and not bits & self.explicit_one:
                return False
            return field != self.top_exponent
        if self.specials is NAN_ALL_ONES:
            return magnitude != self.magnitude_mask
        return self.specials is FINITE or bits != self.sign_bit

    def split(self, bits: int) -> tuple[int, int]:
        """The magnitude of a finite value as significand * 2**exponent."""
        magnitude = bits & self.magnitude_mask
        field, significand = divmod(magnitude, 1 << self.exponent_shift)
        if field or self.powers_only:
            significand |= 1 << self.fraction_bits
        else:
            field = 1
        return significand, field - self.bias - self.fraction_bits

    def to_float(self, bits: int) -> float:
        """The nearest Python float."""
        negative = bool(bits & self.sign_bit)
        if self.width == 64:
            double = bits
        elif self.is_finite(bits):
            significand, exponent = self.split(bits)
            if self.is_narrow:
                size = math.ldexp(significand, exponent)
                return -size if negative else size
            double = DOUBLE.from_ratio(
                negative, significand << max(exponent, 0), 1 << max(-exponent, 0)
            )
        else:
            double = DOUBLE._overflow(negative)
            if self.specials is not IEEE:
                double |= 1 << 51
            elif bits & self.magnitude_mask != self.infinity:
                fraction = bits & (1 << self.fraction_bits) - 1
                double |= fraction << 52 >> self.fraction_bits or 1 << 51
        value: float = _DOUBLE.unpack(double.to_bytes(8, "little"))[0]
        return value

    def text(self, bits: int) -> str:
        """Six digits if they are exact, else all digits, else the bits in hex."""
        if not self.is_finite(bits):
            return f"0x{bits:X}"
        negative = bool(bits & self.sign_bit)
        sign = "-" if negative else ""
        significand, exponent = self.split(bits)
        if significand == 0:
            return sign + "0.000000e+00"
        digits, power = _decimal(significand, exponent, 6)
        numerator = int(digits) * 10 ** max(power, 0)
        if self.from_ratio(negative, numerator, 10 ** max(-power, 0)) == bits:
            return f"{sign}{digits[0]}.{digits[1:]:0<6}e{power + len(digits) - 1:+03}"
        precision = 2 + (self.fraction_bits + 1) * 59 // 196
        digits, power = _decimal(significand, exponent, precision)
        whole = power + len(digits)
        if power > 3 or whole > precision or whole < -2:
            return f"{sign}{digits[0]}.{digits[1:] or 0}E{whole - 1:+}"
        if power >= 0:
            # Without a point the digits would read back as an integer.
            return f"0x{bits:X}"
        if whole > 0:
            return f"{sign}{digits[:whole]}.{digits[whole:]}"
        return f"{sign}0.{'0' * -whole}{digits}"


def _decimal(significand: int, exponent: int, precision: int) -> tuple[str, int]:
    """At most `precision` digits and a power of ten.

    LLVM cuts by an estimate from the bit length before it rounds, so its last digit
    is not always the nearest. The same is done here, to print the same text.
    """
    zeros = (significand & -significand).bit_length() - 1
    significand >>= zeros
    exponent += zeros
    power = min(exponent, 0)
    number = significand << exponent if exponent > 0 else significand * 5**-exponent
    cut = max(number.bit_length() - (precision * 196 + 58) // 59, 0) * 59 // 196
    digits = str(number // 10**cut)
    power += cut
    if len(digits) > precision:
        power += len(digits) - precision
        digits = str(int(digits[:precision]) + (digits[precision] >= "5"))
    stripped = digits.rstrip("0")
    return stripped, power + len(digits) - len(stripped)


DOUBLE = FloatFormat(11, 52)
