"""Simplifying the control flow of a region: what is unreachable, and dead cycles."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Sequence

from ..declarations.layout import layout_of
from ..declarations.value_fields import VariadicOfVariadicOperand
from ..errors import Undecided
from ..graph import Block, Operation, Region, Value, raw
from ..interfaces import BranchOpInterface
from ..verification.regions import order_matters
from .dead_code import DeadCode


def may_have_cycles(region: Region) -> bool:
    """Whether a value of the region can depend on itself."""
    if len(region) != 1:
        return len(region) > 1
    return not is_ordered(region.entry)


def is_ordered(block: Block) -> bool:
    """Whether the block's ops are known to follow what they use."""
    try:
        return order_matters(block)
    except Undecided:
        return False


def erase_unreachable_blocks(region: Region) -> bool:
    if len(region) < 2:
        return False
    reached, pending = {region.entry}, [region.entry]
    while pending:
        for successor in pending.pop().successors:
            if successor not in reached:
                reached.add(successor)
                pending.append(successor)
    blocks = [block for block in region if block not in reached]
    if not blocks or any(raw.is_erased(block) for block in blocks):
        return False
    erase_together([op for block in blocks for op in block])
    for block in blocks:
        block.erase()
    return True


def erase_together(ops: Collection[Operation]) -> None:
    """Erase ops that may use each other."""
    for op in ops:
        for inner in op.walk():
            inner.operands.clear()
            if raw.successors(inner):
                inner.successors.clear()
    for op in ops:
        op.erase()


def erase_dead_cycles(region: Region, dead_code: DeadCode) -> bool:
    """Erase harmless ops and block arguments that only keep each other alive."""
    blocks = list(region)
    # For each op or block argument that may be dead, the values that it needs.
    needs: dict[Operation | Value, Sequence[Value]] = {
        op: op.operands
        for block in blocks
        for op in block
        if dead_code.is_removable(op)
    }
    for block in blocks[1:]:
        needs |= _sources_of_arguments(block)
    doubtful_uses = Counter(value for values in needs.values() for value in values)
    live = [
        node
        for node in needs
        for value in (node.results if isinstance(node, Operation) else (node,))
        if value.use_count > doubtful_uses[value]
    ]
    while live:
        live += [value.defining_op or value for value in needs.pop(live.pop(), ())]
    arguments = [node for node in needs if isinstance(node, Value)]
    dead = set(arguments)
    for block in dict.fromkeys(value.parent_block for value in arguments):
        assert block is not None
        places = [value.index for value in block.arguments if value in dead]
        for branch, index in _edges_into(block):
            _erase_successor_operands(branch, index, places)
    erase_together([node for node in needs if isinstance(node, Operation)])
    for value in reversed(arguments):
        assert value.parent_block is not None
        value.parent_block.erase_argument(value.index)
    return bool(needs)


def _edges_into(block: Block) -> list[tuple[Operation, int]]:
    return [
        (branch, index)
        for source in dict.fromkeys(block.predecessors)
        if (branch := source.last_op) is not None
        for index, successor in enumerate(branch.successors)
        if successor is block
    ]


def _sources_of_arguments(block: Block) -> dict[Operation | Value, Sequence[Value]]:
    """What branches pass to each argument, for those that all of them could drop."""
    sources: dict[Value, list[Value]] = {value: [] for value in block.arguments}
    for branch, index in _edges_into(block) if sources else ():
        if not isinstance(branch, BranchOpInterface):
            return {}
        try:
            passed = branch.get_successor_operands(index)
        except Undecided:
            return {}
        fields = layout_of(type(branch)).operands.fields
        fixed = {
            v for field in fields if not field.variable for v in field.values(branch)
        }
        variable = {
            v for field in fields if field.variable for v in field.values(branch)
        }
        for argument, value in zip(block.arguments, passed, strict=True):
            if value is None or (value in fixed and value not in variable):
                sources.pop(argument, None)
            elif argument in sources:
                sources[argument].append(value)
    return {**sources}


def _erase_successor_operands(branch: Operation, index: int, places: list[int]) -> None:
    """Drop what a branch passes at some places to one successor.

    The interface gives values, which may repeat. So it is asked of a stand-in whose
    operands all differ, and which then shows what is left of each operand group.
    """
    marks = Block(branch.operand_types).arguments
    probe = type(branch).create(
        marks, branch.result_types, branch.attributes, branch.successors
    )
    assert isinstance(probe, BranchOpInterface)
    passed = probe.get_successor_operands(index)
    dropped = {passed[place] for place in places}
    actual = list(branch.operands)

    def kept(group: Sequence[Value]) -> list[Value]:
        return [actual[mark.index] for mark in group if mark not in dropped]

    for field in layout_of(type(branch)).operands.fields:
        if dropped.isdisjoint(field.values(probe)):
            continue
        held = getattr(probe, field.name)
        if isinstance(field, VariadicOfVariadicOperand):
            setattr(branch, field.name, [kept(group) for group in held])
        else:
            setattr(branch, field.name, None if isinstance(held, Value) else kept(held))
    probe.erase()
