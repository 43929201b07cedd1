"""Reading and changing what branches pass to a block, for any op with the interface."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from itertools import zip_longest

from ..data import NoneType
from ..declarations.layout import layout_of
from ..declarations.value_fields import VariadicOfVariadicOperand
from ..errors import Undecided
from ..graph import Block, Operation, Region, Value, raw
from ..interfaces import BranchOpInterface


def passed_values(region: Region) -> dict[Value, list[Value]]:
    """What branches give to each block argument, for those that all of them could drop."""
    blocks = list(region)
    sources: dict[Value, list[Value]] = {
        argument: [] for block in blocks[1:] for argument in block.arguments
    }
    for branch in [block.last_op for block in blocks if sources]:
        if branch is None or not raw.successors(branch):
            continue
        droppable = {value for group in _groups(branch) for value in group}
        for index, successor in enumerate(branch.successors):
            passed = _passed(branch, index) if successor.arguments else None
            for argument, value in zip_longest(successor.arguments, passed or ()):
                if value not in droppable:
                    sources.pop(argument, None)
                elif argument in sources:
                    sources[argument].append(value)
    return sources


def _passed(branch: Operation, index: int) -> Sequence[Value | None] | None:
    try:
        if isinstance(branch, BranchOpInterface):
            return branch.get_successor_operands(index)
    except Undecided:
        pass
    return None


def stop_passing(arguments: Collection[Value]) -> None:
    """Have all branches drop what they give to some block arguments."""
    places: dict[Operation, dict[int, list[int]]] = {}
    for argument in arguments:
        assert argument.parent_block is not None
        for branch, index in raw.edges_into(argument.parent_block):
            places.setdefault(branch, {}).setdefault(index, []).append(argument.index)
    for branch, edges in places.items():
        with _stand_in(branch) as probe:
            gone = {
                passed[place]
                for index, dropped in edges.items()
                if (passed := _passed(probe, index))
                for place in dropped
            }
            kept = [
                [branch.operands[mark.index] for mark in group if mark not in gone]
                for group in _groups(probe)
            ]
        _set_groups(branch, kept)


def erase_arguments(arguments: Collection[Value]) -> None:
    for argument in sorted(arguments, key=lambda value: -value.index):
        assert argument.parent_block is not None
        argument.parent_block.erase_argument(argument.index)


def append_passed(branch: Operation, index: int, values: Sequence[Value]) -> None:
    """Have a branch pass more values to a successor, for which `open_group` holds."""
    groups, number = _groups(branch), open_group(branch, index)
    assert number is not None
    groups[number] += values
    _set_groups(branch, groups)


def open_group(branch: Operation, index: int) -> int | None:
    """The group of operands whose growth passes more values to a successor, if any."""
    mark = Block([NoneType()]).arguments[0]
    with _stand_in(branch) as probe:
        groups, wanted = _groups(probe), [*(_passed(probe, index) or ()), mark]
        for number, group in enumerate(groups):
            try:
                _set_groups(
                    probe, [*groups[:number], [*group, mark], *groups[number + 1 :]]
                )
            except (TypeError, ValueError):  # The group cannot grow.
                continue
            if list(_passed(probe, index) or ()) == wanted:
                return number
    return None


@contextmanager
def _stand_in(branch: Operation) -> Iterator[Operation]:
    """A copy whose operands all differ, each with its own position as `index`.

    The interface gives values, which may repeat, and not where they are.
    """
    marks = Block(branch.operand_types).arguments
    probe = type(branch).create(
        marks, branch.result_types, branch.attributes, branch.successors
    )
    try:
        yield probe
    finally:
        probe.erase()


def _groups(op: Operation) -> list[list[Value]]:
    """The lists among the op's operands."""
    groups: list[list[Value]] = []
    for field in layout_of(type(op)).operands.fields:
        if isinstance(field, VariadicOfVariadicOperand):
            groups += map(list, getattr(op, field.name))
        elif field.variable:
            groups.append(list(field.values(op)))
    return groups


def _set_groups(op: Operation, groups: list[list[Value]]) -> None:
    rest = iter(groups)
    for field in layout_of(type(op)).operands.fields:
        if isinstance(field, VariadicOfVariadicOperand):
            setattr(op, field.name, [next(rest) for _ in getattr(op, field.name)])
        elif field.variable:
            values = next(rest)
            if field.optional and len(values) < 2:
                setattr(op, field.name, values[0] if values else None)
            else:
                setattr(op, field.name, values)
