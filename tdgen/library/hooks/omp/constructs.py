"""The checks of the constructs that start threads and tasks, and that synchronize them."""

from __future__ import annotations

from typing import Any

from generated import omp
from tdgen import ir
from tdgen.library.support import atomic_constructs

from .sharing import (
    _listed,
    _verify_allocators,
    _verify_dependences,
    _verify_privatizers,
    _verify_reductions,
)
from .wrappers import _enclosing, _verify_composite


class ParallelOp(omp.ParallelOp):
    SHAPE = "allocate_vars* allocator_vars* if_expr? num_threads? private_vars* private_syms? private_needs_barrier? proc_bind_kind? reduction_mod? reduction_vars* reduction_byref? reduction_syms? -> | region"

    def verify_op(self) -> None:
        _verify_allocators(self)
        _verify_privatizers(self)
        _verify_reductions(self)

    def verify_regions(self) -> None:
        inside = [
            op for block in self.region for op in block if op.name.startswith("omp.")
        ]
        count = sum(isinstance(op, omp.DistributeOp) for op in inside)
        if count > 1:
            raise self.plain_error(
                "multiple 'omp.distribute' nested inside of 'omp.parallel'"
            )
        _verify_composite(self, count, "operation")
        for op in inside if count else ():
            if not isinstance(op, omp.DistributeOp) and not op.has_trait(
                "IsTerminator"
            ):
                raise self.plain_error(
                    f"unexpected OpenMP operation inside of composite 'omp.parallel': {op.name}"
                )


class TeamsOp(omp.TeamsOp):
    SHAPE = "allocate_vars* allocator_vars* if_expr? num_teams_lower? num_teams_upper? private_vars* private_syms? private_needs_barrier? reduction_mod? reduction_vars* reduction_byref? reduction_syms? thread_limit? -> | region"

    def verify_op(self) -> None:
        if not isinstance(self.parent, omp.TargetOp) and _enclosing(self, "omp."):
            raise self.plain_error(
                "expected to be nested inside of omp.target or not nested in any OpenMP dialect operations"
            )
        if (lower := self.num_teams_lower) is not None:
            lead = "expected num_teams upper bound"
            if self.num_teams_upper is None:
                raise self.plain_error(
                    f"{lead} to be defined if the lower bound is defined"
                )
            if lower.type is not self.num_teams_upper.type:
                raise self.plain_error(f"{lead} and lower bound to be the same type")
        _verify_allocators(self)
        _verify_reductions(self)


class SectionsOp(omp.SectionsOp):
    SHAPE = "allocate_vars* allocator_vars* nowait? private_vars* private_syms? private_needs_barrier? reduction_mod? reduction_vars* reduction_byref? reduction_syms? -> | region"

    def verify_op(self) -> None:
        _verify_allocators(self)
        _verify_reductions(self)

    def verify_regions(self) -> None:
        if not all(
            isinstance(op, omp.SectionOp | omp.TerminatorOp) for op in self.region.entry
        ):
            raise self.op_error(
                "expected omp.section op or terminator op inside region"
            )


class SingleOp(omp.SingleOp):
    SHAPE = "allocate_vars* allocator_vars* copyprivate_vars* copyprivate_syms? nowait? private_vars* private_syms? private_needs_barrier? -> | region"

    def verify_op(self) -> None:
        _verify_allocators(self)
        values, names = self.copyprivate_vars, _listed(self, "copyprivate_syms")
        if len(values) != len(names):
            raise self.op_error(
                f"inconsistent number of copyprivate vars (= {len(values)}) and "
                f"functions (= {len(names)}), both must be equal"
            )
        for value, name in zip(values, names, strict=True):
            function: Any = ir.lookup_symbol(self, name)
            if getattr(function, "name", "") not in ("func.func", "llvm.func"):
                raise self.op_error(
                    f"expected symbol reference {name} to point to a copy function"
                )
            if len(types := function.get_argument_types()) != 2:
                raise self.op_error(f"expected copy function {name} to have 2 operands")
            if types[0] is not types[1]:
                raise self.op_error(
                    f"expected copy function {name} arguments to have the same type"
                )
            if types[0] is not value.type:
                raise self.op_error(
                    f"expected copy function arguments' type ('{types[0]}') to be the "
                    f"same as copyprivate variable's type ('{value.type}')"
                )


class TaskOp(omp.TaskOp):
    SHAPE = "allocate_vars* allocator_vars* depend_kinds? depend_vars* final? if_expr? in_reduction_vars* in_reduction_byref? in_reduction_syms? mergeable? priority? private_vars* private_syms? private_needs_barrier? untied? event_handle? -> | region"

    def verify_op(self) -> None:
        _verify_dependences(self)
        _verify_reductions(self, "in_reduction")


class TaskgroupOp(omp.TaskgroupOp):
    SHAPE = "allocate_vars* allocator_vars* task_reduction_vars* task_reduction_byref? task_reduction_syms? -> | region"

    def verify_op(self) -> None:
        _verify_reductions(self, "task_reduction")


def _verify_hint(op: Any) -> None:
    for bits, word, end in ((0b11, "contended", ""), (0b1100, "speculative", ".")):
        if op.hint & bits == bits:
            opposite = "non" if end else "un"
            raise op.op_error(
                f"the hints omp_sync_hint_{opposite}{word} and omp_sync_hint_{word} cannot be combined{end}"
            )


def _verify_ordering(op: Any, refused: str) -> None:
    if str(op.memory_order) in ("acq_rel", refused):
        kind = op.name.rpartition(".")[2]
        raise op.plain_error(
            f"memory-order must not be acq_rel or {refused} for atomic {kind}s"
        )
    _verify_hint(op)


class CriticalDeclareOp(omp.CriticalDeclareOp):
    SHAPE = "sym_name hint? ->"

    def verify_op(self) -> None:
        _verify_hint(self)


class CriticalOp(omp.CriticalOp):
    SHAPE = "name? -> | region"

    def verify_symbol_uses(self, symbols: ir.SymbolTables) -> None:
        name = ir.syntax.raw(self, "name")
        if name is not None and not isinstance(
            symbols.lookup(self, name), omp.CriticalDeclareOp
        ):
            raise self.op_error(
                f"expected symbol reference {name} to point to a critical declaration"
            )


class AtomicReadOp(omp.AtomicReadOp):
    SHAPE = "x v element_type hint? memory_order? ->"

    def verify_op(self) -> None:
        atomic_constructs.verify_atomic_read(self)
        _verify_ordering(self, "release")


class AtomicWriteOp(omp.AtomicWriteOp):
    SHAPE = "x expr hint? memory_order? ->"

    def verify_op(self) -> None:
        atomic_constructs.verify_atomic_write(self)
        _verify_ordering(self, "acquire")


class AtomicUpdateOp(omp.AtomicUpdateOp):
    SHAPE = "x atomic_control? hint? memory_order? -> | region"

    def verify_op(self) -> None:
        atomic_constructs.verify_atomic_update(self)
        _verify_ordering(self, "acquire")

    def verify_regions(self) -> None:
        atomic_constructs.verify_updated_value(self)


class AtomicCaptureOp(omp.AtomicCaptureOp):
    SHAPE = "hint? memory_order? -> | region"

    def verify_op(self) -> None:
        _verify_hint(self)

    def verify_regions(self) -> None:
        atomic_constructs.verify_atomic_capture(self)
        for name in ("hint", "memory_order"):
            if any(name in op.attributes for op in self.region.entry.operations[:2]):
                raise self.op_error(
                    f"operations inside capture region must not have {name} clause"
                )
