"""The checks of the constructs that compute, and of the clauses that they share."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any

from generated import acc
from tdgen import ir
from tdgen.library.support.nesting import nearest_with

from .data import _RECIPES
from .devices import _any_device

_MOVERS = frozenset(
    f"acc.{name}"
    for name in [
        "attach",
        "copyin",
        "create",
        "deviceptr",
        "getdeviceptr",
        "nocreate",
        "present",
    ]
)


def _devices(op: ir.Operation, *names: str) -> list[Any]:
    return [device for name in names for device in ir.syntax.raw(op, name) or ()]


def _verify_makers(op: Any, makers: Iterable[str], what: str) -> None:
    for value in op.data_clause_operands:
        if getattr(value.defining_op, "name", "") not in makers:
            raise op.plain_error(f"expect {what} as defining op")


def _verify_movers(op: ir.Operation, makers: Iterable[str] = _MOVERS) -> None:
    _verify_makers(op, makers, "data entry/exit operation or acc.getdeviceptr")


def _verify_private(op: ir.Operation) -> None:
    for name in _RECIPES:
        seen = set()
        for value in getattr(op, f"{name}_operands"):
            if getattr(value.defining_op, "name", "") != f"acc.{name}":
                raise op.op_error(f"expected {name} as defining op")
            if value in seen:
                raise op.op_error(f"{name} operand appears more than once")
            seen.add(value)


def _verify_count(
    op: ir.Operation, word: str, values: Sequence[ir.Value], stem: str
) -> None:
    if values and len(_devices(op, f"{stem}DeviceType")) != len(values):
        raise op.op_error(f"{word} operands count must match {word} device_type count")


def _verify_segments(
    op: ir.Operation, word: str, values: Sequence[ir.Value], stem: str
) -> None:
    segments, devices = (
        ir.syntax.raw(op, stem + end) for end in ("Segments", "DeviceType")
    )
    sizes = () if segments is None else segments.values
    if word == "num_gangs" and max(sizes, default=0) > 3:
        raise op.op_error(f"{word} expects a maximum of 3 values per segment")
    if sum(sizes) != len(values) or (values and devices is None):
        raise op.op_error(f"{word} operand count does not match count in segments")
    if devices is not None and len(devices) != len(sizes):
        raise op.op_error(f"{word} segment count does not match device_type count")


def _verify_keywords_alone(op: ir.Operation) -> None:
    """No device has a clause both with operands and without. MLIR skips the last kind."""
    pairs = [
        (_devices(op, f"{word}OperandsDeviceType"), _devices(op, f"{word}Only"), fault)
        for word, fault in (
            ("async", "asyncOnly attribute cannot appear with asyncOperand"),
            ("wait", "wait attribute cannot appear with waitOperands"),
        )
        if f"{word}Only" in op.attributes
    ]
    for device in map(acc.DeviceTypeAttr, list(acc.DeviceType)[:-1] if pairs else ()):
        for with_operands, without, fault in pairs:
            if device in with_operands and device in without:
                raise op.plain_error(fault)


class _RunsOnce(ir.Operation):
    def get_successor_regions(
        self, point: ir.Operation | None
    ) -> Sequence[ir.RegionSuccessor]:
        return [ir.RegionSuccessor(self.regions[0] if point is None else None)]


class _Compute(_RunsOnce):
    def verify_op(self) -> None:
        op: Any = self
        if self.name != "acc.kernels":
            _verify_private(op)
        is_parallel = self.name != "acc.serial"
        if is_parallel:
            _verify_segments(op, "num_gangs", op.num_gangs, "numGangs")
        _verify_segments(op, "wait", op.wait_operands, "waitOperands")
        if is_parallel:
            _verify_count(op, "num_workers", op.num_workers, "numWorkers")
            _verify_count(op, "vector_length", op.vector_length, "vectorLength")
        _verify_count(op, "async", op.async_operands, "asyncOperands")
        _verify_keywords_alone(op)
        _verify_movers(op)


class ParallelOp(acc.ParallelOp, _Compute):
    SHAPE = "asyncOperands* asyncOperandsDeviceType? asyncOnly? waitOperands* waitOperandsSegments? waitOperandsDeviceType? hasWaitDevnum? waitOnly? numGangs* numGangsSegments? numGangsDeviceType? numWorkers* numWorkersDeviceType? vectorLength* vectorLengthDeviceType? ifCond? selfCond? selfAttr? reductionOperands* privateOperands* firstprivateOperands* dataClauseOperands* defaultAttr? combined? -> | region"


class SerialOp(acc.SerialOp, _Compute):
    SHAPE = "asyncOperands* asyncOperandsDeviceType? asyncOnly? waitOperands* waitOperandsSegments? waitOperandsDeviceType? hasWaitDevnum? waitOnly? ifCond? selfCond? selfAttr? reductionOperands* privateOperands* firstprivateOperands* dataClauseOperands* defaultAttr? combined? -> | region"


class KernelsOp(acc.KernelsOp, _Compute):
    SHAPE = "asyncOperands* asyncOperandsDeviceType? asyncOnly? waitOperands* waitOperandsSegments? waitOperandsDeviceType? hasWaitDevnum? waitOnly? numGangs* numGangsSegments? numGangsDeviceType? numWorkers* numWorkersDeviceType? vectorLength* vectorLengthDeviceType? ifCond? selfCond? selfAttr? reductionOperands* privateOperands* firstprivateOperands* dataClauseOperands* defaultAttr? combined? -> | region"


class KernelEnvironmentOp(acc.KernelEnvironmentOp, _RunsOnce):
    SHAPE = "dataClauseOperands* asyncOperands* asyncOperandsDeviceType? asyncOnly? waitOperands* waitOperandsSegments? waitOperandsDeviceType? hasWaitDevnum? waitOnly? -> | region"


class TerminatorOp(acc.TerminatorOp):
    SHAPE = "->"

    def get_forwarded_operands(
        self, successor: ir.RegionSuccessor
    ) -> Sequence[ir.Value]:
        return ()


def _verify_unique(op: ir.Operation, name: str) -> None:
    devices = _devices(op, name)
    for index, device in enumerate(devices):
        if device in devices[:index]:
            raise op.op_error(
                f"duplicate device_type `{device.value}` found in {name} attribute"
            )


class LoopOp(acc.LoopOp):
    SHAPE = "lowerbound* upperbound* step* inclusiveUpperbound? collapse? collapseDeviceType? gangOperands* gangOperandsArgType? gangOperandsSegments? gangOperandsDeviceType? workerNumOperands* workerNumOperandsDeviceType? vectorOperands* vectorOperandsDeviceType? seq? independent? auto_? gang? worker? vector? tileOperands* tileOperandsSegments? tileOperandsDeviceType? cacheOperands* privateOperands* firstprivateOperands* reductionOperands* combined? unstructured? -> results* | region"

    def get_successor_regions(
        self, point: ir.Operation | None
    ) -> Sequence[ir.RegionSuccessor]:
        ways = [ir.RegionSuccessor(self.region), ir.RegionSuccessor(None, self.results)]
        return [ways[point is not None]] if self.unstructured else ways

    def verify_op(self) -> None:
        self._verify_bounds()
        self._verify_levels()
        self._verify_modes()
        _verify_private(self)
        if not self.region:
            raise self.plain_error("expected non-empty body.")
        if not self.unstructured:
            if not self.lowerbound:
                self._verify_container()
        elif self.lowerbound:
            raise self.plain_error(
                "unstructured acc.loop must not have induction variables"
            )

    def _verify_bounds(self) -> None:
        count, inclusive = len(self.upperbound), self.inclusive_upperbound
        for name, values in (("steps", self.step), ("lowerbounds", self.lowerbound)):
            if len(values) != count:
                raise self.plain_error(
                    f"number of upperbounds expected to be the same as number of {name}"
                )
        if count and inclusive is not None and len(inclusive) != count:
            raise self.plain_error(
                "inclusiveUpperbound size is expected to be the same as upperbound size"
            )
        if self.collapse is not None:
            if self.collapse_device_type is None:
                raise self.op_error(
                    "collapse device_type attr must be define when collapse attr is present"
                )
            if len(self.collapse) != len(self.collapse_device_type):
                raise self.op_error(
                    "collapse attribute count must match collapse device_type count"
                )
        _verify_unique(self, "collapseDeviceType")

    def _verify_levels(self) -> None:
        if gangs := self.gang_operands:
            if (kinds := self.gang_operands_arg_type) is None:
                raise self.op_error(
                    "gangOperandsArgType attribute must be defined when gang operands are present"
                )
            if len(kinds) != len(gangs):
                raise self.op_error(
                    "gangOperandsArgType attribute count must match gangOperands count"
                )
        _verify_unique(self, "gang")
        _verify_segments(self, "gang", gangs, "gangOperands")
        for word, values, stem in (
            ("worker", self.worker_num_operands, "workerNumOperands"),
            ("vector", self.vector_operands, "vectorOperands"),
        ):
            _verify_unique(self, word)
            _verify_unique(self, f"{stem}DeviceType")
            _verify_count(self, word, values, stem)
        _verify_segments(self, "tile", self.tile_operands, "tileOperands")

    def _verify_modes(self) -> None:
        devices, modes = (
            _devices(self, "auto_", "independent", "seq"),
            "auto, independent, seq",
        )
        if len(set(devices)) < len(devices):
            raise self.plain_error(
                f"only one of {modes} can be present at the same time"
            )
        if _any_device() not in devices:
            raise self.plain_error(f"at least one of {modes} must be present")
        stems = "gangOperands", "workerNumOperands", "vectorOperands"
        levels = _devices(
            self, "gang", "worker", "vector", *(f"{s}DeviceType" for s in stems)
        )
        if not set(levels).isdisjoint(_devices(self, "seq")):
            raise self.plain_error("gang, worker or vector cannot appear with seq")

    def _verify_container(self) -> None:
        """A loop without bounds applies to as many nested loops as it collapses."""
        counts = dict(
            zip(_devices(self, "collapseDeviceType"), self.collapse or (), strict=False)
        )
        missing = max(
            n % 2**64 for n in (counts.get(_any_device(), 1), *counts.values())
        )
        outer: ir.Operation = self
        for op in self.region.walk():
            if op.has_trait("LoopLikeOpInterface"):
                if nearest_with(op, "LoopLikeOpInterface") is not outer:
                    raise self.plain_error(
                        "found sibling loops inside container-like acc.loop"
                    )
                missing, outer = missing - 1, op
            if not missing:
                return
        if missing:
            raise self.plain_error(
                "failed to find enough loop-like operations inside container-like acc.loop"
            )
