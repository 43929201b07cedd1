"""`vector.transfer_read` and `vector.transfer_write`."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import Self

from generated import vector
from tdgen import ir
from tdgen.library.support.instances import require_instance
from tdgen.library.support.shapes import shaped_type

from .memory import _verify_index_count
from .types import _dimensions, _row_bits, _vector_of, _vector_type

_NO_VECTOR_MASKS = "does not support masks with vector element type"
_WHOLE_ROWS = (
    "requires the bitwidth of the minor 1-D vector to be an integral multiple of the "
    "bitwidth of the "
)


class TransferReadOp(vector.TransferReadOp):
    SHAPE = "base indices* permutation_map padding mask? in_bounds -> vector"

    def get_dps_inits(self) -> Sequence[ir.Value]:
        return ()

    def get_expected_mask_type(self) -> ir.Type:
        return _mask_type(_vector_type(self.vector), self.permutation_map)

    def memory_effects(self) -> Sequence[ir.MemoryEffect]:
        is_buffer = isinstance(self.base.type, ir.MemRefType)
        return [(ir.Effect.READ, self.base)] if is_buffer else []

    def verify_op(self) -> None:
        base = shaped_type(self.base, ir.ShapedType)
        _verify_index_count(self, base, self.indices)
        _verify_transfer(self, base, _vector_type(self.vector))
        padding = self.padding.type
        if isinstance(base.element_type, ir.VectorType):
            if padding is not base.element_type:
                raise self.op_error(
                    "requires source element type and padding type to match."
                )
        elif not padding.has_trait("VectorElementTypeInterface"):
            raise self.op_error("requires valid padding vector elemental type")
        elif padding is not base.element_type:
            raise self.op_error(
                "requires formal padding and source of the same elemental type"
            )
        _verify_permutation(self, self.permutation_map)

    @classmethod
    @ir.syntax.repeatable
    def parse(cls, parser: ir.Parser) -> Self:
        base, indices = parser.parse_operand(), parser.parse_operand_list("[", "]")
        parser.expect(",")
        padding = parser.parse_operand()
        base_type, type, attributes, mask = _parse_tail(parser, cls, is_read=True)
        values = [
            parser.resolve(base, base_type),
            *parser.resolve_all(indices, ir.index),
            parser.resolve(padding, base_type.element_type),
            *mask,
        ]
        sizes = ir.DenseI32ArrayAttr([1, len(indices), 1, len(mask)])
        return cls.create(values, [type], attributes | {"operandSegmentSizes": sizes})

    def print(self, printer: ir.Printer) -> None:
        ir.syntax.write(printer, " ", self.base, "[", self.indices, "], ", self.padding)
        _print_tail(printer, self, self.base.type, self.vector.type)


class TransferWriteOp(vector.TransferWriteOp):
    SHAPE = "valueToStore base indices* permutation_map mask? in_bounds -> result?"

    def infer_result_types(self) -> Sequence[ir.Type]:
        return _written_types(self.base.type)

    def get_dps_inits(self) -> Sequence[ir.Value]:
        return (self.base,)

    def get_expected_mask_type(self) -> ir.Type:
        return _mask_type(_vector_type(self.value_to_store), self.permutation_map)

    def memory_effects(self) -> Sequence[ir.MemoryEffect]:
        is_buffer = isinstance(self.base.type, ir.MemRefType)
        return [(ir.Effect.WRITE, self.base)] if is_buffer else []

    def verify_op(self) -> None:
        base, map = shaped_type(self.base, ir.ShapedType), self.permutation_map
        _verify_index_count(self, base, self.indices)
        if any(
            map_result.is_constant and not map_result.value
            for map_result in map.results
        ):
            raise self.op_error("should not have broadcast dimensions")
        _verify_transfer(self, base, _vector_type(self.value_to_store))
        _verify_permutation(self, map)

    @classmethod
    @ir.syntax.repeatable
    def parse(cls, parser: ir.Parser) -> Self:
        stored = parser.parse_operand()
        parser.expect(",")
        base, indices = parser.parse_operand(), parser.parse_operand_list("[", "]")
        base_type, type, attributes, mask = _parse_tail(parser, cls, is_read=False)
        values = [
            parser.resolve(stored, type),
            parser.resolve(base, base_type),
            *parser.resolve_all(indices, ir.index),
            *mask,
        ]
        sizes = ir.DenseI32ArrayAttr([1, 1, len(indices), len(mask)])
        attributes["operandSegmentSizes"] = sizes
        return cls.create(values, _written_types(base_type), attributes)

    def print(self, printer: ir.Printer) -> None:
        stored, base = self.value_to_store, self.base
        ir.syntax.write(printer, " ", stored, ", ", base, "[", self.indices, "]")
        _print_tail(printer, self, stored.type, base.type)


def _written_types(base: ir.Type) -> list[ir.Type]:
    return [base] if isinstance(base, ir.RankedTensorType) else []


def _moved_rank(base: ir.ShapedType, type: ir.VectorType) -> int:
    """How many of the vector's dimensions run over `base`, and not its elements."""
    element = base.element_type
    return type.rank - (element.rank if isinstance(element, ir.VectorType) else 0)


@lru_cache(maxsize=256)
def _innermost_map(base: ir.ShapedType, type: ir.VectorType) -> ir.AffineMap | None:
    """The map that may be left out. There is none for a vector of too high a rank."""
    first = base.rank - _moved_rank(base, type)
    dims = map(ir.AffineExpr.dim, range(first, base.rank))
    return ir.AffineMap(base.rank, 0, dims) if first >= 0 else None


def _mask_type(type: ir.VectorType, map: ir.AffineMap) -> ir.VectorType:
    """A mask has the vector's dimensions in the base's order, less the broadcast."""
    pairs = reversed(list(zip(map.results, _dimensions(type), strict=False)))
    of_base = {result.value: size for result, size in pairs if result.is_dim}
    return _vector_of([of_base[dim] for dim in sorted(of_base)] or [(1, False)], ir.i1)


def _verify_transfer(
    op: vector.TransferReadOp | vector.TransferWriteOp,
    base: ir.ShapedType,
    type: ir.VectorType,
) -> None:
    if "masked" in op.attributes:
        raise op.op_error("masked attribute has been removed. Use in_bounds instead.")
    if not isinstance(base, ir.MemRefType | ir.RankedTensorType):
        raise op.op_error("requires source to be a memref or ranked tensor type")
    element, map, mask = base.element_type, op.permutation_map, op.mask
    is_nested = isinstance(element, ir.VectorType)
    if element is not type.element_type:
        unit = _row_bits(op, element)
        if not unit or _row_bits(op, type) % unit:
            part = (
                "minor 1-D vector of the source" if is_nested else "source element type"
            )
            raise op.op_error(_WHOLE_ROWS + part)
    rank = _moved_rank(base, type)
    if rank < 0:
        raise op.op_error(
            "requires source vector element and vector result ranks to match."
        )
    if map.num_results != rank:
        raise op.op_error(
            "requires a permutation_map with result dims of the same rank as the "
            "vector type"
        )
    if is_nested and mask is not None:
        raise op.op_error(_NO_VECTOR_MASKS)
    if map.num_symbols:
        raise op.op_error("requires permutation_map without symbols")
    if map.num_dims != base.rank:
        raise op.op_error(
            "requires a permutation_map with input dims of the same rank as the "
            "source type"
        )
    if mask is not None and mask.type is not (expected := _mask_type(type, map)):
        raise op.op_error(
            f"inferred mask type ('{expected}') and mask operand type "
            f"('{mask.type}') don't match"
        )
    if len(op.in_bounds) != rank:
        raise op.op_error(
            "expects the in_bounds attr of same rank as permutation_map results: "
            f"affine_map<{map}> vs inBounds of size: {len(op.in_bounds)}"
        )


def _verify_permutation(op: ir.Operation, map: ir.AffineMap) -> None:
    seen = set()
    for result in map.results:
        if result.is_dim:
            if result.value in seen:
                raise op.op_error(
                    "requires a permutation_map that is a permutation (found one dim "
                    "used more than once)"
                )
            seen.add(result.value)
        elif not result.is_constant or result.value:
            raise op.op_error(
                "requires a projected permutation_map (at most one dim or the zero "
                "constant can appear in each result)"
            )


def _parse_tail(
    parser: ir.Parser, cls: type[ir.Operation], is_read: bool
) -> tuple[ir.ShapedType, ir.VectorType, dict[str, ir.Attribute], list[ir.Value]]:
    """`, %mask {...} : type, type`. The mask is given as a list of at most one."""
    mask = parser.parse_operand() if parser.accept(",") else None
    written = parser.parse_optional_attr_dict()
    position = parser.position
    parser.expect(":")
    types = parser.parse_type_list()
    if len(types) != 2:
        raise parser.error("requires two types", position)
    base, type = types if is_read else types[::-1]
    is_base = isinstance(base, ir.MemRefType | ir.RankedTensorType)
    if not isinstance(type, ir.VectorType) and (is_base or not is_read):
        raise parser.error("requires vector type", position)
    if not is_base:
        raise parser.error("requires memref or ranked tensor type", position)
    assert isinstance(base, ir.ShapedType) and isinstance(type, ir.VectorType)
    if "permutation_map" not in written:
        if (default := _innermost_map(base, type)) is None:
            raise parser.error(
                "expected a custom permutation_map when rank(source) != "
                "rank(destination)",
                position,
            )
        written["permutation_map"] = ir.AffineMapAttr(default)
    fault = "expected an affine map as permutation_map"
    map = require_instance(written["permutation_map"], ir.AffineMapAttr, fault)
    if "in_bounds" not in written:
        written["in_bounds"] = ir.ArrayAttr(
            [ir.BoolAttr(False)] * map.value.num_results
        )
    attributes = ir.syntax.join_attributes(cls, written)
    if mask is None:
        return base, type, attributes, []
    if isinstance(base.element_type, ir.VectorType):
        raise parser.error(_NO_VECTOR_MASKS, mask.position)
    if type.rank != map.value.num_results:
        raise parser.error(
            "expected the same rank for the vector and the results of the "
            "permutation map",
            position,
        )
    return base, type, attributes, [parser.resolve(mask, _mask_type(type, map.value))]


def _print_tail(
    printer: ir.Printer,
    op: vector.TransferReadOp | vector.TransferWriteOp,
    *types: ir.Type,
) -> None:
    if op.mask is not None:
        ir.syntax.write(printer, ", ", op.mask)
    implied = ["operandSegmentSizes"]
    if op.permutation_map.is_minor_identity:
        implied.append("permutation_map")
    if not any(op.in_bounds):
        implied.append("in_bounds")
    printer.print_attr_dict(op.attributes, implied)
    ir.syntax.write(printer, " : ", types)
