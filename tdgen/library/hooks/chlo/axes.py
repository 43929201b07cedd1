"""top_k and ragged_dot."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Self

from generated import chlo
from tdgen import ir
from tdgen.library.support.hlo_axes import (
    AxisLists,
    product_extents,
    verify_below,
    verify_disjoint,
    verify_result_shape,
    without,
)
from tdgen.library.support.hlo_types import (
    Extent,
    Infers,
    agree,
    element_of,
    extents,
    fixed,
    ranked,
    tensor,
)
from tdgen.library.support.shapes import joined


class TopKOp(Infers, chlo.TopKOp):
    SHAPE = "operand k is_stable? -> values indices"

    @classmethod
    def read_properties(cls, reader: ir.BytecodeReader) -> dict[str, ir.Attribute]:
        """A JAX whose CHLO has no `is_stable` yet starts with `k`."""
        first = reader.number()
        if reader.at_end:
            return {"k": reader.attribute_at(first, ir.IntegerAttr)}
        found: dict[str, ir.Attribute] = {"k": reader.attribute(ir.IntegerAttr)}
        if first & 1:
            found["is_stable"] = reader.attribute_at(first >> 1, ir.BoolAttr)
        return found

    def infer_result_types(self) -> Sequence[ir.Type]:
        type = self.operand.type
        elements = element_of(type), ir.i32
        if not isinstance(type, ir.RankedTensorType):
            return [ir.UnrankedTensorType(element) for element in elements]
        if not type.rank:
            raise self.plain_error("operand's rank must be at least 1")
        if ir.DYNAMIC < type.shape[-1] < self.k:
            raise self.plain_error(
                f"operand's last dimension must be at least {self.k}"
            )
        axes = extents(type)[:-1] + fixed([self.k])
        return [tensor(self, axes, element, type) for element in elements]


class RaggedDotDimensionNumbersAttr(AxisLists, chlo.RaggedDotDimensionNumbersAttr):
    SHAPE = "lhsBatchingDimensions rhsBatchingDimensions lhsContractingDimensions rhsContractingDimensions lhsRaggedDimensions rhsGroupDimensions"

    def __new__(
        cls,
        lhs_batching_dimensions: Sequence[int] = (),
        rhs_batching_dimensions: Sequence[int] = (),
        lhs_contracting_dimensions: Sequence[int] = (),
        rhs_contracting_dimensions: Sequence[int] = (),
        lhs_ragged_dimensions: Sequence[int] = (),
        rhs_group_dimensions: Sequence[int] = (),
    ) -> Self:
        return cls.from_parameters(
            lhs_batching_dimensions,
            rhs_batching_dimensions,
            lhs_contracting_dimensions,
            rhs_contracting_dimensions,
            lhs_ragged_dimensions,
            rhs_group_dimensions,
        )


class RaggedDotOp(chlo.RaggedDotOp):
    SHAPE = (
        "lhs rhs group_sizes ragged_dot_dimension_numbers precision_config? -> result"
    )

    def infer_result_types(self) -> Sequence[ir.Type]:
        element = element_of(self.lhs.type)
        return (tensor(self, self._extents(), element, *self.operand_types),)

    def verify_op(self) -> None:
        if not all(isinstance(t, ir.RankedTensorType) for t in self.operand_types):
            raise self.op_error("expects ranked operands")
        verify_result_shape(self, self._extents())

    def _extents(self) -> list[Extent]:
        numbers = self.ragged_dot_dimension_numbers
        grouped = numbers.rhs_group_dimensions
        axes = product_extents(self, numbers, grouped)
        if len(numbers.lhs_ragged_dimensions) != 1:
            raise self.plain_error(
                "There must be exactly one ragged dimension in the lhs."
            )
        (ragged,), rhs = numbers.lhs_ragged_dimensions, ranked(self.rhs).shape
        verify_below(
            self, "lhs_ragged_dim", [ragged], ranked(self.lhs).rank, "lhs_rank"
        )
        groups = self._group_count(ragged)
        verify_below(self, "rhs_group_dim", grouped, len(rhs), "rhs_rank")
        for other in "rhs_batching_dimensions", "rhs_contracting_dimensions":
            verify_disjoint(self, numbers, "rhs_group_dimensions", other)
        is_summed = ragged in numbers.lhs_contracting_dimensions
        if is_summed or ragged in numbers.lhs_batching_dimensions:
            if grouped:
                raise self.plain_error(
                    "There must be zero group dimensions in the rhs when the ragged "
                    "dimension is batch or contracting."
                )
        elif len(grouped) != 1:
            raise self.plain_error(
                "There must be exactly one group dimension in the rhs when the lhs "
                "ragged dimension is non-contracting."
            )
        elif not agree(groups, rhs[grouped[0]]):
            raise self.plain_error(
                f"rhs group dimension is expected to have size={groups}, "
                f"got {rhs[grouped[0]]}"
            )
        return fixed([groups] * is_summed) + axes

    def _group_count(self, ragged: int) -> int:
        """`group_sizes` is one row, or one for each index of the axes before `ragged`."""
        numbers, lhs = self.ragged_dot_dimension_numbers, ranked(self.lhs).shape
        order = [*numbers.lhs_batching_dimensions, *numbers.lhs_contracting_dimensions]
        if ragged not in order:
            order = [*numbers.lhs_batching_dimensions, *without(range(len(lhs)), order)]
        rows = tuple(lhs[axis] for axis in order[: order.index(ragged)])
        shape = ranked(self.group_sizes).shape
        if len(shape) not in (1, len(rows) + 1):
            raise self.plain_error(
                f"expected group_sizes to have rank {len(rows) + 1}, got {len(shape)}"
            )
        if len(shape) > 1 and shape[:-1] != rows:
            raise self.plain_error(
                f"group_sizes is expected to have shape [{joined(rows)}, {shape[-1]}], "
                f"got [{joined(shape)}]"
            )
        return shape[-1]
