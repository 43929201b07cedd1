"""Walking and erasing nested ops, without recursion."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from ..errors import AccessError

if TYPE_CHECKING:
    from .block import Block
    from .operation import Operation
    from .value import Value


def children(op: Operation) -> list[Operation]:
    """The ops directly inside an op."""
    found = []
    for region in op.regions:
        for block in region._blocks:
            child = block._first
            while child is not None:
                found.append(child)
                child = child._next
    return found


def walk_from(ops: list[Operation]) -> Iterator[Operation]:
    """The ops and all inside them, in pre-order. Ops erased on the way are skipped."""
    pending = ops[::-1]
    while pending:
        op = pending.pop()
        if not op._erased:
            yield op
            if op.regions and not op._erased:
                pending += reversed(children(op))


def walk_post_order(root: Operation) -> Iterator[Operation]:
    """Each op after those inside it. Ops erased on the way are skipped."""
    pending, backwards = [root], []
    while pending:
        op = pending.pop()
        backwards.append(op)
        if op.regions:
            pending += children(op)
    return (op for op in reversed(backwards) if not op._erased)


def erase_all(ops: list[Operation], blocks: list[Block]) -> None:
    """Erase ops and blocks together; `ops` includes all that are nested in them.

    Nothing is changed if something else still uses one of them.
    """
    doomed = set(ops)
    for op in ops:
        _refuse_outside_uses(op.results, doomed)
        for region in op.regions:
            blocks += region._blocks
    for block in blocks:
        _refuse_outside_uses(block._arguments, doomed)
        for branch, _ in block._branches:
            if branch not in doomed:
                raise AccessError(
                    f"cannot erase a block that '{branch.name}' still branches to",
                    branch.location,
                )
    for op in ops:
        op._drop_references()
        op._erased = True
    for block in blocks:
        block._erased = True


def _refuse_outside_uses(values: Iterable[Value], doomed: set[Operation]) -> None:
    for value in values:
        for user, _ in value._use_pairs():
            if user not in doomed:
                op = value.defining_op
                what = (
                    f"a block: its argument #{value.index}"
                    if op is None
                    else f"the '{op.name}' op: its result #{value.index}"
                )
                raise AccessError(
                    f"cannot erase {what} is still used",
                    value.location,
                    [(f"used here, by '{user.name}'", user.location)],
                )
