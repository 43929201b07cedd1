"""`linalg.pack` and `linalg.unpack`."""

from __future__ import annotations

from collections.abc import Sequence

from generated import linalg
from tdgen import ir
from tdgen.library.support.building import keep_if_valid
from tdgen.library.support.index_lists import split_index_list
from tdgen.library.support.shapes import sizes_agree
from tdgen.library.support.tensors import tensor_text, tensor_type


class PackOp(linalg.PackOp):
    SHAPE = "source dest padding_value? outer_dims_perm? inner_dims_pos inner_tiles* static_inner_tiles -> result"

    def __init__(
        self,
        source: ir.ValueLike,
        dest: ir.ValueLike,
        inner_dims_pos: Sequence[int] | ir.DenseI64ArrayAttr,
        inner_tiles: Sequence[int | ir.ValueLike],
        *,
        padding_value: ir.ValueLike | None = None,
        outer_dims_perm: Sequence[int] | ir.DenseI64ArrayAttr | None = None,
        results: Sequence[ir.Type] | None = None,
        loc: ir.Location | None = None,
        ip: ir.InsertionPoint | None = None,
    ) -> None:
        values, sizes = split_index_list(inner_tiles, "inner_tiles")
        self.initialize(
            loc,
            ip,
            results=results,
            source=source,
            dest=dest,
            padding_value=padding_value,
            outer_dims_perm=outer_dims_perm,
            inner_dims_pos=inner_dims_pos,
            inner_tiles=values,
            static_inner_tiles=sizes,
        )
        keep_if_valid(self)

    def result_names(self) -> Sequence[str | None]:
        return ("pack",)

    def verify_op(self) -> None:
        source, dest = tensor_type(self.source), tensor_type(self.dest)
        _verify_tiling(self, source, dest)
        padding = self.padding_value
        if padding is None and _needs_padding(self, source.shape, dest.shape):
            raise self.op_error(
                "invalid tile factor or output size provided. Only full tiles are "
                "supported when padding_value is not set"
            )
        if padding is not None and padding.type is not source.element_type:
            raise self.op_error(
                f"expected padding_value has '{source.element_type}' but got: "
                f"'{padding.type}'"
            )


class UnPackOp(linalg.UnPackOp):
    SHAPE = "source dest outer_dims_perm? inner_dims_pos inner_tiles* static_inner_tiles -> result"

    def __init__(
        self,
        source: ir.ValueLike,
        dest: ir.ValueLike,
        inner_dims_pos: Sequence[int] | ir.DenseI64ArrayAttr,
        inner_tiles: Sequence[int | ir.ValueLike],
        *,
        outer_dims_perm: Sequence[int] | ir.DenseI64ArrayAttr | None = None,
        results: Sequence[ir.Type] | None = None,
        loc: ir.Location | None = None,
        ip: ir.InsertionPoint | None = None,
    ) -> None:
        values, sizes = split_index_list(inner_tiles, "inner_tiles")
        self.initialize(
            loc,
            ip,
            results=results,
            source=source,
            dest=dest,
            outer_dims_perm=outer_dims_perm,
            inner_dims_pos=inner_dims_pos,
            inner_tiles=values,
            static_inner_tiles=sizes,
        )
        keep_if_valid(self)

    def result_names(self) -> Sequence[str | None]:
        return ("unpack",)

    def verify_op(self) -> None:
        _verify_tiling(self, tensor_type(self.dest), tensor_type(self.source))


def _known_tiles(op: linalg.PackOp | linalg.UnPackOp) -> list[int | None]:
    """The size of each tile, where an attribute or a constant gives it."""
    if op.static_inner_tiles.count(ir.DYNAMIC) > len(op.inner_tiles):
        raise ir.Undecided("a dynamic tile without an operand")
    constants = map(ir.constant_value, op.inner_tiles)
    known = (
        c.signed_value if isinstance(c, ir.IntegerAttr) else None for c in constants
    )
    return [next(known) if n == ir.DYNAMIC else n for n in op.static_inner_tiles]


def _verify_tiling(
    op: linalg.PackOp | linalg.UnPackOp,
    plain: ir.RankedTensorType,
    packed: ir.RankedTensorType,
) -> None:
    tiles, rank = op.static_inner_tiles, plain.rank
    tiled, order = op.inner_dims_pos, op.outer_dims_perm or ()
    if 0 in _known_tiles(op):
        raise op.plain_error("invalid zero tile factor")
    for name, dims in ("inner_dims_pos", tiled), ("outer_dims_perm", order):
        if len(set(dims).intersection(range(rank))) != len(dims):
            raise op.plain_error(f"invalid {name} vector")
    if order and len(order) != rank:
        raise op.plain_error("outer_dims_perm must be a permutation or empty")
    if len(tiles) > rank:
        raise op.plain_error(
            "tiling factors must be less than or equal to the input rank for pack or "
            "output rank for unpack"
        )
    if len(tiles) != len(tiled):
        raise op.plain_error(
            "tiling factors must equal the number of dimensions to tile"
        )
    if packed.rank != rank + len(tiles):
        raise op.plain_error(
            "packed rank != (unpacked rank + num tiling factors), got "
            f"{packed.rank} != {rank + len(tiles)}"
        )
    if packed.shape[rank:] != tuple(tiles):
        raise op.plain_error(
            "mismatch in inner tile sizes specified and shaped of tiled dimension in "
            "the packed type"
        )
    outer = list(plain.shape)
    for dim, tile in zip(tiled, tiles, strict=True):
        outer[dim] = (
            ir.DYNAMIC if ir.DYNAMIC in (outer[dim], tile) else -(-outer[dim] // tile)
        )
    expected = [*(outer[dim] for dim in order or range(rank)), *tiles]
    if not sizes_agree(expected, packed.shape):
        raise op.plain_error(
            f"expected {tensor_text(expected, plain.element_type)} for the packed "
            f"domain value, got '{packed}'"
        )


def _needs_padding(
    op: linalg.PackOp, plain: Sequence[int], packed: Sequence[int]
) -> bool:
    counts = dict(zip(op.outer_dims_perm or range(len(plain)), packed, strict=False))
    for dim, tile in zip(op.inner_dims_pos, _known_tiles(op), strict=True):
        divisor = counts[dim] if tile is None else tile
        if ir.DYNAMIC not in (plain[dim], divisor) and divisor and plain[dim] % divisor:
            return True
    return False
