"""The checks of atomics, barriers and the ops of groups of invocations."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, ClassVar

from generated import spirv
from tdgen import ir

from .memory import _constant_number

_ORDERINGS = 0b11110  # Acquire, Release, AcquireRelease and SequentiallyConsistent


def _verify_semantics(op: ir.Operation, semantics: int) -> None:
    if (int(semantics) & _ORDERINGS).bit_count() > 1:
        raise op.plain_error(
            "expected at most one of these four memory constraints to be set: "
            "`Acquire`, `Release`,`AcquireRelease` or `SequentiallyConsistent`"
        )


def _verify_atomic(op: Any) -> None:
    is_float, pointee = op.name.endswith("FAdd"), op.pointer.type.pointee_type
    if not isinstance(pointee, ir.FloatType if is_float else ir.IntegerType):
        kind = "float" if is_float else "integer"
        raise op.op_error(
            f"pointer operand must point to an {kind} value, found '{pointee}'"
        )
    _verify_semantics(op, op.semantics)


class _AtomicUpdate(ir.Operation):
    SHAPE = "pointer memory_scope semantics value -> result"
    OPS: ClassVar[Mapping[str, str]] = {
        "AtomicAndOp": "",
        "AtomicIAddOp": "",
        "AtomicISubOp": "",
        "AtomicOrOp": "",
        "AtomicSMaxOp": "",
        "AtomicSMinOp": "",
        "AtomicUMaxOp": "",
        "AtomicUMinOp": "",
        "AtomicXorOp": "",
        "EXTAtomicFAddOp": "",
    }

    def verify_op(self) -> None:
        _verify_atomic(self)


class _AtomicStep(ir.Operation):
    SHAPE = "pointer memory_scope semantics -> result"
    OPS: ClassVar[Mapping[str, str]] = {
        "AtomicIDecrementOp": "",
        "AtomicIIncrementOp": "",
    }

    def verify_op(self) -> None:
        _verify_atomic(self)


class ControlBarrierOp(spirv.ControlBarrierOp):
    SHAPE = "execution_scope memory_scope memory_semantics ->"

    def verify_op(self) -> None:
        _verify_semantics(self, self.memory_semantics)


class MemoryBarrierOp(spirv.MemoryBarrierOp):
    SHAPE = "memory_scope memory_semantics ->"

    def verify_op(self) -> None:
        _verify_semantics(self, self.memory_semantics)


class _InGroup(ir.Operation):
    """Checks the scope, and whichever of the parts of such ops this one has."""

    def verify_op(self) -> None:
        if str(ir.syntax.raw(self, "execution_scope").value) not in (
            "Workgroup",
            "Subgroup",
        ):
            raise self.op_error("execution scope must be 'Workgroup' or 'Subgroup'")
        if "Shuffle" in self.name:
            type = self.operands[-1].type
            if isinstance(type, ir.IntegerType) and type.is_signed:
                raise self.op_error(
                    "second operand must be a singless/unsigned integer"
                )
        elif (cluster := getattr(self, "cluster_size", False)) is None:
            if str(getattr(self, "group_operation", "")) == "ClusteredReduce":
                raise self.op_error(
                    "cluster size operand must be provided for 'ClusteredReduce' group operation"
                )
        elif isinstance(cluster, ir.Value):
            if (size := _constant_number(cluster)) is None:
                raise self.op_error("cluster size operand must come from a constant op")
            if (size % 2**32).bit_count() != 1:
                raise self.op_error("cluster size operand must be a power of two")


class _UniformArithmetic(_InGroup):
    SHAPE = "execution_scope group_operation x -> result"
    OPS: ClassVar[Mapping[str, str]] = {
        "GroupFAddOp": "",
        "GroupFMaxOp": "",
        "GroupFMinOp": "",
        "GroupFMulKHROp": "",
        "GroupIAddOp": "",
        "GroupIMulKHROp": "",
        "GroupSMaxOp": "",
        "GroupSMinOp": "",
        "GroupUMaxOp": "",
        "GroupUMinOp": "",
    }


class _NonUniformArithmetic(_InGroup):
    SHAPE = "execution_scope group_operation value cluster_size? -> result"
    OPS: ClassVar[Mapping[str, str]] = {
        "GroupNonUniformFAddOp": "",
        "GroupNonUniformFMaxOp": "",
        "GroupNonUniformFMinOp": "",
        "GroupNonUniformFMulOp": "",
        "GroupNonUniformIAddOp": "",
        "GroupNonUniformIMulOp": "",
        "GroupNonUniformSMaxOp": "",
        "GroupNonUniformSMinOp": "",
        "GroupNonUniformUMaxOp": "",
        "GroupNonUniformUMinOp": "",
        "GroupNonUniformBitwiseAndOp": "",
        "GroupNonUniformBitwiseOrOp": "",
        "GroupNonUniformBitwiseXorOp": "",
        "GroupNonUniformLogicalAndOp": "",
        "GroupNonUniformLogicalOrOp": "",
        "GroupNonUniformLogicalXorOp": "",
    }


class GroupNonUniformBallotOp(spirv.GroupNonUniformBallotOp, _InGroup):
    SHAPE = "execution_scope predicate -> result"


class GroupNonUniformBallotFindLSBOp(spirv.GroupNonUniformBallotFindLSBOp, _InGroup):
    SHAPE = "execution_scope value -> result"


class GroupNonUniformBallotFindMSBOp(spirv.GroupNonUniformBallotFindMSBOp, _InGroup):
    SHAPE = "execution_scope value -> result"


class GroupNonUniformElectOp(spirv.GroupNonUniformElectOp, _InGroup):
    SHAPE = "execution_scope -> result"


class GroupNonUniformShuffleOp(spirv.GroupNonUniformShuffleOp, _InGroup):
    SHAPE = "execution_scope value id -> result"


class GroupNonUniformShuffleDownOp(spirv.GroupNonUniformShuffleDownOp, _InGroup):
    SHAPE = "execution_scope value delta -> result"


class GroupNonUniformShuffleUpOp(spirv.GroupNonUniformShuffleUpOp, _InGroup):
    SHAPE = "execution_scope value delta -> result"


class GroupNonUniformShuffleXorOp(spirv.GroupNonUniformShuffleXorOp, _InGroup):
    SHAPE = "execution_scope value mask -> result"


class GroupNonUniformRotateKHROp(spirv.GroupNonUniformRotateKHROp, _InGroup):
    SHAPE = "execution_scope value delta cluster_size? -> result"
