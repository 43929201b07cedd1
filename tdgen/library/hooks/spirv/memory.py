"""The checks of variables, pointers and accesses."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from generated import spirv
from tdgen import ir

from .arithmetic import _types
from .composites import _is_composite, _part
from .structs import StructType
from .types import ArrayType, PointerType

_CASTABLE = ("Workgroup", "CrossWorkgroup", "Function")


def _constant_number(value: ir.Value) -> int | None:
    maker = value.defining_op
    number = (
        maker.attributes.get("value") if isinstance(maker, spirv.ConstantOp) else None
    )
    return (
        ir.cpp.signed(number.value, 32) if isinstance(number, ir.IntegerAttr) else None
    )


def _is_physical(type: ir.Type) -> bool:
    return (
        isinstance(type, PointerType)
        and str(type.storage_class) == "PhysicalStorageBuffer"
    )


def _verify_alignment(op: ir.Operation, prefix: str = "") -> None:
    flags = ir.syntax.raw(op, f"{prefix}memory_access")
    if flags is not None and flags.value & spirv.MemoryAccess.Aligned:
        if f"{prefix}alignment" not in op.attributes:
            raise op.op_error("missing alignment value")
    elif f"{prefix}alignment" in op.attributes:
        how = "without aligned" if flags is None else "with non-aligned"
        raise op.op_error(
            f"invalid alignment specification {how} memory access specification"
        )


class _Access(ir.Operation):
    def verify_op(self) -> None:
        pointer, value = _types(self)
        if pointer.pointee_type is not value:
            raise self.op_error("mismatch in result type and pointer type")
        _verify_alignment(self)


class LoadOp(spirv.LoadOp, _Access):
    SHAPE = "ptr memory_access? alignment? -> value"


class StoreOp(spirv.StoreOp, _Access):
    SHAPE = "ptr value memory_access? alignment? ->"


class CopyMemoryOp(spirv.CopyMemoryOp):
    SHAPE = "target source memory_access? alignment? source_memory_access? source_alignment? ->"

    def verify_op(self) -> None:
        target, source = _types(self)
        if target.pointee_type is not source.pointee_type:
            raise self.op_error("both operands must be pointers to the same type")
        _verify_alignment(self)
        _verify_alignment(self, "source_")


def _verify_chain(op: ir.Operation, indices: Sequence[ir.Value]) -> None:
    base, *_, result = _types(op)
    type, number, lead = base.pointee_type, 0, "'spirv.AccessChain'"
    for index in indices:
        if not _is_composite(type):
            raise op.plain_error(
                f"{lead} op cannot extract from non-composite type '{type}' with index {number}"
            )
        number = 0
        if isinstance(type, StructType):
            rule = "index must be an integer spirv.Constant to access element of spirv.struct"
            if (maker := index.defining_op) is None:
                raise op.plain_error(f"{lead} op {rule}")
            if (constant := _constant_number(index)) is None:
                raise op.plain_error(f"{lead} {rule}, but provided {maker.name}")
            if not 0 <= (number := constant) < type.num_elements:
                raise op.plain_error(
                    f"{lead} op index {number} out of bounds for '{type}'"
                )
        type = _part(type, number)
    if (expected := PointerType(type, base.storage_class)) is not result:
        raise op.op_error(
            f"invalid result type: expected '{expected}', but provided '{result}'"
        )


class AccessChainOp(spirv.AccessChainOp):
    SHAPE = "base_ptr indices* -> component_ptr"

    def verify_op(self) -> None:
        _verify_chain(self, self.indices)


class _PointerChain(ir.Operation):
    SHAPE = "base_ptr element indices* -> result"
    OPS: ClassVar[Mapping[str, str]] = {
        "InBoundsPtrAccessChainOp": "",
        "PtrAccessChainOp": "",
    }

    def verify_op(self) -> None:
        _verify_chain(self, self.operands[2:])


class _GenericCast(ir.Operation):
    SHAPE = "pointer -> result"
    OPS: ClassVar[Mapping[str, str]] = {
        "GenericCastToPtrOp": "",
        "GenericCastToPtrExplicitOp": "",
        "PtrCastToGenericOp": "",
    }

    def verify_op(self) -> None:
        source, result = _types(self)
        for side, type in (("pointer", source), ("result", result)):
            if self.name.endswith("ToGeneric") == (side == "result"):
                if str(type.storage_class) != "Generic":
                    raise self.plain_error(
                        f"{side} type must be of storage class Generic"
                    )
            elif str(type.storage_class) not in _CASTABLE:
                raise self.plain_error(
                    f"{side} must point to the Workgroup, CrossWorkgroup, or Function Storage Class"
                )
        if source.pointee_type is not result.pointee_type:
            raise self.op_error(
                "pointer operand's pointee type must have the same as the op result "
                f"type, but found '{source.pointee_type}' vs '{result.pointee_type}'"
            )


class VariableOp(spirv.VariableOp):
    SHAPE = "storage_class initializer? -> pointer"

    def verify_op(self) -> None:
        type: Any = self.pointer.type
        if str(self.storage_class) != "Function":
            raise self.op_error(
                "can only be used to model function-level variables. Use "
                "spirv.GlobalVariable for module-level variables."
            )
        if type.storage_class is not self.storage_class:
            raise self.op_error(
                "storage class must match result pointer's storage class"
            )
        makers = spirv.ConstantOp, spirv.ReferenceOfOp, spirv.AddressOfOp
        if not all(isinstance(value.defining_op, makers) for value in self.operands):
            raise self.op_error(
                "initializer must be the result of a constant or spirv.GlobalVariable op"
            )
        for name in ("descriptor_set", "binding", "built_in"):
            if name in self.attributes:
                raise self.op_error(
                    f"cannot have '{name}' attribute (only allowed in spirv.GlobalVariable)"
                )
        held = type.pointee_type
        if _is_physical(held.element_type if isinstance(held, ArrayType) else held):
            count = sum(
                f"{kind}_pointer" in self.attributes for kind in ("aliased", "restrict")
            )
            lead = " with physical buffer pointer must"
            if not count:
                raise self.op_error(
                    f"{lead} be decorated either 'AliasedPointer' or 'RestrictPointer'"
                )
            if count > 1:
                raise self.op_error(f"{lead} have exactly one aliasing decoration")
