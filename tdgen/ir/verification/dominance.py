"""Where values may be used: dominance and isolation.

The verifier passes on only the uses of values that are not defined earlier in the
same block, a block around it, or the entry block of either's region. A full walk is
needed just to pick the fault that MLIR reports first.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from ..errors import Note, VerifyError
from ..graph import raw
from .dominator_tree import DominatorTree
from .regions import order_matters
from .report import Report

if TYPE_CHECKING:
    from ..graph.block import Block
    from ..graph.operation import Operation
    from ..graph.region import Region
    from ..graph.value import Value

FarUse = tuple["Operation", "Value"]


def _region_of(value: Value) -> Region | None:
    block = value.parent_block
    return None if block is None or raw.is_erased(value.owner) else block.parent


def _ancestor_in(region: Region | None, op: Operation | None) -> Operation | None:
    """The op itself or the one around it that lies directly in the region."""
    while op is not None and op.parent_block is not None:
        found = op.parent_block.parent
        if found is region:
            return op
        op = None if found is None else found.parent
    return None


def _encloses(outer: Region, inner: Region) -> bool:
    return outer is inner or _ancestor_in(outer, inner.parent) is not None


def verify_isolation(op: Operation, uses: Sequence[FarUse]) -> None:
    """Check that the uses inside an isolated op are of values from inside it."""
    for user, value in uses:
        home = _region_of(value)
        if home is None or (home.parent is not op and not _is_inside(home.parent, op)):
            break
        if len(op.regions) > 1 and _ancestor_in(home, user) is None:
            break
    else:
        return
    for limit in op.regions:
        for user in _scope([limit]):
            for value in user.operands:
                home = _region_of(value)
                if home is None:
                    raise user.plain_error("operation's operand is unlinked")
                if not _encloses(limit, home):
                    raise user.op_error(
                        "using value defined outside the region",
                        ("required by region isolation constraints", op.location),
                    )


def _is_inside(op: Operation | None, outer: Operation) -> bool:
    while op is not None and op is not outer:
        op = op.parent
    return op is outer


def _scope(regions: list[Region]) -> Iterator[Operation]:
    while regions:
        for block in regions.pop():
            for op in block:
                yield op
                if not op.LAYOUT.is_isolated:
                    regions += op.regions


class Dominance:
    def __init__(self) -> None:
        self._trees: dict[Region, DominatorTree] = {}

    def _tree(self, region: Region) -> DominatorTree:
        tree = self._trees.get(region)
        if tree is None:
            tree = self._trees[region] = DominatorTree(region.entry)
        return tree

    def is_reachable(self, block: Block | None) -> bool:
        if block is None or block.parent is None or block is block.parent.entry:
            return True
        return self._tree(block.parent).is_reachable(block)

    def dominates(self, value: Value, user: Operation) -> bool:
        home = value.parent_block
        if home is None or raw.is_erased(value.owner):
            return False
        region = home.parent
        ancestor = _ancestor_in(region, user)
        if ancestor is None or ancestor.parent_block is None:
            return False
        if ancestor.parent_block is not home:
            return region is not None and (
                home is region.entry
                or self._tree(region).dominates(home, ancestor.parent_block)
            )
        definition = value.defining_op
        return (
            definition is None
            or definition.is_before_in_block(ancestor)
            or not order_matters(home)
        )


def verify_dominance(root: Operation, uses: Sequence[FarUse], report: Report) -> None:
    dominance = Dominance()
    faults = set()
    reached = None  # The uses of a block mostly come together.
    for user, value in uses:
        try:
            block = user.parent_block
            if block is reached or dominance.is_reachable(block):
                reached = block
                if not dominance.dominates(value, user):
                    faults.add((user, value))
        except Exception as error:
            report.absorb(user, error)
    pending = [root] if faults else []
    while pending:
        for region in pending.pop().regions:
            for op in (op for block in region for op in block):
                for index, value in enumerate(op.operands):
                    if (op, value) in faults:
                        raise _dominance_error(op, index, value)
                if op.regions and not op.LAYOUT.is_isolated:
                    pending.append(op)


def _dominance_error(op: Operation, index: int, value: Value) -> VerifyError:
    return op.plain_error(
        f"operand #{index} does not dominate this use", _definition_note(op, value)
    )


def _definition_note(op: Operation, value: Value) -> Note:
    home, there = value.parent_block, _region_of(value)
    here = None if op.parent_block is None else op.parent_block.parent
    if raw.is_erased(value.owner):
        return "operand defined here, and erased since", value.location
    if home is None:
        return "operand defined here (op is in no block)", value.location
    if there is here:
        place = "in the same region"
    elif there is not None and here is not None and _encloses(there, here):
        place = "in a parent region"
    elif there is not None and here is not None and _encloses(here, there):
        place = "in a child region"
    else:
        place = "neither in a parent nor in a child region"
    if value.defining_op is not None:
        if home is op.parent_block:
            place = "in the same block"
        verb = "is " if place.startswith("neither") else ""
        return f"operand defined here (op {verb}{place})", value.location
    if there is None:
        return "operand defined as a block argument (block without parent)", None
    return (
        f"operand defined as a block argument (block #{there.blocks.index(home)} "
        f"{place})",
        None if there.parent is None else there.parent.location,
    )
