"""The layouts of memrefs, and those that slicing and reshaping give them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from tdgen import ir

from .shapes import (
    shaped_type,
    size_product,
    size_sum,
)


def memref_type(value: ir.Value, name: str = "source") -> ir.MemRefType:
    return shaped_type(value, ir.MemRefType, name)


def strides_and_offset(type: ir.MemRefType) -> tuple[tuple[int, ...], int]:
    """Verifiers make sure of a strided layout first; only a builder can fail here."""
    found = type.strides_and_offset()
    if found is None:
        raise ValueError(f"the layout of '{type}' is not strided")
    return found


def strided_like(
    type: ir.MemRefType, shape: Sequence[int], strides: Sequence[int], offset: int
) -> ir.MemRefType:
    layout = ir.StridedLayoutAttr(offset, strides)
    return ir.MemRefType(shape, type.element_type, layout, type.memory_space)


def verify_same_space(
    op: ir.Operation,
    source_name: str,
    source: ir.BaseMemRefType,
    result_name: str,
    result: ir.BaseMemRefType,
) -> None:
    if source.memory_space != result.memory_space:
        raise op.plain_error(
            f"different memory spaces specified for {source_name} type '{source}' "
            f"and {result_name} memref type '{result}'"
        )


def subview_type(
    source: ir.MemRefType,
    offsets: Sequence[int],
    sizes: Sequence[int],
    steps: Sequence[int],
) -> ir.MemRefType:
    if not len(offsets) == len(sizes) == len(steps) == source.rank:
        raise ValueError(
            f"'offsets', 'sizes' and 'strides' need {source.rank} entries each, "
            f"one for each dimension of '{source}'"
        )
    strides, offset = strides_and_offset(source)
    skipped = map(size_product, zip(offsets, strides, strict=True))
    new_strides = list(map(size_product, zip(steps, strides, strict=True)))
    return strided_like(source, sizes, new_strides, size_sum([offset, *skipped]))


def keeps_layout(full: ir.MemRefType, reduced: ir.MemRefType) -> bool:
    """Whether `reduced` has the layout of `full`, less dimensions of size 1."""
    (strides, offset), found = strides_and_offset(full), reduced.strides_and_offset()
    if found is None or found[1] != offset:
        return False
    # A stride that `reduced` lacks goes with the first unit dimension that has it.
    surplus = Counter(strides) - Counter(found[0])
    kept = []
    for size, stride in zip(full.shape, strides, strict=True):
        if size == 1 and surplus[stride]:
            surplus[stride] -= 1
        else:
            kept.append(stride)
    return tuple(kept) == found[0]


def expanded_type(
    source: ir.MemRefType, shape: Sequence[int], groups: Sequence[Sequence[int]]
) -> ir.MemRefType:
    if source.has_identity_layout:
        return contiguous_like(source, shape)
    outer_strides, offset = strides_and_offset(source)
    strides = [1] * len(shape)
    for group, stride in zip(groups, outer_strides, strict=True):
        for dim in reversed(group):
            strides[dim], stride = stride, size_product((stride, shape[dim]))
    return strided_like(source, shape, strides, offset)


def collapsed_type(
    source: ir.MemRefType, shape: Sequence[int], groups: Sequence[Sequence[int]]
) -> ir.MemRefType | None:
    """None if the dimensions of some group are known not to be contiguous."""
    if source.has_identity_layout:
        return contiguous_like(source, shape)
    (inner_strides, offset), sizes = strides_and_offset(source), source.shape
    if not all(groups):
        return None
    strides = []
    for group in groups:
        # The stride of a dimension of size 1 means nothing, and a dynamic size may be 1.
        last = next((dim for dim in reversed(group) if sizes[dim] != 1), group[0])
        is_known = last == group[0] or sizes[last] != ir.DYNAMIC
        stride = inner_strides[last] if is_known else ir.DYNAMIC
        strides.append(stride)
        for dim in reversed(group[1:]):
            stride, outer = size_product((stride, sizes[dim])), inner_strides[dim - 1]
            if (
                sizes[dim - 1] != 1
                and stride != outer
                and ir.DYNAMIC not in (stride, outer)
            ):
                return None
    return strided_like(source, shape, strides, offset)


def contiguous_like(type: ir.MemRefType, shape: Sequence[int]) -> ir.MemRefType:
    return ir.MemRefType(shape, type.element_type, None, type.memory_space)


def canonical_layout(type: ir.MemRefType) -> ir.MemRefType:
    """The type with its layout as a simplified map, or with none if that will do."""
    layout = type.layout_map
    if layout.is_identity or layout.num_results != 1:
        return type
    if not type.shape:
        is_default = not layout.num_symbols and layout.constant_results == (0,)
        return contiguous_like(type, ()) if is_default else type
    contiguous = contiguous_like(type, type.shape)
    default, symbols = ir.AffineExpr.constant(0), 0
    for dim, stride in reversed(list(enumerate(strides_and_offset(contiguous)[0]))):
        is_dynamic = stride == ir.DYNAMIC
        factor = ir.AffineExpr.symbol(symbols) if is_dynamic else stride
        default += ir.AffineExpr.dim(dim) * factor
        symbols += is_dynamic
    layout = layout.simplify()
    if layout.results == ir.AffineMap(type.rank, symbols, [default]).simplify().results:
        return contiguous
    return ir.MemRefType(type.shape, type.element_type, layout, type.memory_space)


def has_unit_inner_stride(type: ir.MemRefType) -> bool:
    found = type.strides_and_offset()
    return found is not None and found[0][-1:] in ((), (1,))
