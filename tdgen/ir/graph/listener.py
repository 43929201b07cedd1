"""Hearing of every change to the IR."""

from __future__ import annotations

from typing import Self

from .block import Block
from .changes import Several, listeners, watched
from .operation import Operation
from .value import Value


class Listener:
    """Inside `with`, its methods are called for each change that this thread makes.

    They are called in the middle of an edit, so they only take notes.
    """

    def op_inserted(self, op: Operation) -> None:
        """An op, new or moved, was put in a block, with all that is inside it."""

    def op_removing(self, op: Operation) -> None:
        """An op is about to leave its block, to be moved, detached or erased."""

    def op_erasing(self, op: Operation) -> None:
        """An op, which is still whole, is about to be erased. So is each inside it."""

    def op_modified(self, op: Operation) -> None:
        """An op in a block has other operands, attributes, successors or types."""

    def use_removed(self, value: Value) -> None:
        """A value has lost one use or more."""

    def block_inserted(self, block: Block) -> None:
        """A block, new or moved, was put in a region, with all that is inside it."""

    def block_removing(self, block: Block) -> None:
        """A block is about to leave its region."""

    def block_modified(self, block: Block) -> None:
        """A block has other arguments, or has given ops to the block after it."""

    def __enter__(self) -> Self:
        _listen(*_listening(), self)
        watched.append(None)
        return self

    def __exit__(self, *exception: object) -> None:
        watched.pop()
        _listen(*_listening()[:-1])


def _listening() -> tuple[Listener, ...]:
    now = listeners.get()
    return now.members if isinstance(now, Several) else (now,)


def _listen(*members: Listener) -> None:
    listeners.set(members[0] if len(members) == 1 else Several(members))
