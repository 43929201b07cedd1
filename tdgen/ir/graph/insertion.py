"""Where new ops go."""

from __future__ import annotations

from contextvars import ContextVar
from typing import Self

from ..data import Location
from ..errors import AccessError
from .block import Block, OpT, as_block, as_op
from .conversion import as_location
from .node import describe
from .operation import Operation
from .region import Region

# The entered insertion points, innermost last. Each thread and task has its own.
entered: ContextVar[tuple[InsertionPoint, ...]] = ContextVar("entered", default=())


class InsertionPoint:
    """The end of a block, or the place before an op.

    Inside `with`, every op that is built goes there, and has the location `loc` if
    that is given. A region stands for its first block. An implicit terminator stays
    last, and gives way to a terminator that is built.
    """

    __slots__ = ("_block", "_before", "loc")

    def __init__(
        self, where: Block | Region | Operation, loc: Location | None = None
    ) -> None:
        self._before: Operation | None = None
        self.loc = loc if loc is None else as_location(loc, "loc")
        if isinstance(where, Block):
            self._block = where
        elif isinstance(where, Region):
            self._block = where.entry
        elif isinstance(where, Operation):
            self._block = where._containing_block()
            self._before = where
        else:
            raise TypeError(
                f"an insertion point needs a block or an op, not {describe(where)}"
            )

    @classmethod
    def at_block_begin(cls, block: Block) -> Self:
        first = as_block(block, "block").first_op
        if first is None or first is _implicit_terminator(block):
            return cls(block)
        return cls(first)

    @classmethod
    def at_block_terminator(cls, block: Block) -> Self:
        terminator = block.terminator
        if terminator is None:
            raise AccessError("the block has no terminator")
        return cls(terminator)

    @classmethod
    def after(cls, op: Operation) -> Self:
        block, following = as_op(op, "op")._containing_block(), op._next
        if following is None or following is _implicit_terminator(block):
            return cls(block)
        return cls(following)

    @staticmethod
    def current() -> InsertionPoint | None:
        """The innermost insertion point that was entered."""
        stack = entered.get()
        return stack[-1] if stack else None

    @property
    def block(self) -> Block:
        """The block that ops go into."""
        return self._block if self._before is None else self._before._containing_block()

    def __enter__(self) -> Self:
        entered.set((*entered.get(), self))
        if self.loc is not None:
            self.loc.__enter__()
        return self

    def __exit__(self, *exception: object) -> None:
        entered.set(entered.get()[:-1])
        if self.loc is not None:
            self.loc.__exit__()

    def insert(self, op: OpT) -> OpT:
        """Put an op here, taking it from the block that it is in."""
        if self._before is not None:
            self._before._containing_block()._insert(op, self._before)
            return op
        block, before = self._block, None
        last = block._members.last
        if last is not None and last.LAYOUT.is_terminator:
            before = _implicit_terminator(block)
        block._insert(op, before)
        if before is not None and before is not op and op.LAYOUT.is_terminator:
            is_empty = not any(any(region.walk()) for region in before.regions)
            if is_empty and not before._operands and not before.results:
                before.erase()
        return op


def _implicit_terminator(block: Block) -> Operation | None:
    """The block's last op, if it is of the class that the parent op ends it with."""
    parent, last = block.parent_op, block.last_op
    terminator = None if parent is None else parent.LAYOUT.implicit_terminator
    return last if terminator is not None and isinstance(last, terminator()) else None
