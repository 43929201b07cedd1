"""Ops as flat lists, which pickle can hold however deep they nest or far they chain."""

from __future__ import annotations

from functools import cache
from typing import Any

from ..services import services
from ..stack import bulk_work
from .assembly import assemble, connect, set_results
from .block import Block
from .operation import Operation
from .region import Region
from .value import Use, Value

# An op's class, attributes, location, result types, the numbers of its operands and
# successors, those of each region's blocks, and the slots that its class adds.
_OpRow = tuple[Any, ...]
# A block's (type, location) pairs, and the numbers of its ops.
_BlockRow = tuple[list[Any], list[int]]
# For a value with several uses: its number, and (op number, operand index) pairs.
_UseRow = tuple[int, list[tuple[int, int]]]


def flatten(root: Operation) -> tuple[Any, ...]:
    """`Operation.__reduce__`."""
    with bulk_work:
        return rebuild, _rows(root)


def rebuild(*rows: Any) -> Operation:
    with bulk_work:
        return _from_rows(*rows)


def _rows(root: Operation) -> tuple[list[_OpRow], list[_BlockRow], list[_UseRow]]:
    ops = _numbered(root.walk())
    blocks = _numbered(
        block for op in ops for region in op._regions for block in region
    )
    values = _numbered(_values(ops, blocks))
    op_rows = []
    shared = cache(lambda part: part)  # Pickle writes one object once.
    for op in ops:
        try:
            operands = tuple([values[value] for value in op._operands])
            successors = tuple([blocks[block] for block in op._successors])
        except KeyError:
            raise TypeError(
                f"cannot pickle the '{root.name}' op alone, as '{op.name}' refers to "
                "a value or a block outside it; pickle an op around it"
            ) from None
        regions = tuple([[blocks[block] for block in each] for each in op._regions])
        parts = (
            shared(tuple(op._attributes.items())),
            op.location,
            shared(op.result_types),
        )
        op_rows.append(
            (
                type(op),
                *parts,
                operands,
                successors,
                regions,
                tuple(op._own_slots().items()),
            )
        )
    block_rows = [
        ([(a._type, a.location) for a in block._arguments], [ops[op] for op in block])
        for block in blocks
    ]
    use_rows = [
        (number, [(ops[op], index) for op, index in value._use_pairs() if op in ops])
        for value, number in values.items()
        if value._more
    ]
    return op_rows, block_rows, use_rows


def _from_rows(
    op_rows: list[_OpRow], block_rows: list[_BlockRow], use_rows: list[_UseRow]
) -> Operation:
    blocks = [Block() for _ in block_rows]
    ops = []
    for cls, attributes, location, types, _, _, regions, slots in op_rows:
        services.layout_of(cls)
        op: Operation = object.__new__(cls)
        made = [Region([blocks[number] for number in region]) for region in regions]
        assemble(op, (), dict(attributes), made, location)
        set_results(op, types)
        for name, value in slots:
            setattr(op, name, value)
        ops.append(op)
    for block, (arguments, members) in zip(blocks, block_rows, strict=True):
        for type, location in arguments:
            block.add_argument(type, location)
        for number in members:
            block._members.link(ops[number])
    values = _values(ops, blocks)
    for op, row in zip(ops, op_rows, strict=True):
        list.extend(op._operands, [values[number] for number in row[4]])
        connect(op, None, [blocks[number] for number in row[5]])
    for number, uses in use_rows:
        values[number].reorder_uses([Use(ops[user], index) for user, index in uses])
    return ops[0]


def _numbered(things: Any) -> dict[Any, int]:
    return {thing: number for number, thing in enumerate(things)}


def _values(ops: Any, blocks: Any) -> list[Value]:
    results: list[Value] = [result for op in ops for result in op._results]
    return results + [argument for block in blocks for argument in block._arguments]
