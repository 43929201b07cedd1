"""The greedy driver: folds and patterns are applied until nothing changes."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import nullcontext
from itertools import count, filterfalse
from math import inf
from operator import attrgetter
from typing import get_args

from ..graph import Block, Operation, Region, raw
from ..graph.block import as_op
from ..stack import bulk_work
from .block_merging import drop_redundant_arguments, merge_equal_blocks
from .constants import ConstantPool, holds_its_constants
from .dead_code import is_anchored
from .folding import can_fold, fold
from .patterns import Pattern, Patterns, PatternSet
from .progress import Progress
from .regions import (
    RegionSimplify,
    erase_dead_cycles,
    erase_unreachable_blocks,
    is_ordered,
)
from .settled import Settled
from .worklist import Retries, Worklist

# MLIR gives up after this many sweeps. Later ones are free to take a faster order.
_MLIRS_SWEEPS = 10
# So many in a row may fail to make the program smaller than it has been.
_MAX_SWEEPS = 64
# An ordinary sweep moves far fewer uses and ops than these.
_MOVES_PER_OP = 8
_SPARE_MOVES = 5_000
# Nor does it come near this many rewrites.
_REWRITES_PER_OP = 16
_SPARE_REWRITES = 10_000

_defining_op = attrgetter("defining_op")


def apply_patterns(
    op: Operation,
    patterns: Patterns,
    *,
    top_down: bool = True,
    fold: bool = True,
    region_simplify: RegionSimplify = "aggressive",
    max_rewrites: int | None = None,
) -> bool:
    """Rewrite all that is inside an op to a fixed point; say whether anything changed.

    Besides the patterns, this folds ops, merges constants, and removes what is unused
    and harmless. The IR must be valid. Raises `RewriteError` if there is no end.
    """
    driver = Driver(as_op(op, "op"), PatternSet(patterns), max_rewrites)
    return driver.run(top_down, fold, region_simplify)


class Driver:
    """Visits ops in the order of MLIR's greedy driver, and so gives its results."""

    def __init__(
        self, root: Operation, patterns: PatternSet, max_rewrites: int | None
    ) -> None:
        raw.require_alive(root)
        self._root = root
        self._patterns = patterns
        self._limit = max_rewrites
        self._work = Worklist(root, self._is_inert)
        self._plans: dict[type[Operation], tuple[bool, list[Pattern]]] = {}
        self._settled = Settled(root)
        self._folds = True
        self._lost_at_turn = self._rewrites_at_turn = 0
        self._progress = Progress(0, max_rewrites)

    def run(
        self, top_down: bool, folds: bool, level: RegionSimplify, is_local: bool = False
    ) -> bool:
        """`is_local` says that patterns look out of an isolated op only by symbols."""
        if level not in get_args(RegionSimplify):
            raise ValueError(
                f"'region_simplify' must be one of {get_args(RegionSimplify)}, "
                f"not {level!r}"
            )
        work, self._folds = self._work, folds
        smallest, stalled = inf, 0
        with bulk_work, work:
            for sweep in count():
                regions = self._seed(top_down)
                size = len(work.stack) + len(work.later)
                if not sweep:
                    self._progress = Progress(len(work.stack), self._limit)
                if size < smallest:
                    smallest, stalled = size, 0
                elif (stalled := stalled + 1) == _MAX_SWEEPS:
                    break
                before = work.changes, self._progress.rewrites
                with self._settled if sweep and is_local else nullcontext():
                    self._sweep(regions, level, sweep >= _MLIRS_SWEEPS)
                if (work.changes, self._progress.rewrites) == before:
                    return work.changes > 0
                if sweep and is_local:
                    self._settled.update()
        raise self._progress.endless(f"{_MAX_SWEEPS} sweeps")

    def _sweep(
        self, regions: list[Region], level: RegionSimplify, is_late: bool
    ) -> None:
        # In a block that nothing reaches, an op may use its own result.
        for region in _alive(regions):
            erase_unreachable_blocks(region)
        self._drain()
        if is_late:
            retries = Retries(self._work)
            while retries.refill():
                self._drain()
        self._erase_released()
        for region in _alive(regions) if level != "disabled" else ():
            erase_unreachable_blocks(region)
            erase_dead_cycles(region, self._work.dead_code, is_late)
            if level == "aggressive":
                merge_equal_blocks(region)
                drop_redundant_arguments(region)

    def _seed(self, top_down: bool) -> list[Region]:
        """Stack all ops and gather the constants. Gives the regions that may loop."""
        work, pool = self._work, ConstantPool()
        stack = work.stack
        stack.clear()
        regions: list[Region] = []
        # The ops that a block has left, and where its constants go.
        levels: list[tuple[Iterator[Operation], Block]] = []

        def enter(op: Operation, scope: Block | None) -> None:
            for region in op.regions[::-1]:
                blocks = raw.blocks_of(region)
                if len(blocks) > 1 or (blocks and not is_ordered(blocks[0])):
                    regions.append(region)
                for block in blocks[::-1]:
                    levels.append((iter(raw.ops_of(block)[:]), scope or blocks[0]))

        enter(self._root, None)
        while levels:
            ops, scope = levels[-1]
            for op in ops:
                if op.LAYOUT.is_constant and not pool.add(op, scope):
                    continue
                if top_down:
                    stack[op] = None
                elif op.regions and raw.children(op):
                    work.later[op] = None  # Most are stacked with what is inside them.
                else:
                    work.add(op)
                if op.regions and op not in self._settled.ops:
                    enter(op, None if holds_its_constants(op) else scope)
                    break
            else:
                levels.pop()
        if top_down:
            work.turn_around()
        work.later = {op: None for op in work.later if op not in stack}
        return regions

    def _drain(self) -> None:
        work, plans, stack = self._work, self._plans, self._work.stack
        pop, is_removable = stack.popitem, work.dead_code.is_removable
        is_used, is_erased = raw.is_used, raw.is_erased
        while stack or work.take_up_later_ops():
            op = pop()[0]
            if not is_used(op):
                if is_erased(op):
                    continue
                if is_removable(op) and op.parent_block is not None:
                    op.erase()
                    continue
            folds, patterns = plans.get(type(op)) or self._plan(type(op))
            if not (folds or patterns) or op.parent_block is None:
                continue
            if folds and fold(op, work):
                self._count(None, op)
            elif patterns and (applied := work.first_to_apply(patterns, op)):
                self._count(applied, op)

    def _count(self, applied: Pattern | None, op: Operation) -> None:
        """Count a rewrite, and change direction if this one is proving quadratic.

        Against the data flow, each link of a chain of identities hands on all the uses
        that the links after it have handed to it. And each link of a chain of sums is
        joined with all that are before it, one at a time. Merging a chain of blocks
        likewise moves all later ops again for each.
        """
        progress, lost = self._progress, len(self._work.released) + self._work.moved_ops
        progress.count(applied, op)
        self._settled.touched.add(op)  # It may have changed what is not reported.
        size, rewrites = progress.size, progress.rewrites
        moves_allowed = _SPARE_MOVES + _MOVES_PER_OP * (size + rewrites)
        if (
            lost - self._lost_at_turn > moves_allowed
            or rewrites - self._rewrites_at_turn
            > _SPARE_REWRITES + _REWRITES_PER_OP * size
        ):
            self._lost_at_turn, self._rewrites_at_turn = lost, rewrites
            self._work.turn_around()

    def _plan(self, cls: type[Operation]) -> tuple[bool, list[Pattern]]:
        plan = self._folds and can_fold(cls), self._patterns.matching(cls)
        self._plans[cls] = plan
        return plan

    def _is_inert(self, op: Operation) -> bool:
        """Whether a visit could never change the op."""
        folds, patterns = self._plans.get(type(op)) or self._plan(type(op))
        return not folds and not patterns and is_anchored(op)

    def _erase_released(self) -> None:
        """Erase the ops whose last use went without an erasure, which the stack misses."""
        work = self._work
        self._lost_at_turn = work.moved_ops = 0
        while work.released:
            ops = dict.fromkeys(map(_defining_op, work.released))
            work.released.clear()
            for op in filterfalse(raw.is_erased, filter(None, ops)):
                if work.dead_code.is_dead(op) and work.is_inside(op):
                    op.erase()


def _alive(regions: list[Region]) -> Iterator[Region]:
    return (each for each in regions if each.parent and not raw.is_erased(each.parent))
