"""Simplifying the control flow of a region: what is unreachable, and dead cycles."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Sequence
from itertools import chain
from typing import Literal

from ..errors import Undecided
from ..graph import Block, Operation, Region, Value, raw
from ..verification.regions import order_matters
from .branches import erase_arguments, passed_values, stop_passing
from .dead_code import DeadCode

RegionSimplify = Literal["disabled", "normal", "aggressive"]


def is_ordered(block: Block) -> bool:
    """Whether the block's ops are known to follow what they use."""
    try:
        return order_matters(block)
    except Undecided:
        return False


def erase_unreachable_blocks(region: Region) -> None:
    if len(region) < 2:
        return
    reached, pending = {region.entry}, [region.entry]
    while pending:
        for successor in pending.pop().successors:
            if successor not in reached:
                reached.add(successor)
                pending.append(successor)
    blocks = [block for block in region if block not in reached]
    erase_together([op for block in blocks for op in block])
    for block in blocks:
        block.erase()


def erase_together(ops: Collection[Operation]) -> None:
    """Erase ops that may use each other."""
    for op in ops:
        for inner in op.walk():
            inner.operands.clear()
            if raw.successors(inner):
                inner.successors.clear()
    for op in ops:
        if not raw.is_erased(op):  # It may have been inside another.
            op.erase()


def erase_dead_cycles(region: Region, dead_code: DeadCode, deep: bool) -> None:
    """Erase harmless ops and block arguments that only keep each other alive.

    As in MLIR, a use inside an op's regions keeps a value alive, unless `deep`.
    """
    is_removable = dead_code.is_removable
    # For each op or block argument that may be dead, the values that it needs.
    needs: dict[Operation | Value, Sequence[Value]] = {
        op: [v for inner in op.walk() for v in inner.operands] if deep else op.operands
        for block in region
        for op in raw.ops_of(block)
        if is_removable(op)
    }
    needs.update(passed_values(region).items())
    doubtful_uses = Counter(chain.from_iterable(needs.values())).get
    live = [
        node
        for node in needs
        for value in ((node,) if isinstance(node, Value) else node.results)
        if value.use_count > doubtful_uses(value, 0)
    ]
    while live:
        for value in needs.pop(live.pop(), ()):
            live.append(value.defining_op or value)
    arguments = [node for node in needs if isinstance(node, Value)]
    stop_passing(arguments)
    erase_together([node for node in needs if isinstance(node, Operation)])
    erase_arguments(arguments)
