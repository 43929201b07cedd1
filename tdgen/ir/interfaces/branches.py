"""Interfaces of terminators that pass values to other blocks."""

from __future__ import annotations

from collections.abc import Sequence
from typing import ClassVar

from ..data import DenseArrayAttr, Type
from ..errors import Undecided
from ..graph import Value
from .base import OpInterface, interface_check


class BranchOpInterface(OpInterface):
    """A terminator whose operands become the arguments of its successors."""

    CPP_NAME = "BranchOpInterface"
    REQUIRES: ClassVar[tuple[str, ...]] = ("get_successor_operands",)
    OVERRIDABLE: ClassVar[tuple[str, ...]] = ("are_types_compatible",)

    def get_successor_operands(self, index: int) -> Sequence[Value | None]:
        """A value per argument of a successor; None for one that the op produces."""
        raise Undecided(
            f"the operands that '{self.name}' passes to its successors",
            "def get_successor_operands(self, index: int) -> Sequence[ir.Value | None]",
        )

    def are_types_compatible(self, passed: Type, expected: Type) -> bool:
        return passed is expected

    @interface_check
    def verify_interface(op: BranchOpInterface) -> None:
        for number, successor in enumerate(op.successors):
            passed, arguments = op.get_successor_operands(number), successor.arguments
            if len(passed) != len(arguments):
                raise op.plain_error(
                    f"branch has {len(passed)} operands for successor #{number}, "
                    f"but target block has {len(arguments)}"
                )
            for index, value in enumerate(passed):
                expected = arguments[index].type
                if value is None or op.are_types_compatible(value.type, expected):
                    continue
                raise op.plain_error(
                    f"type mismatch for bb argument #{index} of successor #{number}"
                )


class WeightedBranchOpInterface(OpInterface):
    """A terminator that may say how likely each of its successors is."""

    CPP_NAME = "WeightedBranchOpInterface"
    OVERRIDABLE: ClassVar[tuple[str, ...]] = ("get_weights",)

    def get_weights(self) -> Sequence[int | float]:
        """A weight per successor, or none at all."""
        weights = self.attributes.get("branch_weights")
        return weights.values if isinstance(weights, DenseArrayAttr) else ()

    @interface_check
    def verify_interface(op: WeightedBranchOpInterface) -> None:
        weights = op.get_weights()
        if not weights:
            return
        if len(weights) != len(op.successors):
            raise op.plain_error(
                "expects number of branch weights to match number of successors: "
                f"{len(weights)} vs {len(op.successors)}"
            )
        if not any(weights):
            raise op.plain_error("branch weights cannot all be zero")
