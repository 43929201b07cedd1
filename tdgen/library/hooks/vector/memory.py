"""The loads and stores of vectors: plain, masked, scattered and compressed."""

from __future__ import annotations

from collections.abc import Sequence

from generated import vector
from tdgen import ir
from tdgen.library.support.layouts import has_unit_inner_stride, memref_type
from tdgen.library.support.shapes import shaped_type

from .types import _mask_like, _vector_type


class LoadOp(vector.LoadOp):
    SHAPE = "base indices* nontemporal? alignment? -> result"

    def verify_op(self) -> None:
        _verify_plain_access(
            self,
            _vector_type(self.result),
            "destination memref has lower rank than the result vector",
            "base memref and result vector types should match",
            "base and result element types should match",
        )


class StoreOp(vector.StoreOp):
    SHAPE = "valueToStore base indices* nontemporal? alignment? ->"

    def verify_op(self) -> None:
        _verify_plain_access(
            self,
            _vector_type(self.value_to_store),
            "source memref has lower rank than the vector to store",
            "base memref and valueToStore vector types should match",
            "base and valueToStore element type should match",
        )


class MaskedLoadOp(vector.MaskedLoadOp):
    SHAPE = "base indices* mask pass_thru alignment? -> result"

    def verify_op(self) -> None:
        _verify_base(self, self.base, self.indices, self.result)
        _verify_shapes(self, self.result, self.mask, "shape to match mask shape")
        _verify_pass_thru(self, self.pass_thru)


class MaskedStoreOp(vector.MaskedStoreOp):
    SHAPE = "base indices* mask valueToStore alignment? ->"

    def verify_op(self) -> None:
        stored = self.value_to_store
        _verify_base(self, self.base, self.indices, stored)
        _verify_shapes(self, stored, self.mask, "shape to match mask shape")


class GatherOp(vector.GatherOp):
    SHAPE = "base offsets* indices mask pass_thru alignment? -> result"

    def get_expected_mask_type(self) -> ir.Type:
        return _mask_like(self.indices)

    def verify_op(self) -> None:
        _verify_base(self, self.base, self.offsets, self.result)
        _verify_shapes(self, self.result, self.indices, "dim to match indices dim")
        _verify_shapes(self, self.result, self.mask, "dim to match mask dim")
        _verify_pass_thru(self, self.pass_thru)


class ScatterOp(vector.ScatterOp):
    SHAPE = "base offsets* indices mask valueToStore alignment? -> result?"

    def verify_op(self) -> None:
        stored = self.value_to_store
        _verify_base(self, self.base, self.offsets, stored)
        _verify_shapes(self, stored, self.indices, "dim to match indices dim")
        _verify_shapes(self, stored, self.mask, "dim to match mask dim")


class ExpandLoadOp(vector.ExpandLoadOp):
    SHAPE = "base indices* mask pass_thru alignment? -> result"

    def verify_op(self) -> None:
        _verify_base(self, self.base, self.indices, self.result)
        _verify_shapes(self, self.result, self.mask, "dim to match mask dim", dims=1)
        _verify_pass_thru(self, self.pass_thru)


class CompressStoreOp(vector.CompressStoreOp):
    SHAPE = "base indices* mask valueToStore alignment? ->"

    def verify_op(self) -> None:
        stored = self.value_to_store
        _verify_base(self, self.base, self.indices, stored)
        _verify_shapes(self, stored, self.mask, "dim to match mask dim", dims=1)


def _verify_plain_access(
    op: vector.LoadOp | vector.StoreOp,
    type: ir.VectorType,
    too_deep: str,
    other_vector: str,
    other_element: str,
) -> None:
    base = memref_type(op.base)
    is_single = not type.is_scalable and type.num_elements == 1
    if not (is_single or has_unit_inner_stride(base)):
        raise op.op_error("most minor memref dim must have unit stride")
    if base.rank < type.rank:
        raise op.op_error(too_deep)
    if isinstance(base.element_type, ir.VectorType):
        if base.element_type is not type:
            raise op.op_error(other_vector)
    elif base.element_type is not type.element_type:
        raise op.op_error(other_element)
    _verify_index_count(op, base, op.indices)


def _verify_index_count(
    op: ir.Operation, base: ir.ShapedType, indices: Sequence[ir.Value]
) -> None:
    if base.has_rank and len(indices) != base.rank:
        raise op.op_error(f"requires {base.rank} indices")


def _role(op: ir.Operation, moved: ir.Value) -> str:
    return "result" if moved.defining_op is op else "valueToStore"


def _verify_base(
    op: ir.Operation, base: ir.Value, indices: Sequence[ir.Value], moved: ir.Value
) -> None:
    type = shaped_type(base, ir.ShapedType)
    if not type.has_rank:
        raise op.op_error("requires base to be a memref or ranked tensor type")
    if type.element_type is not _vector_type(moved).element_type:
        raise op.op_error(f"base and {_role(op, moved)} element type should match")
    _verify_index_count(op, type, indices)


def _verify_shapes(
    op: ir.Operation,
    moved: ir.Value,
    other: ir.Value,
    expected: str,
    dims: int | None = None,
) -> None:
    if _vector_type(moved).shape[:dims] != _vector_type(other).shape[:dims]:
        raise op.op_error(f"expected {_role(op, moved)} {expected}")


def _verify_pass_thru(op: ir.Operation, pass_thru: ir.Value) -> None:
    if pass_thru.type is not op.results[0].type:
        raise op.op_error("expected pass_thru of same type as result type")
