"""What the complex dialect keeps in C++."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, SupportsComplex

from generated import complex as complex_
from tdgen import ir


class ConstantOp(complex_.ConstantOp):
    SHAPE = "value -> complex"

    def __init__(
        self,
        complex: ir.Type,
        value: SupportsComplex | float | Sequence[ir.Attribute | float],
        *,
        loc: ir.Location | None = None,
        ip: ir.InsertionPoint | None = None,
    ) -> None:
        """`value` is a Python number, or the real and the imaginary part."""
        self.initialize(loc, ip, complex=complex, value=_complex_parts(complex, value))

    def verify_op(self) -> None:
        parts, expected = (
            self.value,
            ir.cpp.cast(self.complex.type, ir.ComplexType).element_type,
        )
        if len(parts) != 2:
            raise self.op_error(
                "requires 'value' to be a complex constant, "
                "represented as array of two values"
            )
        types = [p.type for p in parts if isinstance(p, ir.FloatAttr | ir.IntegerAttr)]
        if len(types) != 2:
            raise self.op_error(
                "requires attribute's elements to be float or integer attributes"
            )
        if types != [expected, expected]:
            raise self.op_error(
                f"requires attribute's element types ('{types[0]}', '{types[1]}') "
                f"to match the element type of the op's return type ('{expected}')"
            )

    def result_names(self) -> Sequence[str | None]:
        return ("cst",)


def _complex_parts(type: ir.Type, value: Any) -> list[ir.Attribute]:
    if not isinstance(type, ir.ComplexType):
        raise TypeError(f"'complex' must be a complex type, not '{type}'")
    parts = (value.real, value.imag) if hasattr(value, "imag") else value
    if not isinstance(parts, Sequence | ir.ArrayAttr) or len(parts) != 2:
        raise TypeError("'value' must be a number, or a pair of them")
    element = type.element_type
    make = ir.FloatAttr if isinstance(element, ir.FloatType) else ir.IntegerAttr
    return [p if isinstance(p, ir.Attribute) else make(p, element) for p in parts]


class BitcastOp(complex_.BitcastOp):
    SHAPE = "operand -> result"

    def verify_op(self) -> None:
        source, target = self.operand.type, self.result.type
        if source is target:
            return
        widths = []
        for role, type in ("operand", source), ("result", target):
            if isinstance(type, ir.ComplexType):
                widths.append(2 * ir.cpp.bit_width(type.element_type))
            elif isinstance(type, ir.IntegerType | ir.FloatType):
                widths.append(type.width)
            else:
                raise self.op_error(f"{role} must be int/float/complex")
        if isinstance(source, ir.ComplexType) == isinstance(target, ir.ComplexType):
            raise self.op_error(
                "requires that either input or output has a complex type"
            )
        if widths[0] != widths[1]:
            raise self.op_error("casting bitwidths do not match")
