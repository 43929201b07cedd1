"""Arithmetic and checks on shapes, for the ops of tensors and of memrefs."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from math import prod
from typing import TypeVar

from tdgen import ir

_ShapedT = TypeVar("_ShapedT", bound=ir.ShapedType)


def shaped_type(
    value: ir.Value, kind: type[_ShapedT], name: str = "source"
) -> _ShapedT:
    """The type of an operand or result. Only a builder can meet another kind."""
    if isinstance(value.type, kind):
        return value.type
    raise TypeError(f"'{name}' must have a {kind.__name__}, not '{value.type}'")


def size_sum(sizes: Sequence[int]) -> int:
    return ir.DYNAMIC if ir.DYNAMIC in sizes else wrapped_size(sum(sizes))


def size_product(sizes: Sequence[int]) -> int:
    """Dynamic if a factor is, unless another is zero."""
    if ir.DYNAMIC in sizes and 0 not in sizes:
        return ir.DYNAMIC
    return wrapped_size(prod(sizes))


def wrapped_size(size: int) -> int:
    """MLIR computes shapes and layouts in 64 bits."""
    return (size + 2**63) % 2**64 - 2**63


def sizes_agree(first: Sequence[int], second: Sequence[int]) -> bool:
    """Whether the two are equal wherever both are static."""
    pairs = zip(first, second, strict=False)
    return len(first) == len(second) and all(
        a == b or ir.DYNAMIC in (a, b) for a, b in pairs
    )


def shapes_agree(first: ir.ShapedType, second: ir.ShapedType) -> bool:
    ranked = first.has_rank and second.has_rank
    return not ranked or sizes_agree(first.shape, second.shape)


def collapsed_shape(shape: Sequence[int], groups: Iterable[Sequence[int]]) -> list[int]:
    """A size for each group of dimensions."""
    sizes = []
    for group in groups:
        if not all(0 <= dim < len(shape) for dim in group):
            raise ValueError(
                f"'reassociation' has the group {group}, but the rank is {len(shape)}"
            )
        parts = [shape[dim] for dim in group]
        sizes.append(ir.DYNAMIC if ir.DYNAMIC in parts else size_product(parts))
    return sizes


def is_permutation(order: Sequence[int], count: int | None = None) -> bool:
    """Whether it has each number below `count`, or below its own length, once."""
    return sorted(order) == list(range(len(order) if count is None else count))


def inverse_permutation(order: Sequence[int]) -> list[int]:
    return sorted(range(len(order)), key=order.__getitem__)


def verify_dynamic_sizes(op: ir.Operation, sizes: Sequence[ir.Value]) -> None:
    """There must be one for each dynamic dimension of the op's result."""
    expected = shaped_type(op.results[0], ir.ShapedType).num_dynamic_dims
    if len(sizes) != expected:
        raise op.op_error(
            f"incorrect number of dynamic sizes, has {len(sizes)}, expected {expected}"
        )


def verify_output_shape(
    op: ir.Operation, values: Sequence[ir.Value], sizes: Sequence[int], noun: str
) -> None:
    """The `output_shape` of an `expand_shape` must be as long as its result's."""
    rank = shaped_type(op.results[0], ir.ShapedType).rank
    if len(sizes) != rank:
        raise op.op_error(
            f"expected number of static shape {noun} to be equal to the output rank "
            f"({rank}) but found {len(sizes)} inputs instead"
        )
    if sizes.count(ir.DYNAMIC) != len(values):
        raise op.op_error(
            "mismatch in dynamic dims in output_shape and static_output_shape: "
            f"static_output_shape has {sizes.count(ir.DYNAMIC)} dynamic dims while "
            f"output_shape has {len(values)} values"
        )


def verify_shape_operand(op: ir.Operation, shape: ir.Value, kind: str) -> None:
    """A `reshape` to a ranked type needs one size for each dimension."""
    result = shaped_type(op.results[0], ir.ShapedType)
    (length,) = shaped_type(shape, ir.ShapedType).shape
    if result.has_rank and length == ir.DYNAMIC:
        raise op.op_error(
            "cannot use shape operand with dynamic length to reshape to "
            f"statically-ranked {kind} type"
        )
    if result.has_rank and length != result.rank:
        raise op.op_error(
            f"length of shape operand differs from the result's {kind} rank"
        )


def i1_like(type: ir.Type) -> ir.Type:
    """The type of a comparison between values of `type`."""
    return type.clone(element_type=ir.i1) if isinstance(type, ir.ShapedType) else ir.i1


def joined(items: Iterable[object]) -> str:
    return ", ".join(map(str, items))
