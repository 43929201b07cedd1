"""Regions: lists of blocks inside an op."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, overload

from ..data import Location, Type
from ..errors import AccessError
from .block import Block, as_block
from .traversal import walk_from

if TYPE_CHECKING:
    from .operation import Operation


class Region:
    __slots__ = ("_blocks", "_op")

    def __init__(self, blocks: Iterable[Block] = ()) -> None:
        self._blocks: list[Block] = []
        self._op: Operation | None = None
        for block in list(blocks):
            self.append(block)

    @property
    def blocks(self) -> Blocks:
        """A live view of the blocks."""
        return Blocks(self)

    @property
    def entry(self) -> Block:
        """The first block."""
        if self._blocks:
            return self._blocks[0]
        if self._op is None:
            raise AccessError("the region has no block")
        raise self._op._malformed(f"has no block in region #{self.index}")

    @property
    def parent(self) -> Operation | None:
        return self._op

    @property
    def index(self) -> int:
        """Which region of its op this is."""
        if self._op is None:
            raise AccessError("the region belongs to no op")
        return self._op.regions.index(self)

    def __iter__(self) -> Iterator[Block]:
        # A copy, so that blocks can be erased on the way.
        return iter(tuple(self._blocks))

    def __len__(self) -> int:
        return len(self._blocks)

    def __repr__(self) -> str:
        return f"<region with {len(self._blocks)} blocks>"

    def walk(self) -> Iterator[Operation]:
        """Every op in the region, at any depth, each before those inside it."""
        return walk_from([op for block in self._blocks for op in block])

    def add_block(
        self, arg_types: Iterable[Type] = (), loc: Location | None = None
    ) -> Block:
        """Make a block at the end. Its arguments default to the op's location."""
        if loc is None and self._op is not None:
            loc = self._op.location
        return self.append(Block(arg_types, loc))

    def append(self, block: Block) -> Block:
        """Put a block at the end, taking it from the region that it is in."""
        return self.insert(len(self._blocks), block)

    def insert(self, index: int, block: Block) -> Block:
        if as_block(block, "block")._first is not None:
            self._refuse_inside([block])
        self._blocks.insert(index, block.detach())
        block._region = self
        return block

    def take_blocks(self, other: Region) -> None:
        """Move all the blocks of `other` to the end of this region."""
        if other is self:
            return
        self._refuse_inside(other._blocks)
        for block in other._blocks:
            block._region = self
        self._blocks += other._blocks
        other._blocks.clear()

    def _refuse_inside(self, blocks: list[Block]) -> None:
        op = self._op
        while op is not None and op._block is not None:
            if op._block in blocks:
                raise AccessError("cannot move a block into itself", op.location)
            op = op.parent


class Blocks(Sequence[Block]):
    __slots__ = ("_region",)

    def __init__(self, region: Region) -> None:
        self._region = region

    def append(self, *arg_types: Type) -> Block:
        """Make a block at the end, as in MLIR's own bindings."""
        return self._region.add_block(arg_types)

    def __len__(self) -> int:
        return len(self._region._blocks)

    def __iter__(self) -> Iterator[Block]:
        return iter(self._region)

    @overload
    def __getitem__(self, index: int) -> Block: ...
    @overload
    def __getitem__(self, index: slice) -> list[Block]: ...
    def __getitem__(self, index: int | slice) -> Block | list[Block]:
        return self._region._blocks[index]

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Sequence):
            return NotImplemented
        return self._region._blocks == list(other)

    def __repr__(self) -> str:
        return repr(self._region._blocks)
