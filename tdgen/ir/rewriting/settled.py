"""The functions that further sweeps of canonicalization can leave out."""

from __future__ import annotations

from typing import Self

from ..data import Attribute, SymbolRefAttr
from ..data.replacing import all_within
from ..graph import Block, Operation, raw
from ..graph.listener import Listener


class Settled(Listener):
    """Finds the ops whose insides a sweep has not changed, and nothing else bears on."""

    def __init__(self, root: Operation) -> None:
        self.ops: set[Operation] = set()
        self._root = root
        self.touched: set[Operation | None] = set()

    def __enter__(self) -> Self:
        self.touched.clear()
        return super().__enter__()

    def update(self) -> None:
        """Call this after a sweep that ran inside `with`."""
        changed = set()
        for op in self.touched:
            while op is not None and op not in changed:
                changed.add(op)
                op = op.parent
        self.ops = {
            op
            for op in raw.children(self._root)
            if op not in changed and (op in self.ops or _is_self_contained(op))
        }

    def op_modified(self, op: Operation) -> None:
        self.touched.update((op, op.parent))

    op_inserted = op_removing = op_modified

    def block_modified(self, block: Block) -> None:
        self.touched.add(block.parent_op)

    block_inserted = block_removing = block_modified


def _is_self_contained(op: Operation) -> bool:
    if not op.LAYOUT.is_isolated:
        return False
    values: set[Attribute] = set()
    for inner in op.walk():
        values.update(raw.attributes(inner).values())
    return not any(isinstance(each, SymbolRefAttr) for each in all_within(values))
