"""Ops that index into structs, arrays and vectors."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from numbers import Integral
from typing import Any

from generated import llvm
from tdgen import ir
from tdgen.library.support.instances import require_instance

from .call_syntax import _i32_array
from .exported_predicates import is_compatible_type, is_compatible_vector_type
from .structs import LLVMStructType

# Among the constant indices, it stands for the next operand.
_DYNAMIC = -(2**31)
# LLVM's own constant indices have 29 bits.
_FOLDED = range(-(2**28), 2**28)
_INDEX = ir.kinds.Integer(32)


class GEPOp(llvm.GEPOp):
    SHAPE = "base dynamicIndices* rawConstantIndices elem_type noWrapFlags? -> res"

    def __init__(self, *parts: Any, **options: Any) -> None:
        """`GEPOp(base, elem_type, indices)`, where each index is an int or a value.

        With the result type first, it takes the parts as the op stores them.
        """
        if parts and not isinstance(parts[0], ir.Type):
            named = options.keys() & {"elem_type", "indices"}
            parts = _stored_parts(*parts, **{key: options.pop(key) for key in named})
        super().__init__(*parts, **options)

    @property
    def indices(self) -> list[int | ir.Value]:
        values = iter(self.dynamic_indices)
        return [next(values) if i == _DYNAMIC else i for i in self.raw_constant_indices]

    @ir.self_contained
    def verify_op(self) -> None:
        indices = self.raw_constant_indices
        if indices.count(_DYNAMIC) != len(self.dynamic_indices):
            raise self.op_error(
                "expected as many dynamic indices as specified in 'rawConstantIndices'"
            )
        if self.no_wrap_flags == llvm.GEPNoWrapFlags.inboundsFlag:
            raise self.op_error("'inbounds_flag' cannot be used directly.")
        type = self.elem_type
        try:
            for position in range(1, len(indices)):
                type = _indexed_type(type, indices[position], position)
        except ValueError as error:
            raise self.op_error(str(error)) from None

    def fold(self, operands: Sequence[ir.Attribute | None]) -> ir.Value | None:
        indices = [_constant_index(index) for index in self.indices]
        if indices == [0] and self.base.type is self.res.type:
            return self.base
        if indices == self.indices:
            return None
        self.dynamic_indices, self.raw_constant_indices = _split(indices)
        return self.res


def _constant_index(index: int | ir.Value) -> int | ir.Value:
    constant = None if isinstance(index, int) else ir.constant_value(index)
    if isinstance(constant, ir.IntegerAttr) and isinstance(index, ir.Value):
        number = ir.cpp.signed(constant.value, ir.cpp.bit_width(index.type))
        return number if number in _FOLDED else index
    return index


def _split(indices: Sequence[int | ir.Value]) -> tuple[list[ir.Value], list[int]]:
    values = [index for index in indices if isinstance(index, ir.Value)]
    return values, [i if isinstance(i, int) else _DYNAMIC for i in indices]


def _stored_parts(
    base: ir.ValueLike, elem_type: ir.Type, indices: Sequence[int | ir.ValueLike]
) -> tuple[object, ...]:
    pointer, type = ir.as_value(base, "base"), elem_type
    mixed = [
        int(i) if isinstance(i, int | Integral) else ir.as_value(i, "indices")
        for i in indices
    ]
    if not isinstance(ir.element_type_or_self(pointer.type), llvm.LLVMPointerType):
        raise TypeError(f"'base' must be a pointer, not '{pointer.type}'")
    if not mixed:
        raise ValueError("'indices' must not be empty")
    if not all(_DYNAMIC < i < 2**31 for i in mixed if isinstance(i, int)):
        raise ValueError("an index of more than 32 bits must be a value")
    for position, index in enumerate(mixed[1:], 1):
        if isinstance(type, LLVMStructType):
            index = mixed[position] = _constant_index(index)
        type = _indexed_type(
            type, index if isinstance(index, int) else _DYNAMIC, position
        )
    values, constants = _split(mixed)
    result = pointer.type
    for value in values:
        if not getattr(ir.element_type_or_self(value.type), "is_signless", False):
            raise TypeError(f"an index must be a signless integer, not '{value.type}'")
        if isinstance(value.type, ir.VectorType) and not isinstance(
            result, ir.VectorType
        ):
            result = value.type.clone(element_type=result)
    return result, pointer, values, constants, elem_type


def _indexed_type(type: ir.Type, index: int, position: int) -> ir.Type:
    if isinstance(type, llvm.LLVMArrayType | ir.VectorType):
        return type.element_type
    fault = f"type '{{}}' cannot be indexed (index #{position})"
    type = require_instance(type, LLVMStructType, fault)
    if index == _DYNAMIC:
        raise ValueError(f"expected index {position} indexing a struct to be constant")
    if not 0 <= index < len(type.body):
        raise ValueError(f"index {position} indexing a struct is out of bounds")
    return type.members[index]


def parse_gep_indices(parser: ir.Parser) -> tuple[Any, ...]:
    operands = []
    constants: list[int] = []
    while not constants or parser.accept(","):
        number = None if parser.peek("%") else _INDEX.parse_optional(parser)
        if number is None:
            operands.append(parser.parse_operand())
        constants.append(_DYNAMIC if number is None else number)
    return operands, _i32_array(*constants)


def print_gep_indices(printer: ir.Printer, op: GEPOp, *parts: object) -> None:
    name = printer.operand_text
    texts = [str(i) if isinstance(i, int) else name(i) for i in op.indices]
    if not texts:
        raise ir.Undecided("an empty list of indices")
    printer.write(", ".join(texts))


@lru_cache(maxsize=4096)
def _member_type(type: ir.Type, *position: int) -> ir.Type:
    if not is_compatible_type(type):
        raise ValueError(f"expected LLVM IR Dialect type, got '{type}'")
    for index in position:
        if isinstance(type, LLVMStructType):
            count = len(type.body)
        else:
            fault = "expected LLVM IR structure/array type, got: '{}'"
            count = require_instance(type, llvm.LLVMArrayType, fault).num_elements
        if index < 0 or index % 2**32 >= count:
            raise ValueError(f"position out of bounds: {index}")
        type = _indexed_type(type, index % 2**32, 0)
    return type


def _verified_member_type(op: llvm.ExtractValueOp | llvm.InsertValueOp) -> ir.Type:
    try:
        return _member_type(op.container.type, *op.position)
    except ValueError as error:
        raise op.op_error(str(error)) from None


def parse_insert_extract_value_element_type(
    parser: ir.Parser, container: ir.Type, position: ir.DenseI64ArrayAttr
) -> ir.Type:
    try:
        return _member_type(container, *position.values)
    except ValueError as error:
        raise parser.error(str(error)) from None


def print_insert_extract_value_element_type(
    printer: ir.Printer, *parts: object
) -> None:
    """The type follows from the container and the position."""


class ExtractValueOp(llvm.ExtractValueOp):
    SHAPE = "container position -> res"

    def __init__(self, *parts: Any, **options: Any) -> None:
        """`ExtractValueOp(container, position)`; the result type may come first."""
        if len(parts) == 2 and not isinstance(parts[0], ir.Type):
            container = ir.as_value(parts[0], "container")
            parts = _member_type(container.type, *parts[1]), *parts
        super().__init__(*parts, **options)

    @ir.self_contained
    def verify_op(self) -> None:
        if (type := _verified_member_type(self)) is not self.res.type:
            raise self.op_error(
                f"Type mismatch: extracting from '{self.container.type}' should "
                f"produce '{type}' but this op returns '{self.res.type}'"
            )

    def fold(self, operands: Sequence[ir.Attribute | None]) -> ir.FoldResult:
        if isinstance(operands[0], llvm.ZeroAttr | llvm.UndefAttr | llvm.PoisonAttr):
            return operands[0]
        container, position = self.container, tuple(self.position)
        seen: set[ir.Value] = {self.res}  # In a graph region, values can form a cycle.
        while container not in seen:
            seen.add(container)
            source = container.defining_op
            if isinstance(source, llvm.ExtractValueOp):
                container, position = source.container, (*source.position, *position)
                continue
            if not isinstance(source, llvm.InsertValueOp):
                break
            inserted = tuple(source.position)
            if position == inserted:
                return source.value
            if position[: len(inserted)] == inserted:
                container, position = source.value, position[len(inserted) :]
            elif inserted[: len(position)] == position:
                break
            else:
                container = source.container
        else:
            return None
        if container is self.container:
            return None
        self.container, self.position = container, position
        return self.res


class InsertValueOp(llvm.InsertValueOp):
    SHAPE = "container value position -> res"

    @ir.self_contained
    def verify_op(self) -> None:
        if _verified_member_type(self) is not self.value.type:
            raise self.op_error(
                f"Type mismatch: cannot insert '{self.value.type}' into "
                f"'{self.container.type}'"
            )


def _shuffled_type(type: ir.Type, count: int) -> ir.Type:
    if not (is_compatible_vector_type(type) and isinstance(type, ir.VectorType)):
        raise ValueError("expected an LLVM compatible vector type")
    return ir.VectorType([count], type.element_type, type.scalable_dims)


def parse_shuffle_type(
    parser: ir.Parser, type: ir.Type, mask: ir.DenseI32ArrayAttr
) -> ir.Type:
    return _shuffled_type(type, len(mask.values))


def print_shuffle_type(
    printer: ir.Printer, op: llvm.ShuffleVectorOp, *parts: object
) -> None:
    if not op.mask or op.res.type is not _shuffled_type(op.v1.type, len(op.mask)):
        raise ir.Undecided("a place for the result type")


class ShuffleVectorOp(llvm.ShuffleVectorOp):
    SHAPE = "v1 v2 mask -> res"

    @ir.self_contained
    def verify_op(self) -> None:
        type = self.v1.type
        if isinstance(type, ir.VectorType) and type.is_scalable and any(self.mask):
            raise self.op_error("expected a splat operation for scalable vectors")

    def fold(self, operands: Sequence[ir.Attribute | None]) -> ir.Value | None:
        type = self.v1.type
        is_single = isinstance(type, ir.VectorType) and not type.is_scalable
        keeps_all = is_single and type is self.res.type and tuple(self.mask) == (0,)
        return self.v1 if keeps_all and type is _shuffled_type(type, 1) else None


class SincosOp(llvm.SincosOp):
    SHAPE = "val fastmathFlags? -> res"

    def verify_op(self) -> None:
        type = self.res.type
        if not isinstance(type, LLVMStructType) or type.body != (self.val.type,) * 2:
            raise self.op_error(
                "expected result type to be an homogeneous struct with two elements "
                f"matching the operand type, but got '{type}'"
            )
