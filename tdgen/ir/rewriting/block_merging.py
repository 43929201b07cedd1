"""Merging the blocks of a region that differ only in the values that they use."""

from __future__ import annotations

from collections.abc import Hashable

from ..graph import Block, Operation, Region, Value, raw
from .branches import (
    ExtraOperands,
    erase_arguments,
    passed_values,
    stop_passing,
)

# An operand, by the place of its op in the block and its own number.
Slot = tuple[int, int]


def merge_equal_blocks(region: Region) -> None:
    """The first of equal blocks stays, and takes what differs as new arguments."""
    places = {block: place for place, block in enumerate(region) if place}
    clusters: dict[Hashable, set[Block]] = {}
    homes: dict[Block, set[Block]] = {}
    changed = set(places)
    while changed:
        grown = {}
        for block in changed:
            homes.pop(block, set()).discard(block)
            if block in places and (shape := _shape(block)) is not None:
                homes[block] = grown[shape] = clusters.setdefault(shape, set())
                homes[block].add(block)
        equal = [
            sorted(c, key=places.__getitem__) for c in grown.values() if len(c) > 1
        ]
        extras, changed = ExtraOperands(), set()
        for blocks in sorted(equal, key=lambda blocks: places[blocks[0]]):
            extras.write([block.last_op for block in blocks])
            if _merge(blocks, extras):
                # With other arguments or successors, these may equal yet others.
                changed.update(blocks, blocks[0].predecessors)
                for block in blocks[1:]:
                    del places[block]
        extras.write()


def _shape(block: Block) -> Hashable | None:
    """All of a block but the outside values that it uses; None if it must stay."""
    ops = raw.ops_of(block)
    defined = [*block.arguments, *(result for op in ops for result in op.results)]
    if any(user.parent_block is not block for v in defined for user in v.users):
        return None
    if any(
        len(region) or not op.LAYOUT.registered for op in ops for region in op.regions
    ):
        return None
    numbers = {value: number for number, value in enumerate(defined)}
    return block.argument_types, *(
        (
            op.name,
            getattr(op, "properties", None) if not op.LAYOUT.registered else None,
            frozenset(raw.attributes(op).items()),
            op.result_types,
            len(op.regions),
            tuple(raw.successors(op)),
            tuple(numbers.get(value, value.type) for value in op.operands),
        )
        for op in ops
    )


def _merge(blocks: list[Block], extras: ExtraOperands) -> bool:
    leader, *others = blocks
    # The slots at which the blocks differ, by the values that they have there.
    columns: dict[tuple[Value, ...], list[Slot]] = {}
    for place, ops in enumerate(zip(*blocks, strict=True)):
        for index, values in enumerate(zip(*(op.operands for op in ops), strict=True)):
            if values[0].parent_block is not leader and len(set(values)) > 1:
                columns.setdefault(values, []).append((place, index))
    edges = [raw.edges_into(block) for block in blocks]
    if columns:
        branches = [edge for into in edges for edge in into]
        if not all(extras.can_pass(*edge) for edge in branches):
            return False
        if any(_made_by_branch(value) for values in columns for value in values):
            return False
    for number, into in enumerate(edges):
        for branch, index in into if columns else ():
            extras.add(branch, index, [values[number] for values in columns])
    ops = tuple(leader)
    for values, slots in columns.items():
        argument = leader.add_argument(values[0].type, values[0].location)
        for place, index in slots:
            ops[place].operands[index] = argument
    for into in edges[1:]:
        for branch, index in into:
            branch.successors[index] = leader
    for block in others:
        block.erase()
    return True


def _made_by_branch(value: Value) -> bool:
    """A branch cannot pass on its own result."""
    op: Operation | None = value.defining_op
    return op is not None and bool(raw.successors(op))


def drop_redundant_arguments(region: Region) -> None:
    """Replace each block argument that is always given the same value."""
    replaced: dict[Value, Value] = {}

    def now(value: Value) -> Value:
        path = []
        while value in replaced:
            path.append(value)
            value = replaced[value]
        replaced.update(dict.fromkeys(path, value))
        return value

    for argument, values in passed_values(region).items():
        given = set(map(now, values))
        if len(given) == 1 and (same := given.pop()).owner is not argument.owner:
            if same.type is argument.type:
                replaced[argument] = same
    for argument in replaced:
        argument.replace_all_uses_with(now(argument))
    stop_passing(replaced)
    erase_arguments(replaced)
