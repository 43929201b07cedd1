"""The numbers of `ppc_fp128`: the sum of two doubles, the larger in the low bits."""

from __future__ import annotations

from typing import ClassVar

from generated import llvm
from tdgen import ir

_DOUBLE = ir.f64.FORMAT
# MLIR prints such a sum as a float of twice the precision.
_WIDE = ir.FloatFormat(11, 105)


def _halves(bits: int) -> list[float]:
    return [_DOUBLE.to_float(half) for half in (bits % 2**64, bits >> 64)]


class _DoubleDouble(ir.FloatFormat):
    def __init__(self) -> None:
        super().__init__(11, 52)
        self.width = 128

    def from_float(self, value: float) -> int:
        return _DOUBLE.from_float(value)

    def to_float(self, bits: int) -> float:
        high, low = _halves(bits)
        return high + low if low else high

    def text(self, bits: int) -> str:
        if not (self.is_finite(bits) and self.is_finite(bits >> 64)):
            return f"0x{bits:X}"
        (a, b), (c, d) = (half.as_integer_ratio() for half in _halves(bits))
        is_negative = bool(bits & self.sign_bit)
        text = _WIDE.text(_WIDE.from_ratio(is_negative, abs(a * d + c * b), b * d))
        return f"0x{bits:X}" if text.startswith("0x") else text


class LLVMPPCFP128Type(llvm.LLVMPPCFP128Type):
    SHAPE = ""

    FORMAT: ClassVar[ir.FloatFormat] = _DoubleDouble()
