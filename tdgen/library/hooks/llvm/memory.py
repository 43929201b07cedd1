"""Allocation, loads, stores and atomic operations."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Self

from generated import llvm
from tdgen import ir
from tdgen.library.support.atomics import access_effects, verify_ordering

from .exported_predicates import (
    is_compatible_floating_point_type,
    is_compatible_vector_type,
    is_loadable_type,
)
from .keywords import _parse_flag
from .layouts import _pointer_width

__all__ = ["verify_pointee"]


class AllocaOp(llvm.AllocaOp):
    SHAPE = "arraySize alignment? elem_type inalloca? -> res"

    @classmethod
    @ir.syntax.repeatable
    def parse(cls, parser: ir.Parser) -> Self:
        inalloca, size = _parse_flag(parser, "inalloca"), parser.parse_operand()
        parser.expect_keyword("x")
        element, written = parser.parse_type(), parser.parse_optional_attr_dict()
        parser.expect(":")
        position, type = parser.position, parser.parse_type()
        if (alignment := written.get("alignment")) is not None:
            if not isinstance(alignment, ir.IntegerAttr):
                raise parser.error("expected integer alignment", parser.op_position)
            if not alignment.value:
                del written["alignment"]
        if not (
            isinstance(type, ir.FunctionType)
            and len(type.inputs) == len(type.results) == 1
        ):
            message = "expected trailing function type with one argument and one result"
            raise parser.error(message, position)
        is_pointer = isinstance(type.results[0], llvm.LLVMPointerType)
        stored = ir.TypeAttr(element) if is_pointer else None
        return cls.create(
            [parser.resolve(size, type.inputs[0])],
            type.results,
            ir.syntax.join_attributes(
                cls, written, inalloca=inalloca, elem_type=stored
            ),
        )

    def print(self, printer: ir.Printer) -> None:
        printer.write(" inalloca " if self.inalloca else " ")
        ir.syntax.write(printer, self.array_size, " x ", self.elem_type)
        hidden = "elem_type", "inalloca", "" if self.alignment else "alignment"
        printer.print_attr_dict(self.attributes, hidden)
        printer.write(" : ")
        printer.print_functional_type(self.operand_types, self.result_types)

    @ir.self_contained
    def verify_op(self) -> None:
        type = self.elem_type
        if isinstance(type, llvm.LLVMTargetExtType) and not is_loadable_type(type):
            raise self.op_error("this target extension type cannot be used in alloca")


def _can_be_atomic(op: ir.Operation, type: ir.Type) -> bool:
    """A scalar of a whole number of bytes that is a power of two."""
    if isinstance(type, llvm.LLVMPointerType):
        width = _pointer_width(op, type)
    elif isinstance(type, ir.IntegerType):
        width = type.width
    else:
        is_float = is_compatible_floating_point_type(type)
        return is_float and not isinstance(type, ir.Float80Type)
    return width >= 8 and width.bit_count() == 1


def verify_pointee(op: ir.Operation, type: ir.Type, is_atomic: bool) -> None:
    """What `ptr` asks of a type that it loads or stores in an address space of LLVM."""
    if not is_loadable_type(type):
        raise op.plain_error(f"type must be LLVM type with size, but got '{type}'")
    if is_atomic and not _can_be_atomic(op, type):
        raise op.plain_error(f"unsupported type '{type}' for atomic access")


class AddressSpaceAttr(llvm.AddressSpaceAttr):
    SHAPE = "addressSpace"

    def verify_access(self, op: ir.Operation, type: ir.Type, is_atomic: bool) -> None:
        verify_pointee(op, type, is_atomic)


def _verify_access(op: llvm.LoadOp | llvm.StoreOp, type: ir.Type, barred: str) -> None:
    ordering = op.ordering
    if ordering and not _can_be_atomic(op, type):
        raise op.op_error(f"unsupported type '{type}' for atomic access")
    verify_ordering(op, ordering.spelling, barred, "alignment" in op.attributes)


class LoadOp(llvm.LoadOp):
    SHAPE = "addr alignment? volatile_? nontemporal? invariant? invariantGroup? ordering? syncscope? dereferenceable? access_groups? alias_scopes? noalias_scopes? tbaa? -> res"

    def verify_op(self) -> None:
        _verify_access(self, self.res.type, "release")

    def memory_effects(self) -> Sequence[ir.MemoryEffect]:
        return access_effects(ir.Effect.READ, self.addr, self.volatile_, self.ordering)


class StoreOp(llvm.StoreOp):
    SHAPE = "value addr alignment? volatile_? nontemporal? invariantGroup? ordering? syncscope? access_groups? alias_scopes? noalias_scopes? tbaa? ->"

    def verify_op(self) -> None:
        _verify_access(self, self.value.type, "acquire")

    def memory_effects(self) -> Sequence[ir.MemoryEffect]:
        return access_effects(ir.Effect.WRITE, self.addr, self.volatile_, self.ordering)


class AtomicRMWOp(llvm.AtomicRMWOp):
    SHAPE = "bin_op ptr val ordering syncscope? alignment? volatile_? access_groups? alias_scopes? noalias_scopes? tbaa? -> res"

    def verify_op(self) -> None:
        type, operation = self.val.type, self.bin_op.spelling
        if operation == "xchg":
            if not _can_be_atomic(self, type):
                raise self.op_error("unexpected LLVM IR type for 'xchg' bin_op")
        elif not operation.startswith("f"):
            if not (isinstance(type, ir.IntegerType) and type.width in (8, 16, 32, 64)):
                raise self.op_error("expected LLVM IR integer type")
        elif isinstance(type, ir.VectorType) and is_compatible_vector_type(type):
            if type.is_scalable:
                raise self.op_error("expected LLVM IR fixed vector type")
            if not is_compatible_floating_point_type(type.element_type):
                raise self.op_error(
                    "expected LLVM IR floating point type for vector element"
                )
        elif not is_compatible_floating_point_type(type):
            raise self.op_error("expected LLVM IR floating point type")
        if self.ordering < llvm.AtomicOrdering.monotonic:
            raise self.op_error("expected at least 'monotonic' ordering")


class AtomicCmpXchgOp(llvm.AtomicCmpXchgOp):
    SHAPE = "ptr cmp val success_ordering failure_ordering syncscope? alignment? weak? volatile_? access_groups? alias_scopes? noalias_scopes? tbaa? -> res"

    def verify_op(self) -> None:
        if not _can_be_atomic(self, self.val.type):
            raise self.op_error("unexpected LLVM IR type")
        weakest = min(self.success_ordering, self.failure_ordering)
        if weakest < llvm.AtomicOrdering.monotonic:
            raise self.op_error("ordering must be at least 'monotonic'")
        if self.failure_ordering.spelling in ("release", "acq_rel"):
            raise self.op_error("failure ordering cannot be 'release' or 'acq_rel'")


class FenceOp(llvm.FenceOp):
    SHAPE = "ordering syncscope? ->"

    def verify_op(self) -> None:
        if self.ordering <= llvm.AtomicOrdering.monotonic:
            raise self.op_error(
                "can be given only acquire, release, acq_rel, and seq_cst orderings"
            )


def _verify_pointers(op: ir.Operation, index: int, data: ir.Type) -> None:
    """Operand `index` must have a pointer for each element of the data."""
    pointers = op.operands[index].type
    if isinstance(pointers, ir.VectorType) and isinstance(data, ir.VectorType):
        expected = data.clone(element_type=pointers.element_type)
        if pointers is not expected:
            raise op.op_error(f"expected operand #{index + 1} type to be '{expected}'")


class masked_gather(llvm.masked_gather):
    SHAPE = "ptrs mask pass_thru* alignment -> res"

    def verify_op(self) -> None:
        _verify_pointers(self, 0, self.res.type)


class masked_scatter(llvm.masked_scatter):
    SHAPE = "value ptrs mask alignment ->"

    def verify_op(self) -> None:
        _verify_pointers(self, 1, self.value.type)
