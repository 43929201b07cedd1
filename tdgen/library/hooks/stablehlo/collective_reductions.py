"""The collective ops that combine the tensors of a group of processes."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from generated import stablehlo
from tdgen import ir
from tdgen.library.support.hlo_types import Infers, agree, ranked, scalar

from .bodies import _accumulated, _Body, _build, _verify_reducer
from .collectives import _rescaled
from .groups import (
    _data,
    _group_size,
    _Grouped,
    _verify_global_channel,
    _verify_groups,
    _verify_root,
)

_Groups = Sequence[Sequence[int]] | ir.Attribute


def _verify_computation(op: ir.Operation) -> None:
    for value in _data(op):
        _verify_reducer(op, op.regions[0], [value.type], [scalar(value.type)])


def _combined(op: ir.Operation) -> list[Any]:
    """The types of the data, with the elements that the computation gives."""
    data = _data(op)
    elements = _accumulated(op.regions[0], data)
    return [ranked(value).clone(element_type=elements[0]) for value in data]


class _Combines(_Grouped, Infers):
    def __init__(
        self,
        operands: ir.ValuesLike,
        replica_groups: _Groups,
        computation: _Body | None = None,
        *,
        results: Sequence[ir.Type] | None = None,
        loc: ir.Location | None = None,
        ip: ir.InsertionPoint | None = None,
        **options: Any,
    ) -> None:
        """`computation` takes two elements, as `add` does.

        The options are the op's other attributes, such as `channel_handle`.
        """
        values = ir.as_values(operands, "operands")
        _build(
            self,
            loc,
            ip,
            [([scalar(value.type) for value in values[:1]] * 2, computation)],
            results=results,
            operands_=values,
            replica_groups=replica_groups,
            **options,
        )

    def infer_result_types(self) -> Sequence[ir.Type]:
        return _combined(self)


class AllReduceOp(_Combines, stablehlo.AllReduceOp):
    SHAPE = "operands* replica_groups channel_handle? use_global_device_ids? -> _* | computation"

    def verify_op(self) -> None:
        _verify_groups(self, uneven=True)
        _verify_global_channel(self)
        _verify_computation(self)


class CollectiveReduceOp(_Combines, stablehlo.CollectiveReduceOp):
    SHAPE = "operands* replica_groups channel_handle? use_global_device_ids? has_dynamic_root? -> _* | computation"

    def verify_op(self) -> None:
        _verify_groups(self, uneven=True)
        _verify_global_channel(self)
        _verify_root(self)
        _verify_computation(self)


class ReduceScatterOp(_Grouped, stablehlo.ReduceScatterOp):
    SHAPE = "operand scatter_dimension replica_groups channel_handle? use_global_device_ids? -> _ | computation"

    def __init__(
        self,
        operand: ir.ValueLike,
        scatter_dimension: int,
        replica_groups: _Groups,
        computation: _Body | None = None,
        *,
        channel_handle: stablehlo.ChannelHandleAttr | None = None,
        use_global_device_ids: bool = False,
        results: Sequence[ir.Type] | None = None,
        loc: ir.Location | None = None,
        ip: ir.InsertionPoint | None = None,
    ) -> None:
        """`computation` takes two elements, as `add` does."""
        element = scalar(ir.as_value(operand, "operand").type)
        _build(
            self,
            loc,
            ip,
            [([element] * 2, computation)],
            results=results,
            operand=operand,
            scatter_dimension=scatter_dimension,
            replica_groups=replica_groups,
            channel_handle=channel_handle,
            use_global_device_ids=use_global_device_ids,
        )

    def infer_result_types(self) -> Sequence[ir.Type]:
        (type,), axis = _combined(self), self.scatter_dimension
        return (_rescaled(self, type, axis, 1, _group_size(self)),)

    def verify_op(self) -> None:
        _verify_groups(self)
        _verify_computation(self)
        (source,), result = _combined(self), ranked(self.result)
        axis = self.scatter_dimension
        if source.rank != result.rank:
            raise self.plain_error("operand and result should have same rank")
        if axis >= source.rank:
            raise self.plain_error(
                "scatter dim should be less than operand/result rank"
            )
        _verify_global_channel(self)
        whole, part = source.shape[axis], result.shape[axis]
        if ir.DYNAMIC in (whole, part):
            return
        if not part or not whole:
            raise self.plain_error(
                f"{'operand' if part else 'result'} dimension size at "
                "scatter_dimension cannot be zero"
            )
        if whole % part:
            raise self.plain_error(
                f"operand scatter dimension has size {whole}, expected to be a "
                f"multiple of result scatter dimension size {part}"
            )
        for other, (a, b) in enumerate(zip(source.shape, result.shape, strict=True)):
            if other != axis and not agree(a, b):
                raise self.plain_error(
                    f"non scatter dimensions should be same for operand ({a}) and "
                    f"result ({b})"
                )
        if source.element_type is not result.element_type:
            raise self.plain_error(
                f"result element-type is expected to be '{source.element_type}', but "
                f"got '{result.element_type}'"
            )
