"""The names of canonical loops, such as `%iv_s1_d2`, which say where each one stands.

`_r` counts the regions of an op, `_s` the ops with regions inside one region, and `_d`
the loops that are each the only such op in the one before.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from tdgen import ir


class _Level(NamedTuple):
    region: str  # the suffix of its region, if the parent has several
    sibling: int | None  # None if it is the only op with regions in that region
    is_loop: bool


def _in_flow_order(region: ir.Region) -> Iterator[ir.Operation]:
    """The ops of the blocks that can be reached, in reverse post-order."""
    finished, seen = [], {region.entry}
    stack = [(region.entry, iter(region.entry.successors))]
    while stack:
        block = next((each for each in stack[-1][1] if each not in seen), None)
        if block is None:
            finished.append(stack.pop()[0])
        else:
            seen.add(block)
            stack.append((block, iter(block.successors)))
    return (op for block in reversed(finished) for op in block)


def _levels(op: ir.Operation) -> Iterator[_Level]:
    """From the op outwards, as far as names are shared."""
    while (parent := op.parent) is not None and op.parent_block is not None:
        region = op.parent_block.parent
        assert region is not None
        siblings = [each for each in _in_flow_order(region) if each.regions]
        place = siblings.index(op) if op in siblings else 2**64 - 1
        is_last = parent.has_trait("IsIsolatedFromAbove")
        yield _Level(
            "" if is_last or len(parent.regions) == 1 else f"_r{region.index}",
            place if len(siblings) > 1 else None,
            op.name == "omp.canonical_loop",
        )
        if is_last:
            return
        op = parent


def _nesting_suffix(loop: ir.Operation) -> str:
    levels = list(_levels(loop))[::-1]
    depths, depth = [], 0
    for level in levels:
        depth = 0 if level.region or level.sibling is not None else depth
        depths.append(depth)
        depth += level.is_loop
    text = ""
    for index, (level, depth) in enumerate(zip(levels, depths, strict=True)):
        text += level.region
        is_innermost = not any(depths[index + 1 : index + 2])
        if level.sibling is not None:
            text += f"_s{level.sibling}"
        elif index and level.is_loop and is_innermost and not level.region:
            text += f"_d{depth}" if depth else "_s0"
    return text
