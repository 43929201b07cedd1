"""Constants, and which attributes can stand for a value of a type."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from generated import llvm
from tdgen import ir

from .exported_predicates import is_compatible_type


class LLVMDialect(llvm.LLVMDialect):
    @classmethod
    def materialize_constant(
        cls, value: ir.Attribute, type: ir.Type, loc: ir.Location
    ) -> ir.Operation | None:
        if isinstance(value, ir.FlatSymbolRefAttr):
            is_pointer = isinstance(type, llvm.LLVMPointerType)
            return llvm.AddressOfOp(type, value, loc=loc) if is_pointer else None
        if isinstance(value, llvm.UndefAttr):
            return llvm.UndefOp(type, loc=loc)
        if isinstance(value, llvm.PoisonAttr):
            return llvm.PoisonOp(type, loc=loc)
        if isinstance(value, llvm.ZeroAttr):
            return llvm.ZeroOp(type, loc=loc)
        if (
            isinstance(value, ir.IntegerAttr | ir.FloatAttr | ir.ElementsAttr)
            and value.type is type
            and is_compatible_type(type)
        ):
            return llvm.ConstantOp(type, value, loc=loc)
        return None


class UndefOp(llvm.UndefOp):
    SHAPE = "-> res"

    def fold(self, operands: Sequence[ir.Attribute | None]) -> ir.Attribute:
        return llvm.UndefAttr()


class PoisonOp(llvm.PoisonOp):
    SHAPE = "-> res"

    def fold(self, operands: Sequence[ir.Attribute | None]) -> ir.Attribute:
        return llvm.PoisonAttr()


class ZeroOp(llvm.ZeroOp):
    SHAPE = "-> res"

    def fold(self, operands: Sequence[ir.Attribute | None]) -> ir.Attribute:
        type = self.res.type
        if isinstance(type, ir.IntegerType):
            return ir.IntegerAttr(0, type)
        if type in (ir.bf16, ir.f16, ir.f32, ir.f64):
            return ir.FloatAttr(0.0, type)
        return llvm.ZeroAttr()

    @ir.self_contained
    def verify_op(self) -> None:
        type = self.res.type
        if not isinstance(type, llvm.LLVMTargetExtType):
            return
        if not type.ext_type_name.startswith("spirv."):
            raise self.op_error(
                "target extension type does not support zero-initializer"
            )


class ConstantOp(llvm.ConstantOp):
    SHAPE = "value -> res"

    def __init__(
        self,
        res: ir.Type,
        value: ir.AttributeLike,
        *,
        loc: ir.Location | None = None,
        ip: ir.InsertionPoint | None = None,
    ) -> None:
        """Plain numbers get the type of the result."""
        if not isinstance(value, ir.Attribute):
            value = _as_constant(value, res)
        self.initialize(loc, ip, res=res, value=value)

    def fold(self, operands: Sequence[ir.Attribute | None]) -> ir.Attribute:
        return self.attributes["value"]

    @ir.self_contained
    def verify_op(self) -> None:
        if problem := _misfit(self.attributes["value"], self.res.type):
            raise self.op_error(problem)


def _as_constant(value: Any, type: ir.Type) -> ir.Attribute:
    if isinstance(type, ir.VectorType):
        return ir.DenseElementsAttr(type, value)
    if isinstance(type, ir.FloatType):
        return ir.FloatAttr(value, type)
    if isinstance(type, ir.IntegerType):
        return ir.IntegerAttr(value, type)
    attribute = ir.to_attribute(value)
    if problem := _misfit(attribute, type):
        raise ValueError(f"{attribute} is no constant of type '{type}': {problem}")
    return attribute


def _byte_count(string: ir.StringAttr) -> int:
    return len(string.value.encode(errors="surrogateescape"))


def _holds_string(type: ir.Type, string: ir.StringAttr) -> bool:
    return (
        isinstance(type, llvm.LLVMArrayType)
        and type.num_elements == _byte_count(string)
        and isinstance(type.element_type, ir.IntegerType)
        and type.element_type.width == 8
    )


def _is_zero(value: object) -> bool:
    if isinstance(value, ir.IntegerAttr | ir.FloatAttr):
        return value.value == 0
    if isinstance(value, ir.ArrayAttr):
        return all(map(_is_zero, value))
    if isinstance(value, ir.SparseElementsAttr):
        return _is_zero(value.values)
    if isinstance(value, ir.DenseElementsAttr):
        numbers = [value.splat_value] if value.is_splat else value.values
        return all(number in (0, (0, 0)) for number in numbers)
    if isinstance(value, ir.ElementsAttr):
        raise ir.Undecided(f"the elements of {value}")
    return False


def _misfit(value: ir.Attribute, type: ir.Type) -> str:
    """Why the attribute is no constant of the type, or nothing if it is one."""
    if isinstance(value, ir.StringAttr):
        if _holds_string(type, value):
            return ""
        count = _byte_count(value)
        return f"expected array type of {count} i8 elements for the string constant"
    if isinstance(type, llvm.LLVMStructType):
        return _struct_misfit(value, type.body)
    if isinstance(type, llvm.LLVMTargetExtType):
        return "does not support target extension type."
    if isinstance(value, ir.IntegerAttr):
        return "" if isinstance(type, ir.IntegerType) else "expected integer type"
    if isinstance(value, ir.FloatAttr):
        return _float_misfit(value.type, type)
    if isinstance(value, ir.ElementsAttr):
        return _elements_misfit(value, type)
    if not isinstance(value, ir.ArrayAttr):
        return "only supports integer, float, string or elements attributes"
    if not isinstance(type, llvm.LLVMArrayType):
        return "expected array or struct type for array attribute"
    return _array_misfit(value, type, 0)


def _struct_misfit(value: ir.Attribute, body: Sequence[ir.Type]) -> str:
    if not isinstance(value, ir.ArrayAttr):
        return "expected array attribute for struct type"
    if len(value) != len(body):
        return f"expected array attribute of size {len(body)}"
    for index, (member, type) in enumerate(zip(value, body, strict=True)):
        is_signless = isinstance(type, ir.IntegerType) and type.is_signless
        if not (is_signless or isinstance(type, ir.IndexType | ir.FloatType)):
            return "expected struct element types to be floating point type or integer type"
        if not isinstance(member, ir.IntegerAttr | ir.FloatAttr):
            return "expected element of array attribute to be floating point or integer"
        if member.type is not type:
            return f"struct element at index {index} is of wrong type"
    return ""


def _float_misfit(given: ir.Type, type: ir.Type) -> str:
    """An integer type holds the bits of a float that LLVM lacks."""
    if isinstance(type, ir.FloatType) and type is not given:
        return "attribute and type have different float semantics"
    if (
        isinstance(type, ir.IntegerType)
        and isinstance(given, ir.FloatType)
        and type.width != given.FORMAT.width
    ):
        return f"expected integer type of width {given.FORMAT.width}"
    return ""


def _elements_misfit(value: ir.ElementsAttr, type: ir.Type) -> str:
    count, element = 1, type
    while isinstance(element, llvm.LLVMArrayType):
        count, element = count * element.num_elements, element.element_type
    if isinstance(element, ir.VectorType):
        if element.is_scalable:
            is_splat = isinstance(value, ir.DenseElementsAttr) and value.is_splat
            return "" if is_splat else "scalable vector type requires a splat attribute"
        count *= element.num_elements
    if element is type and not isinstance(type, ir.VectorType):
        return "expected vector or array type"
    if count != value.num_elements:
        return (
            "type and attribute have a different number of elements: "
            f"{count} vs. {value.num_elements}"
        )
    if isinstance(element, ir.VectorType | ir.TensorType):
        element = element.element_type
    if isinstance(value.element_type, ir.FloatType):
        return _float_misfit(value.element_type, element)
    has_integers = isinstance(value.element_type, ir.IntegerType)
    if has_integers and not isinstance(element, ir.IntegerType):
        return "expected integer element type for integer elements attribute"
    return ""


def _array_misfit(value: ir.ArrayAttr, type: llvm.LLVMArrayType, depth: int) -> str:
    """Arrays of arrays end in structs, of which only the number of members counts."""
    if len(value) != type.num_elements:
        return (
            "array attribute size does not match array type size in dimension "
            f"{depth}: {len(value)} vs. {type.num_elements}"
        )
    inner = type.element_type
    if not isinstance(inner, llvm.LLVMArrayType | llvm.LLVMStructType):
        return "for array with an array attribute must have a struct element type"
    seen: set[ir.Attribute] = {llvm.ZeroAttr(), llvm.UndefAttr()}
    for index, item in enumerate(value):
        if item in seen:
            continue
        seen.add(item)
        is_row = isinstance(inner, llvm.LLVMArrayType)
        if not isinstance(item, ir.ArrayAttr):
            what = f"sub-array in dimension {depth}" if is_row else "struct element"
            return (
                f"nested attribute for {what} at index {index} must be a zero, or "
                "undef, or array attribute"
            )
        if isinstance(inner, llvm.LLVMArrayType):
            if problem := _array_misfit(item, inner, depth + 1):
                return problem
        elif len(item) != len(inner.body):
            return (
                f"nested array attribute size for struct element at index {index} must "
                f"match struct size: {len(item)} vs. {len(inner.body)}"
            )
    return ""
