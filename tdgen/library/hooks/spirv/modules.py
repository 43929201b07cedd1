"""The checks of modules, of what they declare, and of constants."""

from __future__ import annotations

from typing import Any

from generated import spirv
from tdgen import ir

from .composites import _is_composite, _is_scalar, _part, _part_count
from .shaped_types import CooperativeMatrixType
from .types import ArrayType, PointerType


def _verify_constant(op: ir.Operation, value: ir.Attribute, type: ir.Type) -> None:
    if isinstance(type, CooperativeMatrixType):
        dense = value if isinstance(value, ir.DenseElementsAttr) else None
        if dense is None or not dense.is_splat:
            raise op.op_error(
                "expected a splat dense attribute for cooperative matrix constant, but "
                f"found {'<<NULL ATTRIBUTE>>' if dense is None else dense}"
            )
    if isinstance(value, ir.ArrayAttr):
        if not isinstance(type, ArrayType):
            raise op.op_error("must have spirv.array result type for array value")
        for element in value:
            _verify_constant(op, element, type.element_type)
    elif isinstance(value, ir.IntegerAttr | ir.FloatAttr):
        if value.type is not type:
            raise op.op_error(
                f"result type ('{type}') does not match value type ('{value.type}')"
            )
    elif not isinstance(value, ir.DenseIntOrFPElementsAttr | ir.SparseElementsAttr):
        raise op.op_error(f"cannot have attribute: {value}")
    elif value.type is not type:
        _verify_flattened(op, value.type, type)


def _verify_flattened(op: ir.Operation, shaped: Any, type: ir.Type) -> None:
    """Elements can stand for nested arrays."""
    if not isinstance(type, ArrayType):
        raise op.op_error(
            f"result or element type ('{type}') does not match value type "
            f"('{shaped}'), must be the same or spirv.array"
        )
    count = 1
    while isinstance(type, ArrayType):
        count, type = count * type.num_elements, type.element_type
    if not isinstance(type, ir.IntegerType | ir.FloatType):
        raise op.op_error("only support nested array result type")
    for what, mine, given in (
        ("element type", f"'{type}'", f"'{shaped.element_type}'"),
        ("number of elements", count, shaped.num_elements),
    ):
        if mine != given:
            raise op.op_error(
                f"result {what} ({mine}) does not match value {what} ({given})"
            )


class ConstantOp(spirv.ConstantOp):
    SHAPE = "value -> constant"

    def verify_op(self) -> None:
        _verify_constant(self, self.attributes["value"], self.constant.type)


def _declared_type(op: ir.Operation | None) -> ir.Type | None:
    """That of a variable or a specialization constant. Its own checks may come later."""
    entry = (
        None
        if op is None
        else op.attributes.get(
            "default_value" if isinstance(op, spirv.SpecConstantOp) else "type"
        )
    )
    if isinstance(entry, ir.TypeAttr):
        return entry.value
    return entry.type if isinstance(entry, ir.TypedAttr) else None


class AddressOfOp(spirv.AddressOfOp):
    SHAPE = "variable -> pointer"

    def verify_op(self) -> None:
        variable = ir.lookup_symbol(self, self.variable)
        if not isinstance(variable, spirv.GlobalVariableOp):
            raise self.op_error("expected spirv.GlobalVariable symbol")
        if _declared_type(variable) is not self.pointer.type:
            raise self.op_error(
                "result type mismatch with the referenced global variable's type"
            )


def _spec_constant(op: ir.Operation, name: str) -> ir.Operation | None:
    found = ir.lookup_symbol(op, name)
    return (
        found
        if isinstance(found, spirv.SpecConstantOp | spirv.SpecConstantCompositeOp)
        else None
    )


class ReferenceOfOp(spirv.ReferenceOfOp):
    SHAPE = "spec_const -> reference"

    def verify_op(self) -> None:
        if (constant := _spec_constant(self, self.spec_const)) is None:
            raise self.op_error(
                "expected spirv.SpecConstant or spirv.SpecConstantComposite symbol"
            )
        if _declared_type(constant) is not self.reference.type:
            raise self.op_error(
                "result type mismatch with the referenced specialization constant's type"
            )


class GlobalVariableOp(spirv.GlobalVariableOp):
    SHAPE = "type sym_name initializer? location? binding? descriptor_set? built_in? linkage_attributes? ->"

    def verify_op(self) -> None:
        if not isinstance(self.type, PointerType):
            raise self.op_error("result must be of a !spv.ptr type")
        if (storage := str(self.type.storage_class)) in ("Generic", "Function"):
            raise self.op_error(f"storage class cannot be '{storage}'")
        if self.initializer is not None and not _spec_constant(self, self.initializer):
            raise self.op_error(
                "initializer must be result of a spirv.SpecConstant or spirv.SpecConstantCompositeOp op"
            )


class SpecConstantOp(spirv.SpecConstantOp):
    SHAPE = "sym_name default_value ->"

    def verify_op(self) -> None:
        number, value = self.attributes.get("spec_id"), self.attributes["default_value"]
        if isinstance(number, ir.IntegerAttr) and number.value < 0:
            raise self.op_error("SpecId cannot be negative")
        if not isinstance(value, ir.IntegerAttr | ir.FloatAttr):
            raise self.op_error(
                "default value can only be a bool, integer, or float scalar"
            )
        if not _is_scalar(value.type):
            raise self.op_error("default value bitwidth disallowed")


class SpecConstantCompositeOp(spirv.SpecConstantCompositeOp):
    SHAPE = "type sym_name constituents ->"

    def verify_op(self) -> None:
        type, names = self.type, ir.syntax.raw(self, "constituents")
        if not _is_composite(type):
            raise self.plain_error(
                f"result type must be a composite type, but provided '{type}'"
            )
        if (count := _part_count(type)) is None:
            raise self.plain_error(f"unsupported composite type  '{type}'")
        if count != len(names):
            raise self.plain_error(
                f"has incorrect number of operands: expected {count}, but provided {len(names)}"
            )
        for index, name in enumerate(names):
            if not isinstance(
                part := ir.lookup_symbol(self, name), spirv.SpecConstantOp
            ):
                raise ir.Undecided(
                    f"the constituent {name}, which is no spirv.SpecConstant"
                )
            if (found := _declared_type(part)) is not (expected := _part(type, index)):
                raise self.plain_error(
                    f"has incorrect types of operands: expected '{expected}', but provided '{found}'"
                )


class EntryPointOp(spirv.EntryPointOp):
    SHAPE = "execution_model fn interface ->"

    def verify_op(self) -> None:
        """Its module checks it."""


def _verify_entry_point(op: spirv.EntryPointOp) -> None:
    if not isinstance(ir.lookup_symbol(op, op.fn), spirv.FuncOp):
        raise op.plain_error(f"function '{op.fn}' not found in 'spirv.module'")
    for name in ir.syntax.raw(op, "interface"):
        if not isinstance(name, ir.FlatSymbolRefAttr):
            raise op.plain_error(
                f"expected symbol reference for interface specification instead of '{name}"
            )
        if not isinstance(ir.lookup_symbol(op, name), spirv.GlobalVariableOp):
            raise op.plain_error(
                f"expected spirv.GlobalVariable symbol reference instead of'{name}'"
            )


def _verify_function(op: spirv.FuncOp) -> None:
    linkage = ir.syntax.raw(op, "linkage_attributes")
    is_import = linkage is not None and linkage.linkage_type is spirv.LinkageTypeAttr(
        "Import"
    )
    if op.is_external and not is_import:
        raise op.plain_error(
            "'spirv.module' cannot contain external functions without 'Import' "
            "linkage_attributes (LinkageAttributes)"
        )
    for block in op.body:
        for inner in block:
            if not inner.name.startswith("spirv."):
                raise inner.plain_error(
                    "functions in 'spirv.module' can only contain spirv.* ops"
                )


class ModuleOp(spirv.ModuleOp):
    SHAPE = "addressing_model memory_model vce_triple? sym_name? -> | _"

    def verify_regions(self) -> None:
        entries = set()
        for op in self.regions[0].entry:
            if not op.name.startswith("spirv."):
                raise op.plain_error("'spirv.module' can only contain spirv.* ops")
            if isinstance(op, spirv.FuncOp):
                _verify_function(op)
            elif isinstance(op, spirv.EntryPointOp):
                _verify_entry_point(op)
                if (op.fn, op.execution_model) in entries:
                    raise op.plain_error("duplicate of a previous EntryPointOp")
                entries.add((op.fn, op.execution_model))
