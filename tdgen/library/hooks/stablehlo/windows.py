"""Sliding windows, and the ops that reduce over them."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from generated import stablehlo
from tdgen import ir
from tdgen.library.support.hlo_types import (
    UNKNOWN,
    Extent,
    Infers,
    extents,
    fixed,
    mapped,
    ranked,
    scalar,
    tensor,
)
from tdgen.library.support.shapes import joined, sizes_agree

from .bodies import (
    _accumulated,
    _Body,
    _build,
    _is_predicate,
    _returned,
    _shapes_fit,
    _verify_reducer,
)
from .elementwise import _alike
from .reductions import _reduced_types


def _padding(op: ir.Operation) -> Sequence[int]:
    """The attribute's numbers: before and after each axis in turn."""
    padding: Any = op.attributes.get("padding")
    if padding is None:
        return ()
    if padding.type.shape[1:] != (2,):
        raise op.plain_error(
            "expects the shape of padding-attribute to be {N, 2}, but got "
            f"{{{joined(padding.type.shape)}}}."
        )
    numbers: Sequence[int] = padding.values
    return numbers


def _slid(
    op: ir.Operation,
    axes: Sequence[Extent],
    sizes: Sequence[int],
    padding: Sequence[int],
    strides: Sequence[int] | None,
    base_dilations: Sequence[int] | None = None,
    window_dilations: Sequence[int] | None = None,
    reversal: Sequence[bool] | None = None,
) -> list[Extent]:
    """Checks a window, and gives the number of its places along each axis."""
    rank = len(sizes)
    for name, count in (
        ("window-strides", len(strides or ())),
        ("base-dilation factors", len(base_dilations or ())),
        ("window-dilation factors", len(window_dilations or ())),
        ("padding-entries", len(padding) // 2),
        ("window-reversal", len(reversal or ())),
    ):
        if count not in (0, rank):
            raise op.plain_error(
                f"expects {name} to have same dimension-size as size of window "
                f"dimensions ({rank}), but got: {count}."
            )
    lists = [each or [1] * rank for each in (strides, base_dilations, window_dilations)]
    names = "value", "stride", "base dilation factor", "window dilation factor"
    places = []
    for axis, row in enumerate(zip(sizes, *lists, strict=True)):
        for name, number in zip(names, row, strict=True):
            if number <= 0 and (name, number) != ("value", ir.DYNAMIC):
                raise op.plain_error(
                    f"expects window to have positive {name} for {axis}-th window "
                    f"dimension, but got {number}."
                )
        extra = padding[2 * axis] + padding[2 * axis + 1] if padding else 0
        places.append(_places(axes[axis], extra, *row))
    return places


def _places(
    axis: Extent, padding: int, size: int, stride: int, spread: int, dilation: int
) -> Extent:
    def count(length: int) -> int:
        padded = padding + (length and (length - 1) * spread + 1)
        return max(0, (padded - (size - 1) * dilation - 1) // stride + 1)

    return UNKNOWN if size == ir.DYNAMIC else mapped(axis, count)


class ReduceWindowOp(Infers, stablehlo.ReduceWindowOp):
    SHAPE = "inputs* init_values* window_dimensions window_strides? base_dilations? window_dilations? padding? -> _* | body"

    def __init__(
        self,
        inputs: ir.ValuesLike,
        init_values: ir.ValuesLike,
        window_dimensions: Sequence[int],
        body: _Body | None = None,
        *,
        window_strides: Sequence[int] | None = None,
        base_dilations: Sequence[int] | None = None,
        window_dilations: Sequence[int] | None = None,
        padding: Sequence[Sequence[int]] | ir.DenseIntElementsAttr | None = None,
        results: Sequence[ir.Type] | None = None,
        loc: ir.Location | None = None,
        ip: ir.InsertionPoint | None = None,
    ) -> None:
        """`body` takes the accumulators and then the elements, as `maximum` does."""
        inits = ir.as_values(init_values, "init_values")
        _build(
            self,
            loc,
            ip,
            [([value.type for value in inits] * 2, body)],
            results=results,
            inputs=inputs,
            init_values=inits,
            window_dimensions=window_dimensions,
            window_strides=window_strides,
            base_dilations=base_dilations,
            window_dilations=window_dilations,
            padding=padding,
        )

    def _shapes(self) -> list[list[Extent]]:
        types, padding = _reduced_types(self), _padding(self)
        sizes = self.window_dimensions
        if types[0].rank != len(sizes):
            raise self.plain_error(
                "expects window-dimensions size == input rank, but got "
                f"window-dimensions size: {len(sizes)} and input: '{types[0]}' with "
                f"rank = {types[0].rank}."
            )
        steps = self.window_strides, self.base_dilations, self.window_dilations
        return [_slid(self, extents(type), sizes, padding, *steps) for type in types]

    @ir.self_contained
    def infer_result_types(self) -> Sequence[ir.Type]:
        elements = _accumulated(self.body, self.init_values)
        parts = zip(self._shapes(), elements, self.operand_types, strict=False)
        return [tensor(self, *each) for each in parts]

    @ir.self_contained
    def verify_op(self) -> None:
        half, types = len(self._shapes()), self.operand_types
        sizes = self.window_dimensions
        _verify_reducer(self, self.body, types[:half], types[half:], sizes)


class SelectAndScatterOp(Infers, stablehlo.SelectAndScatterOp):
    SHAPE = "operand source init_value window_dimensions? window_strides? padding? -> _ | select scatter"

    def __init__(
        self,
        operand: ir.ValueLike,
        source: ir.ValueLike,
        init_value: ir.ValueLike,
        select: _Body | None = None,
        scatter: _Body | None = None,
        *,
        window_dimensions: Sequence[int] | None = None,
        window_strides: Sequence[int] | None = None,
        padding: Sequence[Sequence[int]] | ir.DenseIntElementsAttr | None = None,
        results: Sequence[ir.Type] | None = None,
        loc: ir.Location | None = None,
        ip: ir.InsertionPoint | None = None,
    ) -> None:
        """`select` says whether to keep the first of two elements; `scatter` merges."""
        element = scalar(ir.as_value(operand, "operand").type)
        total = ir.as_value(init_value, "init_value").type
        _build(
            self,
            loc,
            ip,
            [([element] * 2, select), ([total] * 2, scatter)],
            results=results,
            operand=operand,
            source=source,
            init_value=init_value,
            window_dimensions=window_dimensions,
            window_strides=window_strides,
            padding=padding,
        )

    @ir.self_contained
    def infer_result_types(self) -> Sequence[ir.Type]:
        (element,) = _accumulated(self.scatter, [self.init_value])
        return (ranked(self.operand).clone(element_type=element),)

    @ir.self_contained
    def verify_op(self) -> None:
        type, source = ranked(self.operand), ranked(self.source)
        self._verify_select(scalar(type))
        _verify_reducer(self, self.scatter, [source], [self.init_value.type])
        sizes = self.window_dimensions or []
        if len(sizes) != type.rank:
            raise self.plain_error(
                "expects window-dimensions size == operand rank, but got "
                f"window-dimensions size: {len(sizes)} and operand-type: '{type}' "
                f"with rank = {type.rank}."
            )
        axes = _slid(
            self, fixed(type.shape), sizes, _padding(self), self.window_strides
        )
        wanted = tensor(self, axes, type.element_type)
        if not sizes_agree(wanted.shape, source.shape) or not _alike(wanted, source):
            raise self.plain_error(
                f"expects source-type to be '{wanted}', but got'{source}'"
            )

    def _verify_select(self, element: ir.Type) -> None:
        block = self.select.entry
        if len(block.arguments) != 2:
            raise self.plain_error(
                "expects the select-region to take 2 parameters, but takes "
                f"{len(block.arguments)}"
            )
        for index, type in enumerate(value.type for value in block.arguments):
            if not _shapes_fit(element, type) or not _alike(element, type):
                raise self.plain_error(
                    f"expects the type of select-region's parameter at index {index} "
                    f"to be '{element}', but got '{type}'"
                )
        if len(returned := _returned(block)) != 1:
            raise self.plain_error(
                f"expects select-region to return single value, but got: {len(returned)}"
            )
        if not _is_predicate(returned[0]):
            raise self.plain_error(
                "expects the return-type of select-region to be tensor<i1>, but got: "
                f"'{returned[0]}'"
            )
