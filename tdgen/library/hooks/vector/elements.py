"""The ops that take parts out of a vector, put them in, or reorder them."""

from __future__ import annotations

from collections.abc import Sequence

from generated import vector
from tdgen import ir

from .types import _dimensions, _vector_or_element, _vector_type

_POISON = -1
_UNMATCHED_POSITIONS = (
    "mismatch between dynamic and static positions (kDynamic marker but no "
    "corresponding dynamic position) -- this can only happen due to an incorrect "
    "fold/rewrite"
)


class ExtractOp(vector.ExtractOp):
    SHAPE = "source dynamic_position* static_position -> result"

    def infer_result_types(self) -> Sequence[ir.Type]:
        source = _vector_type(self.source)
        rest = _dimensions(source)[len(self.static_position) :]
        return (_vector_or_element(rest, source.element_type),)

    def is_compatible_return_types(
        self, inferred: Sequence[ir.Type], actual: Sequence[ir.Type]
    ) -> bool:
        """A vector of one element and a scalar may stand for each other."""
        return any(
            isinstance(one, ir.VectorType)
            and one.shape == (1,)
            and one.element_type is other
            for one, other in ((inferred[0], actual[0]), (actual[0], inferred[0]))
        )

    def verify_op(self) -> None:
        _refuse_rank_zero(self, self.result, "result type")
        position, source = self.static_position, _vector_type(self.source)
        if position.count(ir.DYNAMIC) != len(self.dynamic_position):
            raise self.op_error(_UNMATCHED_POSITIONS)
        if len(position) > source.rank:
            raise self.op_error(
                "expected position attribute of rank no greater than vector rank"
            )
        _verify_position(self, position, source, "vector dimension or poison (-1)")


class InsertOp(vector.InsertOp):
    SHAPE = "valueToStore dest dynamic_position* static_position -> result"

    def verify_op(self) -> None:
        _refuse_rank_zero(self, self.value_to_store, "source operand")
        position, dest = self.static_position, _vector_type(self.dest)
        stored, left = self.value_to_store.type, dest.rank - len(position)
        fault = None
        if left < 0:
            fault = "of rank no greater than dest vector rank"
        elif not isinstance(stored, ir.VectorType):
            fault = "rank to match the dest vector rank" if left else None
        elif stored.rank != left:
            fault = "rank + source rank to match dest vector rank"
        if fault:
            raise self.op_error(f"expected position attribute {fault}")
        _verify_position(self, position, dest, "dest vector dimension")
        # MLIR ignores a surplus of values, and reads past the end if there are too few.
        if position.count(ir.DYNAMIC) > len(self.dynamic_position):
            raise self.op_error(_UNMATCHED_POSITIONS)


def _refuse_rank_zero(op: ir.Operation, value: ir.Value, role: str) -> None:
    if isinstance(value.type, ir.VectorType) and not value.type.shape:
        raise op.plain_error(f"expected a scalar instead of a 0-d vector as the {role}")


def _verify_position(
    op: ir.Operation, position: Sequence[int], type: ir.VectorType, bound: str
) -> None:
    for dim, index in enumerate(position):
        if index != ir.DYNAMIC and not _POISON <= index < type.shape[dim]:
            raise op.op_error(
                f"expected position attribute #{dim + 1} to be a non-negative integer "
                f"smaller than the corresponding {bound}"
            )


class ToElementsOp(vector.ToElementsOp):
    SHAPE = "source -> elements*"

    def infer_result_types(self) -> Sequence[ir.Type]:
        source = _vector_type(self.source)
        return [source.element_type] * source.num_elements


class ShuffleOp(vector.ShuffleOp):
    SHAPE = "v1 v2 mask -> vector"

    def infer_result_types(self) -> Sequence[ir.Type]:
        first = _vector_type(self.v1, "v1")
        shape = max(len(self.mask), 1), *first.shape[1:]
        return (ir.VectorType(shape, first.element_type),)

    def verify_op(self) -> None:
        first, second, result = (
            _vector_type(value).shape for value in (self.v1, self.v2, self.vector)
        )
        if len(first) != len(second) or len(result) != max(len(first), 1):
            raise self.op_error("rank mismatch")
        if not first[1:] == second[1:] == result[1:]:
            raise self.op_error("dimension mismatch")
        mask = self.mask
        if not mask:
            raise self.op_error("invalid mask length")
        if len(mask) != result[0]:
            raise self.op_error("mask length mismatch")
        count = first[0] + second[0] if first else 2
        for number, index in enumerate(mask, 1):
            if not _POISON <= index < count:
                raise self.op_error(f"mask index #{number} out of range")


class InsertStridedSliceOp(vector.InsertStridedSliceOp):
    SHAPE = "valueToStore dest offsets strides -> result"

    def verify_op(self) -> None:
        part, whole = _vector_type(self.value_to_store), _vector_type(self.dest)
        offsets, lead = self.offsets, whole.rank - part.rank
        if len(offsets) != whole.rank:
            raise self.op_error(
                "expected offsets of same size as destination vector rank"
            )
        if len(self.strides) != part.rank:
            raise self.op_error("expected strides of same size as source vector rank")
        if lead < 0:
            raise self.op_error(
                "expected source rank to be no greater than destination rank"
            )
        _verify_within(self, "offsets", offsets, whole, 0)
        sizes = (0,) * lead + part.shape
        _verify_ends(self, "source vector shape", sizes, whole)
        pairs = zip(_dimensions(part), _dimensions(whole)[lead:], strict=True)
        for dim, ((size, scalable), (bound, is_bound_scalable)) in enumerate(pairs):
            if scalable != is_bound_scalable:
                raise self.op_error(
                    f"mismatching scalable flags (at source vector idx={dim})"
                )
            if scalable:
                _verify_whole(self, dim, size, bound)


class ExtractStridedSliceOp(vector.ExtractStridedSliceOp):
    SHAPE = "source offsets sizes strides -> _"

    def infer_result_types(self) -> Sequence[ir.Type]:
        source, sizes = _vector_type(self.source), self.sizes
        return (source.clone([*sizes, *source.shape[len(sizes) :]]),)

    def verify_op(self) -> None:
        source, offsets, sizes = _vector_type(self.source), self.offsets, self.sizes
        if not len(offsets) == len(sizes) == len(self.strides):
            raise self.op_error(
                "expected offsets, sizes and strides attributes of same size"
            )
        if len(offsets) > source.rank:
            raise self.op_error(
                "expected offsets attribute of rank no greater than vector rank"
            )
        _verify_within(self, "offsets", offsets, source, 0)
        _verify_within(self, "sizes", sizes, source, 1)
        _verify_ends(self, "sizes", sizes, source)
        (expected,) = self.infer_result_types()
        if self.result.type is not expected:
            raise self.op_error(f"expected result type to be '{expected}'")
        for dim, size in enumerate(sizes):
            if source.scalable_dims[dim]:
                _verify_whole(self, dim, size, source.shape[dim])


def _verify_within(
    op: ir.Operation, name: str, numbers: Sequence[int], type: ir.VectorType, low: int
) -> None:
    """Offsets count from 0 and sizes from 1, which is `low`."""
    for dim, number in enumerate(numbers):
        end = type.shape[dim] + low
        if not low <= number < end:
            raise op.op_error(
                f"expected {name} dimension {dim} to be confined to [{low}, {end})"
            )


def _verify_ends(
    op: vector.InsertStridedSliceOp | vector.ExtractStridedSliceOp,
    name: str,
    sizes: Sequence[int],
    type: ir.VectorType,
) -> None:
    if any(stride != 1 for stride in op.strides):
        raise op.op_error("expected strides to be confined to [1, 2)")
    for dim, offset in enumerate(op.offsets):
        if offset + sizes[dim] > type.shape[dim]:
            raise op.op_error(
                f"expected sum(offsets, {name}) dimension {dim} to be confined to "
                f"[1, {type.shape[dim] + 1})"
            )


def _verify_whole(op: ir.Operation, dim: int, size: int, bound: int) -> None:
    """A scalable dimension can't be sliced."""
    if size != bound:
        raise op.op_error(
            f"expected size at idx={dim} to match the corresponding base size from "
            f"the input vector ({size} vs {bound})"
        )
