"""Interfaces of the ops that combine the contributions of parallel iterations."""

from __future__ import annotations

from collections.abc import Sequence
from typing import ClassVar

from ..errors import Undecided
from ..graph import Value
from .base import OpInterface, interface_check


class InParallelOpInterface(OpInterface):
    """The end of a parallel iteration; its one block holds the combining ops."""

    CPP_NAME = "InParallelOpInterface"

    @interface_check
    def verify_interface(op: InParallelOpInterface) -> None:
        if len(op.regions) != 1:
            raise op.plain_error("expected single region op")
        if len(op.regions[0]) != 1:
            raise op.plain_error("expected single block op region")


class ParallelCombiningOpInterface(OpInterface):
    """An op that adds one iteration's part to shared results."""

    CPP_NAME = "ParallelCombiningOpInterface"
    REQUIRES: ClassVar[tuple[str, ...]] = ("get_updated_destinations",)

    def get_updated_destinations(self) -> Sequence[Value]:
        """The operands that stand for those results."""
        raise Undecided(
            f"the destinations that '{self.name}' updates",
            "def get_updated_destinations(self) -> Sequence[ir.Value]",
        )
