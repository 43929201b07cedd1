"""Applying folds and patterns until nothing changes."""

from __future__ import annotations

from collections import Counter

from ..errors import RewriteError
from ..graph import Operation, raw
from .constants import is_constant, sharing_key
from .dead_code import is_trivially_dead
from .folding import fold, fold_by_traits
from .rewriter import Rewriter

# No sound set of patterns comes near this many rewrites.
_REWRITES_PER_OP = 32
_SPARE_REWRITES = 10_000


def canonicalize(op: Operation) -> bool:
    """Simplify all that is inside an op, and say whether anything changed.

    Folds ops, applies their `canonicalize` hooks, shares equal constants within a block
    and removes what is unused and harmless. The IR must be valid.
    """
    return _Driver(op).run()


class _Driver:
    def __init__(self, root: Operation) -> None:
        self.root = root
        self.rewriter = Rewriter()
        self.constants: dict[tuple[object, ...], Operation] = {}
        self.applied: Counter[str] = Counter()
        self.rewrites = 0
        size = sum(1 + len(op.operands) for op in root.walk())
        self.limit = _SPARE_REWRITES + _REWRITES_PER_OP * size

    def run(self) -> bool:
        rewriter, worklist = self.rewriter, self.rewriter._worklist
        # The last sweep changes nothing. Any between catch what a pattern did without
        # telling the rewriter.
        while True:
            before = rewriter._changes
            for inner in self.root.walk():
                worklist.add(inner)
            while (op := worklist.pop()) is not None:
                if self.is_in_scope(op):
                    self.visit(op)
            if rewriter._changes == before:
                return before > 0

    def is_in_scope(self, op: Operation) -> bool:
        if raw.is_erased(op) or op.parent_block is None or op is self.root:
            return False
        if self.root.parent_block is None and self.root.LAYOUT.is_isolated:
            return True
        ancestor = op.parent
        while ancestor is not None and ancestor is not self.root:
            ancestor = ancestor.parent
        return ancestor is not None

    def visit(self, op: Operation) -> None:
        rewriter, layout = self.rewriter, op.LAYOUT
        if is_trivially_dead(op):
            rewriter.erase_op(op)
            return
        if is_constant(op):
            if self.share(op):
                return
        elif layout.overrides("fold") and fold(op, rewriter):
            self.count(op, f"{type(op).__name__}.fold")
            return
        elif trait := fold_by_traits(op, rewriter):
            self.count(op, f"the fold of {trait}")
            return
        if layout.overrides("canonicalize") and self.apply_pattern(op):
            self.count(op, f"{type(op).__name__}.canonicalize")

    def apply_pattern(self, op: Operation) -> bool:
        rewriter = self.rewriter
        operands, before = list(op.operands), rewriter._changes
        with rewriter.before(op):
            changed = op.canonicalize(rewriter)
        if not changed and rewriter._changes == before and not raw.is_erased(op):
            return False
        rewriter.modified(op)
        rewriter._release(operands)
        return True

    def share(self, op: Operation) -> bool:
        """Merge a constant with an equal one of its block, keeping the earlier."""
        key = sharing_key(op)
        if key is None:
            return False
        other = self.constants.get(key)
        self.constants[key] = op
        if (
            other is None
            or other is op
            or raw.is_erased(other)
            or sharing_key(other) != key
        ):
            return False
        # The one that stays takes the earlier place, so that only new uses move.
        if op.is_before_in_block(other):
            other.move_before(op)
        self.constants[key] = other
        self.rewriter.replace_op(op, other)
        return True

    def count(self, op: Operation, pattern: str) -> None:
        self.rewrites += 1
        if self.rewrites > self.limit - _SPARE_REWRITES // 2:
            self.applied[f"{pattern} (on '{op.name}')"] += 1
        if self.rewrites > self.limit:
            culprits = " and ".join(name for name, _ in self.applied.most_common(3))
            raise RewriteError(
                f"canonicalization reached no fixed point in {self.limit} rewrites; "
                f"still being applied: {culprits}",
                op.location,
            )
