"""The checks of loop nests, and of the ops that wrap them to share out their iterations."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from typing import Any

from generated import omp
from tdgen import ir
from tdgen.library.support.nesting import nearest

from .sharing import (
    _arguments,
    _has_repeats,
    _listed,
    _verify_allocators,
    _verify_reductions,
)


def _is_wrapper(op: ir.Operation | None) -> bool:
    return op is not None and op.has_trait("omp::LoopWrapperInterface")


def _is_composite(op: ir.Operation | None) -> bool:
    return op is not None and "omp.composite" in op.attributes


def _enclosing(op: ir.Operation, prefix: str) -> Any:
    """The closest ancestor whose name starts so, or None."""
    return nearest(op, _starting_with(prefix))


@cache
def _starting_with(prefix: str) -> Callable[[ir.Operation], bool]:
    return lambda op: f"{op.name}$".startswith(prefix)


def _wrapped(op: ir.Operation) -> str:
    """The name of the wrapper inside, or nothing if the loop is next."""
    inner = op.regions[0].entry.operations[0]
    return inner.name if _is_wrapper(inner) else ""


def _verify_composite(
    op: ir.Operation, expected: object, kind: str = "wrapper"
) -> None:
    if _is_composite(op) != bool(expected):
        how = "missing from composite" if expected else "present in non-composite"
        raise op.plain_error(f"'omp.composite' attribute {how} {kind}")


def _verify_around_simd(op: ir.Operation, is_leaf: bool = False) -> None:
    _verify_composite(op, _wrapped(op) or is_leaf)
    if _wrapped(op) not in ("", "omp.simd"):
        raise op.plain_error("only supported nested wrapper is 'omp.simd'")


def _verify_standalone(op: ir.Operation) -> None:
    if _is_wrapper(op.parent) or _wrapped(op):
        raise op.op_error("expected to be a standalone loop wrapper")


def _verify_linear(op: Any) -> None:
    if op.linear_vars and len(_listed(op, "linear_var_types")) != len(op.linear_vars):
        raise op.plain_error("Ill-formed type attributes for linear variables")


def verify_loop_wrapper_interface(op: ir.Operation) -> None:
    inside = [each for block in op.regions[0] for each in block]
    if len(inside) != 1:
        raise op.op_error("loop wrapper does not contain exactly one nested op")
    if inside[0].name != "omp.loop_nest" and not _is_wrapper(inside[0]):
        raise op.op_error(
            "nested in loop wrapper is not another loop wrapper or `omp.loop_nest`"
        )


class LoopNestOp(omp.LoopNestOp):
    SHAPE = "collapse_num_loops? loop_lower_bounds* loop_upper_bounds* loop_steps* loop_inclusive? tile_sizes? -> | region"

    def verify_op(self) -> None:
        types, expected = _arguments(self.region), ir.syntax.types(
            self.loop_lower_bounds
        )
        if not expected:
            raise self.op_error("must represent at least one loop")
        if len(types) != len(expected):
            raise self.op_error("number of range arguments and IVs do not match")
        if types != expected:
            raise self.op_error(
                "range argument type does not match corresponding IV type"
            )
        if self.collapse_num_loops > len(types):
            raise self.op_error("collapse value is larger than the number of loops")
        if len(self.tile_sizes or ()) > len(types):
            raise self.op_error("too few canonical loops for tile dimensions")
        if not _is_wrapper(self.parent):
            raise self.op_error("expects parent op to be a loop wrapper")


class LoopOp(omp.LoopOp):
    SHAPE = "bind_kind? private_vars* private_syms? private_needs_barrier? order? order_mod? reduction_mod? reduction_vars* reduction_byref? reduction_syms? -> | region"

    def verify_op(self) -> None:
        _verify_reductions(self)

    def verify_regions(self) -> None:
        _verify_standalone(self)


class WorkshareLoopWrapperOp(omp.WorkshareLoopWrapperOp):
    SHAPE = "-> | region"

    def verify_op(self) -> None:
        if _enclosing(self, "omp.workshare$") is None:
            raise self.op_error("must be nested in an omp.workshare")

    def verify_regions(self) -> None:
        _verify_standalone(self)


class WsloopOp(omp.WsloopOp):
    SHAPE = "allocate_vars* allocator_vars* linear_vars* linear_step_vars* linear_var_types? nowait? order? order_mod? ordered? private_vars* private_syms? private_needs_barrier? reduction_mod? reduction_vars* reduction_byref? reduction_syms? schedule_kind? schedule_chunk? schedule_mod? schedule_simd? -> | region"

    def verify_op(self) -> None:
        _verify_linear(self)
        _verify_reductions(self)

    def verify_regions(self) -> None:
        _verify_around_simd(self, _is_wrapper(self.parent))


class SimdOp(omp.SimdOp):
    SHAPE = "aligned_vars* alignments? if_expr? linear_vars* linear_step_vars* linear_var_types? nontemporal_vars* order? order_mod? private_vars* private_syms? private_needs_barrier? reduction_mod? reduction_vars* reduction_byref? reduction_syms? safelen? simdlen? -> | region"

    def verify_op(self) -> None:
        if self.simdlen and self.safelen and self.simdlen > self.safelen:
            raise self.op_error(
                "simdlen clause and safelen clause are both present, but the simdlen "
                "value is not less than or equal to safelen value"
            )
        self._verify_alignments()
        if _has_repeats(self.nontemporal_vars):
            raise self.op_error("nontemporal variable used more than once")
        _verify_composite(self, _is_wrapper(self.parent))
        for name in _listed(self, "private_syms"):
            if not isinstance(
                found := ir.lookup_symbol(self, name), omp.PrivateClauseOp
            ):
                raise self.plain_error(f"Cannot find privatizer '{name}'")
            if str(found.data_sharing_type) == "firstprivate":
                raise self.plain_error("FIRSTPRIVATE cannot be used with SIMD")
        _verify_linear(self)

    def _verify_alignments(self) -> None:
        values, alignments = self.aligned_vars, self.alignments
        if not values and alignments is not None:
            raise self.op_error("unexpected alignment values attribute")
        if len(alignments or ()) != len(values):
            raise self.op_error(
                "expected as many alignment values as aligned variables"
            )
        if _has_repeats(values):
            raise self.op_error("aligned variable used more than once")
        if min(alignments or [1]) <= 0:
            raise self.op_error("alignment should be greater than 0")

    def verify_regions(self) -> None:
        if _wrapped(self):
            raise self.op_error("must wrap an 'omp.loop_nest' directly")


class DistributeOp(omp.DistributeOp):
    SHAPE = "allocate_vars* allocator_vars* dist_schedule_static? dist_schedule_chunk_size? order? order_mod? private_vars* private_syms? private_needs_barrier? -> | region"

    def verify_op(self) -> None:
        if self.dist_schedule_chunk_size is not None and not self.dist_schedule_static:
            raise self.op_error(
                "chunk size set without dist_schedule_static being present"
            )
        _verify_allocators(self)

    def verify_regions(self) -> None:
        _verify_composite(self, inner := _wrapped(self))
        if inner not in ("", "omp.simd", "omp.wsloop"):
            raise self.plain_error(
                "only supported nested wrappers are 'omp.simd' and 'omp.wsloop'"
            )
        is_shared = isinstance(self.parent, omp.ParallelOp) and _is_composite(
            self.parent
        )
        if inner == "omp.wsloop" and not is_shared:
            raise self.plain_error(
                "an 'omp.wsloop' nested wrapper is only allowed when a composite "
                "'omp.parallel' is the direct parent"
            )


class TaskloopOp(omp.TaskloopOp):
    SHAPE = "allocate_vars* allocator_vars* final? grainsize_mod? grainsize? if_expr? in_reduction_vars* in_reduction_byref? in_reduction_syms? mergeable? nogroup? num_tasks_mod? num_tasks? priority? private_vars* private_syms? private_needs_barrier? reduction_mod? reduction_vars* reduction_byref? reduction_syms? untied? -> | region"

    def verify_op(self) -> None:
        _verify_allocators(self)
        _verify_reductions(self)
        _verify_reductions(self, "in_reduction")
        if self.reduction_vars and self.nogroup:
            raise self.plain_error(
                "if a reduction clause is present on the taskloop directive, the "
                "nogroup clause must not be specified"
            )
        if _has_repeats([*self.reduction_vars, *self.in_reduction_vars]):
            raise self.plain_error(
                "the same list item cannot appear in both a reduction and an in_reduction clause"
            )
        if self.grainsize is not None and self.num_tasks is not None:
            raise self.plain_error(
                "the grainsize clause and num_tasks clause are mutually exclusive and "
                "may not appear on the same taskloop directive"
            )

    def verify_regions(self) -> None:
        _verify_around_simd(self)
