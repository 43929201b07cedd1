"""The checks of the ops that have a meaning only inside certain constructs."""

from __future__ import annotations

from typing import Any

from generated import omp
from tdgen import ir

from .sharing import _arguments
from .wrappers import _enclosing

_CANCELLED = {
    "parallel": "parallel",
    "loop": "worksharing-loop",
    "sections": "sections",
    "taskgroup": "task",
}


def _verify_cancelled(op: Any, title: str, lead: str) -> Any:
    """Gives the construct that is around the closest one."""
    if (inner := _enclosing(op, "omp.")) is None:
        raise op.op_error(f"Orphaned {title}")
    kind, outer = str(op.cancel_directive), inner.parent
    if kind == "taskgroup" and isinstance(outer, omp.TaskloopOp) and lead != "cancel":
        raise ir.Undecided("a cancellation point in a task loop")
    is_inside = {
        "parallel": isinstance(inner, omp.ParallelOp),
        "loop": isinstance(outer, omp.WsloopOp),
        "sections": isinstance(outer, omp.SectionsOp),
        "taskgroup": isinstance(inner, omp.TaskOp) or isinstance(outer, omp.TaskloopOp),
    }
    if not is_inside[kind]:
        raise op.op_error(
            f"{lead} {kind} must appear inside a {_CANCELLED[kind]} region"
        )
    return outer


class CancelOp(omp.CancelOp):
    SHAPE = "cancel_directive if_expr? ->"

    def verify_op(self) -> None:
        outer = _verify_cancelled(self, "cancel construct", "cancel")
        if (kind := str(self.cancel_directive)) in ("loop", "sections"):
            construct = "worksharing" if kind == "loop" else kind
            for name, clause in (("nowait", "a nowait"), ("ordered", "an ordered")):
                if name in outer.attributes and hasattr(outer, name):
                    raise self.plain_error(
                        f"A {construct} construct that is canceled must not have {clause} clause"
                    )


class CancellationPointOp(omp.CancellationPointOp):
    SHAPE = "cancel_directive ->"

    def verify_op(self) -> None:
        _verify_cancelled(self, "cancellation point", "cancellation point")


def _verify_ordered_loop(op: ir.Operation, loop: ir.Operation) -> None:
    if isinstance(wrapper := loop.parent, omp.WsloopOp):
        if wrapper.ordered is None:
            raise op.op_error(
                "the enclosing worksharing-loop region must have an ordered clause"
            )
        if bool(op.regions) == bool(wrapper.ordered):
            must = "must not" if op.regions else "must"
            raise op.op_error(
                f"the enclosing loop's ordered clause {must} have a parameter present"
            )
    elif not isinstance(wrapper, omp.SimdOp):
        raise op.op_error(
            "must be nested inside of a worksharing, simd or worksharing simd loop"
        )


class OrderedRegionOp(omp.OrderedRegionOp):
    SHAPE = "par_level_simd? -> | region"

    def verify_op(self) -> None:
        if (loop := _enclosing(self, "omp.loop_nest$")) is not None:
            _verify_ordered_loop(self, loop)


class OrderedOp(omp.OrderedOp):
    SHAPE = "doacross_depend_type? doacross_num_loops? doacross_depend_vars* ->"

    def verify_op(self) -> None:
        if (loop := _enclosing(self, "omp.loop_nest$")) is None:
            raise self.op_error("must be nested inside of a loop")
        _verify_ordered_loop(self, loop)
        wrapper = _enclosing(self, "omp.wsloop$")
        if wrapper is not None and None in (wrapper.ordered, self.doacross_num_loops):
            raise ir.Undecided("a number of loops that is not given")
        if wrapper is None or wrapper.ordered != self.doacross_num_loops:
            raise self.op_error(
                "number of variables in depend clause does not match number of "
                "iteration variables in the doacross loop"
            )


class CanonicalLoopOp(omp.CanonicalLoopOp):
    SHAPE = "tripCount cli? -> | region"

    def verify_op(self) -> None:
        if self.region and len(types := _arguments(self.region)) != 1:
            raise self.op_error("Canonical loop region must have exactly one argument")
        if self.region and types[0] is not self.trip_count.type:
            raise self.op_error(
                "Region argument must be the same type as the trip count"
            )
