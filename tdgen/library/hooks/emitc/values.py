"""The ops of emitc that make, convert and reach values."""

from __future__ import annotations

from collections.abc import Sequence

from generated import emitc
from tdgen import ir

from .exported import (
    emitc_is_pointer_wide_type,
    is_emitc_scalar,
    is_integer_index_or_opaque_type,
)


def _value_type(type: ir.Type) -> ir.Type:
    return type.value_type if isinstance(type, emitc.LValueType) else type


def _is_pointer(value: ir.Value) -> bool:
    return isinstance(value.type, emitc.PointerType)


def _is_offset(value: ir.Value) -> bool:
    return isinstance(value.type, (ir.IntegerType, emitc.OpaqueType))


def _verify_initializer(op: ir.Operation) -> None:
    value = op.attributes["value"]
    if isinstance(value, ir.StringAttr):
        raise op.op_error(
            "string attributes are not supported, use #emitc.opaque instead"
        )
    if not isinstance(value, ir.TypedAttr):
        return
    type = _value_type(op.result.type)
    is_size = value.type is ir.index and emitc_is_pointer_wide_type(type)
    if value.type is not type and not is_size:
        raise op.op_error(
            "requires attribute to either be an #emitc.opaque attribute or it's type "
            f"('{value.type}') to match the op's result type ('{type}')"
        )


class EmitCDialect(emitc.EmitCDialect):
    @classmethod
    def materialize_constant(
        cls, value: ir.Attribute, type: ir.Type, loc: ir.Location
    ) -> ir.Operation | None:
        return emitc.ConstantOp(type, value, loc=loc)


class ConstantOp(emitc.ConstantOp):
    SHAPE = "value -> _"

    def verify_op(self) -> None:
        _verify_initializer(self)
        if self.value is emitc.OpaqueAttr(""):
            raise self.op_error("value must not be empty")

    def fold(self, operands: Sequence[ir.Attribute | None]) -> ir.Attribute:
        return self.attributes["value"]


class VariableOp(emitc.VariableOp):
    SHAPE = "value -> _"

    def verify_op(self) -> None:
        _verify_initializer(self)


class LiteralOp(emitc.LiteralOp):
    SHAPE = "value -> result"

    def verify_op(self) -> None:
        if not self.value:
            raise self.op_error("value must not be empty")


class AddressOfOp(emitc.AddressOfOp):
    SHAPE = "reference -> result"

    def verify_op(self) -> None:
        """The op's trait has already compared the types."""


class DereferenceOp(emitc.DereferenceOp):
    SHAPE = "pointer -> result"

    def verify_op(self) -> None:
        # The op's trait is undecided if no lvalue can hold the pointee.
        if self.pointer.type is not emitc.PointerType(_value_type(self.result.type)):
            raise self.op_error(
                "failed to verify that input and result reference the same type"
            )


class AddOp(emitc.AddOp):
    SHAPE = "lhs rhs -> _"

    def verify_op(self) -> None:
        others = [value for value in self.operands if not _is_pointer(value)]
        if not others:
            raise self.op_error("requires that at most one operand is a pointer")
        if len(others) == 1 and not _is_offset(others[0]):
            raise self.op_error(
                "requires that one operand is an integer or of opaque type if the "
                "other is a pointer"
            )


class SubOp(emitc.SubOp):
    SHAPE = "lhs rhs -> _"

    def verify_op(self) -> None:
        if not _is_pointer(self.rhs):
            if _is_pointer(self.lhs) and not _is_offset(self.rhs):
                raise self.op_error(
                    "requires that rhs is an integer, pointer or of opaque type if lhs "
                    "is a pointer"
                )
        elif not _is_pointer(self.lhs):
            raise self.op_error("rhs can only be a pointer if lhs is a pointer")
        elif not (_is_offset(self.result) or self.result.type is emitc.PtrDiffTType()):
            raise self.op_error(
                "requires that the result is an integer, ptrdiff_t or of opaque type "
                "if lhs and rhs are pointers"
            )


class ApplyOp(emitc.ApplyOp):
    SHAPE = "applicableOperator operand -> result"

    def verify_op(self) -> None:
        operator = self.applicable_operator
        if operator not in ("&", "*"):
            fault = "is illegal" if operator else "must not be empty"
            raise self.op_error(f"applicable operator {fault}")
        if operator == "&" and not isinstance(self.operand.type, emitc.LValueType):
            raise self.op_error("operand type must be an lvalue when applying `&`")
        part = "result" if operator == "&" else "operand"
        if not _is_pointer(getattr(self, part)):
            raise self.op_error(
                f"{part} type must be a pointer when applying `{operator}`"
            )


class AssignOp(emitc.AssignOp):
    SHAPE = "var value ->"

    def verify_op(self) -> None:
        if self.var.defining_op is None:
            raise self.op_error("cannot assign to block argument")
        if (type := _value_type(self.var.type)) is not self.value.type:
            raise self.op_error(
                f"requires value's type ('{self.value.type}') to match variable's "
                f"type ('{type}')"
            )


class CastOp(emitc.CastOp):
    SHAPE = "source -> dest"

    @classmethod
    def are_cast_compatible(
        cls, inputs: Sequence[ir.Type], outputs: Sequence[ir.Type]
    ) -> bool:
        source, target = inputs[0], outputs[0]
        if isinstance(source, emitc.ArrayType):
            decays = len(source.shape) == 1 and source.shape[0] > 0
            return decays and target is emitc.PointerType(source.element_type)
        return all(
            isinstance(type, emitc.PointerType) or is_emitc_scalar(type)
            for type in (source, target)
        )


class SubscriptOp(emitc.SubscriptOp):
    SHAPE = "value indices* -> result"

    def verify_op(self) -> None:
        type, count = self.value.type, len(self.indices)
        if isinstance(type, emitc.ArrayType):
            lead, part, expected = "on array", "element", type.element_type
            if count != len(type.shape):
                raise self.op_error(
                    f"on array operand requires number of indices ({count}) to match "
                    f"the rank of the array type ({len(type.shape)})"
                )
        elif isinstance(type, emitc.PointerType):
            lead, part, expected = "on pointer", "pointee", type.pointee
            if count != 1:
                raise self.op_error(
                    f"on pointer operand requires one index operand, but got {count}"
                )
        else:
            return
        for number, index in enumerate(self.indices):
            if not is_integer_index_or_opaque_type(index.type):
                which = f" {number}" if part == "element" else ""
                raise self.op_error(
                    f"{lead} operand requires index operand{which} to be "
                    f"integer-like, but got '{index.type}'"
                )
        if (result := _value_type(self.result.type)) is not expected:
            raise self.op_error(
                f"{lead} operand requires {part} type ('{expected}') and result type "
                f"('{result}') to match"
            )
