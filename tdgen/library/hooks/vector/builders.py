"""Constructors that fill in what follows from their other arguments."""

from __future__ import annotations

from collections.abc import Sequence
from numbers import Real
from typing import Any

from generated import arith, vector
from tdgen import ir
from tdgen.library.support.affine_maps import MapLike, as_map
from tdgen.library.support.building import Maker, valid_or_undone
from tdgen.library.support.index_lists import split_index_list

from .transfers import _innermost_map
from .types import _dimensions, _vector_type


class TransferReadOp(vector.TransferReadOp):
    SHAPE = "base indices* permutation_map padding mask? in_bounds -> vector"

    def __init__(
        self,
        vector: ir.Type,
        base: ir.ValueLike,
        indices: Sequence[int | ir.ValueLike] | None = None,
        permutation_map: MapLike | None = None,
        padding: ir.ValueLike | float = 0,
        in_bounds: Sequence[bool] | ir.ArrayAttr | None = None,
        *,
        mask: ir.ValueLike | None = None,
        loc: ir.Location | None = None,
        ip: ir.InsertionPoint | None = None,
    ) -> None:
        """By default it reads the innermost dimensions from 0, and pads with 0.

        Numbers become constants. `in_bounds` is by default what is sure to hold.
        """
        if not isinstance(vector, ir.VectorType):
            raise TypeError(f"'vector' must be a VectorType, not {vector!r}")
        with valid_or_undone(self, loc, ip) as make:
            source = _base_type(base)
            parts = _transfer_parts(
                make, source, vector, indices, permutation_map, in_bounds
            )
            if isinstance(padding, Real):
                padding = make(arith.ConstantOp, source.element_type, padding)
            self.initialize(
                loc, ip, vector=vector, base=base, padding=padding, mask=mask, **parts
            )


class TransferWriteOp(vector.TransferWriteOp):
    SHAPE = "valueToStore base indices* permutation_map mask? in_bounds -> result?"

    def __init__(
        self,
        value_to_store: ir.ValueLike,
        base: ir.ValueLike,
        indices: Sequence[int | ir.ValueLike] | None = None,
        permutation_map: MapLike | None = None,
        in_bounds: Sequence[bool] | ir.ArrayAttr | None = None,
        *,
        mask: ir.ValueLike | None = None,
        loc: ir.Location | None = None,
        ip: ir.InsertionPoint | None = None,
    ) -> None:
        """The defaults are those of a read. Writing to a tensor gives a new one."""
        stored = ir.as_value(value_to_store, "value_to_store")
        type = _vector_type(stored, "value_to_store")
        with valid_or_undone(self, loc, ip) as make:
            parts = _transfer_parts(
                make, _base_type(base), type, indices, permutation_map, in_bounds
            )
            self.initialize(
                loc, ip, value_to_store=stored, base=base, mask=mask, **parts
            )


class ExtractOp(vector.ExtractOp):
    SHAPE = "source dynamic_position* static_position -> result"

    def __init__(
        self,
        source: ir.ValueLike,
        position: Sequence[int | ir.ValueLike],
        *,
        results: Sequence[ir.Type] | None = None,
        loc: ir.Location | None = None,
        ip: ir.InsertionPoint | None = None,
    ) -> None:
        self.initialize(loc, ip, results=results, source=source, **_position(position))


class InsertOp(vector.InsertOp):
    SHAPE = "valueToStore dest dynamic_position* static_position -> result"

    def __init__(
        self,
        value_to_store: ir.ValueLike,
        dest: ir.ValueLike,
        position: Sequence[int | ir.ValueLike],
        *,
        results: Sequence[ir.Type] | None = None,
        loc: ir.Location | None = None,
        ip: ir.InsertionPoint | None = None,
    ) -> None:
        parts = _position(position)
        self.initialize(
            loc, ip, results=results, value_to_store=value_to_store, dest=dest, **parts
        )


def _position(entries: Sequence[int | ir.ValueLike]) -> dict[str, Any]:
    values, integers = split_index_list(entries, "position")
    return {"dynamic_position": values, "static_position": integers}


def _base_type(base: ir.ValueLike) -> ir.ShapedType:
    type = ir.as_value(base, "base").type
    if not isinstance(type, ir.MemRefType | ir.RankedTensorType):
        raise TypeError(f"'base' must be a ranked memref or tensor, not '{type}'")
    return type


def _transfer_parts(
    make: Maker,
    base: ir.ShapedType,
    type: ir.VectorType,
    indices: Sequence[int | ir.ValueLike] | None,
    map: MapLike | None,
    in_bounds: Sequence[bool] | ir.ArrayAttr | None,
) -> dict[str, object]:
    values, starts = split_index_list(
        [0] * base.rank if indices is None else indices, "indices"
    )
    if map is None and (map := _innermost_map(base, type)) is None:
        raise ValueError(f"'permutation_map' must be given for '{type}' and '{base}'")
    map = as_map(map, "permutation_map")
    if in_bounds is None:
        room = {
            dim: size - start
            for dim, (start, size) in enumerate(zip(starts, base.shape, strict=False))
            if start >= 0 and size >= 0
        }
        in_bounds = [
            not result.is_dim or (not scalable and size <= room.get(result.value, 0))
            for result, (size, scalable) in zip(
                map.results, _dimensions(type), strict=False
            )
        ]
    constants = {
        start: make(arith.ConstantOp, ir.index, start)
        for start in dict.fromkeys(starts)
        if start != ir.DYNAMIC
    }
    given = iter(values)
    return {
        "indices": [constants.get(start) or next(given) for start in starts],
        "permutation_map": map,
        "in_bounds": in_bounds,
    }
