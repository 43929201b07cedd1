"""Reading and changing what branches pass to a block, for any op with the interface."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import zip_longest
from typing import Any

from ..data import NoneType
from ..declarations.layout import layout_of
from ..declarations.value_fields import VariadicOfVariadicOperand
from ..errors import Undecided
from ..graph import Block, Operation, Region, Value, raw
from ..interfaces.branches import BranchOpInterface


def passed_values(region: Region) -> dict[Value, list[Value]]:
    """What branches give to each block argument, for those that all of them could drop."""
    blocks = list(region)
    sources: dict[Value, list[Value]] = {
        argument: [] for block in blocks[1:] for argument in block.arguments
    }
    for branch in [block.last_op for block in blocks if sources]:
        if branch is None or not any(b.arguments for b in raw.successors(branch)):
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
    by_block: dict[Any, list[Value]] = {}
    for argument in arguments:
        by_block.setdefault(argument.owner, []).append(argument)
    for block, own in by_block.items():
        raw.erase_arguments(block, own)


class ExtraOperands:
    """More values for branches to pass, gathered so that a switch is changed once."""

    def __init__(self) -> None:
        self._open: dict[Operation, dict[int, int]] = {}
        self._added: dict[Operation | None, list[tuple[int, Sequence[Value]]]] = {}

    def can_pass(self, branch: Operation, index: int) -> bool:
        if branch not in self._open:
            self._open[branch] = _open_groups(branch)
        return index in self._open[branch]

    def add(self, branch: Operation, index: int, values: Sequence[Value]) -> None:
        self._added.setdefault(branch, []).append((self._open[branch][index], values))

    def write(self, branches: Sequence[Operation | None] | None = None) -> None:
        """Change those branches, or else all."""
        for branch in list(self._added) if branches is None else branches:
            if branch and branch in self._added and not raw.is_erased(branch):
                groups = _groups(branch)
                for number, values in self._added.pop(branch):
                    groups[number] += values
                _set_groups(branch, groups)
                del self._open[branch]


def _open_groups(branch: Operation) -> dict[int, int]:
    """For each successor that has one, the group whose growth passes more to it."""
    with _stand_in(branch) as probe:
        edges, groups = range(len(branch.successors)), _groups(probe)
        before = [list(_passed(probe, index) or ()) for index in edges]
        marks = Block([NoneType()] * len(groups)).arguments
        _set_groups(
            probe,
            [[*group, mark] for group, mark in zip(groups, marks, strict=True)],
            refusals=(TypeError, ValueError),  # Such a group cannot grow.
        )
        found, new = {}, set(marks)
        for index in edges:
            *rest, last = _passed(probe, index) or [None]
            if last is not None and last in new and rest == before[index]:
                found[index] = last.index
        return found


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


def _set_groups(
    op: Operation,
    groups: list[list[Value]],
    refusals: tuple[type[Exception], ...] = (),
) -> None:
    """A field that raises one of `refusals` stays as it is."""
    rest = iter(groups)
    for field in layout_of(type(op)).operands.fields:
        given: object
        if isinstance(field, VariadicOfVariadicOperand):
            given = [next(rest) for _ in getattr(op, field.name)]
        elif field.variable:
            given = values = next(rest)
            if field.optional and len(values) < 2:
                given = values[0] if values else None
        else:
            continue
        with suppress(*refusals):
            setattr(op, field.name, given)
