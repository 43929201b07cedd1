"""The ops that make tensors, reach their elements, and cast them."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Self

from generated import tensor
from tdgen import ir
from tdgen.library.support.index_lists import split_index_list
from tdgen.library.support.shapes import shapes_agree, verify_dynamic_sizes
from tdgen.library.support.tensors import tensor_type


class EmptyOp(tensor.EmptyOp):
    SHAPE = "dynamicSizes* -> result"

    def __init__(
        self,
        sizes: Sequence[int | ir.ValueLike],
        element_type: ir.Type,
        *,
        encoding: ir.Attribute | None = None,
        loc: ir.Location | None = None,
        ip: ir.InsertionPoint | None = None,
    ) -> None:
        values, shape = split_index_list(sizes, "sizes")
        result = ir.RankedTensorType(shape, element_type, encoding)
        self.initialize(loc, ip, result=result, dynamic_sizes=values)

    def get_mixed_sizes(self) -> Sequence[int | ir.Value]:
        return ir.cpp.mixed_values(self.get_type().shape, self.dynamic_sizes)

    @ir.self_contained
    def verify_op(self) -> None:
        verify_dynamic_sizes(self, self.dynamic_sizes)


class SplatOp(tensor.SplatOp):
    SHAPE = "input dynamicSizes* -> aggregate"

    def result_names(self) -> Sequence[str | None]:
        return ("splat",)

    @ir.self_contained
    def verify_op(self) -> None:
        verify_dynamic_sizes(self, self.dynamic_sizes)


class FromElementsOp(tensor.FromElementsOp):
    SHAPE = "elements* -> result"

    @classmethod
    def build(
        cls,
        elements: ir.ValuesLike,
        *,
        loc: ir.Location | None = None,
        ip: ir.InsertionPoint | None = None,
    ) -> Self:
        """A tensor of one dimension, with these elements."""
        values = ir.as_values(elements, "elements")
        if not values:
            raise ValueError("'elements' is empty, so their type is not known")
        result = ir.RankedTensorType([len(values)], values[0].type)
        return cls(result, values, loc=loc, ip=ip)

    def result_names(self) -> Sequence[str | None]:
        return ("from_elements",)


class ExtractOp(tensor.ExtractOp):
    SHAPE = "tensor indices* -> result"

    def result_names(self) -> Sequence[str | None]:
        return ("extracted",)

    @ir.self_contained
    def verify_op(self) -> None:
        if len(self.indices) != tensor_type(self.tensor).rank:
            raise self.op_error("incorrect number of indices for extract_element")


class InsertOp(tensor.InsertOp):
    SHAPE = "scalar dest indices* -> result"

    def result_names(self) -> Sequence[str | None]:
        return ("inserted",)

    @ir.self_contained
    def verify_op(self) -> None:
        if len(self.indices) != tensor_type(self.dest).rank:
            raise self.op_error("incorrect number of indices")


class DimOp(tensor.DimOp):
    SHAPE = "source index -> result"

    def result_names(self) -> Sequence[str | None]:
        return ("dim",)


class RankOp(tensor.RankOp):
    SHAPE = "tensor -> _"

    def result_names(self) -> Sequence[str | None]:
        return ("rank",)


class CastOp(tensor.CastOp):
    SHAPE = "source -> dest"

    def result_names(self) -> Sequence[str | None]:
        return ("cast",)

    @classmethod
    def are_cast_compatible(
        cls, inputs: Sequence[ir.Type], outputs: Sequence[ir.Type]
    ) -> bool:
        match *inputs, *outputs:
            case ir.TensorType() as source, ir.TensorType() as dest:
                same_elements = source.element_type == dest.element_type
                return same_elements and shapes_agree(source, dest)
        return False


class BitcastOp(tensor.BitcastOp):
    SHAPE = "source -> dest"

    @classmethod
    def are_cast_compatible(
        cls, inputs: Sequence[ir.Type], outputs: Sequence[ir.Type]
    ) -> bool:
        match *inputs, *outputs:
            case (
                ir.TensorType(
                    element_type=ir.IntegerType() | ir.FloatType() as a
                ) as source,
                ir.TensorType(
                    element_type=ir.IntegerType() | ir.FloatType() as b
                ) as dest,
            ):
                return a.width == b.width and shapes_agree(source, dest)
        return False
