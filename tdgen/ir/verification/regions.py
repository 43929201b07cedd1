"""The kinds of regions, and the checks of blocks that follow from them."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ..errors import Undecided
from ..graph import raw

if TYPE_CHECKING:
    from ..graph.block import Block
    from ..graph.operation import Operation
    from ..graph.region import Region


def is_graph(region: Region) -> bool:
    """Whether the region's op says that its values need not dominate their uses."""
    op = region.parent
    if op is None:
        return False
    if has_ssa_dominance := getattr(op, "has_ssa_dominance", None):
        return not has_ssa_dominance(region.index)
    if "RegionKindInterface" in op.LAYOUT.trait_names:
        # The trait only answers for the interface, and means nothing without it.
        if "HasOnlyGraphRegion" in op.LAYOUT.trait_names:
            return True
        raise Undecided(
            f"whether region #{region.index} of '{op.name}' is a graph region",
            "def has_ssa_dominance(self, index: int) -> bool",
        )
    return False


def order_matters(block: Block) -> bool:
    """Whether an op of the block may use only the results of earlier ones."""
    region = block.parent
    if region is None or region.parent is None or len(region) > 1:
        return True
    return region.parent.LAYOUT.registered and not is_graph(region)


def outline(op: Operation) -> tuple[object, ...]:
    """What the regions add to the outline of their op."""
    parts: list[object] = []
    for region in op.regions:
        blocks = raw.blocks_of(region)
        parts.append(len(blocks))
        if blocks:
            for argument in blocks[0].arguments:  # Loops cost less than calls here.
                parts.append(argument.type)
            if (last := blocks[0].last_op) is not None:
                parts += last.name, last.LAYOUT
                for value in last.operands:
                    parts.append(value.type)
    return tuple(parts)


def verify_graph_region(op: Operation, region: Region) -> None:
    if is_graph(region):
        raise op.op_error(f"expects graph region #{region.index} to have 0 or 1 blocks")


def needs_terminator(op: Operation, block: Block) -> bool:
    layout = op.LAYOUT
    return len(block.parent or ()) > 1 or (
        layout.registered and "NoTerminator" not in layout.trait_names
    )


def verify_block_start(op: Operation, block: Block, ops: Sequence[Operation]) -> None:
    """The checks that precede those of the block's ops; `op` holds the block."""
    if not ops and needs_terminator(op, block):
        raise op.plain_error("empty block: expect at least a terminator")
    for branch in filter(raw.successors, ops):
        if branch is not ops[-1]:
            raise branch.plain_error(
                "operation with block successors must terminate its parent block"
            )


def verify_block_end(op: Operation, block: Block, last: Operation) -> None:
    for successor in raw.successors(last):
        if successor.parent is not block.parent:
            raise last.op_error("branching to block of a different region")
    if not last.LAYOUT.may_terminate and needs_terminator(op, block):
        text = last.get_asm(generic=True, local_scope=True).rstrip("\n")
        line_break = "\n" if "\n" in text else ""
        raise last.plain_error(f"block with no terminator, has {line_break}{text}")
