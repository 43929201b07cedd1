"""The ops that give the same elements or bits another shape."""

from __future__ import annotations

from collections.abc import Sequence

from generated import vector
from tdgen import ir
from tdgen.library.support.layouts import canonical_layout, memref_type
from tdgen.library.support.shapes import is_permutation

from .types import _Dimension, _dimensions, _row_bits, _vector_of, _vector_type


class BroadcastOp(vector.BroadcastOp):
    SHAPE = "source -> vector"

    def verify_op(self) -> None:
        source, result = self.source.type, _vector_type(self.vector)
        if source is result.element_type:
            return
        if not isinstance(source, ir.VectorType):
            raise self.op_error("source type is not a vector")
        if source.rank > result.rank:
            raise self.op_error("source rank higher than destination rank")
        trailing = _dimensions(result)[result.rank - source.rank :]
        for old, new in zip(_dimensions(source), trailing, strict=True):
            if old not in (new, (1, False)):
                raise self.op_error(
                    f"dimension mismatch ({_size_text(old)} vs. {_size_text(new)})"
                )


def _size_text(dimension: _Dimension) -> str:
    size, scalable = dimension
    return f"[{size}]" if scalable else str(size)


class ShapeCastOp(vector.ShapeCastOp):
    SHAPE = "source -> result"

    def verify_op(self) -> None:
        source, result = _vector_type(self.source), _vector_type(self.result)
        if source.element_type is not result.element_type:
            raise self.op_error("has different source and result element types")
        for what, old, new in (
            ("elements", source.num_elements, result.num_elements),
            ("scalable dims", sum(source.scalable_dims), sum(result.scalable_dims)),
        ):
            if old != new:
                raise self.op_error(
                    f"has different number of {what} at source ({old}) and result "
                    f"({new})"
                )


class BitCastOp(vector.BitCastOp):
    SHAPE = "source -> result"

    def verify_op(self) -> None:
        source, result = _vector_type(self.source), _vector_type(self.result)
        for dim, size in enumerate(source.shape[:-1]):
            if size != result.shape[dim]:
                raise self.op_error(f"dimension size mismatch at: {dim}")
        if source is not result and _row_bits(self, source) != _row_bits(self, result):
            part = "minor 1-D vectors" if source.shape else "0-D vector element types"
            raise self.op_error(f"source/result bitwidth of the {part} must be equal")


class TypeCastOp(vector.TypeCastOp):
    SHAPE = "memref -> result"

    def verify_op(self) -> None:
        source, result = memref_type(self.memref), memref_type(self.result)
        if not canonical_layout(source).has_identity_layout:
            raise self.op_error("expects operand to be a memref with identity layout")
        if not result.has_identity_layout:
            raise self.op_error("expects result to be a memref with identity layout")
        if source.memory_space is not result.memory_space:
            raise self.op_error("expects result in same memory space")
        (old_shape, old), (new_shape, new) = _flattened(source), _flattened(result)
        if old is not new:
            raise self.op_error(
                "expects result and operand with same underlying scalar type: "
                f"'{result}'"
            )
        if old_shape != new_shape:
            raise self.op_error(
                f"expects concatenated result and operand shapes to be equal: '{result}'"
            )


def _flattened(type: ir.MemRefType) -> tuple[tuple[int, ...], ir.Type]:
    element = type.element_type
    inner = element.shape if isinstance(element, ir.VectorType) else ()
    return type.shape + inner, ir.element_type_or_self(element)


class TransposeOp(vector.TransposeOp):
    SHAPE = "vector permutation -> result"

    def infer_result_types(self) -> Sequence[ir.Type]:
        source, order = _vector_type(self.vector, "vector"), self.permutation
        if not is_permutation(order, source.rank):
            raise ValueError(f"'permutation' must reorder {source.rank} dimensions")
        dimensions = _dimensions(source)
        return (_vector_of([dimensions[dim] for dim in order], source.element_type),)

    def verify_op(self) -> None:
        source, result = _vector_type(self.vector), _vector_type(self.result)
        order = self.permutation
        if source.rank != result.rank:
            raise self.op_error(f"vector result rank mismatch: {result.rank}")
        if len(order) != result.rank:
            raise self.op_error(f"transposition length mismatch: {len(order)}")
        for place, dim in enumerate(order):
            if not 0 <= dim < result.rank:
                raise self.op_error(f"transposition index out of range: {dim}")
            if dim in order[:place]:
                raise self.op_error(f"duplicate position index: {dim}")
            if result.shape[place] != source.shape[dim]:
                raise self.op_error(f"dimension size mismatch at: {dim}")


class VectorScaleOp(vector.VectorScaleOp):
    SHAPE = "-> res"

    def result_names(self) -> Sequence[str | None]:
        return ("vscale",)
