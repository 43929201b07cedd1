"""The dialect of CHLO, and its constants."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from generated import chlo
from tdgen import ir
from tdgen.library.support.hlo_types import Infers, element_of
from tdgen.library.support.shapes import shaped_type


class CHLODialect(chlo.CHLODialect):
    DECLARES_ALL_TYPES = True
    DECLARES_ALL_ATTRIBUTES = True

    @classmethod
    def parse_attribute(cls, parser: Any, type: ir.Type | None) -> ir.Attribute | None:
        if (word := parser.peek_keyword()) and word not in cls.attributes:
            raise parser.error("unknown chlo attribute")
        return None

    @classmethod
    def materialize_constant(
        cls, value: ir.Attribute, type: ir.Type, loc: ir.Location
    ) -> ir.Operation | None:
        if isinstance(value, ir.ElementsAttr) and value.type is type:
            return chlo.ConstantOp(value, loc=loc)
        return None


class ConstantOp(Infers, chlo.ConstantOp):
    SHAPE = "value -> output"

    @ir.self_contained
    def infer_result_types(self) -> Sequence[ir.Type]:
        return (self.value.type,)

    def fold(self, operands: Sequence[ir.Attribute | None]) -> ir.FoldResult:
        return self.attributes.get("value")


class ConstantLikeOp(Infers, chlo.ConstantLikeOp):
    SHAPE = "value operand -> _"

    @ir.self_contained
    def infer_result_types(self) -> Sequence[ir.Type]:
        like = shaped_type(self.operand, ir.TensorType, "operand")
        return (like.clone(element_type=self.value.type),)

    @ir.self_contained
    def verify_op(self) -> None:
        if self.value.type is not element_of(self.result.type):
            raise self.op_error("value's type doesn't match element return type")

    def fold(self, operands: Sequence[ir.Attribute | None]) -> ir.FoldResult:
        type = self.result.type
        if (
            isinstance(type, ir.RankedTensorType)
            and type.has_static_shape
            and isinstance(self.value, ir.IntegerAttr | ir.FloatAttr)
        ):
            return ir.DenseElementsAttr(type, [self.value])
        return None
