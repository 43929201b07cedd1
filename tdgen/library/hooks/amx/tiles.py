"""The tile type of `amx`, and the limits that the hardware sets on it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Self

from generated import amx
from tdgen import ir
from tdgen.library.support.layouts import has_unit_inner_stride, memref_type
from tdgen.library.support.shapes import shaped_type

_MAX_ROWS = 16
_MAX_ROW_BITS = 512


class TileType(amx.TileType):
    SHAPE = "shape elementType"

    @classmethod
    def parse(cls, parser: ir.AttributeParser) -> Self:
        parser.expect("<")
        shape = parser.parse_dimension_list(allow_dynamic=False)
        element_type = parser.parse_type()
        parser.expect(">")
        return cls.from_parameters(shape, element_type)

    def print(self, printer: ir.AttributePrinter) -> None:
        sizes = "x".join(map(str, self.shape))
        printer.write(f"<{sizes}x{self.element_type}>")


class TileZeroOp(amx.TileZeroOp):
    SHAPE = "-> res"

    def verify_op(self) -> None:
        _verify_tile(self, self.res)


class TileLoadOp(amx.TileLoadOp):
    SHAPE = "base indices* stride? -> res"

    def verify_op(self) -> None:
        _verify_access(self, self.base, self.indices, self.stride, self.res)


class TileStoreOp(amx.TileStoreOp):
    SHAPE = "base indices* val stride? ->"

    def verify_op(self) -> None:
        _verify_access(self, self.base, self.indices, self.stride, self.val)


class TileMulFOp(amx.TileMulFOp):
    SHAPE = "lhs rhs acc -> res"

    def verify_op(self) -> None:
        _verify_product(self, 2, (ir.bf16, ir.f16), ir.f32)


class TileMulIOp(amx.TileMulIOp):
    SHAPE = "lhs rhs acc isZextLhs? isZextRhs? -> res"

    def verify_op(self) -> None:
        _verify_product(self, 4, (ir.i8,), ir.i32)


def _verify_tile(op: ir.Operation, tile: ir.Value) -> ir.ShapedType:
    type = shaped_type(tile, ir.ShapedType)
    if type.rank < 2:
        raise ir.Undecided(f"the size of '{type}', which has no rows and columns")
    assert isinstance(type.element_type, ir.IntegerType | ir.FloatType)
    rows, bits = type.shape[0], type.shape[1] * type.element_type.width
    if rows > _MAX_ROWS:
        raise op.op_error(f"bad row height: {rows}")
    if bits > _MAX_ROW_BITS or bits % 32:
        raise op.op_error(f"bad column width: {bits // 8}")
    return type


def _verify_access(
    op: ir.Operation,
    base: ir.Value,
    indices: Sequence[ir.Value],
    stride: ir.Value | None,
    tile: ir.Value,
) -> None:
    type = memref_type(base)
    if len(indices) != type.rank:
        raise op.op_error(f"requires {type.rank} indices")
    _verify_tile(op, tile)
    if stride is None and type.rank < 2:
        raise op.op_error("requires at least 2D memref")
    if stride is None and not has_unit_inner_stride(type):
        raise op.op_error("requires memref with unit innermost stride")


def _verify_product(
    op: ir.Operation, packed: int, factors: Sequence[ir.Type], total: ir.Type
) -> None:
    """A row of a factor has `packed` elements in each 32 bits."""
    a, b, c = (_verify_tile(op, tile) for tile in op.operands)
    m, n, k = *c.shape[:2], a.shape[1] // packed
    if (m, n, k) != (a.shape[0], b.shape[1] // packed, b.shape[0]):
        raise op.op_error(f"bad mult shape: {m} x {n} x {k}")
    is_pair = a.element_type is b.element_type and a.element_type in factors
    if not is_pair or c.element_type is not total:
        raise op.op_error("unsupported type combination")
