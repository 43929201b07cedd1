"""Regions: lists of blocks inside an op."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any, Final, overload

from ..data import Location, Type
from ..errors import AccessError
from ..services import services
from .block import Block, OpT, as_block
from .chain import Chain, Members
from .changes import audience, watched
from .node import Node, describe, stored
from .walking import Kinds, only, walk_from

if TYPE_CHECKING:
    from .operation import Operation


class Region(Node):
    """A list of blocks. Any of them may be erased or moved while iterating."""

    __slots__ = ("_members", "_op", "_index", "_memo")

    _index: int
    _memo: dict[Any, Any]

    def __init__(self, blocks: Iterable[Block] = ()) -> None:
        self._members: Chain[Block] = Chain(self)
        self._op: Operation | None = None
        if blocks != ():
            for block in [as_block(block, "blocks") for block in blocks]:
                self._link(block.detach(), None)

    parent: Final[Operation | None] = stored("_op")

    @property
    def blocks(self) -> Blocks:
        """A live view of the blocks."""
        return Blocks(self)

    @property
    def entry(self) -> Block:
        """The first block."""
        if self._members.first is not None:
            return self._members.first
        if self._op is None:
            raise AccessError("the region has no block")
        raise self._op._malformed(f"has no block in region #{self.index}")

    @property
    def index(self) -> int:
        """Which region of its op this is."""
        if self._op is None:
            raise AccessError("the region belongs to no op")
        return self._index

    def __iter__(self) -> Iterator[Block]:
        return iter(self._members.listed()[:])

    def __reversed__(self) -> Iterator[Block]:
        return iter(self._members.listed()[::-1])

    def __len__(self) -> int:
        return self._members.size

    def __str__(self) -> str:
        self._require_alive()
        return services.holder_text(self)

    @overload
    def walk(self) -> Iterator[Operation]: ...
    @overload
    def walk(self, cls: Kinds[OpT]) -> Iterator[OpT]: ...
    def walk(self, cls: Any = None) -> Iterator[Any]:
        """Every op in the region, at any depth, each before those inside it."""
        return only(cls, walk_from([op for block in self for op in block]))

    def clone(self, mapping: dict[Any, Any] | None = None) -> Region:
        """A deep copy that belongs to no op; `mapping` is as in `Operation.clone`."""
        copy: Region = services.clone(self, mapping, None)
        return copy

    def add_block(
        self, arg_types: Iterable[Type] = (), loc: Location | None = None
    ) -> Block:
        """Make a block at the end. Its arguments default to the op's location."""
        if loc is None and self._op is not None and Location.current() is None:
            loc = self._op.location
        self._require_alive()
        self._link(block := Block(arg_types, loc), None)
        return block

    def append(self, block: Block) -> Block:
        """Put a block at the end, taking it from the region that it is in."""
        return self.insert_before(None, block)

    def insert(self, index: int, block: Block) -> Block:
        """Put a block before the one that is at `index` now."""
        later = range(len(self))[index:]
        return self.insert_before(self._members.at(later[0]) if later else None, block)

    def insert_before(self, before: Block | None, block: Block) -> Block:
        """Put a block before one of this region, or with None at the end."""
        if before is not None and as_block(before, "before").parent is not self:
            raise ValueError("'before' is not a block of this region")
        self._require_alive()
        if as_block(block, "block").first_op is not None:
            self._refuse_inside(block)
        if block is not before:
            self._link(block.detach(), before)
        return block

    def take_blocks(self, other: Region) -> None:
        """Move all the blocks of `other` to the end of this region."""
        if not isinstance(other, Region):
            raise TypeError(f"'other' must be a region, not {describe(other)}")
        self._require_alive()
        if other is not self:
            self._refuse_inside(other)
            for block in other:
                self._link(block.detach(), None)

    def _link(self, block: Block, before: Block | None) -> None:
        self._members.link(block, before)
        if watched:
            audience().block_inserted(block)

    def _require_alive(self) -> None:
        if self._op is not None:
            self._op._require_alive()

    def _refuse_inside(self, outer: Block | Region) -> None:
        op = self._op
        while op is not None and (block := op.parent_block) is not None:
            if outer is block or outer is block.parent:
                raise AccessError("cannot move a block into itself", op.location)
            op = block.parent_op


class Blocks(Members[Block]):
    __slots__ = ()

    _owner: Region

    def append(self, *arg_types: Type) -> Block:
        """Make a block at the end, as in MLIR's own bindings."""
        return self._owner.add_block(arg_types)


def adopt_regions(op: Operation, given: Iterable[Region]) -> tuple[Region, ...]:
    """Make a new op the parent of regions that have none."""
    regions = tuple(given)
    for region in regions:
        if not isinstance(region, Region):
            raise TypeError(f"'regions' must hold regions, not {describe(region)}")
        if region._op is not None:
            raise ValueError(
                f"a region of the '{region._op.name}' op cannot belong to another; "
                "move its blocks to a new region with `take_blocks`"
            )
    if len(regions) > 1 and len(set(regions)) < len(regions):
        raise ValueError("'regions' holds a region twice")
    for index, region in enumerate(regions):
        region._op, region._index = op, index
    return regions
