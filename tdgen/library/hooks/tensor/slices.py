"""The ops that take slices out of a tensor and put them back."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise

from generated import tensor
from tdgen import ir
from tdgen.library.support.slices import (
    TakesSlice,
    is_rank_reduction,
    slice_parts,
    verify_slice_bounds,
)
from tdgen.library.support.tensors import (
    tensor_like,
    tensor_text,
    tensor_type,
)


class ExtractSliceOp(tensor.ExtractSliceOp, TakesSlice):
    SHAPE = "source offsets* sizes* strides* static_offsets static_sizes static_strides -> result"

    def result_names(self) -> Sequence[str | None]:
        return ("extracted_slice",)

    def infer_result_types(self) -> Sequence[ir.Type]:
        return (tensor_like(tensor_type(self.source), self.static_sizes),)

    @ir.self_contained
    def verify_op(self) -> None:
        lists = self.static_offsets, self.static_sizes, self.static_strides
        _verify_tensor_slice(self, self.source, self.result, *lists)


class _Inserts(ir.Operation):
    def __init__(
        self,
        source: ir.ValueLike,
        dest: ir.ValueLike,
        offsets: Sequence[int | ir.ValueLike],
        sizes: Sequence[int | ir.ValueLike],
        strides: Sequence[int | ir.ValueLike] | None = None,
        *,
        results: Sequence[ir.Type] | None = None,
        loc: ir.Location | None = None,
        ip: ir.InsertionPoint | None = None,
    ) -> None:
        """Strides are 1 by default."""
        parts = slice_parts(offsets, sizes, strides)
        self.initialize(loc, ip, results=results, source=source, dest=dest, **parts)


class InsertSliceOp(tensor.InsertSliceOp, _Inserts):
    SHAPE = "source dest offsets* sizes* strides* static_offsets static_sizes static_strides -> result"

    def result_names(self) -> Sequence[str | None]:
        return ("inserted_slice",)

    @ir.self_contained
    def verify_op(self) -> None:
        lists = self.static_offsets, self.static_sizes, self.static_strides
        _verify_tensor_slice(self, self.dest, self.source, *lists)


class ParallelInsertSliceOp(tensor.ParallelInsertSliceOp, _Inserts):
    SHAPE = "source dest offsets* sizes* strides* static_offsets static_sizes static_strides ->"

    def get_updated_destinations(self) -> Sequence[ir.Value]:
        # The parent asks before this op is verified, when `dest` may refuse to answer.
        sizes = self.attributes.get("operandSegmentSizes")
        start = sizes.values[0] if isinstance(sizes, ir.DenseI32ArrayAttr) else 0
        return self.operands[start : start + 1]

    def verify_op(self) -> None:
        parent = self.parent
        if not isinstance(parent, ir.InParallelOpInterface):
            found = parent.get_asm(generic=True, local_scope=True) if parent else "none"
            raise self.plain_error(
                f"expected InParallelOpInterface parent, got:\n{found}"
            )
        lists = self.static_offsets, self.static_sizes, self.static_strides
        _verify_tensor_slice(self, self.dest, self.source, *lists)


def _verify_tensor_slice(
    op: ir.Operation,
    whole_value: ir.Value,
    part_value: ir.Value,
    offsets: Sequence[int],
    sizes: Sequence[int],
    strides: Sequence[int],
) -> None:
    whole, part = tensor_type(whole_value), tensor_type(part_value)
    if part.rank > len(sizes):
        raise op.plain_error("expected rank to be smaller or equal to the other rank. ")
    if not is_rank_reduction(sizes, part.shape):
        expected = tensor_text(sizes, whole.element_type, whole.encoding)
        raise op.plain_error(
            f"expected type to be {expected} or a rank-reduced version. (size mismatch) "
        )
    if part.element_type != whole.element_type:
        raise op.plain_error(f"expected element type to be '{whole.element_type}'")
    verify_slice_bounds(op, whole.shape, offsets, sizes, strides)


class GatherOp(tensor.GatherOp):
    SHAPE = "source indices gather_dims unique? -> result"

    def __init__(
        self,
        source: ir.ValueLike,
        indices: ir.ValueLike,
        gather_dims: Sequence[int] | ir.DenseI64ArrayAttr,
        *,
        unique: bool = False,
        result_type: ir.Type | None = None,
        results: Sequence[ir.Type] | None = None,
        loc: ir.Location | None = None,
        ip: ir.InsertionPoint | None = None,
    ) -> None:
        """Give `result_type` to drop the gathered dimensions, which have size 1."""
        self.initialize(
            loc,
            ip,
            results=results,
            source=source,
            indices=indices,
            gather_dims=gather_dims,
            unique=unique,
            result=result_type,
        )

    def result_names(self) -> Sequence[str | None]:
        return ("gather",)

    def infer_result_types(self) -> Sequence[ir.Type]:
        shape, _ = _gathered_shapes(self.source, self.indices, self.gather_dims)
        return (tensor_like(tensor_type(self.source), shape),)

    def verify_op(self) -> None:
        parts = self.source, self.indices, self.gather_dims
        _verify_gather_dims(self, "gather", "source", *parts)
        _verify_gathered(self, "result", self.result, *parts)


class ScatterOp(tensor.ScatterOp):
    SHAPE = "source dest indices scatter_dims unique? -> result"

    def result_names(self) -> Sequence[str | None]:
        return ("scatter",)

    def infer_result_types(self) -> Sequence[ir.Type]:
        return (self.dest.type,)

    def verify_op(self) -> None:
        parts = self.dest, self.indices, self.scatter_dims
        _verify_gather_dims(self, "scatter", "dest", *parts)
        if not self.unique:
            raise self.op_error("requires 'unique' attribute to be set")
        _verify_gathered(self, "source", self.source, *parts)


def _gathered_shapes(
    whole: ir.Value, indices: ir.Value, dims: Sequence[int]
) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """The shape of the slices at `indices`, with `dims` and without them."""
    batch = tensor_type(indices, "indices").shape[:-1]
    sizes = list(enumerate(tensor_type(whole).shape))
    return (
        (*batch, *(1 if dim in dims else size for dim, size in sizes)),
        (*batch, *(size for dim, size in sizes if dim not in dims)),
    )


def _verify_gather_dims(
    op: ir.Operation,
    verb: str,
    name: str,
    whole: ir.Value,
    indices: ir.Value,
    dims: Sequence[int],
) -> None:
    rank = tensor_type(whole).rank
    outside = next((dim for dim in dims if not 0 <= dim < rank), None)
    if not dims:
        fault = "must be non-empty"
    elif len(dims) > rank:
        fault = f"overflow {name} rank"
    elif tensor_type(indices).shape[-1:] != (len(dims),):
        fault = "length must match the size of last dimension of indices"
    elif outside is not None:
        bound = "non-negative" if outside < 0 else f"smaller than {name} rank"
        fault = f"value must be {bound}"
    elif any(first >= second for first, second in pairwise(dims)):
        fault = "values must be strictly increasing"
    else:
        return
    raise op.op_error(f"{verb}_dims {fault}")


def _verify_gathered(
    op: ir.Operation,
    name: str,
    slices: ir.Value,
    whole: ir.Value,
    indices: ir.Value,
    dims: Sequence[int],
) -> None:
    found, type = tensor_type(slices), tensor_type(whole)
    shapes, kind = _gathered_shapes(whole, indices, dims), (
        type.element_type,
        type.encoding,
    )
    if found.shape not in shapes or (found.element_type, found.encoding) != kind:
        full, reduced = (tensor_text(shape, *kind) for shape in shapes)
        raise op.op_error(
            f"{name} type mismatch: expected {full} or its rank-reduced variant "
            f"{reduced} (got: '{found}')"
        )
