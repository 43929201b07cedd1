"""The ops of CHLO that broadcast their operands."""

from __future__ import annotations

from collections.abc import Sequence
from functools import reduce
from typing import Any

from generated import chlo
from tdgen import ir
from tdgen.library.support.hlo_types import (
    UNKNOWN,
    Extent,
    Infers,
    bounds_of,
    element_of,
    elements_compatible,
    extents,
    fixed,
    tensor,
    upper_limit,
)
from tdgen.library.support.shapes import shapes_agree

_ONE = (1, ir.DYNAMIC)


@ir.self_contained
def verify_broadcasting(op: ir.Operation) -> None:
    """A marker."""


def _stretched(first: Extent, second: Extent) -> Extent:
    """The axis that both broadcast to. Raises ValueError if there is none."""
    for one, other in (first, second), (second, first):
        if upper_limit(one) == 1 or one == other:
            return other
    if UNKNOWN not in (first, second):
        raise ValueError
    known = second if first == UNKNOWN else first
    return known if known[0] > 1 else UNKNOWN


def _aligned(
    types: Sequence[ir.RankedTensorType], places: Sequence[int] | None
) -> list[list[Extent]]:
    """The axes of each operand, with axes of size 1 where it lacks one."""
    rank = max(type.rank for type in types)
    if places is None:
        bounded = all(type.has_static_shape or bounds_of(type) for type in types)
        every = [extents(type) if bounded else fixed(type.shape) for type in types]
        return [[_ONE] * (rank - len(axes)) + axes for axes in every]
    small, large = sorted(types, key=lambda type: type.rank)
    if not all(0 <= place < rank for place in places):
        raise ValueError
    placed = dict(zip(places, fixed(small.shape), strict=True))
    return [[placed.get(axis, _ONE) for axis in range(rank)], fixed(large.shape)]


def _broadcast_type(
    op: ir.Operation, element: ir.Type, places: Sequence[int] | None = None
) -> ir.Type:
    """Unranked where the shapes don't broadcast, which CHLO leaves to run time."""
    types: Sequence[Any] = op.operand_types
    if all(isinstance(type, ir.RankedTensorType) for type in types):
        try:
            columns = zip(*_aligned(types, places), strict=True)
            axes = [reduce(_stretched, column) for column in columns]
        except ValueError:
            return ir.UnrankedTensorType(element)
        return tensor(op, axes, element, *types)
    return ir.UnrankedTensorType(element)


class _Broadcasts(Infers):
    @ir.self_contained
    def infer_result_types(self) -> Sequence[ir.Type]:
        lhs, rhs = self.operand_types
        if not elements_compatible(lhs, rhs):
            raise self.plain_error("mismatched operand types")
        element = self._result_element(element_of(lhs))
        places = getattr(self.attributes.get("broadcast_dimensions"), "values", None)
        return (_broadcast_type(self, element, places),)

    def _result_element(self, element: ir.Type) -> ir.Type:
        return element


class _ComparesShapes(ir.Operation):
    """An op that leaves the element types of its results to the user."""

    @ir.self_contained
    def is_compatible_return_types(
        self, inferred: Sequence[Any], actual: Sequence[Any]
    ) -> bool:
        return len(inferred) == len(actual) and all(map(shapes_agree, inferred, actual))


class BroadcastSelectOp(_ComparesShapes, chlo.BroadcastSelectOp):
    SHAPE = "pred on_true on_false -> _"

    @ir.self_contained
    def infer_result_types(self) -> Sequence[ir.Type]:
        element = element_of(self.on_true.type)
        if element is not element_of(self.on_false.type):
            raise self.plain_error("mismatched operand types")
        return (_broadcast_type(self, element),)


class BroadcastCompareOp(_Broadcasts, chlo.BroadcastCompareOp):
    SHAPE = "lhs rhs broadcast_dimensions? comparison_direction compare_type? -> _"

    def _result_element(self, element: ir.Type) -> ir.Type:
        return ir.i1


class BroadcastComplexOp(_Broadcasts, chlo.BroadcastComplexOp):
    SHAPE = "lhs rhs broadcast_dimensions? -> _"

    def _result_element(self, element: ir.Type) -> ir.Type:
        return ir.ComplexType(element)


class BroadcastAddOp(_Broadcasts, chlo.BroadcastAddOp):
    SHAPE = "lhs rhs broadcast_dimensions? -> _"


class BroadcastAndOp(_Broadcasts, chlo.BroadcastAndOp):
    SHAPE = "lhs rhs broadcast_dimensions? -> _"


class BroadcastAtan2Op(_Broadcasts, chlo.BroadcastAtan2Op):
    SHAPE = "lhs rhs broadcast_dimensions? -> _"


class BroadcastDivOp(_Broadcasts, chlo.BroadcastDivOp):
    SHAPE = "lhs rhs broadcast_dimensions? -> _"


class BroadcastMaxOp(_Broadcasts, chlo.BroadcastMaxOp):
    SHAPE = "lhs rhs broadcast_dimensions? -> _"


class BroadcastMinOp(_Broadcasts, chlo.BroadcastMinOp):
    SHAPE = "lhs rhs broadcast_dimensions? -> _"


class BroadcastMulOp(_Broadcasts, chlo.BroadcastMulOp):
    SHAPE = "lhs rhs broadcast_dimensions? -> _"


class BroadcastNextAfterOp(_Broadcasts, chlo.BroadcastNextAfterOp):
    SHAPE = "lhs rhs broadcast_dimensions? -> _"


class BroadcastOrOp(_Broadcasts, chlo.BroadcastOrOp):
    SHAPE = "lhs rhs broadcast_dimensions? -> _"


class BroadcastPolygammaOp(_Broadcasts, chlo.BroadcastPolygammaOp):
    SHAPE = "lhs rhs broadcast_dimensions? -> _"


class BroadcastPowOp(_Broadcasts, chlo.BroadcastPowOp):
    SHAPE = "lhs rhs broadcast_dimensions? -> _"


class BroadcastRemOp(_Broadcasts, chlo.BroadcastRemOp):
    SHAPE = "lhs rhs broadcast_dimensions? -> _"


class BroadcastShiftLeftOp(_Broadcasts, chlo.BroadcastShiftLeftOp):
    SHAPE = "lhs rhs broadcast_dimensions? -> _"


class BroadcastShiftRightArithmeticOp(
    _Broadcasts, chlo.BroadcastShiftRightArithmeticOp
):
    SHAPE = "lhs rhs broadcast_dimensions? -> _"


class BroadcastShiftRightLogicalOp(_Broadcasts, chlo.BroadcastShiftRightLogicalOp):
    SHAPE = "lhs rhs broadcast_dimensions? -> _"


class BroadcastSubOp(_Broadcasts, chlo.BroadcastSubOp):
    SHAPE = "lhs rhs broadcast_dimensions? -> _"


class BroadcastXorOp(_Broadcasts, chlo.BroadcastXorOp):
    SHAPE = "lhs rhs broadcast_dimensions? -> _"


class BroadcastZetaOp(_Broadcasts, chlo.BroadcastZetaOp):
    SHAPE = "lhs rhs broadcast_dimensions? -> _"
