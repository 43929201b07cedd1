"""The doubly linked list that holds the ops of a block, or the blocks of a region."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, Any, Protocol, Self, TypeVar, overload

from ..errors import AccessError
from ..generics import Generic
from .node import Node

_ORDER_STRIDE = 1 << 16
# An index this near to an end or to the last one is walked to; any other has the chain listed.
_NEAR = 16


class Link(Node):
    """A member of a chain; of `NOWHERE`, if it is detached."""

    __slots__ = ("_chain", "_prev", "_next", "_order", "_derived")

    _chain: Chain[Any]
    _prev: Self | None
    _next: Self | None
    _order: int
    _derived: dict[object, Any] | None  # See `derived.py`. It may be unset.


L = TypeVar("L", bound=Link)


class Chain(Generic[L]):
    """Members point at the chain, and not at its owner, so that it can change hands.

    Their order and their positions are worked out only once somebody asks.
    """

    __slots__ = (
        *("owner", "first", "last", "size", "observer"),
        *("_numbered", "_listed", "_cursor"),
    )

    def __init__(self, owner: Any) -> None:
        self.owner = owner
        self.first: L | None = None
        self.last: L | None = None
        self.size = 0
        # It is told of each member that has come, has gone or was modified.
        self.observer: Callable[[L], None] | None = None
        self._numbered = False
        self._listed: list[L] | None = None
        # The last index that was asked for, and its member. Only if they are numbered.
        self._cursor: tuple[int, L] | None = None

    def link(self, member: L, before: L | None = None) -> None:
        """Put a detached member before another, or at the end."""
        if before is None:
            after = self.last
            self.last = member
            if self._listed is not None:
                self._listed.append(member)
        else:
            after = before._prev
            before._prev = member
            self._listed = None
        if after is None:
            self.first = member
        else:
            after._next = member
        member._prev = after
        member._next = before
        member._chain = self
        self.size += 1
        if self._numbered:
            _number(member)
            self._shift_cursor(member, 1)
        if self.observer is not None:
            self.observer(member)

    def unlink(self, member: L) -> None:
        if self._cursor is not None:
            self._shift_cursor(member, -1)
        after, before = member._prev, member._next
        if after is None:
            self.first = before
        else:
            after._next = before
        if before is None:
            self.last = after
        else:
            before._prev = after
        member._chain = NOWHERE
        member._prev = member._next = self._listed = None
        self.size -= 1
        if self.observer is not None:
            self.observer(member)

    def _shift_cursor(self, member: L, step: int) -> None:
        """Allow for a member that has come, or is about to go."""
        if self._cursor is not None and member._order <= self._cursor[1]._order:
            index, current = self._cursor
            moved = member._prev if member is current else current
            self._cursor = None if moved is None else (index + step, moved)

    def split(self, member: L) -> tuple[Chain[L], Chain[L]]:
        """The members before `member`, and the rest. Only the fewer of them move."""
        back, ahead = member._prev, member._next
        while back is not None and ahead is not None:
            back, ahead = back._prev, ahead._next
        other: Chain[L] = Chain(None)
        moving, end = (self.first, member) if back is None else (member, None)
        while moving is not None and moving is not end:
            following = moving._next
            self.unlink(moving)
            other.link(moving)
            moving = following
        return (other, self) if back is None else (self, other)

    def listed(self) -> list[L]:
        """The members, in a list that is the chain's own."""
        if self._listed is None:
            members, member = [], self.first
            while member is not None:
                members.append(member)
                member = member._next
            self._listed = members
        return self._listed

    def at(self, index: int) -> L:
        """The member at an index from 0 that is in range."""
        end = 0 if 2 * index < self.size else self.size - 1
        if abs(index - end) <= _NEAR:
            if self._listed is not None:
                return self._listed[index]
            return _step(self.last if end else self.first, index - end)
        self._number_all()
        cursor = self._cursor
        if self._listed is None and cursor and abs(index - cursor[0]) <= _NEAR:
            member = _step(cursor[1], index - cursor[0])
        else:
            member = self.listed()[index]
        self._cursor = index, member
        return member

    def precedes(self, first: L, second: L) -> bool:
        self._number_all()
        return first._order < second._order

    def _number_all(self) -> None:
        if not self._numbered:
            for index, member in enumerate(self.listed()):
                member._order = index * _ORDER_STRIDE
            self._numbered = True

    def forwards(self) -> Iterator[L]:
        """The members. The current one may be removed or moved on the way."""
        owner, member = self.owner, self.first
        while member is not None:
            following = member._next
            yield member
            if following is None or following._chain.owner is owner:
                member = following
            else:
                member = _still_in(owner, member)._next

    def backwards(self) -> Iterator[L]:
        owner, member = self.owner, self.last
        while member is not None:
            preceding = member._prev
            yield member
            if preceding is None or preceding._chain.owner is owner:
                member = preceding
            else:
                member = _still_in(owner, member)._prev


NOWHERE: Chain[Any] = Chain(None)


def _step(start: L | None, distance: int) -> L:
    member: Any = start
    for _ in range(abs(distance)):
        member = member._next if distance > 0 else member._prev
    found: L = member
    return found


def _still_in(owner: object, member: L) -> L:
    if member._chain.owner is not owner:
        raise AccessError("an op and the next one were removed while iterating")
    return member


def _number(member: Link) -> None:
    """Give a new member a number between its neighbours'.

    Where there is no room, the shortest run of following members that is sparse enough
    is spread out, so that inserting at one spot never renumbers the whole chain.
    """
    after, end = member._prev, member._next
    if after is None:
        member._order = 0 if end is None else end._order - _ORDER_STRIDE
        return
    base = after._order
    run = [member]
    while end is not None and end._order - base <= len(run) * len(run):
        run.append(end)
        end = end._next
    step = _ORDER_STRIDE if end is None else (end._order - base) // (len(run) + 1)
    for each in run:
        base += step
        each._order = base


if TYPE_CHECKING:

    class _Owner(Protocol[L]):
        _members: Chain[L]

        def __iter__(self) -> Iterator[L]: ...

        def __reversed__(self) -> Iterator[L]: ...


class Members(Sequence[L]):
    """A live view of the ops of a block, or of the blocks of a region."""

    __slots__ = ("_owner",)

    def __init__(self, owner: _Owner[L]) -> None:
        self._owner = owner

    @property
    def _chain(self) -> Chain[L]:
        return self._owner._members

    def __len__(self) -> int:
        return self._chain.size

    def __iter__(self) -> Iterator[L]:
        return iter(self._owner)

    def __reversed__(self) -> Iterator[L]:
        return reversed(self._owner)

    def __contains__(self, member: object) -> bool:
        return isinstance(member, Link) and member._chain is self._chain

    def index(self, value: Any, start: int = 0, stop: int | None = None) -> int:
        members = self._chain.listed()
        return members.index(value, start, len(members) if stop is None else stop)

    @overload
    def __getitem__(self, index: int) -> L: ...
    @overload
    def __getitem__(self, index: slice) -> list[L]: ...
    def __getitem__(self, index: int | slice) -> L | list[L]:
        chain = self._chain
        if isinstance(index, slice):
            return chain.listed()[index]
        if not -chain.size <= index < chain.size:
            raise IndexError(f"{self._owner!r} has nothing at index {index}")
        return chain.at(index % chain.size)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Sequence):
            return NotImplemented
        return self._chain.listed() == list(other)

    def __repr__(self) -> str:
        return repr(self._chain.listed())
