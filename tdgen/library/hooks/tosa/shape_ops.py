"""The `tosa` ops that compute shapes, with their type and their traits."""

from collections.abc import Sequence
from typing import Any

from generated import tosa
from tdgen import ir

from .elements import _scalar, _shape
from .exported import isa_tosa_shape_type


def verify_tosa_shape_operator(op: ir.Operation) -> None:
    """This trait only marks the op."""


def verify_tosa_shape_operator_with_same_ranks(op: ir.Operation) -> None:
    # The rank is all that a shape type holds.
    operands = set(filter(isa_tosa_shape_type, op.operand_types))
    if len(operands) > 1:
        raise op.op_error("operands don't have matching ranks")
    if operands and not operands.issuperset(op.result_types):
        raise op.op_error("result shape has different rank than operands")


def _rank(shape: ir.Value) -> int:
    type: Any = shape.type
    return int(type.rank)


class shapeType(tosa.shapeType):
    SHAPE = "rank"

    def verify(self) -> None:
        if self.rank < 0:
            raise ValueError(f"invalid rank (must be >= 0): {self.rank}")


class ConstShapeOp(tosa.ConstShapeOp):
    SHAPE = "values -> output"

    def fold(self, operands: Sequence[ir.Attribute | None]) -> ir.FoldResult:
        return self.attributes.get("values")

    def verify_op(self) -> None:
        values: Any = self.attributes["values"]
        if values.type.rank != 1:
            raise self.op_error("expect elements in attribute values with rank 1")
        count, rank = values.num_elements, _rank(self.output)
        if count not in (rank, rank or 1):
            raise self.op_error(
                f"expect number of elements in attribute values ({count}) to be equal "
                f"to the rank ({rank}) for the result shape type"
            )


class DimOp(tosa.DimOp):
    SHAPE = "input1 axis -> output"

    def verify_op(self) -> None:
        if _rank(self.output) != 1:
            raise self.op_error(
                "expect output shape type to contain one element, "
                f"got '{self.output.type}'"
            )
        shape = _shape(self.input1)
        if shape is not None and not 0 <= self.axis < len(shape):
            raise self.op_error(
                f"expect axis to be in the range [0, {len(shape)}), got {self.axis}"
            )


class ConcatShapeOp(tosa.ConcatShapeOp):
    SHAPE = "input* -> output"

    def verify_op(self) -> None:
        total, rank = sum(map(_rank, self.input)), _rank(self.output)
        if total != rank:
            raise self.op_error(
                "requires output shape rank to be equal to the sum of the input shape "
                f"ranks ({total}), got {rank}"
            )


class SliceShapeOp(tosa.SliceShapeOp):
    SHAPE = "input start size -> output"

    def verify_op(self) -> None:
        start, size = _scalar(self.start), _scalar(self.size)
        if start is not None and start < 0:
            raise self.op_error(f"expected non-negative start index, got {start}")
        if size is None:
            return
        if size <= 0:
            raise self.op_error(f"expected positive size, got {size}")
        if size != _rank(self.output):
            raise self.op_error(
                "expected output type size to be equal to size attribute, "
                f"got {_rank(self.output)} vs {size}"
            )
        if start is not None and start + size > _rank(self.input):
            raise self.op_error(
                "expected start + size to be less than or equal to input shape rank "
                f"({_rank(self.input)}), got {start + size}"
            )
