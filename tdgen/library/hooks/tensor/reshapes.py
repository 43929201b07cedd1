"""The ops that give the elements of tensors another shape."""

from __future__ import annotations

from collections.abc import Sequence

from generated import tensor
from tdgen import ir
from tdgen.library.support.reshapes import CollapsesShape, ExpandsShape
from tdgen.library.support.shapes import (
    collapsed_shape,
    shaped_type,
    size_sum,
    sizes_agree,
    verify_output_shape,
    verify_shape_operand,
)
from tdgen.library.support.tensors import tensor_text, tensor_type


class ReshapeOp(tensor.ReshapeOp):
    SHAPE = "source shape -> result"

    def result_names(self) -> Sequence[str | None]:
        return ("reshape",)

    def verify_op(self) -> None:
        source = shaped_type(self.source, ir.TensorType)
        result = shaped_type(self.result, ir.TensorType)
        if source.element_type != result.element_type:
            raise self.op_error(
                "element types of source and destination tensor types should be the same"
            )
        is_static = source.has_static_shape and result.has_static_shape
        if is_static and source.num_elements != result.num_elements:
            raise self.op_error(
                "source and destination tensor should have the same number of elements"
            )
        verify_shape_operand(self, self.shape, "tensor")


class ExpandShapeOp(tensor.ExpandShapeOp, ExpandsShape):
    SHAPE = "src reassociation output_shape* static_output_shape -> result"

    def get_mixed_output_shape(self) -> Sequence[int | ir.Value]:
        return ir.cpp.mixed_values(self.static_output_shape, self.output_shape)

    def result_names(self) -> Sequence[str | None]:
        return ("expanded",)

    def infer_result_types(self) -> Sequence[ir.Type]:
        element_type = tensor_type(self.src, "src").element_type
        return (ir.RankedTensorType(self.static_output_shape, element_type),)

    @ir.self_contained
    def verify_op(self) -> None:
        source, result = _reshaped_tensors(self, self.src.type, self.result.type)
        verify_output_shape(self, self.output_shape, self.static_output_shape, "dims")
        _verify_tensor_groups(self, source, result, self.reassociation)


class CollapseShapeOp(tensor.CollapseShapeOp, CollapsesShape):
    SHAPE = "src reassociation -> result"

    def result_names(self) -> Sequence[str | None]:
        return ("collapsed",)

    def infer_result_types(self) -> Sequence[ir.Type]:
        source = tensor_type(self.src, "src")
        shape = collapsed_shape(source.shape, self.reassociation)
        return (ir.RankedTensorType(shape, source.element_type),)

    @ir.self_contained
    def verify_op(self) -> None:
        if not all(self.reassociation):
            raise self.op_error("reassociation indices must not be empty")
        result, source = _reshaped_tensors(self, self.result.type, self.src.type)
        _verify_tensor_groups(self, result, source, self.reassociation)


def _reshaped_tensors(
    op: ir.Operation, collapsed: ir.Type, expanded: ir.Type
) -> tuple[ir.RankedTensorType, ir.RankedTensorType]:
    """The constraints admit unranked tensors, which MLIR takes to be of a huge rank."""
    if not isinstance(expanded, ir.RankedTensorType):
        raise op.op_error(f"expected the expanded type, '{expanded}' to have a rank")
    if not isinstance(collapsed, ir.RankedTensorType):
        raise op.op_error(_lower_rank_fault(collapsed, expanded))
    return collapsed, expanded


def _lower_rank_fault(collapsed: ir.Type, expanded: ir.Type) -> str:
    return (
        f"expected the expanded type, '{expanded}' to have a higher (or same) rank "
        f"than the collapsed type, '{collapsed}'."
    )


def _verify_tensor_groups(
    op: ir.Operation,
    collapsed: ir.RankedTensorType,
    expanded: ir.RankedTensorType,
    groups: Sequence[Sequence[int]],
) -> None:
    if expanded.rank < collapsed.rank:
        raise op.op_error(_lower_rank_fault(collapsed, expanded))
    if len(groups) != collapsed.rank:
        raise op.op_error(
            f"expected collapsed rank ({collapsed.rank}) to equal the number of "
            f"reassociation maps ({len(groups)})."
        )
    # MLIR reads the indices as unsigned numbers of 32 bits.
    groups = [[dim % 2**32 for dim in group] for group in groups]
    if groups:
        _verify_contiguous_groups(op, groups, expanded.rank)
    shape = collapsed_shape(expanded.shape, groups)
    for dim, size in enumerate(shape):
        if size == collapsed.shape[dim]:
            continue
        expected = f"static value of {size}"
        if size == ir.DYNAMIC:
            expected = (
                "dynamic since one or more of the corresponding dimensions in the "
                "expanded type is dynamic"
            )
        raise op.op_error(
            f"expected dimension {dim} of collapsed type to be {expected}"
        )
    if collapsed.element_type != expanded.element_type:
        raise op.op_error(
            f"expected collapsed type to be "
            f"{tensor_text(shape, expanded.element_type)}, but got '{collapsed}'"
        )


def _verify_contiguous_groups(
    op: ir.Operation, groups: Sequence[Sequence[int]], rank: int
) -> None:
    highest = max((dim for group in groups for dim in group), default=0)
    if (count := (highest + 1) % 2**32) != rank:
        raise op.op_error(
            "expected reassociation map #0 to have size equal to the expanded rank "
            f"({rank}), but it is  {count}."
        )
    covered = 0
    for index, group in enumerate(groups):
        start, covered = covered, covered + len(group)
        is_short = index == len(groups) - 1 and covered != rank
        if is_short or list(group) != list(range(start, covered)):
            raise op.op_error(
                f"expected reassociation map #{index} to be valid and contiguous."
            )


class ConcatOp(tensor.ConcatOp):
    SHAPE = "dim inputs* -> result"

    def __init__(
        self,
        dim: int | ir.IntegerAttr,
        inputs: ir.ValuesLike,
        *,
        result_type: ir.Type | None = None,
        results: Sequence[ir.Type] | None = None,
        loc: ir.Location | None = None,
        ip: ir.InsertionPoint | None = None,
    ) -> None:
        self.initialize(
            loc, ip, results=results, dim=dim, inputs=inputs, result=result_type
        )

    def result_names(self) -> Sequence[str | None]:
        return ("concat",)

    def infer_result_types(self) -> Sequence[ir.RankedTensorType]:
        types = [tensor_type(value, "inputs") for value in self.inputs]
        if len({type.rank for type in types}) != 1:
            raise ValueError("'inputs' must be one or more tensors of the same rank")
        if not 0 <= self.dim < types[0].rank:
            raise ValueError(f"'dim' must be a dimension of '{types[0]}'")
        columns = enumerate(zip(*(type.shape for type in types), strict=True))
        # Any static size is greater than DYNAMIC.
        shape = [size_sum(s) if dim == self.dim else max(s) for dim, s in columns]
        return (ir.RankedTensorType(shape, types[0].element_type),)

    def verify_op(self) -> None:
        types, result = list(map(tensor_type, self.inputs)), tensor_type(self.result)
        if not types:
            raise self.op_error("requires at least one input")
        if any(type.rank != result.rank for type in types):
            raise self.op_error("rank of concatenated inputs must match result rank")
        if any(type.element_type != result.element_type for type in types):
            raise self.op_error("inputs and result element type must match")
        if not 0 <= self.dim < result.rank:
            raise self.op_error("concatenation dim must be less than the tensor rank")
        for dim in range(result.rank):
            static = {type.shape[dim] for type in types} - {ir.DYNAMIC}
            if dim != self.dim and len(static) > 1:
                raise self.op_error(
                    "static concatenation size mismatch along non-concatenated "
                    f"dimension {dim}"
                )
        (inferred,) = self.infer_result_types()
        if not sizes_agree(inferred.shape, result.shape):
            raise self.op_error(
                f"result type '{result}'does not match inferred shape '{inferred}' "
                "static sizes"
            )
