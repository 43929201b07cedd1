"""Loads, stores, casts and arithmetic of pointers."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from generated import ptr
from tdgen import ir
from tdgen.library.support.atomics import access_effects, verify_ordering


def _memory_space(type: Any) -> Any:
    if not hasattr(type, "memory_space"):
        raise ir.Undecided(f"the memory space of '{type}'")
    return type.memory_space


def _verify_access(
    op: Any, pointer: ir.Value, value: ir.Value, barred: str = ""
) -> None:
    """A memory space says what it can hold with the method `verify_access`."""
    type = pointer.type
    space = _memory_space(
        type.element_type if isinstance(type, ir.ShapedType) else type
    )
    if not hasattr(space, "verify_access"):
        hook = f"{space.__class__.__name__}.verify_access(self, op, type, is_atomic)"
        raise ir.Undecided(f"what can be loaded and stored in {space}", hook)
    space.verify_access(op, value.type, bool(barred and op.ordering))
    alignment = [number.value for number in op.attributes.get("alignment", ())]
    if alignment and alignment[0] <= 0:
        raise op.plain_error("alignment must be positive")
    if alignment and alignment[0].bit_count() != 1:
        raise op.plain_error("alignment must be a power of 2")
    if barred:
        verify_ordering(op, op.ordering.spelling, barred, bool(alignment))


class LoadOp(ptr.LoadOp):
    SHAPE = "ptr alignment? volatile_? nontemporal? invariant? invariantGroup? ordering? syncscope? -> value"

    def verify_op(self) -> None:
        _verify_access(self, self.ptr, self.value, barred="release")

    def memory_effects(self) -> Sequence[ir.MemoryEffect]:
        return access_effects(ir.Effect.READ, self.ptr, self.volatile_, self.ordering)


class StoreOp(ptr.StoreOp):
    SHAPE = "value ptr alignment? volatile_? nontemporal? invariantGroup? ordering? syncscope? ->"

    def verify_op(self) -> None:
        _verify_access(self, self.ptr, self.value, barred="acquire")

    def memory_effects(self) -> Sequence[ir.MemoryEffect]:
        return access_effects(ir.Effect.WRITE, self.ptr, self.volatile_, self.ordering)


class MaskedLoadOp(ptr.MaskedLoadOp):
    SHAPE = "ptr mask passthrough alignment? -> result"

    def verify_op(self) -> None:
        _verify_access(self, self.ptr, self.result)

    def memory_effects(self) -> Sequence[ir.MemoryEffect]:
        return ((ir.Effect.READ, self.ptr),)


class MaskedStoreOp(ptr.MaskedStoreOp):
    SHAPE = "value ptr mask alignment? ->"

    def verify_op(self) -> None:
        _verify_access(self, self.ptr, self.value)

    def memory_effects(self) -> Sequence[ir.MemoryEffect]:
        return ((ir.Effect.WRITE, self.ptr),)


class GatherOp(ptr.GatherOp):
    SHAPE = "ptrs mask passthrough alignment? -> result"

    def verify_op(self) -> None:
        _verify_access(self, self.ptrs, self.result)

    def memory_effects(self) -> Sequence[ir.MemoryEffect]:
        return ((ir.Effect.READ, self.ptrs),)


class ScatterOp(ptr.ScatterOp):
    SHAPE = "value ptrs mask alignment? ->"

    def verify_op(self) -> None:
        _verify_access(self, self.ptrs, self.value)

    def memory_effects(self) -> Sequence[ir.MemoryEffect]:
        return ((ir.Effect.WRITE, self.ptrs),)


class ConstantOp(ptr.ConstantOp):
    SHAPE = "value -> result"

    def fold(self, operands: Sequence[ir.Attribute | None]) -> ir.Attribute:
        return self.attributes["value"]


def _verify_same_space(cast: ir.Operation) -> None:
    if _memory_space(cast.operands[0].type) is not _memory_space(cast.result.type):
        raise cast.plain_error(
            "expected the input and output to have the same memory space"
        )


class FromPtrOp(ptr.FromPtrOp):
    SHAPE = "ptr metadata? -> result"

    def verify_op(self) -> None:
        if isinstance(self.result.type, ptr.PtrType):
            raise self.plain_error("the result type cannot be `!ptr.ptr`")
        _verify_same_space(self)

    def fold(self, operands: Sequence[ir.Attribute | None]) -> ir.Value | None:
        """The pointer and the metadata of one value make that value."""
        cast = self.ptr.defining_op
        query = None if self.metadata is None else self.metadata.defining_op
        if (
            isinstance(cast, ptr.ToPtrOp)
            and isinstance(query, ptr.GetMetadataOp)
            and cast.ptr is query.ptr
            and cast.ptr.type is self.result.type
        ):
            return cast.ptr
        return None


class ToPtrOp(ptr.ToPtrOp):
    SHAPE = "ptr -> result"

    def verify_op(self) -> None:
        if isinstance(self.ptr.type, ptr.PtrType):
            raise self.plain_error("the input value cannot be of type `!ptr.ptr`")
        _verify_same_space(self)

    def fold(self, operands: Sequence[ir.Attribute | None]) -> ir.Value | None:
        cast = self.ptr.defining_op
        return cast.ptr if isinstance(cast, ptr.FromPtrOp) else None


class PtrAddOp(ptr.PtrAddOp):
    SHAPE = "base offset flags? -> result"

    def infer_result_types(self) -> Sequence[ir.Type]:
        base, offset = self.base.type, self.offset.type
        if not isinstance(offset, ir.ShapedType):
            return [base]
        if not isinstance(base, ir.ShapedType):
            return [offset.clone(element_type=base)]
        if base.shape != offset.shape:
            raise self.plain_error("shapes of base and offset must match")
        if type(base) is not type(offset):
            raise self.plain_error("the shaped containers type must match")
        return [base]

    def fold(self, operands: Sequence[ir.Attribute | None]) -> ir.Value | None:
        offset = operands[1]
        is_zero = isinstance(offset, ir.IntegerAttr) and not offset.value
        return self.base if is_zero else None


class PtrDiffOp(ptr.PtrDiffOp):
    SHAPE = "lhs rhs flags? -> result"

    def verify_op(self) -> None:
        pointers, result = self.lhs.type, self.result.type
        is_shaped = isinstance(pointers, ir.ShapedType)
        if is_shaped and type(pointers) is not type(result):
            raise self.plain_error(
                "expected the result to have the same container type as the operands "
                "when operands are shaped"
            )
