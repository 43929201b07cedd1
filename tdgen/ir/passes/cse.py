"""Common subexpression elimination."""

from __future__ import annotations

from collections.abc import Hashable, Sequence

from ..data import UnknownLoc
from ..graph import Block, Operation, Region, raw
from ..graph.effects import NOT_JUST_READS, SHOWS, WRITES
from ..rewriting.constants import holds_buffer
from ..rewriting.dead_code import is_anchored
from ..rewriting.effects import is_recursive, own_summary, with_effects_inside
from ..rewriting.regions import is_ordered
from ..stack import bulk_work
from ..verification.dominator_tree import DominatorTree
from .base import Pass

_Table = dict[Hashable, Operation]


class CSE(Pass):
    """Merge equal ops that have no effects or only read, and erase unused ones."""

    NAME = "cse"

    def run(self, op: Operation) -> None:
        search = _Search()
        with bulk_work:
            for region in op.regions:
                search.visit_region(region, {})
            for unused in search.unused:
                if not raw.is_erased(unused):
                    unused.erase()


class _Search:
    def __init__(self) -> None:
        # They go at the end, so that, as in MLIR, what they use does not look dead.
        self.unused: list[Operation] = []
        self._bodies: dict[Operation, Hashable] = {}
        # The number of ops that were met so far, and that inside each with regions.
        self._met = 0
        self._sizes: dict[Operation, int] = {}

    def visit_region(self, region: Region, known: _Table) -> int:
        """Visit each block with the ops of those that dominate it; give the effects."""
        size, blocks = len(known), raw.blocks_of(region)
        if len(blocks) == 1:
            effects = self._visit_block(blocks[0], known)
        else:
            effects = self._visit_blocks(blocks, known) if blocks else 0
        if len(known) > size:
            _shrink(known, size)
        return effects

    def _visit_blocks(self, blocks: Sequence[Block], known: _Table) -> int:
        effects, tree = 0, DominatorTree(blocks[0])
        for block in blocks:
            for op in () if tree.is_reachable(block) else block:
                for inner in with_effects_inside(op):
                    effects |= own_summary(inner)
        # The blocks that dominate the next one, with the table's size before each.
        path: list[tuple[Block, int]] = []
        for block in tree.in_preorder():
            while path and not tree.dominates(path[-1][0], block):
                _shrink(known, path.pop()[1])
            path.append((block, len(known)))
            effects |= self._visit_block(block, known)
        return effects

    def _visit_block(self, block: Block, known: _Table) -> int:
        all_effects, is_used = 0, raw.is_used
        # The reading ops since the last write. They serve only their own block.
        reads: _Table = {}
        self._met += len(ops := raw.ops_of(block))
        for op in ops:
            layout = op.LAYOUT
            if (own := layout.effect_summary) is None:
                own = own_summary(op)
            effects = own
            if op.regions:
                effects |= self._visit_inside(op, known)
            if effects:
                all_effects |= effects
                if effects & WRITES:
                    reads.clear()
            if layout.may_terminate or effects & SHOWS:
                continue
            if not is_used(op) and not is_anchored(op):
                self.unused.append(op)
            elif not effects or (own and not effects & NOT_JUST_READS):
                table, key = reads if effects else known, raw.head(op)
                if table.setdefault(key, op) is not op:
                    self._merge(op, key, table)
        return all_effects

    def _visit_inside(self, op: Operation, known: _Table) -> int:
        """Gives the effects that the op takes on from its regions."""
        effects, met = 0, self._met
        is_closed = op.LAYOUT.is_isolated or not op.LAYOUT.registered
        for region in op.regions:
            effects |= self.visit_region(region, {} if is_closed else known)
        self._sizes[op] = self._met - met
        return effects if is_recursive(op) else 0

    def _merge(self, op: Operation, key: Hashable, known: _Table) -> None:
        if op.LAYOUT.is_constant and holds_buffer(op):
            return
        first = known[key]
        if op.regions:
            if any(len(region) > 1 for region in op.regions):
                return
            # Bodies are looked at only where all else is equal, even their size.
            for measure in self._sizes.get, self._body:
                known.setdefault((key, measure(first)), first)
                first = known.setdefault(key := (key, measure(op)), op)
                if first is op:
                    return
        ordered = op.parent_block is None or is_ordered(op.parent_block)
        for old in op.results:
            new = first.results[old.index]
            if ordered:
                old.replace_all_uses_with(new)
            else:
                old.replace_uses_if(new, lambda use: raw.head(use.owner) not in known)
        if not raw.is_used(op):
            self.unused.append(op)
        if raw.lazy_location(first) is UnknownLoc():
            first.location = op.location

    def _body(self, root: Operation) -> Hashable:
        """All inside an op, with numbers for the values and blocks that it defines."""
        if root not in self._bodies:
            ops = list(root.walk())
            numbers: dict[object, int] = {}
            shape: list[Hashable] = []
            for op in ops:
                parts: list[object] = [*op.results]
                for region in op.regions:
                    shape.append(len(region))
                    for block in region:
                        shape += (block.argument_types, len(block.operations))
                        parts += (block, *block.arguments)
                for part in parts:
                    numbers[part] = len(numbers)
            for op in ops[1:]:
                shape.append(raw.head(op, [numbers.get(v, v) for v in op.operands]))
                shape.append(tuple(numbers[block] for block in raw.successors(op)))
            self._bodies[root] = tuple(shape)
        return self._bodies[root]


def _shrink(known: _Table, size: int) -> None:
    for _ in range(len(known) - size):
        known.popitem()
