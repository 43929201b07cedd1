"""Blocks: lists of ops, with arguments."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Any, Final, TypeVar, overload

from ..data import Location, Type
from ..data.base import require_int
from ..errors import AccessError
from ..services import services
from .chain import NOWHERE, Chain, Link, Members
from .changes import audience, watched
from .containers import GuardedList
from .conversion import LazyLocation, as_type, as_types, location_or_current
from .derived import types_of
from .node import describe, stored
from .value import BlockArgument, Value
from .walking import Kinds, only, walk_from

if TYPE_CHECKING:
    from .operation import Operation
    from .region import Region

    OpT = TypeVar("OpT", bound=Operation)
else:  # A bound that is text would start Python's compiler in every program.
    OpT = TypeVar("OpT")


class Block(Link):
    """A list of ops. The current op may be erased or moved while iterating."""

    __slots__ = ("_arguments", "_members", "_branches", "_erased")

    def __init__(
        self, arg_types: Iterable[Type] = (), loc: Location | None = None
    ) -> None:
        self._chain = NOWHERE
        self._prev = self._next = None
        self._members: Chain[Operation] = Chain(self)
        # The (op, successor index) pairs that lead here.
        self._branches: dict[tuple[Operation, int], None] = {}
        self._erased = False
        self._arguments = _Arguments()
        if arg_types != ():
            place = location_or_current(loc, "loc")
            for type in as_types(arg_types, "arg_types"):
                self._new_argument(type, place)

    arguments: Final[Sequence[BlockArgument]] = stored("_arguments")
    first_op: Final[Operation | None] = stored("_members.first")
    last_op: Final[Operation | None] = stored("_members.last")
    parent: Final[Region | None] = stored("_chain.owner")

    @property
    def argument_types(self) -> tuple[Type, ...]:
        return types_of(self, self._arguments)

    @property
    def operations(self) -> Sequence[Operation]:
        """A live view of the ops."""
        return Members(self)

    @property
    def terminator(self) -> Operation | None:
        """The last op, if it is a terminator or, being unregistered, may be one."""
        last = self._members.last
        return last if last is not None and last.LAYOUT.may_terminate else None

    @property
    def parent_op(self) -> Operation | None:
        region: Region | None = self._chain.owner
        return None if region is None else region._op

    @property
    def successors(self) -> tuple[Block, ...]:
        last = self._members.last
        return () if last is None else tuple(last._successors)

    @property
    def predecessors(self) -> list[Block]:
        """The blocks that branch here, once for each edge."""
        return [op._chain.owner for op, _ in self._branches if op._chain is not NOWHERE]

    def __iter__(self) -> Iterator[Operation]:
        return self._members.forwards()

    def __reversed__(self) -> Iterator[Operation]:
        return self._members.backwards()

    def __str__(self) -> str:
        self._require_alive()
        return services.holder_text(self)

    @overload
    def walk(self) -> Iterator[Operation]: ...
    @overload
    def walk(self, cls: Kinds[OpT]) -> Iterator[OpT]: ...
    def walk(self, cls: Any = None) -> Iterator[Any]:
        """Every op in the block, at any depth, each before those inside it."""
        return only(cls, walk_from(self._members.listed()))

    def add_argument(self, type: Type, loc: Location | None = None) -> BlockArgument:
        self._require_alive()
        place = location_or_current(loc, "loc")
        argument = self._new_argument(as_type(type, "type"), place)
        self._modified()
        return argument

    def _new_argument(self, type: Type, location: LazyLocation) -> BlockArgument:
        argument = BlockArgument(self, len(self._arguments), type, location)
        list.append(self._arguments, argument)
        return argument

    def erase_argument(self, index: int) -> None:
        self._erase_arguments([self._arguments[require_int(index, "index")]])

    def _erase_arguments(self, arguments: Sequence[Value]) -> None:
        for argument in arguments:
            if argument.has_uses:
                raise AccessError(
                    f"cannot erase block argument #{argument.index}: it is still used",
                    argument.location,
                    [("used here", argument.users[0].location)],
                )
        nowhere = Block()
        nowhere._erased = True
        start = len(self._arguments)
        for argument in arguments:
            argument._owner, start = nowhere, min(start, argument._index)
        later = [each for each in self._arguments[start:] if each._owner is self]
        list.__setitem__(self._arguments, slice(start, None), later)
        for index, argument in enumerate(later, start):
            argument._index = index
        self._modified()

    def append(self, op: OpT) -> OpT:
        """Put an op at the very end, taking it from the block that it is in."""
        self._insert(op, None)
        return op

    def split_before(self, op: Operation) -> Block:
        """Move `op` and all after it to a new block, which follows this one."""
        self._require_alive()
        if as_op(op, "op")._chain is not self._members:
            raise ValueError(f"the '{op.name}' op is not in this block")
        rest = Block()
        self._members, rest._members = self._members.split(op)
        self._members.owner, rest._members.owner = self, rest
        self._modified()
        if self.parent is not None:
            self.parent._link(rest, self._next)
        return rest

    def detach(self) -> Block:
        """Take the block out of its region."""
        self._require_alive()
        if self._chain is not NOWHERE:
            if watched:
                audience().block_removing(self)
            self._chain.unlink(self)
        return self

    def erase(self) -> None:
        """Erase the block and its ops. Nothing outside may use them."""
        if self._erased:
            raise AccessError("the block was already erased")
        ops = list(self.walk())
        erase_all(self, ops, doomed_blocks(ops, [self]))

    def _insert(self, op: Operation, before: Operation | None) -> None:
        """Check that `op` may go before `before` (None: at the end), and move it."""
        try:
            regions = op._regions
        except AttributeError:
            raise TypeError(f"'op' must be an op, not {describe(op)}") from None
        if op._erased:
            raise op._erased_error()
        if self._erased:
            raise AccessError("cannot insert into a block that was erased", op.location)
        if op is before:
            return
        if regions:
            ancestor = self.parent_op
            while ancestor is not None:
                if ancestor is op:
                    raise AccessError(
                        f"cannot move the '{op.name}' op into itself", op.location
                    )
                ancestor = ancestor.parent
        if op._chain is not NOWHERE:
            op.detach()
        self._members.link(op, before)
        if watched:
            audience().op_inserted(op)

    def _modified(self) -> None:
        self._derived = None
        if watched and self._chain is not NOWHERE:
            audience().block_modified(self)

    def _require_alive(self) -> None:
        if self._erased:
            raise AccessError("the block was erased")


class _Arguments(GuardedList[BlockArgument]):
    __slots__ = ()

    def _replace(self, start: int, stop: int, items: Iterable[Any]) -> None:
        raise TypeError(
            "a block's arguments change through `add_argument` and `erase_argument`"
        )


class Successors(GuardedList[Block]):
    """The blocks that an op branches to."""

    __slots__ = ("_op",)

    _op: Operation

    def _replace(self, start: int, stop: int, items: Iterable[Any]) -> None:
        op = self._op
        op._require_alive()
        new = [as_block(item, "successors") for item in items]
        if len(new) != stop - start:  # The later successors get other numbers.
            new += self[stop:]
            stop = len(self)
        old = self[start:stop]
        if new != old:
            for index, block in enumerate(old, start):
                del block._branches[op, index]
            self._link(start, new, stop)
            op._modified()

    def _link(self, start: int, blocks: Sequence[Block], stop: int = 0) -> None:
        list.__setitem__(self, slice(start, stop), blocks)
        for index, block in enumerate(blocks, start):
            block._branches[self._op, index] = None


def doomed_blocks(ops: Sequence[Operation], blocks: list[Block]) -> list[Block]:
    """`blocks` and those inside `ops`. Raises if another op uses any of all these."""
    doomed = set(ops)
    for op in ops:
        _refuse_outside_uses(op._results, doomed)
        for region in op._regions:
            blocks += region._members.listed()
    for block in blocks:
        _refuse_outside_uses(block._arguments, doomed)
        for branch, _ in block._branches:
            if branch not in doomed:
                raise AccessError(
                    f"cannot erase a block that '{branch.name}' still branches to",
                    branch.location,
                )
    return blocks


def erase_all(
    root: Operation | Block, ops: Sequence[Operation], blocks: Sequence[Block]
) -> None:
    """Erase `root`, given all ops and blocks from it down, which nothing else uses."""
    listener, chain = audience(is_erasure=True) if watched else None, root._chain
    if listener is not None:
        for op in ops:
            listener.op_erasing(op)
    if chain is not NOWHERE:
        if listener is not None and blocks and blocks[0] is root:
            listener.block_removing(root)
        elif listener is not None:
            listener.op_removing(root)
        chain.unlink(root)
    for op in ops:
        op._erased = True
        op._disconnect(listener)
    for block in blocks:
        block._erased = True


def _refuse_outside_uses(values: Iterable[Value], doomed: set[Operation]) -> None:
    for value in values:
        if value._user is None and not value._more:
            continue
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


def as_op(given: OpT, name: str) -> OpT:
    if not hasattr(given, "_results"):
        raise TypeError(f"'{name}' must be an op, not {describe(given)}")
    return given


def as_block(given: object, name: str) -> Block:
    if not isinstance(given, Block):
        raise TypeError(f"'{name}' must be a block, not {describe(given)}")
    if given._erased:
        raise AccessError(f"'{name}' is a block that was erased")
    return given


def as_blocks(given: object, name: str) -> list[Block]:
    """The blocks of a sequence, or a lone block."""
    if isinstance(given, Block):
        return [as_block(given, name)]
    if isinstance(given, str) or not isinstance(given, (list, Iterable)):
        raise TypeError(f"'{name}' must be a sequence of blocks, not {describe(given)}")
    return [as_block(item, name) for item in given]
