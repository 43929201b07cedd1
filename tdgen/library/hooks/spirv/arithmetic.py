"""The checks of arithmetic and of casts between numbers."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, ClassVar

from generated import spirv
from tdgen import ir

from .structs import StructType
from .types import PointerType


def _count(type: ir.Type) -> int:
    return type.num_elements if isinstance(type, ir.VectorType) else 1


def _bits(type: ir.Type) -> int:
    if isinstance(type, PointerType):
        return 64
    if not isinstance(type, ir.IntegerType | ir.FloatType | ir.VectorType):
        raise ir.Undecided(f"the width of '{type}'")
    return _count(type) * ir.cpp.bit_width(ir.element_type_or_self(type))


def _types(op: ir.Operation) -> tuple[Any, ...]:
    """Those of the operands and the results, whose kinds the constraints have checked."""
    return *op.operand_types, *op.result_types


class _Shift(ir.Operation):
    SHAPE = "operand1 operand2 -> result"
    OPS: ClassVar[Mapping[str, str]] = {
        "ShiftLeftLogicalOp": "",
        "ShiftRightArithmeticOp": "",
        "ShiftRightLogicalOp": "",
    }

    def verify_op(self) -> None:
        base, _, result = _types(self)
        if base is not result:
            raise self.op_error(
                "expected the same type for the first operand and result, but "
                f"provided '{base}' and '{result}'"
            )


class _Conversion(ir.Operation):
    SHAPE = "operand -> result"
    OPS: ClassVar[Mapping[str, str]] = {
        "ConvertFToSOp": "",
        "ConvertFToUOp": "",
        "ConvertSToFOp": "",
        "ConvertUToFOp": "",
        "FConvertOp": "",
        "SConvertOp": "",
        "UConvertOp": "",
    }

    def verify_op(self) -> None:
        if self.name.startswith("spirv.Convert"):
            return
        source, result = _types(self)
        if isinstance(source, ir.ShapedType):
            if type(source) is not type(result):
                raise self.op_error("incompatible operand and result types")
            source, result = source.element_type, result.element_type
        if _bits(source) == _bits(result):
            raise self.op_error(
                "expected the different bit widths for operand type and result type, "
                f"but provided '{source}' and '{result}'"
            )


class BitcastOp(spirv.BitcastOp):
    SHAPE = "operand -> result"

    def verify_op(self) -> None:
        source, result = types = _types(self)
        if source is result:
            raise self.plain_error("result type must be different from operand type")
        kinds = [
            "pointer" if isinstance(t, PointerType) else "non-pointer" for t in types
        ]
        if kinds[0] != kinds[1]:
            raise self.plain_error(
                "unhandled bit cast conversion from {} type to {} type".format(*kinds)
            )
        if _bits(source) != _bits(result):
            raise self.op_error(
                f"mismatch in result type bitwidth {_bits(result)} and operand type bitwidth {_bits(source)}"
            )


class SelectOp(spirv.SelectOp):
    SHAPE = "condition true_value false_value -> result"

    def verify_op(self) -> None:
        condition, *_, result = _types(self)
        if isinstance(condition, ir.VectorType):
            why = "when condition is of vector type"
            if not isinstance(result, ir.VectorType):
                raise self.op_error(f"result expected to be of vector type {why}")
            if _count(result) != _count(condition):
                raise self.op_error(
                    f"result should have the same number of elements as the condition {why}"
                )


class VectorShuffleOp(spirv.VectorShuffleOp):
    SHAPE = "vector1 vector2 components -> result"

    def verify_op(self) -> None:
        first, second, size = map(_count, _types(self))
        if size != len(self.components):
            raise self.op_error(
                f"result type element count ({size}) mismatch with the number of "
                f"component selectors ({len(self.components)})"
            )
        for index in self.components:
            if first + second <= index % 2**32 < 2**32 - 1:
                raise self.op_error(
                    f"component selector {index % 2**32} out of range: expected to be "
                    f"in [0, {first + second}) or 0xffffffff"
                )


class VectorTimesScalarOp(spirv.VectorTimesScalarOp):
    SHAPE = "vector scalar -> result"

    def verify_op(self) -> None:
        vector, scalar, result = _types(self)
        if vector is not result:
            raise self.op_error("vector operand and result type mismatch")
        if scalar is not result.element_type:
            raise self.op_error("scalar operand and result element type match")


class GLLdexpOp(spirv.GLLdexpOp):
    SHAPE = "x exp -> y"

    def verify_op(self) -> None:
        significand, exponent, _ = _types(self)
        if isinstance(significand, ir.VectorType) != isinstance(
            exponent, ir.VectorType
        ):
            raise self.op_error("operands must both be scalars or vectors")
        if _count(significand) != _count(exponent):
            raise self.op_error("operands must have the same number of elements")


class GLFrexpStructOp(spirv.GLFrexpStructOp):
    SHAPE = "operand -> result"

    def verify_op(self) -> None:
        source, result = _types(self)
        if not isinstance(result, StructType) or result.num_elements != 2:
            raise self.plain_error(
                "result type must be a struct type with two memebers"
            )
        significand, exponent = result.element_types
        member = "member {} of the resulting struct type must".format
        if significand is not source:
            raise self.plain_error(f"{member('zero')} be the same type as the operand")
        is_vector = isinstance(exponent, ir.VectorType)
        element = (
            exponent.element_type if isinstance(exponent, ir.VectorType) else exponent
        )
        if not isinstance(element, ir.IntegerType) or element.width != 32:
            gap = "" if is_vector else " "
            raise self.plain_error(
                f"{member('one')}{gap}be a scalar or vector of 32 bit integer type"
            )
        if _count(source) != _count(exponent) or is_vector != (_count(source) > 1):
            raise self.plain_error(
                f"{member('one')} have the same number of components as the operand type"
            )


def _verify_dot(op: ir.Operation) -> None:
    factor, *_, result = _types(op)
    if not isinstance(factor, ir.IntegerType):
        if "format" in op.attributes:
            raise op.op_error(
                f"with invalid format attribute for vector operands of type '{factor}'"
            )
    elif (packing := ir.syntax.raw(op, "format")) is None:
        raise op.op_error(
            "requires Packed Vector Format attribute for integer vector operands"
        )
    elif factor.width != 32:
        raise op.op_error(
            f"with specified Packed Vector Format ({packing.value}) requires integer "
            "vector operands to be 32-bits wide"
        )
    if _bits(factor) > _bits(result):
        raise op.op_error(
            f"result type has insufficient bit-width ({_bits(result)} bits) for the "
            f"specified vector operand type ({_bits(factor)} bits)"
        )


class _Dot(ir.Operation):
    SHAPE = "vector1 vector2 format? -> result"
    OPS: ClassVar[Mapping[str, str]] = {
        "SDotOp": "",
        "SUDotOp": "",
        "UDotOp": "",
    }

    def verify_op(self) -> None:
        _verify_dot(self)


class _SaturatedDot(ir.Operation):
    SHAPE = "vector1 vector2 accumulator format? -> result"
    OPS: ClassVar[Mapping[str, str]] = {
        "SDotAccSatOp": "",
        "SUDotAccSatOp": "",
        "UDotAccSatOp": "",
    }

    def verify_op(self) -> None:
        _verify_dot(self)
