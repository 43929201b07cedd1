"""The ops that give the elements of a memref another shape."""

from __future__ import annotations

from collections.abc import Sequence

from generated import memref
from tdgen import ir
from tdgen.library.support.layouts import (
    collapsed_type,
    expanded_type,
    memref_type,
)
from tdgen.library.support.reshapes import CollapsesShape, ExpandsShape
from tdgen.library.support.shapes import (
    collapsed_shape,
    shaped_type,
    verify_output_shape,
    verify_shape_operand,
)


class ReshapeOp(memref.ReshapeOp):
    SHAPE = "source shape -> result"

    def result_names(self) -> Sequence[str | None]:
        return ("reshape",)

    def verify_op(self) -> None:
        source = shaped_type(self.source, ir.BaseMemRefType)
        result = shaped_type(self.result, ir.BaseMemRefType)
        if source.element_type != result.element_type:
            raise self.op_error(
                "element types of source and destination memref types should be the same"
            )
        for name, type in ("source", source), ("result", result):
            if isinstance(type, ir.MemRefType) and not type.has_identity_layout:
                raise self.op_error(
                    f"{name} memref type should have identity affine map"
                )
        verify_shape_operand(self, self.shape, "memref")


class ExpandShapeOp(memref.ExpandShapeOp, ExpandsShape):
    SHAPE = "src reassociation output_shape* static_output_shape -> result"

    def result_names(self) -> Sequence[str | None]:
        return ("expand_shape",)

    def infer_result_types(self) -> Sequence[ir.Type]:
        source, shape = memref_type(self.src, "src"), self.static_output_shape
        if len(collapsed_shape(shape, self.reassociation)) != source.rank:
            raise ValueError(
                f"'reassociation' needs a group for each dimension of '{source}'"
            )
        return (expanded_type(source, shape, self.reassociation),)

    def verify_op(self) -> None:
        source, result = memref_type(self.src), memref_type(self.result)
        if source.rank > result.rank:
            raise self.op_error(
                f"has source rank {source.rank} and result rank {result.rank}. "
                f"This is not an expansion ({source.rank} > {result.rank})."
            )
        groups, sizes = self.reassociation, self.static_output_shape
        _verify_memref_groups(self, source.shape, result.shape, groups)
        expected = expanded_type(source, result.shape, groups)
        if result != expected:
            raise self.op_error(
                f"expected expanded type to be '{expected}' but found '{result}'"
            )
        verify_output_shape(self, self.output_shape, sizes, "bounds")
        for dim, size in enumerate(result.shape):
            if size not in (sizes[dim], ir.DYNAMIC):
                raise self.op_error(f"invalid output shape provided at pos {dim}")


class CollapseShapeOp(memref.CollapseShapeOp, CollapsesShape):
    SHAPE = "src reassociation -> result"

    def result_names(self) -> Sequence[str | None]:
        return ("collapse_shape",)

    def infer_result_types(self) -> Sequence[ir.Type]:
        source, groups = memref_type(self.src, "src"), self.reassociation
        result = collapsed_type(source, collapsed_shape(source.shape, groups), groups)
        if result is None:
            raise ValueError(f"the groups {groups} are not contiguous in '{source}'")
        return (result,)

    def verify_op(self) -> None:
        source, result = memref_type(self.src), memref_type(self.result)
        if source.rank < result.rank:
            raise self.op_error(
                f"has source rank {source.rank} and result rank {result.rank}. "
                f"This is not a collapse ({source.rank} < {result.rank})."
            )
        groups = self.reassociation
        _verify_memref_groups(self, result.shape, source.shape, groups)
        expected = collapsed_type(source, result.shape, groups)
        if expected is None:
            raise self.op_error(
                "invalid source layout map or collapsing non-contiguous dims"
            )
        if result != expected:
            raise self.op_error(
                f"expected collapsed type to be '{expected}' but found '{result}'"
            )


def _verify_memref_groups(
    op: ir.Operation,
    collapsed: Sequence[int],
    expanded: Sequence[int],
    groups: Sequence[Sequence[int]],
) -> None:
    if len(groups) != len(collapsed):
        raise op.op_error(
            f"invalid number of reassociation groups: found {len(groups)}, "
            f"expected {len(collapsed)}"
        )
    covered = 0
    for index, (size, group) in enumerate(zip(collapsed, groups, strict=True)):
        for dim in group:
            if dim != covered:
                raise op.op_error("reassociation indices must be contiguous")
            if dim >= len(expanded):
                raise op.op_error(f"reassociation index {dim} is out of bounds")
            covered += 1
        (product,) = collapsed_shape(expanded, [group])
        if size != product and ir.DYNAMIC in (size, product):
            raise op.op_error(
                f"collapsed dim ({index}) must be dynamic if and only if reassociation "
                "group is dynamic"
            )
        if size != product:
            raise op.op_error(
                f"collapsed dim size ({size}) must equal reassociation group size "
                f"({product})"
            )
    if not groups and any(size != 1 for size in expanded):
        raise op.op_error(
            "rank 0 memrefs can only be extended/collapsed with/from ones"
        )
    if groups and covered != len(expanded):
        raise op.op_error(
            f"expanded rank ({len(expanded)}) inconsistent with number of "
            f"reassociation indices ({covered})"
        )
