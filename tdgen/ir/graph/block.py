"""Blocks: doubly linked lists of ops, with arguments."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import TYPE_CHECKING, TypeVar, overload

from ..data import Location, Type, UnknownLoc
from ..errors import AccessError
from .traversal import erase_all, walk_from
from .value import BlockArgument, as_type, as_types, describe

if TYPE_CHECKING:
    from .operation import Operation
    from .region import Region

    OpT = TypeVar("OpT", bound=Operation)

UNKNOWN_LOCATION = UnknownLoc()
_ORDER_STRIDE = 1 << 16


class Block:
    """A list of ops. The current op may be erased or moved while iterating."""

    __slots__ = (
        "_arguments",
        "_first",
        "_last",
        "_size",
        "_region",
        "_branches",
        "_ordered",
        "_erased",
    )

    def __init__(
        self, arg_types: Iterable[Type] = (), loc: Location | None = None
    ) -> None:
        self._first: Operation | None = None
        self._last: Operation | None = None
        self._size = 0
        self._region: Region | None = None
        # The (op, successor index) pairs that lead here.
        self._branches: dict[tuple[Operation, int], None] = {}
        # Ops are numbered only once somebody asks about their order.
        self._ordered = False
        self._erased = False
        self._arguments: list[BlockArgument] = []
        if arg_types != ():
            for type in as_types(arg_types, "arg_types"):
                self.add_argument(type, loc)

    @property
    def arguments(self) -> Sequence[BlockArgument]:
        return self._arguments

    @property
    def argument_types(self) -> tuple[Type, ...]:
        return tuple([argument.type for argument in self._arguments])

    @property
    def operations(self) -> Sequence[Operation]:
        """A live view of the ops."""
        return _Operations(self)

    @property
    def first_op(self) -> Operation | None:
        return self._first

    @property
    def last_op(self) -> Operation | None:
        return self._last

    @property
    def terminator(self) -> Operation | None:
        """The last op, if it is a terminator or, being unregistered, may be one."""
        last = self._last
        return last if last is not None and last._layout.may_terminate else None

    @property
    def parent(self) -> Region | None:
        return self._region

    @property
    def parent_op(self) -> Operation | None:
        return None if self._region is None else self._region._op

    @property
    def successors(self) -> tuple[Block, ...]:
        return () if self._last is None else self._last._successors

    @property
    def predecessors(self) -> list[Block]:
        """The blocks that branch here, once for each edge."""
        return [op._block for op, _ in self._branches if op._block is not None]

    def __iter__(self) -> Iterator[Operation]:
        op = self._first
        while op is not None:
            following = op._next
            yield op
            if following is not None and following._block is self:
                op = following
            elif op._block is self:
                op = op._next if following is not None else None
            elif following is None:
                return
            else:
                raise AccessError("an op and the next one were removed while iterating")

    def __reversed__(self) -> Iterator[Operation]:
        op = self._last
        while op is not None:
            preceding = op._prev
            yield op
            if preceding is None or preceding._block is self:
                op = preceding
            elif op._block is self:
                op = op._prev
            else:
                raise AccessError("an op and the next one were removed while iterating")

    def __repr__(self) -> str:
        return f"<block with {len(self._arguments)} arguments and {self._size} ops>"

    def walk(self) -> Iterator[Operation]:
        """Every op in the block, at any depth, each before those inside it."""
        return walk_from(list(self))

    def add_argument(self, type: Type, loc: Location | None = None) -> BlockArgument:
        argument = BlockArgument(
            self, len(self._arguments), as_type(type, "type"), loc or UNKNOWN_LOCATION
        )
        self._arguments.append(argument)
        return argument

    def erase_argument(self, index: int) -> None:
        argument = self._arguments[index]
        if argument.has_uses:
            raise AccessError(
                f"cannot erase block argument #{argument.index}: it is still used",
                argument.location,
                [("used here", argument.users[0].location)],
            )
        del self._arguments[index]
        for later in self._arguments[argument.index :]:
            later.index -= 1
        argument.owner = Block()
        argument.owner._erased = True

    def append(self, op: OpT) -> OpT:
        """Put an op at the very end, taking it from the block that it is in."""
        self._insert(op, None)
        return op

    def split_before(self, op: Operation) -> Block:
        """Move `op` and all after it to a new block, which follows this one."""
        if op._block is not self:
            raise ValueError(f"the '{op.name}' op is not in this block")
        rest = Block()
        if self._region is not None:
            self._region.insert(self._region._blocks.index(self) + 1, rest)
        moving: Operation | None = op
        while moving is not None:
            following = moving._next
            self._unlink(moving)
            rest._link(moving, None)
            moving = following
        return rest

    def detach(self) -> Block:
        """Take the block out of its region."""
        if self._region is not None:
            self._region._blocks.remove(self)
            self._region = None
        return self

    def erase(self) -> None:
        """Erase the block and its ops. Nothing outside may use them."""
        if self._erased:
            raise AccessError("the block was already erased")
        erase_all(list(self.walk()), [self])
        self.detach()

    def _insert(self, op: Operation, before: Operation | None) -> None:
        """Check that `op` may go before `before` (None: at the end), and move it."""
        if op._erased:
            raise op._erased_error()
        if self._erased:
            raise AccessError("cannot insert into a block that was erased", op.location)
        if op is before:
            return
        if op.regions:
            ancestor = self.parent_op
            while ancestor is not None:
                if ancestor is op:
                    raise AccessError(
                        f"cannot move the '{op.name}' op into itself", op.location
                    )
                ancestor = ancestor.parent
        if op._block is not None:
            op._block._unlink(op)
        self._link(op, before)

    def _link(self, op: Operation, before: Operation | None) -> None:
        if before is None:
            after = self._last
            self._last = op
        else:
            after = before._prev
            before._prev = op
        if after is None:
            self._first = op
        else:
            after._next = op
        op._prev = after
        op._next = before
        op._block = self
        self._size += 1
        if self._ordered:
            _number(op)

    def _unlink(self, op: Operation) -> None:
        after, before = op._prev, op._next
        if after is None:
            self._first = before
        else:
            after._next = before
        if before is None:
            self._last = after
        else:
            before._prev = after
        op._block = op._prev = op._next = None
        self._size -= 1

    def _number_ops(self) -> None:
        op, order = self._first, 0
        while op is not None:
            op._order = order
            order += _ORDER_STRIDE
            op = op._next
        self._ordered = True


def _number(op: Operation) -> None:
    """Give a new op a number between its neighbours'.

    Where there is no room, the shortest run of following ops that is sparse enough
    is spread out, so that inserting at one spot never renumbers the whole block.
    """
    after, end = op._prev, op._next
    if after is None:
        op._order = 0 if end is None else end._order - _ORDER_STRIDE
        return
    base = after._order
    run = [op]
    while end is not None and end._order - base <= len(run) * len(run):
        run.append(end)
        end = end._next
    step = _ORDER_STRIDE if end is None else (end._order - base) // (len(run) + 1)
    for member in run:
        base += step
        member._order = base


class _Operations(Sequence["Operation"]):
    __slots__ = ("_block",)

    def __init__(self, block: Block) -> None:
        self._block = block

    def __len__(self) -> int:
        return self._block._size

    def __iter__(self) -> Iterator[Operation]:
        return iter(self._block)

    def __reversed__(self) -> Iterator[Operation]:
        return reversed(self._block)

    def __contains__(self, op: object) -> bool:
        return getattr(op, "_block", None) is self._block

    def index(self, value: object, start: int = 0, stop: int | None = None) -> int:
        ops: list[object] = list(self)
        return ops.index(value, start, len(ops) if stop is None else stop)

    @overload
    def __getitem__(self, index: int) -> Operation: ...
    @overload
    def __getitem__(self, index: slice) -> list[Operation]: ...
    def __getitem__(self, index: int | slice) -> Operation | list[Operation]:
        if isinstance(index, slice):
            return list(self)[index]
        size = len(self)
        if not -size <= index < size:
            raise IndexError(f"the block has {size} ops, so no op #{index}")
        index %= size
        if index <= size // 2:
            return next(islice(self, index, None))
        return next(islice(reversed(self), size - 1 - index, None))

    def __repr__(self) -> str:
        return repr(list(self))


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
    if isinstance(given, str) or not isinstance(given, Iterable):
        raise TypeError(f"'{name}' must be a sequence of blocks, not {describe(given)}")
    return [as_block(item, name) for item in given]
