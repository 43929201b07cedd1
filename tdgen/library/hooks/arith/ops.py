"""What the arith dialect keeps in C++."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Self

from generated import arith
from tdgen import ir
from tdgen.library.support.shapes import i1_like


class ConstantOp(arith.ConstantOp):
    SHAPE = "value -> result"

    def __init__(
        self,
        result: ir.Type | ir.Attribute | float | ir.ArrayLike | None = None,
        value: ir.Attribute | complex | Sequence[Any] | ir.ArrayLike | None = None,
        *,
        results: Sequence[ir.Type] | None = None,
        loc: ir.Location | None = None,
        ip: ir.InsertionPoint | None = None,
    ) -> None:
        """`ConstantOp(type, value)`, or `ConstantOp(attribute)`.

        A shaped type takes all its elements as lists or an array, or one for all.
        """
        self.initialize(
            loc, ip, results=results, value=_constant_attribute(result, value)
        )

    def verify_op(self) -> None:
        if fault := _constant_fault(self.attributes["value"]):
            raise self.op_error(fault)

    def result_names(self) -> Sequence[str | None]:
        value = self.attributes["value"]
        if not isinstance(value, ir.IntegerAttr):
            return ("cst",)
        if value.type is ir.i1:
            return ("true" if value.value else "false",)
        # The attribute spells numbers that are too long for Python's `str`.
        return ("c" + str(value).removesuffix(" : index").replace(" : ", "_"),)


def _constant_attribute(type: Any, value: Any) -> ir.Attribute:
    attribute: ir.Attribute
    if not isinstance(type, ir.Type):
        if (type is None) == (value is None):
            raise TypeError("give a 'result' type and a 'value', or an attribute alone")
        attribute = ir.to_attribute(value if type is None else type)
    elif isinstance(value, ir.Attribute):
        if isinstance(value, ir.TypedAttr) and value.type is not type:
            raise ValueError(f"'value' has the type '{value.type}', not '{type}'")
        attribute = value
    elif isinstance(type, ir.FloatType):
        attribute = ir.FloatAttr(value, type)
    elif isinstance(type, ir.ShapedType):
        attribute = ir.DenseElementsAttr(type, value)
    else:
        attribute = ir.IntegerAttr(value, type)
    try:
        fault = _constant_fault(attribute)
    except ir.Undecided:
        return attribute  # The verifier will report it as unchecked.
    if fault:
        raise ValueError(f"{attribute} is no arith.constant: {fault}")
    return attribute


def _constant_fault(value: ir.Attribute) -> str | None:
    type = value.type if isinstance(value, ir.TypedAttr) else None
    if isinstance(type, ir.IntegerType) and not type.is_signless:
        return "integer return type must be signless"
    if isinstance(value, (ir.IntegerAttr, ir.FloatAttr)):
        return None
    if not (
        isinstance(value, ir.ElementsAttr) or ir.cpp.has_trait(value, "ElementsAttr")
    ):
        return "value must be an integer, float, or elements attribute"
    if (
        isinstance(type, ir.VectorType)
        and any(type.scalable_dims)
        and not (isinstance(value, ir.DenseElementsAttr) and value.is_splat)
    ):
        return (
            "intializing scalable vectors with elements attribute is not "
            "supported unless it's a vector splat"
        )
    return None


class AddUIExtendedOp(arith.AddUIExtendedOp):
    SHAPE = "lhs rhs -> sum overflow"

    def __init__(
        self,
        lhs: ir.ValueLike,
        rhs: ir.ValueLike,
        *,
        results: Sequence[ir.Type] | None = None,
        loc: ir.Location | None = None,
        ip: ir.InsertionPoint | None = None,
    ) -> None:
        overflow = i1_like(ir.as_value(lhs, "lhs").type)
        self.initialize(loc, ip, results=results, overflow=overflow, lhs=lhs, rhs=rhs)


class MulIOp(arith.MulIOp):
    SHAPE = "lhs rhs overflowFlags? -> result"

    def result_names(self) -> Sequence[str | None]:
        """A constant multiple of `vector.vscale` is named like `%c4_vscale`."""
        if self.results[0].type is ir.index:
            for factor, other in (self.lhs, self.rhs), (self.rhs, self.lhs):
                scale = other.defining_op
                if scale is None or scale.name != "vector.vscale":
                    continue
                if isinstance(number := ir.constant_value(factor), ir.IntegerAttr):
                    return (f"c{number.value}_vscale",)
        return ()


class SelectOp(arith.SelectOp):
    SHAPE = "condition true_value false_value -> result"

    def verify_op(self) -> None:
        condition, type = self.condition.type, self.result.type
        if condition is ir.i1:
            return
        if not isinstance(type, ir.TensorType | ir.VectorType):
            raise self.op_error(
                f"expected condition to be a signless i1, but got '{condition}'"
            )
        if condition is not (expected := i1_like(type)):
            raise self.op_error(
                "expected condition type to have the same shape as the result type, "
                f"expected '{expected}', but got '{condition}'"
            )

    @classmethod
    @ir.syntax.repeatable
    def parse(cls, parser: ir.Parser) -> Self:
        position, operands = parser.position, parser.parse_operand_list()
        if len(operands) != 3:
            raise parser.error("expected 3 operands", position)
        attributes = parser.parse_optional_attr_dict()
        parser.expect(":")
        type = parser.parse_type()
        condition: ir.Type = ir.i1
        if parser.accept(","):
            condition, type = type, parser.parse_type()
        values = parser.resolve_all(operands, [condition, type, type])
        return cls.create(values, [type], attributes)

    def print(self, printer: ir.Printer) -> None:
        ir.syntax.write(printer, " ", tuple(self.operands))
        printer.print_attr_dict(self.attributes)
        printer.write(" : ")
        if self.condition.type is not ir.i1:
            ir.syntax.write(printer, self.condition.type, ", ")
        printer.print_type(self.result.type)


class _ElementCast(ir.CastOpInterface):
    """A cast of a scalar or of each element; by default, of any that are allowed."""

    @classmethod
    def are_cast_compatible(
        cls, inputs: Sequence[ir.Type], outputs: Sequence[ir.Type]
    ) -> bool:
        source, target = inputs[0], outputs[0]
        for type in source, target:
            if isinstance(type, ir.ShapedType) and not isinstance(
                type, ir.VectorType | ir.TensorType | ir.MemRefType
            ):
                return False
        if (
            isinstance(source, ir.RankedTensorType)
            and isinstance(target, ir.RankedTensorType)
            and source.encoding is not target.encoding
        ):
            return False
        return ir.cpp.have_compatible_shapes(source, target) and cls._converts(
            ir.element_type_or_self(source), ir.element_type_or_self(target)
        )

    @staticmethod
    def _converts(source: Any, target: Any) -> bool:
        return True

    def verify_op(self) -> None:
        """Where MLIR has a verifier, that only repeats the check of the cast."""


class _WideningCast(_ElementCast):
    @staticmethod
    def _converts(source: Any, target: Any) -> bool:
        return bool(source.width < target.width)


class _NarrowingCast(_ElementCast):
    @staticmethod
    def _converts(source: Any, target: Any) -> bool:
        return bool(source.width > target.width)


class _IndexCast(_ElementCast):
    @staticmethod
    def _converts(source: Any, target: Any) -> bool:
        return (source is ir.index) != (target is ir.index)


class BitcastOp(arith.BitcastOp, _ElementCast):
    SHAPE = "in -> out"

    @staticmethod
    def _converts(source: Any, target: Any) -> bool:
        return ir.index not in (source, target) and source.width == target.width


class ExtUIOp(arith.ExtUIOp, _WideningCast):
    SHAPE = "in -> out"


class ExtSIOp(arith.ExtSIOp, _WideningCast):
    SHAPE = "in -> out"


class ExtFOp(arith.ExtFOp, _WideningCast):
    SHAPE = "in fastmath? -> out"


class ScalingExtFOp(arith.ScalingExtFOp, _WideningCast):
    SHAPE = "in scale fastmath? -> out"


class TruncIOp(arith.TruncIOp, _NarrowingCast):
    SHAPE = "in overflowFlags? -> out"


class TruncFOp(arith.TruncFOp, _NarrowingCast):
    SHAPE = "in roundingmode? fastmath? -> out"


class ScalingTruncFOp(arith.ScalingTruncFOp, _NarrowingCast):
    SHAPE = "in scale roundingmode? fastmath? -> out"


class UIToFPOp(arith.UIToFPOp, _ElementCast):
    SHAPE = "in -> out"


class SIToFPOp(arith.SIToFPOp, _ElementCast):
    SHAPE = "in -> out"


class FPToUIOp(arith.FPToUIOp, _ElementCast):
    SHAPE = "in -> out"


class FPToSIOp(arith.FPToSIOp, _ElementCast):
    SHAPE = "in -> out"


class IndexCastOp(arith.IndexCastOp, _IndexCast):
    SHAPE = "in -> out"


class IndexCastUIOp(arith.IndexCastUIOp, _IndexCast):
    SHAPE = "in -> out"
