"""Whether the indexing maps of a structured op fit the shapes of its operands."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any

from tdgen import ir

_RANKED = (ir.MemRefType, ir.RankedTensorType)


def _shape(type: ir.Type) -> tuple[int, ...]:
    """The sizes that loops run over. A vector counts as a scalar."""
    return type.shape if isinstance(type, _RANKED) else ()


def _scalar(type: ir.Type) -> ir.Type:
    """The type that an operand has in the body."""
    return type.element_type if isinstance(type, _RANKED) else type


def _map_array(maps: Iterable[ir.AffineMap]) -> ir.ArrayAttr:
    return ir.ArrayAttr(list(map(ir.AffineMapAttr, maps)))


def _projection(loops: int, dims: Iterable[int]) -> ir.AffineMap:
    return ir.AffineMap(loops, 0, map(ir.AffineExpr.dim, dims))


@lru_cache(maxsize=256)
def _pointwise_maps(loops: int, *shaped: bool) -> ir.ArrayAttr:
    """The identity for each operand with a shape, and no index for the others."""
    return _map_array(_projection(loops, range(loops * each)) for each in shaped)


@lru_cache(maxsize=256)
def _rearranging_maps(loops: int, *input_dims: int) -> ir.ArrayAttr:
    return _map_array([_projection(loops, input_dims), ir.AffineMap.identity(loops)])


@lru_cache(maxsize=1024)
def _maps_in(array: ir.ArrayAttr) -> tuple[ir.AffineMap, ...]:
    maps = tuple(each.map for each in array if isinstance(each, ir.AffineMapAttr))
    if len(maps) != len(array):
        raise ir.Undecided("indexing maps that are no affine maps")
    return maps


def _dims_in(exprs: Iterable[ir.AffineExpr]) -> set[int]:
    return {part.value for expr in exprs for part in expr.walk() if part.is_dim}


@lru_cache(maxsize=1024)
def _direct_loops(*maps: ir.AffineMap) -> tuple[int | None, ...]:
    """For each result of the maps, the loop that it is, if it is one."""
    return tuple(r.value if r.is_dim else None for map in maps for r in map.results)


def _loop_ranges(loops: Sequence[int | None], sizes: Sequence[int]) -> dict[Any, int]:
    """The first dimension that a loop indexes directly gives its range."""
    ranges = dict(zip(reversed(loops), reversed(sizes), strict=True))
    ranges.pop(None, None)
    return ranges


def _indexing_fault(
    maps: Sequence[ir.AffineMap], types: Sequence[ir.Type], loops: int
) -> str | None:
    if len(maps) != len(types):
        return (
            f"expected the number of indexing_map ({len(maps)}) to be equal to the "
            f"number of input/output operands ({len(types)})"
        )
    sizes: list[int] = []
    counts = []
    for number, each in enumerate(maps):
        shape = _shape(types[number])
        if each.num_symbols:
            return f"unexpected symbols in indexing_map #{number}"
        if len(each.results) != len(shape):
            return (
                f"expected operand #{number} rank ({len(shape)}) to match the result "
                f"rank of indexing_map ({each.num_results})"
            )
        sizes += shape
        counts.append(each.num_dims)
    direct, count = _direct_loops(*maps), max(counts, default=0)
    ranges = _loop_ranges(direct, sizes)
    if len(ranges) != count:
        whole = ir.AffineMap(count, 0, [r for each in maps for r in each.results])
        return f"invalid indexing maps are non-invertible: ({whole})"
    if list(map(ranges.get, direct)) != sizes and ir.DYNAMIC not in ranges.values():
        last = [ranges[loop] - 1 for loop in range(count)]
        for number, each in enumerate(maps):
            if fault := _bounds_fault(number, each, _shape(types[number]), last):
                return fault
    for number, count in enumerate(counts):
        if count != loops:
            return (
                f"expected indexing_map #{number} to have {loops} dim(s) to match the "
                "number of loops"
            )
    return None


def _bounds_fault(
    number: int, map: ir.AffineMap, shape: Sequence[int], last: Sequence[int]
) -> str | None:
    """As MLIR does, this looks only at the first and the last iteration."""
    for dim, loop in enumerate(_direct_loops(map)):
        size = shape[dim]
        if loop is not None and last[loop] + 1 == size or size in (0, ir.DYNAMIC):
            continue
        result = map.results[dim]
        start, end = result.replace([0] * len(last)), result.replace(last)
        if not (start.is_constant and end.is_constant):
            raise ir.Undecided(f"the range of '{result}'")
        if min(start.value, end.value) < 0:
            return f"unexpected result less than 0 at expression #{dim} in {map}"
        needed = max(start.value, end.value) + 1
        if needed > size or (result.is_dim and needed != size):
            relation = "" if result.is_dim else "greater than or equal to "
            return (
                f"inferred input/output operand #{number} has shape's dimension #{dim} "
                f"to be {relation}{needed}, but found {size}"
            )
    return None
