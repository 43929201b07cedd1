"""What patterns change the IR with."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from ..data import Attribute, Location
from ..errors import AccessError
from ..graph import (
    Block,
    InsertionPoint,
    Operation,
    Region,
    Use,
    Value,
    ValueLike,
    ValuesLike,
    as_value,
    as_values,
)
from ..graph.changes import audience
from ..graph.use_survey import UseSurvey
from .constants import constant_value

if TYPE_CHECKING:
    from ..graph.block import OpT


class Rewriter:
    """The edits that patterns often need. A driver sees all other edits just as well.

    While a pattern runs, ops that it builds go before its op and get that location.
    """

    def __init__(self) -> None:
        self._surveys: dict[tuple[Value, object], UseSurvey] = {}

    # Ops and values

    def replace_op(self, op: Operation, values: ValuesLike) -> None:
        """Replace the op's results by values, or by another op's, and erase it.

        An op that is in no block yet takes the place of the old one.
        """
        if isinstance(values, Operation) and values.parent_block is None:
            if len(values.results) == len(op.results):  # Else it is refused below.
                values.move_before(op)
        op.replace_all_uses_with(values)
        op.erase()

    def replace_all_uses(self, old: ValueLike, new: ValueLike) -> None:
        as_value(old, "old").replace_all_uses_with(as_value(new, "new"))

    def replace_uses_if(
        self, old: ValueLike, new: ValueLike, test: Callable[[Use], object]
    ) -> None:
        """Make those uses of `old` that pass `test` use `new`."""
        as_value(old, "old").replace_uses_if(as_value(new, "new"), test)

    def erase_op(self, op: Operation) -> None:
        op.erase()

    def modified(self, op: Operation) -> None:
        """Have an op looked at again, for a reason that the IR does not show."""
        audience().op_modified(op)

    def insert(self, op: OpT) -> OpT:
        """Put an op, such as one from `create`, where new ops go."""
        place = InsertionPoint.current()
        if place is None:
            raise AccessError("there is no insertion point", op.location)
        return place.insert(op)

    def before(self, op: Operation, loc: Location | None = None) -> InsertionPoint:
        """An insertion point for building before an op, at its location."""
        return InsertionPoint(op, loc or op.location)

    def after(self, op: Operation, loc: Location | None = None) -> InsertionPoint:
        place = InsertionPoint.after(op)
        place.loc = loc or op.location
        return place

    # Blocks and regions

    def inline_block(
        self, block: Block, before: Operation, arguments: ValuesLike = ()
    ) -> None:
        """Move a block's ops before an op, and erase it; `arguments` replace its own."""
        self._dissolve(block, before.parent_block, arguments)
        for op in block:
            op.move_before(before)
        block.erase()

    def merge_blocks(
        self, block: Block, into: Block, arguments: ValuesLike = ()
    ) -> None:
        """Like `inline_block`, to the end of another block, as `InsertionPoint` has it."""
        self._dissolve(block, into, arguments)
        for op in block:
            InsertionPoint(into).insert(op)
        block.erase()

    def move_region(self, region: Region, to: Region | Block) -> None:
        """Move all blocks of a region to the end of another, or before a block."""
        if isinstance(to, Region):
            to.take_blocks(region)
            return
        if to.parent is None or to.parent is region:
            raise AccessError("'to' must be a block of another region")
        for block in region:
            to.parent.insert_before(to, block)

    def _dissolve(self, block: Block, into: Block | None, given: ValuesLike) -> None:
        """Check that the block can go, before any of it has, and drop its arguments."""
        if block.predecessors:
            raise AccessError("cannot inline a block that is still branched to")
        if into is None:
            raise AccessError("cannot inline a block before an op that is in none")
        while into is not None:
            if into is block:
                raise AccessError("cannot inline a block into itself")
            into = None if into.parent_op is None else into.parent_op.parent_block
        self._replace_arguments(block, given)

    def _replace_arguments(self, block: Block, given: ValuesLike) -> None:
        values = as_values(given, "arguments")
        if len(values) != len(block.arguments):
            raise ValueError(
                f"the block has {len(block.arguments)} arguments, "
                f"but {len(values)} values were given to replace them"
            )
        for argument, value in zip(block.arguments, values, strict=True):
            argument.replace_all_uses_with(value)

    # Questions

    def constant(self, value: ValueLike) -> Attribute | None:
        """The attribute that a constant-like op made the value from, if one did."""
        return constant_value(as_value(value))

    def all_uses(
        self, value: ValueLike, test: Callable[[Use], object], *, but: int = 0
    ) -> bool:
        """Whether all uses `but` that many pass `test`, which may see only the use.

        Given the same function each time, this tests each use only once, so that many
        ops can ask about a value that they share.
        """
        key = (as_value(value), test)
        if key[0].use_count <= 8:
            return sum(not test(use) for use in key[0].uses) <= but
        if key not in self._surveys:
            self._surveys[key] = UseSurvey(*key)
        return self._surveys[key].all_pass(but)
