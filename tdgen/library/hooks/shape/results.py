"""The result types of the `shape` ops, which must be able to carry an error on."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Self

from generated import shape
from tdgen import ir
from tdgen.library.support.shapes import shapes_agree


def _extents(count: int) -> Sequence[ir.Type]:
    return (ir.RankedTensorType([count], ir.index),)


def _is_number(type: ir.Type) -> bool:
    return isinstance(type, shape.SizeType | ir.IndexType)


def _may_hold_error(type: ir.Type) -> bool:
    return isinstance(type, shape.SizeType | shape.ShapeType | shape.ValueShapeType)


def _verify_propagation(op: ir.Operation, wanted: Any) -> None:
    if not isinstance(op.results[0].type, wanted) and any(
        map(_may_hold_error, op.operand_types)
    ):
        raise op.op_error(
            "if at least one of the operands can hold error values then the result "
            f"must be of type `{wanted.MNEMONIC}` to propagate them"
        )


class _Number(ir.Operation):
    """An op whose result is a size or an index."""

    TAKES_RESULT_TYPES = True

    def infer_result_types(self) -> Sequence[ir.Type]:
        is_size = any(map(_may_hold_error, self.operand_types))
        return (shape.SizeType() if is_size else ir.index,)

    def is_compatible_return_types(
        self, inferred: Sequence[ir.Type], actual: Sequence[ir.Type]
    ) -> bool:
        return all(map(_is_number, (*inferred, *actual)))


class _Arithmetic(_Number):
    SHAPE = "lhs rhs -> result"
    OPS: ClassVar[Mapping[str, str]] = {
        "AddOp": "",
        "DivOp": "",
        "MulOp": "",
    }

    def verify_op(self) -> None:
        _verify_propagation(self, shape.SizeType)


class RankOp(shape.RankOp, _Arithmetic):
    SHAPE = "shape -> rank"


class NumElementsOp(shape.NumElementsOp, _Arithmetic):
    SHAPE = "shape -> result"


class GetExtentOp(shape.GetExtentOp, _Arithmetic):
    SHAPE = "shape dim -> extent"


class DimOp(shape.DimOp, _Number):
    SHAPE = "value index -> extent"


class _Extremum(ir.Operation):
    SHAPE = "lhs rhs -> result"
    OPS: ClassVar[Mapping[str, str]] = {
        "MaxOp": "",
        "MinOp": "",
    }
    TAKES_RESULT_TYPES = True

    def infer_result_types(self) -> Sequence[ir.Type]:
        lhs, rhs = self.operand_types
        return (lhs if lhs is rhs else shape.SizeType(),)

    def is_compatible_return_types(
        self, inferred: Sequence[ir.Type], actual: Sequence[ir.Type]
    ) -> bool:
        return inferred[0] is actual[0] and _may_hold_error(actual[0])


class _ShapeOrSize(ir.Operation):
    TAKES_RESULT_TYPES = True

    def is_compatible_return_types(
        self, inferred: Sequence[Any], actual: Sequence[Any]
    ) -> bool:
        (a,), (b,) = inferred, actual
        if isinstance(a, ir.ShapedType) and isinstance(b, ir.ShapedType):
            return shapes_agree(a, b)
        return _is_number(a) == _is_number(b)


class MeetOp(shape.MeetOp, _ShapeOrSize):
    SHAPE = "arg0 arg1 error? -> result"

    def infer_result_types(self) -> Sequence[ir.Type]:
        a: Any = self.arg0.type
        b: Any = self.arg1.type
        if a is ir.index and isinstance(b, ir.ShapedType) and b.num_dynamic_dims:
            return (b,)  # MLIR lets this one mixture pass.
        if _is_number(a) != _is_number(b):
            raise self.plain_error("requires all sizes or shapes")
        if a is b or _may_hold_error(a):
            return (a,)
        if _may_hold_error(b) or b.num_dynamic_dims:
            return (b,)
        if not shapes_agree(a, b):
            raise self.plain_error("unequal shape cardinality")
        return (a if a.num_dynamic_dims else b,)


class ShapeOfOp(shape.ShapeOfOp, _ShapeOrSize):
    SHAPE = "arg -> result"

    def infer_result_types(self) -> Sequence[ir.Type]:
        type = self.arg.type
        if not isinstance(type, ir.ShapedType):
            return (shape.ShapeType(),)
        return _extents(type.rank if type.has_rank else ir.DYNAMIC)

    def verify_op(self) -> None:
        _verify_propagation(self, shape.ShapeType)


class BroadcastOp(shape.BroadcastOp):
    SHAPE = "shapes* error? -> result"

    def verify_op(self) -> None:
        _verify_propagation(self, shape.ShapeType)


class ToExtentTensorOp(shape.ToExtentTensorOp):
    SHAPE = "input -> result"

    @classmethod
    def are_cast_compatible(
        cls, inputs: Sequence[ir.Type], outputs: Sequence[ir.Type]
    ) -> bool:
        """The constraints of the operand and the result leave nothing to refuse."""
        return len(inputs) == len(outputs) == 1


class SizeToIndexOp(shape.SizeToIndexOp):
    SHAPE = "arg -> result"

    @classmethod
    def are_cast_compatible(
        cls, inputs: Sequence[ir.Type], outputs: Sequence[ir.Type]
    ) -> bool:
        return len(inputs) == 1 and _is_number(inputs[0]) and [*outputs] == [ir.index]


class ConstShapeOp(shape.ConstShapeOp):
    SHAPE = "shape -> result"

    TAKES_RESULT_TYPES = True

    def infer_result_types(self) -> Sequence[ir.Type]:
        extents: Any = self.attributes["shape"]
        return _extents(extents.num_elements)

    def is_compatible_return_types(
        self, inferred: Sequence[ir.Type], actual: Sequence[ir.Type]
    ) -> bool:
        return inferred[0] is actual[0] or isinstance(actual[0], shape.ShapeType)

    def fold(self, operands: Sequence[ir.Attribute | None]) -> ir.FoldResult:
        return self.attributes.get("shape")

    @classmethod
    @ir.syntax.repeatable
    def parse(cls, parser: ir.Parser) -> Self:
        written, position = parser.parse_optional_attr_dict(), parser.position
        items: Sequence[Any] = list(parser.parse_attribute_of(ir.ArrayAttr))
        if not all(isinstance(item, ir.IntegerAttr) for item in items):
            raise parser.error("expected a list of integers", position)
        type = ir.RankedTensorType([len(items)], ir.index)
        extents = ir.DenseElementsAttr(type, [int(item.value) for item in items])
        parser.expect(":")
        attributes = ir.syntax.join_attributes(cls, written, shape=extents)
        return cls.create([], [parser.parse_type()], attributes)

    def print(self, printer: ir.Printer) -> None:
        extents: Any = self.attributes["shape"]
        if extents.type is not self.infer_result_types()[0]:
            raise ir.Undecided("the syntax of extents that are no list")
        printer.write(" ")
        printer.print_attr_dict(self.attributes, ("shape",))
        listed = ", ".join(map(str, extents.values))
        ir.syntax.write(printer, f"[{listed}] : ", self.result.type)


class ConstSizeOp(shape.ConstSizeOp):
    SHAPE = "value -> result"

    def fold(self, operands: Sequence[ir.Attribute | None]) -> ir.FoldResult:
        return self.attributes.get("value")

    def result_names(self) -> Sequence[str | None]:
        return (f"c{self.value}",)


class ConstWitnessOp(shape.ConstWitnessOp):
    SHAPE = "passing -> result"

    def fold(self, operands: Sequence[ir.Attribute | None]) -> ir.FoldResult:
        return self.attributes.get("passing")
