"""Traits about an op's place, blocks and segments."""

from __future__ import annotations

from collections.abc import Callable

from ..declarations import Trait
from ..declarations.layout import layout_of
from ..errors import Undecided
from ..graph import Operation, raw
from ..verification.counts import verify_sizes
from ..verification.marks import self_contained


class Checked(Trait):
    """A trait that the runtime verifies with one function."""

    def __init__(
        self,
        name: str,
        check: Callable[[Operation], None],
        *,
        structural: bool = False,
        types_only: bool = False,
    ) -> None:
        super().__init__(name, structural=structural)
        self.check = check
        self.types_only = types_only

    def check_for(self, method: str) -> Callable[[Operation], object] | None:
        return self.check if method == "verify" else None


class SingleBlockImplicitTerminator(Trait):
    """Each region has at most one block, which ends in the given op."""

    name = "SingleBlockImplicitTerminator"
    structural = True
    implies = ("SingleBlock",)

    def __init__(self, terminator: Callable[[], type[Operation]]) -> None:
        self.terminator = terminator

    def check_for(self, method: str) -> Callable[[Operation], object] | None:
        return single_block if method == "verify" else self.verify_regions

    @self_contained
    def verify_regions(self, op: Operation) -> None:
        wanted = self.terminator().OPERATION_NAME
        for region in op.regions:
            blocks = raw.blocks_of(region)
            last = blocks[0].last_op if blocks else None
            if last is not None and last.name != wanted:
                note = "in custom textual format, the absence of terminator implies"
                raise op.op_error(
                    f"expects regions to end with '{wanted}', found '{last.name}'",
                    (f"{note} '{wanted}'", op.location),
                )


def is_terminator(op: Operation) -> None:
    if op.parent_block is None or op.next_op is not None:
        raise op.op_error("must be the last operation in the parent block")


@self_contained
def single_block(op: Operation) -> None:
    for region in op.regions:
        blocks = raw.blocks_of(region)
        if len(blocks) > 1:
            raise op.op_error(f"expects region #{region.index} to have 0 or 1 blocks")
        if blocks and blocks[0].first_op is None:
            if not op.has_trait("NoTerminator"):
                raise op.op_error("expects a non-empty block")


@self_contained
def no_region_arguments(op: Operation) -> None:
    for index, region in enumerate(op.regions):
        if region and region.entry.arguments:
            which = f" #{index}" if len(op.regions) > 1 else ""
            raise op.op_error(f"region{which} should have no arguments")


def one_region(op: Operation) -> None:
    if len(op.regions) != 1:
        raise op.op_error("requires one region")


def operand_segments(op: Operation) -> None:
    groups = layout_of(type(op)).operands
    verify_sizes(op, groups.sizes_name, "operand", len(op.operands), len(groups.fields))


def result_segments(op: Operation) -> None:
    groups = layout_of(type(op)).results
    verify_sizes(op, groups.sizes_name, "result", len(op.results), len(groups.fields))


def undeclared_successors(op: Operation) -> None:
    if raw.successors(op):
        raise Undecided("the successors, which its definition does not declare")
