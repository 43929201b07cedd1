"""What the slices of tensors and the subviews of memrefs share."""

from __future__ import annotations

from collections.abc import Sequence

from tdgen import ir

from .index_lists import split_index_list
from .shapes import wrapped_size


def slice_parts(
    offsets: Sequence[int | ir.ValueLike],
    sizes: Sequence[int | ir.ValueLike],
    strides: Sequence[int | ir.ValueLike] | None,
) -> dict[str, Sequence[object]]:
    """A builder's three lists as operands and arrays. Strides are 1 by default."""
    offset_values, static_offsets = split_index_list(offsets, "offsets")
    size_values, static_sizes = split_index_list(sizes, "sizes")
    if strides is None:
        strides = [1] * len(static_sizes)
    stride_values, static_strides = split_index_list(strides, "strides")
    return {
        "offsets": offset_values,
        "sizes": size_values,
        "strides": stride_values,
        "static_offsets": static_offsets,
        "static_sizes": static_sizes,
        "static_strides": static_strides,
    }


class TakesSlice(ir.Operation):
    def __init__(
        self,
        source: ir.ValueLike,
        offsets: Sequence[int | ir.ValueLike],
        sizes: Sequence[int | ir.ValueLike],
        strides: Sequence[int | ir.ValueLike] | None = None,
        *,
        result_type: ir.Type | None = None,
        results: Sequence[ir.Type] | None = None,
        loc: ir.Location | None = None,
        ip: ir.InsertionPoint | None = None,
    ) -> None:
        """Strides are 1 by default. Give `result_type` to drop dimensions of size 1."""
        parts = slice_parts(offsets, sizes, strides)
        self.initialize(
            loc, ip, results=results, source=source, result=result_type, **parts
        )


def is_rank_reduction(shape: Sequence[int], reduced: Sequence[int]) -> bool:
    """Whether `reduced` is `shape` less some of its dimensions of size 1."""
    kept = 0
    for size in shape:
        if kept < len(reduced) and size == reduced[kept]:
            kept += 1
        elif size != 1:
            return False
    return kept == len(reduced)


def verify_slice_bounds(
    op: ir.Operation,
    shape: Sequence[int],
    offsets: Sequence[int],
    sizes: Sequence[int],
    strides: Sequence[int],
) -> None:
    """As far as it is static, the slice must lie within `shape`."""
    dimensions = zip(shape, offsets, sizes, strides, strict=False)
    for dim, (bound, offset, size, stride) in enumerate(dimensions):
        if ir.DYNAMIC in (bound, offset):
            continue
        if offset >= bound:
            raise op.plain_error(f"offset {dim} is out-of-bounds: {offset} >= {bound}")
        last = wrapped_size(offset + (size - 1) * stride)
        if ir.DYNAMIC not in (size, stride) and last >= bound:
            raise op.plain_error(
                f"slice along dimension {dim} runs out-of-bounds: {last} >= {bound}"
            )
