"""The ops that combine the elements of a vector, and the outer product."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Self

from generated import vector
from tdgen import ir
from tdgen.library.support.instances import require_instance
from tdgen.library.support.reductions import can_combine

from .types import (
    _dimensions,
    _mask_like,
    _vector_of,
    _vector_or_element,
    _vector_type,
)


class ReductionOp(vector.ReductionOp):
    SHAPE = "kind vector acc? fastmath? -> dest"

    def get_expected_mask_type(self) -> ir.Type:
        return _mask_like(self.vector)

    def verify_op(self) -> None:
        if (rank := _vector_type(self.vector).rank) > 1:
            raise self.op_error(f"unsupported reduction rank: {rank}")
        if not can_combine(self.kind.spelling, self.dest.type):
            raise self.op_error(
                f"unsupported reduction type ''{self.dest.type}'' "
                f"for kind '{self.kind}'"
            )


class MultiDimReductionOp(vector.MultiDimReductionOp):
    SHAPE = "kind source acc reduction_dims -> dest"

    def infer_result_types(self) -> Sequence[ir.Type]:
        return (self.acc.type,)

    def get_expected_mask_type(self) -> ir.Type:
        return _mask_like(self.source)

    def verify_op(self) -> None:
        source, reduced = _vector_type(self.source), self.reduction_dims
        kept = [each for i, each in enumerate(_dimensions(source)) if i not in reduced]
        if self.dest.type is not _vector_or_element(kept, source.element_type):
            raise self.op_error(
                f"destination type '{self.dest.type}' is incompatible with source "
                f"type '{source}'"
            )


class ScanOp(vector.ScanOp):
    SHAPE = (
        "kind source initial_value reduction_dim inclusive -> dest accumulated_value"
    )

    def verify_op(self) -> None:
        source, initial = _vector_type(self.source), _vector_type(self.initial_value)
        along = self.reduction_dim
        if along >= source.rank:
            raise self.op_error(
                f"reduction dimension {along} has to be less than {source.rank}"
            )
        if initial.rank != source.rank - 1:
            raise self.op_error(
                f"initial value rank {initial.rank} has to be equal to "
                f"{source.rank - 1}"
            )
        kept = tuple(size for i, size in enumerate(source.shape) if i != along)
        if kept != initial.shape:
            raise self.op_error("incompatible input/initial value shapes")
        if not can_combine(self.kind.spelling, source.element_type):
            raise self.op_error(
                f"unsupported reduction type '{source.element_type}' "
                f"for kind '{self.kind}'"
            )


class OuterProductOp(vector.OuterProductOp):
    SHAPE = "lhs rhs acc? kind? -> _"

    def infer_result_types(self) -> Sequence[ir.Type]:
        return (_product_type(_vector_type(self.lhs, "lhs"), self.rhs.type),)

    def get_expected_mask_type(self) -> ir.Type:
        return _mask_like(self.result)

    def verify_op(self) -> None:
        if fault := self._shape_fault():
            raise self.op_error(f"expected {fault}")
        result = _vector_type(self.result)
        if self.acc is not None and self.acc.type is not result:
            raise self.op_error("expected operand #3 of same type as result type")
        if not can_combine(self.kind.spelling, result.element_type):
            raise self.op_error("unsupported outerproduct type")

    def _shape_fault(self) -> str | None:
        lhs, rhs = _vector_type(self.lhs), self.rhs.type
        result = _vector_type(self.result)
        factors = [lhs, rhs] if isinstance(rhs, ir.VectorType) else [lhs]
        for number, factor in enumerate(factors, 1):
            if factor.rank != 1:
                return f"1-d vector for operand #{number}"
        if result.rank != len(factors):
            return f"{len(factors)}-d vector result"
        for number, factor in enumerate(factors, 1):
            if factor.shape[0] != result.shape[number - 1]:
                return f"#{number} operand dim to match result dim #{number}"
        if lhs.is_scalable and not factors[-1].is_scalable:
            return "either both or only #2 operand dim to be scalable"
        return None

    @classmethod
    @ir.syntax.repeatable
    def parse(cls, parser: ir.Parser) -> Self:
        operands = parser.parse_operand_list()
        written = parser.parse_optional_attr_dict()
        parser.expect(":")
        lhs = parser.parse_type()
        parser.expect(",")
        rhs = parser.parse_type()
        if len(operands) < 2:
            raise ValueError("expected at least 2 operands")
        lhs = require_instance(
            lhs, ir.VectorType, "expected vector type for operand #1"
        )
        result = _product_type(lhs, rhs)
        values = parser.resolve_all(operands, [lhs, rhs, result][: len(operands)])
        return cls.create(values, [result], ir.syntax.join_attributes(cls, written))

    def print(self, printer: ir.Printer) -> None:
        if self.result.type is not self.infer_result_types()[0]:
            raise ir.Undecided("a result that is scalable unlike the operands")
        ir.syntax.write(printer, " ", self.operands)
        if self.acc is None:
            printer.print_attr_dict(printer.shown_attributes(self))
        else:
            printer.print_attr_dict(self.attributes)
        ir.syntax.write(printer, " : ", self.lhs.type, ", ", self.rhs.type)


def _product_type(lhs: ir.VectorType, rhs: ir.Type) -> ir.VectorType:
    columns = _dimensions(rhs)[:1] if isinstance(rhs, ir.VectorType) else []
    return _vector_of(_dimensions(lhs)[:1] + columns, lhs.element_type)
