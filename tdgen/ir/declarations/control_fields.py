"""Descriptors for regions and successors."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Self, overload

from ..graph import raw
from ..graph import region as regions
from ..graph.block import Block, as_block, as_blocks
from .constraints import Constraint
from .groups import Field

if TYPE_CHECKING:
    from ..graph.operation import Operation


class ControlField(Field):
    __slots__ = ("ods_name", "constraint")

    def __init__(self, ods_name: str, constraint: Constraint | None = None) -> None:
        self.ods_name = ods_name
        self.constraint = constraint


class RegionField(ControlField):
    __slots__ = ()


class Region(RegionField):
    __slots__ = ()

    @overload
    def __get__(self, op: None, owner: type | None = None) -> Self: ...
    @overload
    def __get__(self, op: Operation, owner: type | None = None) -> regions.Region: ...
    def __get__(
        self, op: Operation | None, owner: type | None = None
    ) -> regions.Region | Self:
        if op is None:
            return self
        return op.regions[self.groups.position(op, self, len(op.regions))]


class VariadicRegion(RegionField):
    __slots__ = ()

    variable = True

    @overload
    def __get__(self, op: None, owner: type | None = None) -> Self: ...
    @overload
    def __get__(
        self, op: Operation, owner: type | None = None
    ) -> tuple[regions.Region, ...]: ...
    def __get__(
        self, op: Operation | None, owner: type | None = None
    ) -> tuple[regions.Region, ...] | Self:
        if op is None:
            return self
        window = slice(*self.groups.span(op, self, len(op.regions)))
        return raw.part_of(op, op.regions, window)


class SuccessorField(ControlField):
    __slots__ = ()


class Successor(SuccessorField):
    __slots__ = ()

    @overload
    def __get__(self, op: None, owner: type | None = None) -> Self: ...
    @overload
    def __get__(self, op: Operation, owner: type | None = None) -> Block: ...
    def __get__(self, op: Operation | None, owner: type | None = None) -> Block | Self:
        return self if op is None else raw.successors(op)[self._index(op)]

    def __set__(self, op: Operation, block: Block) -> None:
        op.successors[self._index(op)] = as_block(block, self.name)

    def _index(self, op: Operation) -> int:
        return self.groups.position(op, self, len(raw.successors(op)))


class VariadicSuccessor(SuccessorField):
    __slots__ = ()

    variable = True

    @overload
    def __get__(self, op: None, owner: type | None = None) -> Self: ...
    @overload
    def __get__(
        self, op: Operation, owner: type | None = None
    ) -> tuple[Block, ...]: ...
    def __get__(
        self, op: Operation | None, owner: type | None = None
    ) -> tuple[Block, ...] | Self:
        return self if op is None else raw.part_of(op, op.successors, self._range(op))

    def __set__(self, op: Operation, blocks: Sequence[Block]) -> None:
        op.successors[self._range(op)] = as_blocks(blocks, self.name)

    def _range(self, op: Operation) -> slice:
        return slice(*self.groups.span(op, self, len(op.successors)))
