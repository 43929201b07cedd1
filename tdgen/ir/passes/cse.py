"""Common subexpression elimination."""

from __future__ import annotations

from collections.abc import Hashable, Sequence

from ..data import UnknownLoc
from ..graph import Block, Effect, MemoryEffect, Operation, Region, raw
from ..rewriting.constants import holds_buffer
from ..rewriting.dead_code import is_anchored, shows
from ..rewriting.effects import effects_by_op, is_recursive, own_effects
from ..rewriting.regions import is_ordered
from ..stack import bulk_work
from ..verification.dominator_tree import DominatorTree
from .base import Pass

# What running an op and all inside it amounts to, as bits.
_TOUCHES = 1  # It has some effect.
_NOT_JUST_READS = 2
_WRITES = 4
_SHOWS = 8  # It must stay even if it is unused.
_UNKNOWN = _TOUCHES | _NOT_JUST_READS | _WRITES | _SHOWS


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

    def visit_region(self, region: Region, known: dict[Hashable, Operation]) -> int:
        """Visit each block with the ops of those that dominate it; give the effects."""
        effects, blocks = 0, list(region)
        tree = DominatorTree(blocks[0]) if len(blocks) > 1 else None
        if tree is not None:
            for block in blocks:
                for op in () if tree.is_reachable(block) else block:
                    for inner, own in effects_by_op(op):
                        effects |= _summary(inner, own)
            blocks = tree.in_preorder()
        # The blocks that dominate the next one, with the table's size before each.
        path: list[tuple[Block, int]] = []
        size = len(known)
        for block in blocks:
            while tree is not None and path and not tree.dominates(path[-1][0], block):
                _shrink(known, path.pop()[1])
            path.append((block, len(known)))
            effects |= self._visit_block(block, known)
        _shrink(known, size)
        return effects

    def _visit_block(self, block: Block, known: dict[Hashable, Operation]) -> int:
        all_effects, ordered = 0, is_ordered(block)
        # The reading ops since the last write. They serve only their own block.
        reads: dict[Hashable, Operation] = {}
        for op in raw.ops_of(block):
            layout, effects = op.LAYOUT, 0
            own = () if layout.is_effect_free else own_effects(op)
            if own is None or own:
                effects = _summary(op, own)
            for region in op.regions:
                is_closed = layout.is_isolated or not layout.registered
                inner = self.visit_region(region, {} if is_closed else known)
                effects |= inner if is_recursive(op) else 0
            if effects:
                all_effects |= effects
                if effects & _WRITES:
                    reads.clear()
            if layout.may_terminate:
                continue
            if not raw.is_used(op) and not effects & _SHOWS and not is_anchored(op):
                self.unused.append(op)
            elif not effects or (own and not effects & _NOT_JUST_READS):
                table, key = reads if effects else known, _head(op, op.operands)
                if table.setdefault(key, op) is not op:
                    self._merge(op, key, table, ordered)
        return all_effects

    def _merge(
        self,
        op: Operation,
        key: Hashable,
        known: dict[Hashable, Operation],
        ordered: bool,
    ) -> None:
        if holds_buffer(op) or any([len(region) > 1 for region in op.regions]):
            return
        first = known[key]
        if op.regions:
            # Bodies are looked at only where all else is equal.
            known.setdefault((key, self._body(first)), first)
            first = known.setdefault((key, self._body(op)), op)
        if first is op:
            return
        if ordered:
            op.replace_all_uses_with(first.results)
        else:
            for old, new in zip(op.results, first.results, strict=True):
                old.replace_uses_if(
                    new, lambda use: _head(use.owner, use.owner.operands) not in known
                )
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
                shape.append(_head(op, [numbers.get(v, v) for v in op.operands]))
                shape.append(tuple(numbers[block] for block in raw.successors(op)))
            self._bodies[root] = tuple(shape)
        return self._bodies[root]


def _head(op: Operation, operands: Sequence[Hashable]) -> Hashable:
    """What equal ops have in common, apart from what is inside them."""
    layout = op.LAYOUT
    if "IsCommutative" in layout.trait_names:
        operands = sorted(operands, key=hash)
    kind: Hashable = (
        type(op) if layout.registered else (op.name, getattr(op, "properties", None))
    )
    results, attributes = op.results, op.attributes.items()
    types = results[0].type if len(results) == 1 else op.result_types
    named = frozenset(attributes) if len(attributes) > 1 else tuple(attributes)
    return kind, named, types, *operands


def _summary(op: Operation, effects: Sequence[MemoryEffect] | None) -> int:
    if effects is None:
        return _UNKNOWN
    bits = _SHOWS if shows(op, effects) else 0
    for effect, _ in effects:
        bits |= _TOUCHES if effect is Effect.READ else _TOUCHES | _NOT_JUST_READS
        bits |= _WRITES if effect is Effect.WRITE else 0
    return bits


def _shrink(known: dict[Hashable, Operation], size: int) -> None:
    for _ in range(len(known) - size):
        known.popitem()
