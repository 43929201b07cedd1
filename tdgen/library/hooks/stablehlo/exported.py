"""The predicates and traits of Base.td, for each dialect that includes it."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from tdgen import ir
from tdgen.library.support.hlo_types import (
    bounds_of,
    compatible,
    element_of,
    elements_compatible,
    quantized,
)


def is_hlo_float(type: ir.Type) -> bool:
    if not isinstance(type, ir.FloatType):
        return False
    return type.width in (4, 6, 8, 16, 32, 64) and str(type) not in (
        "tf32",
        "f8E5M3FNU",
    )


def is_valid_stablehlo_quantized_element_type(type: ir.Type) -> bool:
    found = quantized(type)
    return found is not None and all(
        found.storage_type_min <= point <= found.storage_type_max
        for point in found.zero_points
    )


def _is_quantized(type: ir.Type, granularity: str) -> bool:
    found = quantized(type, granularity)
    return (
        found is not None
        and isinstance(found.storage_type, ir.IntegerType)
        and found.storage_type.width in (2, 4, 8, 16, 32)
        and not found.storage_type.is_signed
        and is_valid_stablehlo_quantized_element_type(type)
    )


def is_quantized_per_tensor(type: ir.Type) -> bool:
    return _is_quantized(type, "tensor")


def is_quantized_per_axis(type: ir.Type) -> bool:
    return _is_quantized(type, "axis")


def is_valid_quantized_dimension(type: ir.Type) -> bool:
    if not isinstance(type, ir.RankedTensorType):
        return True
    if (found := quantized(type.element_type, "axis")) is None:
        return True
    axis = found.quantized_dimension
    return axis < type.rank and type.shape[axis] in (ir.DYNAMIC, len(found.scales))


def has_single_bounded_dimension(type: ir.Type) -> bool:
    if not isinstance(type, ir.RankedTensorType) or type.num_dynamic_dims != 1:
        return False
    return any(bound != ir.DYNAMIC for bound in bounds_of(type))


def _verify_alike(
    op: ir.Operation,
    types: Sequence[ir.Type],
    test: Callable[[ir.Type, ir.Type], bool],
    what: str,
) -> None:
    for type in types:
        if type is not types[0] and not test(type, types[0]):
            raise op.op_error(f"requires compatible {what}")


@ir.self_contained
def verify_compatible_operands_and_result_type(op: ir.Operation) -> None:
    what = "types for all operands and results"
    _verify_alike(op, op.operand_types + op.result_types, compatible, what)


@ir.self_contained
def verify_compatible_operands_and_result_element_type(op: ir.Operation) -> None:
    what = "element types for all operands and results"
    _verify_alike(op, op.operand_types + op.result_types, elements_compatible, what)


@ir.self_contained
def verify_compatible_operands_element_type(op: ir.Operation) -> None:
    what = "element types for all operands"
    _verify_alike(op, op.operand_types, elements_compatible, what)


def _verify_pairs(
    op: ir.Operation, part: Callable[[ir.Type], ir.Type], what: str
) -> None:
    if len(op.operands) != len(op.results):
        raise op.op_error("requires the same number of operands and results")
    for index, (a, b) in enumerate(zip(op.operand_types, op.result_types, strict=True)):
        if part(a) is not part(b):
            raise op.op_error(
                f"requires the same {what} for operand and result at index {index}"
            )


@ir.self_contained
def verify_pairwise_same_operand_and_result_type(op: ir.Operation) -> None:
    _verify_pairs(op, lambda type: type, "type")


@ir.self_contained
def verify_pairwise_same_operand_and_result_element_type(op: ir.Operation) -> None:
    _verify_pairs(op, element_of, "element type")


@ir.self_contained
def verify_broadcasting_elementwise(op: ir.Operation) -> None:
    """A marker."""


@ir.self_contained
def verify_is_commutative(op: ir.Operation) -> None:
    """A marker."""
