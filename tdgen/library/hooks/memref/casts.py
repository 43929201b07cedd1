"""The ops that give a memref another type, or tell about it, and keep its elements."""

from __future__ import annotations

from collections.abc import Sequence

from generated import memref
from tdgen import ir
from tdgen.library.support.layouts import (
    contiguous_like,
    memref_type,
)
from tdgen.library.support.shapes import shapes_agree, sizes_agree


class CastOp(memref.CastOp):
    SHAPE = "source -> dest"

    def result_names(self) -> Sequence[str | None]:
        return ("cast",)

    @classmethod
    def are_cast_compatible(
        cls, inputs: Sequence[ir.Type], outputs: Sequence[ir.Type]
    ) -> bool:
        match *inputs, *outputs:
            case ir.BaseMemRefType() as source, ir.BaseMemRefType() as dest:
                return (
                    (source.has_rank or dest.has_rank)
                    and source.element_type == dest.element_type
                    and source.memory_space == dest.memory_space
                    and shapes_agree(source, dest)
                    and _layouts_agree(source, dest)
                )
        return False


def _layouts_agree(source: ir.BaseMemRefType, dest: ir.BaseMemRefType) -> bool:
    if not isinstance(source, ir.MemRefType) or not isinstance(dest, ir.MemRefType):
        return True
    if source.layout == dest.layout:
        return True
    first, second = source.strides_and_offset(), dest.strides_and_offset()
    if first is None or second is None:
        return False
    return sizes_agree((*first[0], first[1]), (*second[0], second[1]))


class MemorySpaceCastOp(memref.MemorySpaceCastOp):
    SHAPE = "source -> dest"

    def result_names(self) -> Sequence[str | None]:
        return ("memspacecast",)

    def get_source_ptr(self) -> ir.Value:
        return self.source

    def get_target_ptr(self) -> ir.Value:
        return self.dest

    @classmethod
    def are_cast_compatible(
        cls, inputs: Sequence[ir.Type], outputs: Sequence[ir.Type]
    ) -> bool:
        match *inputs, *outputs:
            case ir.MemRefType() as a, ir.MemRefType() as b:
                same_elements = a.element_type == b.element_type
                return same_elements and a.shape == b.shape and a.layout == b.layout
            case ir.UnrankedMemRefType() as source, ir.UnrankedMemRefType() as dest:
                return source.element_type == dest.element_type
        return False


class AssumeAlignmentOp(memref.AssumeAlignmentOp):
    SHAPE = "memref alignment -> result"

    def result_names(self) -> Sequence[str | None]:
        return ("assume_align",)

    def verify_op(self) -> None:
        if self.alignment.bit_count() != 1:
            raise self.op_error("alignment must be power of 2")


class DistinctObjectsOp(memref.DistinctObjectsOp):
    SHAPE = "operands* -> results*"

    def infer_result_types(self) -> Sequence[ir.Type]:
        return self.operand_types

    def verify_op(self) -> None:
        if tuple(self.operand_types) != tuple(self.result_types):
            raise self.op_error("operand types and result types must match")
        if not self.operands:
            raise self.op_error("expected at least one operand")


class DimOp(memref.DimOp):
    SHAPE = "source index -> result"

    def result_names(self) -> Sequence[str | None]:
        return ("dim",)


class ExtractAlignedPointerAsIndexOp(memref.ExtractAlignedPointerAsIndexOp):
    SHAPE = "source -> aligned_pointer"

    def result_names(self) -> Sequence[str | None]:
        return ("intptr",)


class ExtractStridedMetadataOp(memref.ExtractStridedMetadataOp):
    SHAPE = "source -> base_buffer offset sizes* strides*"

    def result_names(self) -> Sequence[str | None]:
        names: list[str | None] = ["base_buffer", "offset"]
        for name in ("sizes", "strides") if self.sizes else ():
            names += [name, *[None] * (len(self.sizes) - 1)]
        return names

    def infer_result_types(self) -> Sequence[ir.Type]:
        source = memref_type(self.source)
        return contiguous_like(source, ()), *[ir.index] * (1 + 2 * source.rank)
