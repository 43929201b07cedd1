"""The names of canonical loops, such as `%iv_s1_d2`, which say where each one stands.

`_r` counts the regions of an op, `_s` the ops with regions inside one region, and `_d`
the loops that are each the only such op in the one before.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from tdgen import ir
from tdgen.library.support.nesting import nearest_with, outermost


class _Name(NamedTuple):
    text: str = ""
    # What follows the text, unless the op inside goes on with the same nest of loops.
    ending: str = ""
    depth: int = 0  # the loops of that nest so far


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


def _siblings(region: ir.Region) -> Iterator[tuple[ir.Operation, str]]:
    """The ops with regions, each with its `_s` if there are several."""
    reached = [op for op in _in_flow_order(region) if op.regions] if region else []
    places = {op: place for place, op in enumerate(reached)}
    for op in (op for block in region for op in block if op.regions):
        yield op, f"_s{places.get(op, 2**64 - 1)}" if len(reached) > 1 else ""


def _suffixes(root: ir.Operation) -> dict[ir.Operation, str]:
    """For the ops inside, as far as names are shared."""
    found, pending = {}, [(root, _Name())]
    while pending:
        parent, outer = pending.pop()
        found[parent] = outer.text + outer.ending
        is_isolated = parent.has_trait("IsIsolatedFromAbove")
        if is_isolated and parent is not root:
            continue
        for index, region in enumerate(parent.regions):
            part = "" if is_isolated or len(parent.regions) == 1 else f"_r{index}"
            for op, sibling in _siblings(region):
                place, is_loop = part + sibling, op.name == "omp.canonical_loop"
                depth, ending = 0 if place else outer.depth, ""
                if is_loop and not place and parent is not root:
                    ending = f"_d{depth}" if depth else "_s0"
                text = (outer.text if depth else found[parent]) + place
                pending.append((op, _Name(text, ending, depth + is_loop)))
    return found


def _nesting_suffix(loop: ir.Operation) -> str:
    root = nearest_with(loop, "IsIsolatedFromAbove") or outermost(loop)
    return ir.surveyed(_suffixes, root).get(loop, "")
