"""Interfaces of ops that pass control, and values, into and between their regions."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import ClassVar

from ..data import Type
from ..errors import Undecided, VerifyError
from ..graph import Operation, Region, Value, raw
from ..verification.marks import self_contained, self_contained_if
from ..verification.opaque import same_value
from ..verification.report import look_beyond_outline
from .base import OpInterface, interface_check


class RegionSuccessor:
    """Where control may go, and the block arguments or results that get its values.

    Without a `region`, control leaves the op.
    """

    __slots__ = ("region", "inputs")

    def __init__(self, region: Region | None, inputs: Sequence[Value] = ()) -> None:
        self.region = region
        self.inputs = inputs


class RegionBranchTerminatorOpInterface(OpInterface):
    """A terminator that hands control back to the op around it."""

    CPP_NAME = "RegionBranchTerminatorOpInterface"
    REQUIRES: ClassVar[tuple[str, ...]] = ("get_forwarded_operands",)
    SUPPLIED_BY_TRAIT = "ReturnLike"

    def get_forwarded_operands(self, successor: RegionSuccessor) -> Sequence[Value]:
        """The operands that go to `successor`; all of them for a return-like op."""
        if self.has_trait("ReturnLike"):
            return tuple(self._operands)
        raise Undecided(
            f"the operands that '{self.name}' passes on",
            "def get_forwarded_operands(self, successor: ir.RegionSuccessor) "
            "-> Sequence[ir.Value]",
        )


class RegionBranchOpInterface(OpInterface):
    """An op whose values must fit their receivers along each way through it."""

    CPP_NAME = "RegionBranchOpInterface"
    REQUIRES: ClassVar[tuple[str, ...]] = ("get_successor_regions",)
    OVERRIDABLE: ClassVar[tuple[str, ...]] = (
        "get_entry_successor_operands",
        "are_types_compatible",
    )

    def get_successor_regions(
        self, point: Operation | None
    ) -> Sequence[RegionSuccessor]:
        """Where control may go from a terminator, or on entering the op (None)."""
        raise Undecided(
            f"the control flow through the regions of '{self.name}'",
            "def get_successor_regions(self, point: ir.Operation | None) "
            "-> Sequence[ir.RegionSuccessor]",
        )

    @self_contained
    def get_entry_successor_operands(
        self, successor: RegionSuccessor
    ) -> Sequence[Value]:
        """The operands that go to `successor` on entering the op."""
        return ()

    @self_contained
    def are_types_compatible(self, passed: Type, expected: Type) -> bool:
        return same_value(passed, expected)

    @interface_check
    @self_contained_if(*REQUIRES, *OVERRIDABLE)
    def verify_interface_regions(op: RegionBranchOpInterface) -> None:
        for successor in op.get_successor_regions(None):
            passed = op.get_entry_successor_operands(successor)
            _verify_edge(op, op, successor, passed)
        for terminator in _branch_points(op):
            for successor in op.get_successor_regions(terminator):
                passed = (
                    terminator.get_forwarded_operands(successor)
                    if isinstance(terminator, RegionBranchTerminatorOpInterface)
                    else terminator.operands
                )
                _verify_edge(op, terminator, successor, passed)


def _branch_points(op: Operation) -> Iterator[Operation]:
    for region in op.regions:
        if len(blocks := raw.blocks_of(region)) > 1:
            look_beyond_outline(op)
        for block in blocks:
            last = block.last_op
            # In older MLIR, `ReturnLike` stands for the interface without listing it.
            if last is not None and (
                isinstance(last, RegionBranchTerminatorOpInterface)
                or last.has_trait("ReturnLike")
            ):
                if last.LAYOUT.overrides("get_forwarded_operands"):
                    look_beyond_outline(op)
                yield last


def _verify_edge(
    op: RegionBranchOpInterface,
    source: Operation,
    successor: RegionSuccessor,
    passed: Sequence[Value],
) -> None:
    inputs = successor.inputs
    if len(passed) != len(inputs):
        fault = (
            f"region branch point has {len(passed)} operands, "
            f"but region successor needs {len(inputs)} inputs"
        )
        raise _edge_error(op, source, successor, fault)
    for index, value in enumerate(passed):
        expected = inputs[index].type
        if not op.are_types_compatible(value.type, expected):
            fault = (
                f"successor operand type #{index} '{value.type}' "
                f"should match successor input type #{index} '{expected}'"
            )
            raise _edge_error(op, source, successor, fault)


def _edge_error(
    op: Operation, source: Operation, successor: RegionSuccessor, fault: str
) -> VerifyError:
    start = "parent" if source is op else f"Operation {source.name}"
    end = "parent" if successor.region is None else f"Region #{successor.region.index}"
    return op.op_error(
        f"along control flow edge from {start} to {end}: {fault}",
        ("region branch point", source.location),
    )
