"""Copies of ops, blocks and regions."""

from __future__ import annotations

from typing import Any

from ..data.base import require
from ..stack import bulk_work
from .assembly import connect
from .block import Block
from .insertion import InsertionPoint
from .operation import Operation
from .region import Region
from .value import Value, as_value, redirect

Holder = Operation | Block | Region


def clone(
    root: Operation | Region, mapping: dict[Any, Any] | None, ip: InsertionPoint | None
) -> Any:
    """`Operation.clone` and `Region.clone`."""
    root._require_alive()
    if ip is not None:
        require(ip, InsertionPoint, "ip")
    if isinstance(root, Operation) and not root._regions:
        return _clone(root, mapping, ip)
    with bulk_work:
        return _clone(root, mapping, ip)


def _clone(
    root: Operation | Region, mapping: dict[Any, Any] | None, ip: InsertionPoint | None
) -> Any:
    copies = _copy_structure(root, {})
    twin = copies[root]
    try:
        _connect(copies, mapping or {})
        if isinstance(twin, Operation) and (place := ip or InsertionPoint.current()):
            place.insert(twin)
    except BaseException:
        for op in list(twin.walk()):  # They must leave no uses behind.
            op._disconnect()
        raise
    if mapping is not None:
        mapping.update(copies)
    return twin


def copy(root: Holder | Value, memo: dict[int, Any]) -> Any:
    """`copy.deepcopy`: the copies of one call refer to each other, in any order."""
    earlier: dict[Any, Any] = memo.setdefault(id(copy), {})
    if root in earlier:
        return earlier[root]
    if isinstance(root, Value):
        raise TypeError(
            "a value is copied only along with its op or block, which must come first"
        )
    root._require_alive()
    copies = _copy_structure(root, earlier)
    _connect(copies, earlier)
    earlier.update(copies)
    made: set[Operation] = memo.setdefault(id(clone), set())
    for original, twin in copies.items() if made else ():
        if isinstance(original, Value):
            redirect([use for use in original._use_pairs() if use[0] in made], twin)
        elif isinstance(original, Block):
            for op, index in [use for use in original._branches if use[0] in made]:
                op.successors[index] = twin
    made.update(twin for twin in copies.values() if isinstance(twin, Operation))
    return copies[root]


def _copy_structure(root: Holder, earlier: dict[Any, Any]) -> dict[Any, Any]:
    """A copy of all from `root` down, without operands or successors.

    What has an `earlier` copy is not copied again: that copy is put in its place.
    """
    copies: dict[Any, Any] = {}

    def region_like(region: Region) -> Region:
        if region in earlier:
            adopted: Region = earlier[region]
            return adopted
        twin = copies[region] = Region()
        for block in region:
            twin._members.link(earlier.get(block) or block_like(block))
        return twin

    def block_like(block: Block) -> Block:
        twin = copies[block] = Block()
        for value in block.arguments:
            copies[value] = twin.add_argument(value.type, value.location)
        unfilled.append(block)
        return twin

    def op_like(op: Operation) -> Operation:
        twin = copies[op] = op._bare_copy([region_like(each) for each in op.regions])
        copies.update(zip(op.results, twin.results, strict=True))
        return twin

    unfilled: list[Block] = []
    if isinstance(root, Operation):
        op_like(root)
    elif isinstance(root, Block):
        block_like(root)
    else:
        region_like(root)
    for block in unfilled:  # It grows on the way.
        for op in block:
            copies[block]._members.link(earlier.get(op) or op_like(op))
    return copies


def _connect(copies: dict[Any, Any], outside: dict[Any, Any]) -> None:
    """This comes last, since a use may precede its definition."""
    for op, twin in copies.items():
        if isinstance(op, Operation):
            operands = [
                copies.get(value) or as_value(outside.get(value, value), "mapping")
                for value in op._operands
            ]
            blocks = [copies.get(to) or outside.get(to, to) for to in op._successors]
            if blocks:
                twin.successors = blocks
            list.extend(twin._operands, operands)
            connect(twin, None, None)
