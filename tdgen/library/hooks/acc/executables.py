"""The checks of the directives for data, atomics, routines and the runtime."""

from __future__ import annotations

from typing import Any

from generated import acc
from tdgen import ir
from tdgen.library.support import atomic_constructs
from tdgen.library.support.nesting import nearest

from .constructs import (
    _devices,
    _RunsOnce,
    _verify_count,
    _verify_keywords_alone,
    _verify_makers,
    _verify_movers,
    _verify_segments,
)

_DECLARED = (
    "copyin create deviceptr getdeviceptr present declare_device_resident declare_link"
)
_COMPUTING = ("acc.parallel", "acc.kernels", "acc.serial", "acc.loop")


def _named(words: str) -> list[str]:
    return [f"acc.{word}" for word in words.split()]


class DataOp(acc.DataOp, _RunsOnce):
    SHAPE = "ifCond? asyncOperands* asyncOperandsDeviceType? asyncOnly? waitOperands* waitOperandsSegments? waitOperandsDeviceType? hasWaitDevnum? waitOnly? dataClauseOperands* defaultAttr? -> | region"

    def verify_op(self) -> None:
        if not self.operands and self.default_attr is None:
            raise self.plain_error(
                "at least one operand or the default attribute must appear on the data operation"
            )
        _verify_movers(self)
        _verify_keywords_alone(self)


class HostDataOp(acc.HostDataOp, _RunsOnce):
    SHAPE = "ifCond? dataClauseOperands* ifPresent? -> | region"

    def verify_op(self) -> None:
        if not self.data_clause_operands:
            raise self.plain_error(
                "at least one operand must appear on the host_data operation"
            )
        _verify_makers(self, ["acc.use_device"], "data entry operation")


def _verify_waiting(op: Any) -> None:
    if op.async_operand is not None and op.async_:
        raise op.plain_error("async attribute cannot appear with asyncOperand")
    if op.wait_operands and getattr(op, "wait", False):
        raise op.plain_error("wait attribute cannot appear with waitOperands")
    if op.wait_devnum is not None and not op.wait_operands:
        raise op.plain_error("wait_devnum cannot appear without waitOperands")


def _verify_unstructured(op: Any, word: str) -> None:
    if not op.data_clause_operands:
        raise op.plain_error(
            f"at least one operand must be present in dataOperands on the {word} data operation"
        )
    _verify_waiting(op)


class EnterDataOp(acc.EnterDataOp):
    SHAPE = "ifCond? asyncOperand? async? waitDevnum? waitOperands* wait? dataClauseOperands* ->"

    def verify_op(self) -> None:
        _verify_unstructured(self, "enter")
        _verify_makers(self, _named("attach create copyin"), "data entry operation")


class ExitDataOp(acc.ExitDataOp):
    SHAPE = "ifCond? asyncOperand? async? waitDevnum? waitOperands* wait? dataClauseOperands* finalize? ->"

    def verify_op(self) -> None:
        _verify_unstructured(self, "exit")


class WaitOp(acc.WaitOp):
    SHAPE = "waitOperands* asyncOperand? waitDevnum? async? ifCond? ->"

    def verify_op(self) -> None:
        _verify_waiting(self)


class UpdateOp(acc.UpdateOp):
    SHAPE = "ifCond? asyncOperands* asyncOperandsDeviceType? asyncOnly? waitOperands* waitOperandsSegments? waitOperandsDeviceType? hasWaitDevnum? waitOnly? dataClauseOperands* ifPresent? ->"

    def verify_op(self) -> None:
        if not self.data_clause_operands:
            raise self.plain_error("at least one value must be present in dataOperands")
        _verify_count(self, "async", self.async_operands, "asyncOperands")
        _verify_segments(self, "wait", self.wait_operands, "waitOperands")
        _verify_keywords_alone(self)
        _verify_movers(self, _named("update_device getdeviceptr"))


class _Declaring(ir.Operation):
    def verify_op(self) -> None:
        op: Any = self
        has_token = self.name == "acc.declare_exit" and op.token is not None
        if not op.data_clause_operands and not has_token:
            raise self.plain_error(
                "at least one operand must appear on the declare operation"
            )
        _verify_makers(
            self,
            _named(_DECLARED),
            "valid declare data entry operation or acc.getdeviceptr",
        )


class DeclareEnterOp(acc.DeclareEnterOp, _Declaring):
    SHAPE = "dataClauseOperands* -> token"


class DeclareExitOp(acc.DeclareExitOp, _Declaring):
    SHAPE = "token? dataClauseOperands* ->"


class DeclareOp(acc.DeclareOp, _Declaring):
    SHAPE = "dataClauseOperands* -> | region"


def _computes(op: ir.Operation) -> bool:
    return op.name in _COMPUTING


def _verify_on_host(op: ir.Operation) -> None:
    if nearest(op, _computes) is not None:
        raise op.op_error("cannot be nested in a compute operation")


class InitOp(acc.InitOp):
    SHAPE = "device_types? deviceNum? ifCond? ->"

    def verify_op(self) -> None:
        _verify_on_host(self)


class ShutdownOp(acc.ShutdownOp):
    SHAPE = "device_types? deviceNum? ifCond? ->"

    def verify_op(self) -> None:
        _verify_on_host(self)


class SetOp(acc.SetOp):
    SHAPE = "device_type? defaultAsync? deviceNum? ifCond? ->"

    def verify_op(self) -> None:
        _verify_on_host(self)
        if (self.device_type, self.default_async, self.device_num) == (None,) * 3:
            raise self.op_error(
                "at least one default_async, device_num, or device_type operand must appear"
            )


class RoutineOp(acc.RoutineOp):
    SHAPE = "sym_name func_name bindIdName? bindStrName? bindIdNameDeviceType? bindStrNameDeviceType? worker? vector? seq? nohost? implicit? gang? gangDim? gangDimDeviceType? ->"

    def verify_op(self) -> None:
        levels = [_devices(self, "gang", "gangDimDeviceType")]
        levels += [_devices(self, name) for name in ("worker", "vector", "seq")]
        kinds = list(acc.DeviceType)[:-1]  # MLIR skips the last.
        counts = [
            sum(acc.DeviceTypeAttr(kind) in each for each in levels) for kind in kinds
        ]
        fault = "only one of `gang`, `worker`, `vector`, `seq` can be present at the same time"
        if counts[0] > 1:
            raise self.plain_error(fault)
        for kind, count in zip(kinds[1:], counts[1:], strict=True):
            if count + counts[0] > 1:
                raise self.plain_error(f"{fault} for device_type `{kind}`")


class AtomicReadOp(acc.AtomicReadOp):
    SHAPE = "x v element_type ifCond? ->"

    def verify_op(self) -> None:
        atomic_constructs.verify_atomic_read(self)


class AtomicWriteOp(acc.AtomicWriteOp):
    SHAPE = "x expr ifCond? ->"

    def verify_op(self) -> None:
        atomic_constructs.verify_atomic_write(self)


class AtomicUpdateOp(acc.AtomicUpdateOp):
    SHAPE = "x ifCond? -> | region"

    def verify_op(self) -> None:
        atomic_constructs.verify_atomic_update(self)

    def verify_regions(self) -> None:
        atomic_constructs.verify_updated_value(self)


class AtomicCaptureOp(acc.AtomicCaptureOp):
    SHAPE = "ifCond? -> | region"

    def verify_regions(self) -> None:
        atomic_constructs.verify_atomic_capture(self)
