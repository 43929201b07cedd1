"""What the verifiers of `tosa` ask of element types, constants and zero points."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from generated import tosa
from tdgen import ir
from tdgen.library.support.shapes import shaped_type


def _tensor(value: ir.Value) -> ir.ShapedType:
    return shaped_type(value, ir.ShapedType, "input")


def _shape(value: ir.Value) -> Sequence[int] | None:
    type = _tensor(value)
    return type.shape if type.has_rank else None


def _element(value: ir.Value) -> ir.Type:
    return ir.element_type_or_self(value.type)


def _differ(first: int, second: int) -> bool:
    return first != second and first != ir.DYNAMIC != second


def _is_integer(type: ir.Type, width: int) -> bool:
    return isinstance(type, ir.IntegerType) and type.width == width


def _quantized(type: ir.Type) -> Any:
    """The type if it is quantized, asked so that `quant` need not be generated."""
    if isinstance(type, ir.OpaqueType) and type.dialect == "quant":
        raise ir.Undecided(f"the storage of '{type}', without the quant dialect")
    return type if hasattr(type, "GRANULARITY") else None


def _is_uniform(type: ir.Type) -> bool:
    quantized = _quantized(type)
    return quantized is not None and quantized.GRANULARITY == "tensor"


def _stored(type: ir.Type) -> ir.Type:
    """The type, or the one that a quantized type is kept in."""
    quantized = _quantized(type)
    if quantized is None:
        return type
    if quantized.MNEMONIC == "calibrated":
        raise ir.Undecided(f"the storage of '{type}', which has none")
    storage: ir.IntegerType = quantized.storage_type
    if quantized.is_signed:
        return storage
    return ir.IntegerType(storage.width, ir.Signedness.UNSIGNED)


def _verify_same_elements(
    op: ir.Operation, first: ir.Value, second: ir.Value, names: str = "input and output"
) -> None:
    a, b = _element(first), _element(second)
    if a is not b and all(
        isinstance(type, ir.IntegerType | ir.IndexType | ir.FloatType)
        or _is_uniform(type)
        for type in (a, b)
    ):
        raise op.op_error(
            f"expect {names} to have same element type, got '{a}' and '{b}'"
        )


def _scalar(value: ir.Value) -> Any:
    """The first element of a constant, or None."""
    constant = ir.constant_value(value)
    if isinstance(constant, ir.DenseElementsAttr):
        return next(iter(constant.values), None)
    if isinstance(constant, ir.ElementsAttr):
        raise ir.Undecided("the value of a constant whose elements are not dense")
    return None


def _constant_shape(value: ir.Value) -> Sequence[int] | None:
    op = value.defining_op
    stored = op.attributes.get("values") if isinstance(op, tosa.ConstShapeOp) else None
    return stored.values if isinstance(stored, ir.DenseIntElementsAttr) else None


def _verify_zero_point_type(
    op: ir.Operation, value: ir.Value, zero_point: ir.Value, name: str
) -> None:
    own, zero = _stored(_element(value)), _stored(_element(zero_point))
    if own is not zero:
        claim = f"both {name} and its zero point are"
        if name in ("a", "b"):
            claim = f"input {name} and {name}_zp have"
        raise op.op_error(
            f"expect {claim} the same element type, got '{own}' and '{zero}'"
        )


def _verify_zero_points(op: ir.Operation, **pairs: tuple[ir.Value, ir.Value]) -> None:
    """Each pair is a value and its zero point, under the value's name."""
    for name, pair in pairs.items():
        _verify_zero_point_type(op, *pair, name)
    for name, (_, zero_point) in pairs.items():
        if not _is_integer(_element(zero_point), 8) and _scalar(zero_point):
            raise op.op_error(
                f"{name} zero point must be zero for non-int8 integer types"
            )


class ConstOp(tosa.ConstOp):
    SHAPE = "values -> output"

    def fold(self, operands: Sequence[ir.Attribute | None]) -> ir.FoldResult:
        return self.attributes.get("values")

    @ir.self_contained
    def verify_op(self) -> None:
        given, element = self.values.type, _element(self.output)
        if not isinstance(given, ir.TensorType):
            raise self.op_error("expected tensors for attr/result type")
        if given.element_type is not element and (
            given.element_type is not _stored(element)
        ):
            raise self.op_error("expected same attr/result element types")


class TosaDialect(tosa.TosaDialect):
    @classmethod
    def materialize_constant(
        cls, value: ir.Attribute, type: ir.Type, loc: ir.Location
    ) -> ir.Operation | None:
        if not isinstance(value, ir.ElementsAttr):
            return None
        op = tosa.ConstShapeOp if isinstance(type, tosa.shapeType) else tosa.ConstOp
        return op.create([], [type], {"values": value}, location=loc)
