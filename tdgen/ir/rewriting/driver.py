"""The greedy driver: folds and patterns are applied until nothing changes."""

from __future__ import annotations

from collections import Counter, deque

from ..errors import RewriteError
from ..graph import Block, Operation, Region, raw
from ..graph.block import as_op
from ..stack import bulk_work
from .constants import ConstantPool, holds_its_constants
from .folding import can_fold, fold
from .patterns import Pattern, Patterns, PatternSet
from .regions import erase_dead_cycles, erase_unreachable_blocks, may_have_cycles
from .worklist import Retries, Worklist

# MLIR gives up after this many sweeps. Later ones are free to take a faster order.
_MLIRS_SWEEPS = 10
_MAX_SWEEPS = 64
# No sound set of patterns comes near this many rewrites.
_REWRITES_PER_OP = 64
_SPARE_REWRITES = 20_000


def apply_patterns(
    op: Operation,
    patterns: Patterns,
    *,
    top_down: bool = True,
    fold: bool = True,
    simplify_regions: bool = True,
    max_rewrites: int | None = None,
) -> bool:
    """Rewrite all that is inside an op to a fixed point; say whether anything changed.

    Besides the patterns, this folds ops, merges constants, and removes what is unused
    and harmless. The IR must be valid. Raises `RewriteError` if there is no end.
    """
    driver = Driver(as_op(op, "op"), PatternSet(patterns), max_rewrites)
    return driver.run(top_down, fold, simplify_regions)


class Driver:
    """Visits ops in the order of MLIR's greedy driver, and so gives its results."""

    def __init__(
        self, root: Operation, patterns: PatternSet, max_rewrites: int | None
    ) -> None:
        raw.require_alive(root)
        self._root = root
        self._patterns = patterns
        self._limit = max_rewrites
        self._work = Worklist(root)
        self._plans: dict[type[Operation], tuple[bool, list[Pattern]]] = {}
        self._folds = True
        self._rewrites = 0
        # What was applied lately, to say what does not come to an end.
        self._recent: deque[tuple[Pattern | None, Operation]] = deque(maxlen=32)

    def run(self, top_down: bool, folds: bool, simplify_regions: bool) -> bool:
        work, self._folds = self._work, folds
        with bulk_work, work:
            for sweep in range(_MAX_SWEEPS):
                before = self._rewrites
                regions = self._seed(top_down)
                # In a block that nothing reaches, an op may use its own result.
                changed = any([erase_unreachable_blocks(each) for each in regions])
                changed |= self._drain()
                if sweep >= _MLIRS_SWEEPS:
                    retries = Retries(work)
                    while retries.refill():
                        changed |= self._drain()
                changed |= self._erase_released()
                for region in regions if simplify_regions else ():
                    if region.parent is not None and not raw.is_erased(region.parent):
                        changed |= erase_unreachable_blocks(region)
                        changed |= erase_dead_cycles(region, work.dead_code)
                if not changed and self._rewrites == before:
                    return work.changes > 0
        raise self._endless(f"{_MAX_SWEEPS} sweeps")

    def _seed(self, top_down: bool) -> list[Region]:
        """Stack all ops and gather the constants. Gives the regions that may loop."""
        work, pool = self._work, ConstantPool()
        stack = work.stack
        stack.clear()
        regions: list[Region] = []
        # The ops that a block has left, last first, and where its constants go.
        levels: list[tuple[list[Operation], Block]] = []

        def enter(op: Operation, scope: Block | None) -> None:
            for region in reversed(op.regions):
                if may_have_cycles(region):
                    regions.append(region)
                for block in reversed(region):
                    levels.append(([*raw.ops_of(block)][::-1], scope or region.entry))

        enter(self._root, None)
        while levels:
            ops, scope = levels[-1]
            while ops:
                op = ops.pop()
                if "ConstantLike" in op.LAYOUT.trait_names and len(op.results) == 1:
                    if not pool.add(op, scope):
                        continue
                if op.regions:
                    enter(op, None if holds_its_constants(op) else scope)
                    if top_down or not any(map(raw.ops_of, _blocks(op))):
                        work.add(op)
                    break
                if top_down:
                    stack[op] = None
                else:
                    work.add(op)
            else:
                levels.pop()
        if top_down:
            work.stack = dict.fromkeys(reversed(stack))
        if self._limit is None:
            self._limit = _SPARE_REWRITES + _REWRITES_PER_OP * len(stack)
        return regions

    def _drain(self) -> bool:
        """Visit ops until none is left, and say whether a dead one was erased."""
        work, plans, erased = self._work, self._plans, False
        stack, is_dead = work.stack, work.dead_code.is_dead
        while stack:
            op = stack.popitem()[0]
            if op.parent_block is None or raw.is_erased(op):
                continue
            if is_dead(op):
                op.erase()
                erased = True
                continue
            folds, patterns = plans.get(type(op)) or self._plan(type(op))
            if folds and fold(op, work):
                self._count(None, op)
            elif patterns and (applied := work.first_to_apply(patterns, op)):
                self._count(applied, op)
        return erased

    def _plan(self, cls: type[Operation]) -> tuple[bool, list[Pattern]]:
        plan = self._folds and can_fold(cls), self._patterns.matching(cls)
        self._plans[cls] = plan
        return plan

    def _erase_released(self) -> bool:
        """Erase the ops whose last use went without an erasure, which the stack misses."""
        work, before = self._work, self._work.changes
        while work.released:
            op = work.released.pop().defining_op
            if op is not None and not raw.is_erased(op) and work.dead_code.is_dead(op):
                if work.is_inside(op):
                    op.erase()
        return work.changes != before

    def _count(self, applied: Pattern | None, op: Operation) -> None:
        self._rewrites += 1
        self._recent.append((applied, op))
        if self._limit is not None and self._rewrites > self._limit:
            raise self._endless(f"{self._limit} rewrites (`max_rewrites`)")

    def _endless(self, spent: str) -> RewriteError:
        names = Counter(
            f"{each.name if each else f'{type(op).__name__}.fold'} (on '{op.name}')"
            for each, op in self._recent
        )
        culprits = " and ".join(name for name, _ in names.most_common(3))
        return RewriteError(
            f"rewriting reached no fixed point in {spent}; "
            f"still being applied: {culprits}",
            self._recent[-1][1].location if self._recent else self._root.location,
        )


def _blocks(op: Operation) -> list[Block]:
    return [block for region in op.regions for block in region]
