"""The parts of composite values, and the ops that take them apart and put them together."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from generated import spirv
from tdgen import ir

from .shaped_types import CooperativeMatrixType, TensorArmType
from .structs import StructType
from .types import _SCALAR_WIDTHS, ArrayType, MatrixType, RuntimeArrayType


def _is_scalar(type: ir.Type) -> bool:
    if isinstance(type, ir.FloatType):
        return type.width in (16, 32, 64)
    return isinstance(type, ir.IntegerType) and type.width in _SCALAR_WIDTHS


def _is_composite(type: ir.Type) -> bool:
    if isinstance(type, ir.VectorType):
        return type.shape in ((2,), (3,), (4,), (8,), (16,)) and _is_scalar(
            type.element_type
        )
    return isinstance(
        type,
        ArrayType
        | RuntimeArrayType
        | StructType
        | MatrixType
        | CooperativeMatrixType
        | TensorArmType,
    )


def _part_count(composite: Any) -> int | None:
    """None if only the running program knows it."""
    if isinstance(composite, MatrixType):
        return composite.num_columns
    if isinstance(composite, RuntimeArrayType | CooperativeMatrixType):
        return None
    if isinstance(composite, TensorArmType) and not composite.has_static_shape:
        raise ir.Undecided(f"the number of elements of '{composite}'")
    return int(composite.num_elements)


def _part(composite: Any, index: int) -> ir.Type:
    if isinstance(composite, StructType):
        return composite.get_element_type(index)
    is_matrix = isinstance(composite, MatrixType)
    part: ir.Type = composite.column_type if is_matrix else composite.element_type
    return part


def _part_type(
    type: ir.Type, indices: Any, error: Callable[[str], Exception]
) -> ir.Type:
    if not isinstance(indices, ir.ArrayAttr):
        raise error("expected a 32-bit integer array attribute for 'indices'")
    if not indices:
        raise error("expected at least one index for spirv.CompositeExtract")
    for entry in indices:
        if not isinstance(entry, ir.IntegerAttr):
            raise error(f"expected an 32-bit integer for index, but found '{entry}'")
        index = entry.value
        if not _is_composite(type):
            raise error(
                f"cannot extract from non-composite type '{type}' with index {index}"
            )
        if (count := _part_count(type)) is not None and not 0 <= index < count:
            raise error(f"index {index} out of bounds for '{type}'")
        type = _part(type, index)
    return type


class CompositeExtractOp(spirv.CompositeExtractOp):
    SHAPE = "composite indices -> component"

    def verify_op(self) -> None:
        part = _part_type(
            self.composite.type, self.attributes["indices"], self.plain_error
        )
        if part is not self.component.type:
            raise self.op_error(
                f"invalid result type: expected '{part}' but provided '{self.component.type}'"
            )


class CompositeInsertOp(spirv.CompositeInsertOp):
    SHAPE = "object composite indices -> result"

    def verify_op(self) -> None:
        given, whole = self.operand_types
        part = _part_type(whole, self.attributes["indices"], self.plain_error)
        if part is not given:
            raise self.op_error(
                f"object operand type should be '{part}', but found '{given}'"
            )
        if whole is not self.result.type:
            raise self.op_error(
                "result type should be the same as the composite type, but found "
                f"'{whole}' vs '{self.result.type}'"
            )


class CompositeConstructOp(spirv.CompositeConstructOp):
    SHAPE = "constituents* -> result"

    def verify_op(self) -> None:
        type, given = self.result.type, self.operand_types
        if isinstance(type, RuntimeArrayType):
            raise ir.Undecided(f"the number of elements of '{type}'")
        if (count := _part_count(type)) is None and len(given) != 1:
            raise self.op_error(
                f"has incorrect number of operands: expected 1, but provided {len(given)}"
            )
        if count in (None, len(given)):
            for index, found in enumerate(given):
                if found is not (part := _part(type, index)):
                    raise self.op_error(
                        f"operand type mismatch: expected operand type '{part}', but provided '{found}'"
                    )
            return
        if not isinstance(type, ir.VectorType):
            raise self.op_error(
                "expected to return a vector or cooperative matrix when the number of "
                "constituents is less than what the result needs"
            )
        total = 0
        for found in given:
            if not isinstance(found, ir.VectorType | ir.IntegerType | ir.FloatType):
                raise self.op_error(
                    "operand type mismatch: expected operand to have a scalar or "
                    f"vector type, but provided '{found}'"
                )
            total += found.num_elements if isinstance(found, ir.VectorType) else 1
            if (element := ir.element_type_or_self(found)) is not type.element_type:
                raise self.op_error(
                    "operand element type mismatch: expected to be "
                    f"'{type.element_type}', but provided '{element}'"
                )
        if total != count:
            raise self.op_error(
                f"has incorrect number of operands: expected {count}, but provided {total}"
            )
