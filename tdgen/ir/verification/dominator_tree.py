"""Dominance between the blocks of one region."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ..graph.block import Block


class DominatorTree:
    """Lengauer and Tarjan's algorithm, in near-linear time and without recursion."""

    def __init__(self, entry: Block) -> None:
        # Blocks are numbered in depth-first order; unreachable ones get no number.
        self._number: dict[Block, int] = {}
        dominators = _immediate_dominators(*self._explore(entry))
        # The blocks that a block dominates get the places right after its own.
        self._size = [1] * len(dominators)
        for node in range(len(dominators) - 1, 0, -1):
            self._size[dominators[node]] += self._size[node]
        self._place = [0] * len(dominators)
        free = [1] * len(dominators)
        for node in range(1, len(dominators)):
            self._place[node] = free[dominators[node]]
            free[dominators[node]] += self._size[node]
            free[node] = self._place[node] + 1

    def _explore(self, entry: Block) -> tuple[list[int], list[list[int]]]:
        parents: list[int] = []
        predecessors: list[list[int]] = []
        pending = [(entry, 0)]
        while pending:
            block, source = pending.pop()
            if block in self._number:
                predecessors[self._number[block]].append(source)
                continue
            number = self._number[block] = len(parents)
            parents.append(source)
            predecessors.append([source])
            pending += [(successor, number) for successor in block.successors]
        return parents, predecessors

    def in_preorder(self) -> list[Block]:
        """The reachable blocks, each followed by those that it dominates."""
        return sorted(self._number, key=lambda block: self._place[self._number[block]])

    def is_reachable(self, block: Block) -> bool:
        return block in self._number

    def dominates(self, above: Block, below: Block) -> bool:
        """Whether every path to `below` passes `above`; true if there is no path."""
        low, high = self._number.get(below), self._number.get(above)
        if low is None or high is None:
            return low is None
        return 0 <= self._place[low] - self._place[high] < self._size[high]


def _immediate_dominators(
    parents: list[int], predecessors: list[list[int]]
) -> list[int]:
    count = len(parents)
    semi, best = list(range(count)), list(range(count))
    ancestor, dominators = [-1] * count, [0] * count
    waiting: list[list[int]] = [[] for _ in range(count)]

    def lowest_on_path(node: int) -> int:
        path, step = [], node
        while ancestor[step] >= 0 and ancestor[ancestor[step]] >= 0:
            path.append(step)
            step = ancestor[step]
        for step in reversed(path):
            above = ancestor[step]
            if semi[best[above]] < semi[best[step]]:
                best[step] = best[above]
            ancestor[step] = ancestor[above]
        return best[node]

    for node in range(count - 1, 0, -1):
        semi[node] = min(semi[lowest_on_path(source)] for source in predecessors[node])
        waiting[semi[node]].append(node)
        parent = ancestor[node] = parents[node]
        for other in waiting[parent]:
            lowest = lowest_on_path(other)
            dominators[other] = lowest if semi[lowest] < semi[other] else parent
        waiting[parent].clear()
    for node in range(1, count):
        if dominators[node] != semi[node]:
            dominators[node] = dominators[dominators[node]]
    return dominators
