"""The ops of bufferization."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Self

from generated import bufferization
from tdgen import ir
from tdgen.library.support.shapes import shaped_type, sizes_agree, verify_dynamic_sizes


class AllocTensorOp(bufferization.AllocTensorOp):
    SHAPE = "dynamic_sizes* copy? size_hint? memory_space? -> result"

    def verify_op(self) -> None:
        if self.copy is None:
            if not isinstance(self.result.type, ir.RankedTensorType):
                raise ir.Undecided("the sizes of an unranked tensor")
            verify_dynamic_sizes(self, self.dynamic_sizes)
        elif self.dynamic_sizes:
            raise self.plain_error("dynamic sizes not needed when copying a tensor")
        elif self.copy.type is not self.result.type:
            raise self.plain_error("expected that `copy` and return type match")

    @classmethod
    @ir.syntax.repeatable
    def parse(cls, parser: ir.Parser) -> Self:
        parser.expect("(")
        sizes, copy, hint = parser.parse_operand_list(), [], []
        parser.expect(")")
        if parser.accept_keyword("copy"):
            parser.expect("(")
            copy.append(parser.parse_operand())
            parser.expect(")")
        if parser.accept_keyword("size_hint"):
            parser.expect("=")
            hint.append(parser.parse_operand())
        written = parser.parse_optional_attr_dict()
        parser.expect(":")
        type = parser.parse_type_of(ir.TensorType)
        operands = parser.resolve_all(sizes, ir.index) + parser.resolve_all(copy, type)
        operands += parser.resolve_all(hint, ir.index)
        segments = ir.syntax.sizes(sizes, copy, hint)
        attributes = ir.syntax.join_attributes(
            cls, written, operandSegmentSizes=segments
        )
        return cls.create(operands, [type], attributes)

    def print(self, printer: ir.Printer) -> None:
        ir.syntax.write(printer, "(", self.dynamic_sizes, ")")
        if self.copy is not None:
            ir.syntax.write(printer, " copy(", self.copy, ")")
        if self.size_hint is not None:
            ir.syntax.write(printer, " size_hint=", self.size_hint)
        printer.print_attr_dict(self.attributes, ("operandSegmentSizes",))
        ir.syntax.write(printer, " : ", self.result.type)


class MaterializeInDestinationOp(bufferization.MaterializeInDestinationOp):
    SHAPE = "source dest restrict? writable? -> result?"

    def __init__(
        self,
        source: ir.ValueLike,
        dest: ir.ValueLike,
        *,
        restrict: bool = False,
        writable: bool | None = None,
        result_: ir.Type | None = None,
        loc: ir.Location | None = None,
        ip: ir.InsertionPoint | None = None,
    ) -> None:
        """A tensor as `dest` gives a result, and a memref is `writable`."""
        type = ir.as_value(dest, "dest").type
        is_tensor = isinstance(type, ir.TensorType)
        self.initialize(
            loc,
            ip,
            source=source,
            dest=dest,
            restrict=restrict,
            writable=not is_tensor if writable is None else writable,
            result_=type if is_tensor and result_ is None else result_,
        )

    def get_dps_inits(self) -> Sequence[ir.Value]:
        return (self.dest,)

    def memory_effects(self) -> Sequence[ir.MemoryEffect]:
        is_buffer = isinstance(self.dest.type, ir.BaseMemRefType)
        return [(ir.Effect.WRITE, self.dest)] if is_buffer else []

    def verify_op(self) -> None:
        source = shaped_type(self.source, ir.ShapedType)
        dest = shaped_type(self.dest, ir.ShapedType)
        is_buffer = isinstance(dest, ir.BaseMemRefType)
        if isinstance(dest, ir.TensorType):
            if len(self.results) != 1:
                raise self.op_error("tensor 'dest' implies exactly one tensor result")
            if self.results[0].type is not dest:
                raise self.op_error("result and 'dest' types must match")
        elif not is_buffer:
            raise self.op_error("'dest' must be a tensor or a memref")
        elif self.results:
            raise self.op_error("memref 'dest' implies zero results")
        if self.restrict and not is_buffer:
            raise self.op_error("'restrict' is valid only for memref destinations")
        if self.writable != is_buffer:
            raise self.op_error(
                "'writable' must be specified if and only if the destination is of "
                "memref type"
            )
        ranked = source.has_rank and dest.has_rank
        if ranked and source.rank != dest.rank:
            raise self.op_error("rank mismatch between source and destination shape")
        if source.has_rank != dest.has_rank or (
            ranked and not sizes_agree(source.shape, dest.shape)
        ):
            raise self.op_error("source/destination shapes are incompatible")


class DeallocOp(bufferization.DeallocOp):
    SHAPE = "memrefs* conditions* retained* -> updatedConditions*"

    def infer_result_types(self) -> Sequence[ir.Type]:
        return [ir.i1] * len(self.retained)

    def verify_op(self) -> None:
        if len(self.memrefs) != len(self.conditions):
            raise self.op_error(
                "must have the same number of conditions as memrefs to deallocate"
            )
        if len(self.retained) != len(self.results):
            raise self.op_error(
                "must have the same number of updated conditions (results) as "
                "retained operands"
            )
