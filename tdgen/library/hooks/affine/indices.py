"""The ops of affine that compute indices."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Self

from generated import affine
from tdgen import ir
from tdgen.library.support.affine_maps import MapLike
from tdgen.library.support.index_lists import split_index_list

from .expressions import Index, Indices, _applied
from .identifiers import _Scope
from .inputs import _parse_inputs, _print_applied


class _AppliesMap(ir.Operation):
    def _verify_inputs(self, map: ir.AffineMap) -> None:
        if len(self.operands) != map.num_inputs:
            raise self.op_error(
                "operand count and affine map dimension and symbol count must match"
            )

    def print(self, printer: ir.Printer) -> None:
        map = self.attributes["map"]
        assert isinstance(map, ir.AffineMapAttr)
        printer.write(" ")
        _print_applied(printer, map, self.operands)
        printer.print_attr_dict(self.attributes, ("map",))


class AffineApplyOp(affine.AffineApplyOp, _AppliesMap):
    SHAPE = "map mapOperands* -> _"

    def __init__(
        self,
        map: Index | MapLike,
        map_operands: ir.ValuesLike | None = None,
        *,
        results: Sequence[ir.Type] | None = None,
        loc: ir.Location | None = None,
        ip: ir.InsertionPoint | None = None,
    ) -> None:
        """Takes an `Expr`, or a map with its operands."""
        map, operands = _applied(map, map_operands, ip, "map", strict=False)
        if map.num_results != 1:
            raise ValueError(f"'map' must have one result, not {map.num_results}")
        self.initialize(loc, ip, map=map, map_operands=operands, results=results)

    def verify_op(self) -> None:
        map = self.map
        self._verify_inputs(map)
        if map.num_results != 1:
            raise self.op_error("mapping must produce one value")
        if map.num_symbols:
            scope = _Scope(self.parent_block)
            for value in self.operands[map.num_dims :]:
                if not scope.has_symbol(value) and scope.has_dim(value):
                    message = "dimensional operand cannot be used as a symbol"
                    raise self.plain_error(message)

    @classmethod
    @ir.syntax.repeatable
    def parse(cls, parser: ir.Parser) -> Self:
        attribute = parser.parse_attribute_of(ir.AffineMapAttr)
        operands, num_dims = _parse_inputs(parser)
        written, map = parser.parse_optional_attr_dict(), attribute.map
        if (num_dims, len(operands)) != (map.num_dims, map.num_inputs):
            raise parser.error("dimension or symbol index mismatch", parser.op_position)
        attributes = ir.syntax.join_attributes(cls, written, map=attribute)
        return cls.create(operands, [ir.index] * map.num_results, attributes)


class _Extreme(_AppliesMap):
    def __init__(
        self,
        map: Indices | MapLike,
        operands_: ir.ValuesLike | None = None,
        *,
        results: Sequence[ir.Type] | None = None,
        loc: ir.Location | None = None,
        ip: ir.InsertionPoint | None = None,
    ) -> None:
        """Takes a list of expressions, or a map with its operands."""
        map, operands = _applied(map, operands_, ip, "map", strict=False)
        if not map.results:
            raise ValueError("'map' must have a result")
        self.initialize(loc, ip, map=map, operands_=operands, results=results)

    def verify_op(self) -> None:
        assert isinstance(self, affine.AffineMinOp | affine.AffineMaxOp)
        self._verify_inputs(self.map)
        if not self.map.results:
            raise self.op_error("affine map expect at least one result")

    @classmethod
    @ir.syntax.repeatable
    def parse(cls, parser: ir.Parser) -> Self:
        map = parser.parse_attribute_of(ir.AffineMapAttr)
        operands, _ = _parse_inputs(parser)
        written = parser.parse_optional_attr_dict()
        attributes = ir.syntax.join_attributes(cls, written, map=map)
        return cls.create(operands, [ir.index], attributes)


class AffineMinOp(affine.AffineMinOp, _Extreme):
    SHAPE = "map operands* -> _"


class AffineMaxOp(affine.AffineMaxOp, _Extreme):
    SHAPE = "map operands* -> _"


def _verify_markers(op: ir.Operation, basis: Sequence[int], values: int) -> None:
    if basis.count(ir.DYNAMIC) != values:
        raise op.op_error(
            "mismatch between dynamic and static basis (kDynamic marker but no "
            "corresponding dynamic basis entry) -- this can only happen due to an "
            "incorrect fold/rewrite"
        )


def _is_positive(basis: Sequence[int]) -> bool:
    return all(size > 0 or size == ir.DYNAMIC for size in basis)


class AffineDelinearizeIndexOp(affine.AffineDelinearizeIndexOp):
    SHAPE = "linear_index dynamic_basis* static_basis -> multi_index*"

    def __init__(
        self,
        linear_index: ir.ValueLike,
        basis: Sequence[int | ir.ValueLike],
        *,
        has_outer_bound: bool = True,
        loc: ir.Location | None = None,
        ip: ir.InsertionPoint | None = None,
    ) -> None:
        """Without an outer bound, there is one more result than `basis` has sizes."""
        values, sizes = split_index_list(basis, "basis")
        if not _is_positive(sizes):
            raise ValueError("'basis' must hold positive sizes")
        self.initialize(
            loc,
            ip,
            multi_index=[ir.index] * (len(sizes) + (not has_outer_bound)),
            linear_index=linear_index,
            dynamic_basis=values,
            static_basis=sizes,
        )

    def verify_op(self) -> None:
        basis = self.static_basis
        if len(self.results) - len(basis) not in (0, 1):
            raise self.op_error(
                "should return an index for each basis element and up to one extra index"
            )
        _verify_markers(self, basis, len(self.dynamic_basis))
        if not _is_positive(basis):
            raise self.op_error("no basis element may be statically non-positive")


class AffineLinearizeIndexOp(affine.AffineLinearizeIndexOp):
    SHAPE = "multi_index* dynamic_basis* static_basis disjoint? -> linear_index"

    def __init__(
        self,
        multi_index: ir.ValuesLike,
        basis: Sequence[int | ir.ValueLike],
        *,
        disjoint: bool = False,
        results: Sequence[ir.Type] | None = None,
        loc: ir.Location | None = None,
        ip: ir.InsertionPoint | None = None,
    ) -> None:
        """`basis` has a size for each index, or for all but the first."""
        indices = ir.as_values(multi_index, "multi_index")
        values, sizes = split_index_list(basis, "basis")
        if len(indices) - len(sizes) not in (0, 1):
            raise ValueError(
                f"'basis' has {len(sizes)} sizes for {len(indices)} indices"
            )
        self.initialize(
            loc,
            ip,
            results=results,
            multi_index=indices,
            dynamic_basis=values,
            static_basis=sizes,
            disjoint=disjoint,
        )

    def verify_op(self) -> None:
        basis = self.static_basis
        if len(self.multi_index) - len(basis) not in (0, 1):
            raise self.op_error(
                "should be passed a basis element for each index except possibly the first"
            )
        _verify_markers(self, basis, len(self.dynamic_basis))
