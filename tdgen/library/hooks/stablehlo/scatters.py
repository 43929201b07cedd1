"""scatter."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Self

from generated import stablehlo
from tdgen import ir
from tdgen.library.support.hlo_axes import AxisLists, without
from tdgen.library.support.hlo_types import Infers, agree, ranked, scalar
from tdgen.library.support.shapes import sizes_agree

from .bodies import _accumulated, _Body, _build, _verify_reducer
from .indexing import _SCATTER

_Shape = Sequence[int]


class ScatterDimensionNumbersAttr(AxisLists, stablehlo.ScatterDimensionNumbersAttr):
    SHAPE = "updateWindowDims insertedWindowDims inputBatchingDims scatterIndicesBatchingDims scatterDimsToOperandDims indexVectorDim"

    def __new__(
        cls,
        update_window_dims: Sequence[int] = (),
        inserted_window_dims: Sequence[int] = (),
        input_batching_dims: Sequence[int] = (),
        scatter_indices_batching_dims: Sequence[int] = (),
        scatter_dims_to_operand_dims: Sequence[int] = (),
        index_vector_dim: int = 0,
    ) -> Self:
        return cls.from_parameters(
            update_window_dims,
            inserted_window_dims,
            input_batching_dims,
            scatter_indices_batching_dims,
            scatter_dims_to_operand_dims,
            index_vector_dim,
        )


class ScatterOp(Infers, stablehlo.ScatterOp):
    SHAPE = "inputs* scatter_indices updates* scatter_dimension_numbers indices_are_sorted? unique_indices? -> _* | update_computation"

    def __init__(
        self,
        inputs: ir.ValuesLike,
        scatter_indices: ir.ValueLike,
        updates: ir.ValuesLike,
        scatter_dimension_numbers: stablehlo.ScatterDimensionNumbersAttr,
        update_computation: _Body | None = None,
        *,
        indices_are_sorted: bool | None = None,
        unique_indices: bool | None = None,
        results: Sequence[ir.Type] | None = None,
        loc: ir.Location | None = None,
        ip: ir.InsertionPoint | None = None,
    ) -> None:
        """`update_computation` takes the old elements and then the updates."""
        values = ir.as_values(inputs, "inputs")
        _build(
            self,
            loc,
            ip,
            [([scalar(value.type) for value in values] * 2, update_computation)],
            results=results,
            inputs=values,
            scatter_indices=scatter_indices,
            updates=updates,
            scatter_dimension_numbers=scatter_dimension_numbers,
            indices_are_sorted=indices_are_sorted,
            unique_indices=unique_indices,
        )

    @ir.self_contained
    def infer_result_types(self) -> Sequence[ir.Type]:
        elements = _accumulated(self.update_computation, self.inputs)
        pairs = zip(self.inputs, elements, strict=True)
        return [ranked(value).clone(element_type=element) for value, element in pairs]

    @ir.self_contained
    def verify_op(self) -> None:
        numbers, indices = self.scatter_dimension_numbers, ranked(self.scatter_indices)
        inputs, updates = [*map(ranked, self.inputs)], [*map(ranked, self.updates)]
        for name, types in ("inputs", inputs), ("updates", updates):
            if not all(sizes_agree(types[0].shape, type.shape) for type in types):
                raise self.plain_error(f"Not all {name} have compatible shapes.")
        _SCATTER.verify_vector_axis(self, numbers, indices.rank)
        _verify_reducer(self, self.update_computation, inputs, [*map(scalar, updates)])
        # An index vector of one number need not have an axis.
        expanded = indices.shape + (1,) * (numbers.index_vector_dim == indices.rank)
        rank = len(expanded) - 1 + len(numbers.update_window_dims)
        if updates[0].rank != rank:
            raise self.plain_error(
                f"expects updates tensor must be of rank {rank} ( == "
                "rank-of('scatter_indices') - 1 + size-of('update_window_dims'), where "
                "'scatter_indices' is expanded by a trailing 1 dimension if "
                "'index_vector_dim' == rank-of('scatter_indices')), but got "
                f"{updates[0].rank}."
            )
        for type in inputs:
            self._verify_numbers(type.shape, expanded, rank)
        for type, update in zip(inputs, updates, strict=True):
            self._verify_update(type.shape, expanded, update.shape)

    def _verify_numbers(self, operand: _Shape, indices: _Shape, rank: int) -> None:
        numbers = self.scatter_dimension_numbers
        names = _SCATTER.window, _SCATTER.dropped, _SCATTER.batching
        if (count := sum(len(getattr(numbers, name)) for name in names)) != len(
            operand
        ):
            sizes = " + ".join(f"size-of('{name}')" for name in names)
            raise self.plain_error(
                f"Expects rank-of operand to match {sizes} i.e. {count} but got "
                f"{len(operand)}."
            )
        _SCATTER.verify_list(self, numbers, _SCATTER.window, "be sorted", "not repeat")
        _SCATTER.verify_range(self, numbers, _SCATTER.window, rank, "updates")
        _SCATTER.verify_batching(self, numbers, operand, indices)
        axis, count = numbers.index_vector_dim, len(
            numbers.scatter_dims_to_operand_dims
        )
        if not agree(count, indices[axis]):
            raise self.plain_error(
                f"Scatter op has {count} elements in scatter_dims_to_operand_dims and "
                f"the bound of dimension index_vector_dim={axis} of scatter_indices is "
                f"{indices[axis]}. These two numbers must be equal."
            )
        _SCATTER.verify_indexed(self, numbers, len(operand))

    def _verify_update(self, operand: _Shape, indices: _Shape, update: _Shape) -> None:
        numbers = self.scatter_dimension_numbers
        window = numbers.update_window_dims
        room = without(
            operand, (*numbers.inserted_window_dims, *numbers.input_batching_dims)
        )
        for axis, size in zip(window, room, strict=True):
            if ir.DYNAMIC < size < update[axis]:
                raise self.plain_error(
                    "expects bounds of the window dimensions of updates to not exceed "
                    "the bounds of the corresponding dimensions of operand. For "
                    f"dimension {axis}, updates bound is {update[axis]}, operand bound "
                    f"is {size}."
                )
        counts = without(indices, [numbers.index_vector_dim])
        for axis, size in zip(without(range(len(update)), window), counts, strict=True):
            if not agree(update[axis], size):
                raise self.plain_error(
                    "expects bounds of the scatter dimensions of updates to be same as "
                    "the bounds of the corresponding dimensions of scatter indices. "
                    f"For scatter dimension {axis}, updates bound is {update[axis]} , "
                    f"scatter_indices bound is {size}."
                )
