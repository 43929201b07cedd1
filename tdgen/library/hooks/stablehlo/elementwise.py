"""Constants, and the elementwise ops that have a rule of their own."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Self

from generated import stablehlo
from tdgen import ir
from tdgen.library.support.hlo_types import (
    Infers,
    KeepsType,
    Tests,
    element_of,
    merged_for,
    quantized,
    ranked,
    real_like,
)
from tdgen.library.support.shapes import joined, sizes_agree

from .quantization import _verify_quantized_sum


class ConstantOp(stablehlo.ConstantOp):
    SHAPE = "value -> output"

    @ir.self_contained
    def infer_result_types(self) -> Sequence[ir.Type]:
        return (self.value.type,)

    @ir.self_contained
    def is_compatible_return_types(
        self, inferred: Sequence[ir.Type], actual: Sequence[Any]
    ) -> bool:
        """A quantized constant is written as its storage."""
        type = actual[0]
        if found := quantized(element_of(type)):
            type = type.clone(element_type=found.storage_type)
        return inferred[0] is type

    def fold(self, operands: Sequence[ir.Attribute | None]) -> ir.FoldResult:
        return self.attributes.get("value")

    def result_names(self) -> Sequence[str | None]:
        is_integer = isinstance(element_of(self.result.type), ir.IntegerType)
        return ("c" if is_integer else "cst",)

    @classmethod
    @ir.syntax.repeatable
    def parse(cls, parser: ir.Parser) -> Self:
        if not parser.accept("("):
            written = parser.parse_optional_attr_dict()
            value = parser.parse_attribute_of(ir.ElementsAttr)
            attributes = ir.syntax.join_attributes(cls, written, value=value)
            return cls.create((), (value.type,), attributes)
        parser.expect(")")
        inherent = {}
        if parser.accept("<"):
            inherent = parser.parse_optional_attr_dict()
            parser.expect(">")
        written = parser.parse_optional_attr_dict()
        for token in ":", "(", ")", "->":
            parser.expect(token)
        stored = inherent.get("value")
        attributes = ir.syntax.join_attributes(cls, written, value=stored)
        return cls.create((), (parser.parse_type(),), attributes)

    def print(self, printer: ir.Printer) -> None:
        value = self.value
        if value.type is not self.result.type:
            printer.print_generic_parts(self)
            return
        printer.print_attr_dict(self.attributes, ("value",))
        printer.write(" ")
        printer.print_attribute(value)


class AddOp(KeepsType, stablehlo.AddOp):
    SHAPE = "lhs rhs -> result"

    @ir.self_contained
    def verify_op(self) -> None:
        lhs, rhs = self.operand_types
        if not element_of(lhs) is element_of(rhs) is element_of(self.result.type):
            _verify_quantized_sum(self)


class _GivesReal(Infers):
    @ir.self_contained
    def infer_result_types(self) -> Sequence[ir.Type]:
        return (real_like(ranked(self.operands[0])),)


class AbsOp(_GivesReal, stablehlo.AbsOp):
    SHAPE = "operand -> result"


class RealOp(_GivesReal, stablehlo.RealOp):
    SHAPE = "operand -> result"


class ImagOp(_GivesReal, stablehlo.ImagOp):
    SHAPE = "operand -> result"


class ComplexOp(Infers, stablehlo.ComplexOp):
    SHAPE = "lhs rhs -> result"

    @ir.self_contained
    def infer_result_types(self) -> Sequence[ir.Type]:
        part = ranked(self.lhs)
        return (part.clone(element_type=ir.ComplexType(part.element_type)),)


class IsFiniteOp(Tests, stablehlo.IsFiniteOp):
    SHAPE = "x -> y"


class CompareOp(Tests, stablehlo.CompareOp):
    SHAPE = "lhs rhs comparison_direction compare_type? -> _"


class SelectOp(Infers, stablehlo.SelectOp):
    SHAPE = "pred on_true on_false -> result"

    @ir.self_contained
    def infer_result_types(self) -> Sequence[ir.Type]:
        pred, first, second = map(ranked, self.operands)
        if first is not second and not (
            sizes_agree(first.shape, second.shape) and _alike(first, second)
        ):
            raise self.plain_error(
                "requires compatible types for non-predicate operands"
            )
        if pred.shape and not sizes_agree(pred.shape, first.shape):
            raise self.plain_error("requires the same shape for all operands")
        return (merged_for(self, (first, second)),)


def _alike(first: ir.Type, second: ir.Type) -> bool:
    """Whether the element types are the same, or both floats of any precision."""
    first, second = element_of(first), element_of(second)
    return first is second or (
        isinstance(first, ir.FloatType) and isinstance(second, ir.FloatType)
    )


class ClampOp(Infers, stablehlo.ClampOp):
    SHAPE = "min operand max -> result"

    @ir.self_contained
    def infer_result_types(self) -> Sequence[ir.Type]:
        type = ranked(self.operand)
        for name, limit in ("min", self.min), ("max", self.max):
            shape = ranked(limit).shape
            if shape and not sizes_agree(shape, type.shape):
                raise self.plain_error(
                    f"{name} shape [{joined(shape)}] is not scalar and is not "
                    f"compatible to operand shape [{joined(type.shape)}]"
                )
        return (type,)
