"""What patterns change the IR with."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from ..data import Attribute, Location
from ..graph import (
    InsertionPoint,
    Operation,
    Use,
    Value,
    ValueLike,
    ValuesLike,
    as_value,
    as_values,
    raw,
)
from ..graph.use_survey import UseSurvey
from .constants import constant_value
from .worklist import Worklist

if TYPE_CHECKING:
    from ..graph.block import OpT


class Rewriter:
    """Changes the IR, and has the ops that a change concerns looked at again.

    While a pattern runs, ops that it builds go before its op and get that location.
    """

    def __init__(self) -> None:
        self._worklist = Worklist()
        self._surveys: dict[tuple[Value, object], UseSurvey] = {}
        self._changes = 0

    def replace_op(self, op: Operation, values: ValuesLike) -> None:
        """Replace the op's results by values, or by another op's, and erase it."""
        replacements = as_values(values, "values")
        users = [user for result in op.results for user in result.users]
        op.replace_all_uses_with(replacements)
        for value in replacements:
            self._worklist.add(value.defining_op)
        for user in users:
            self._worklist.add(user)
        self.erase_op(op)

    def replace_all_uses(self, old: ValueLike, new: ValueLike) -> None:
        value, replacement = as_value(old, "old"), as_value(new, "new")
        self._worklist.add(replacement.defining_op)
        for user in value.users:
            self._worklist.add(user)
        value.replace_all_uses_with(replacement)
        self._worklist.add(value.defining_op)
        self._changes += 1

    def erase_op(self, op: Operation) -> None:
        operands = [value for inner in op.walk() for value in inner.operands]
        self._worklist.add_parent_later(op)
        op.erase()
        self._release(operands)
        self._changes += 1

    def modified(self, op: Operation) -> None:
        """Say that an op was changed in place. A pattern's own op needs no saying."""
        self._worklist.add(op)
        for result in op.results:
            self._worklist.add_users_later(result)
        self._changes += 1

    def before(self, op: Operation, loc: Location | None = None) -> InsertionPoint:
        """An insertion point for building before another op, at its location."""
        return _WatchedInsertionPoint(op, loc or op.location, self._worklist)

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

    def _release(self, values: list[Value]) -> None:
        """Take note that each of the values has lost a use."""
        for value in values:
            self._worklist.add(value.defining_op)
            if value.has_uses:
                self._worklist.add_users_later(value)


class _WatchedInsertionPoint(InsertionPoint):
    __slots__ = ("_worklist", "_following")

    def __init__(self, op: Operation, loc: Location, worklist: Worklist) -> None:
        super().__init__(op, loc)
        self._worklist = worklist
        self._following = op.next_op

    def insert(self, op: OpT) -> OpT:
        # A pattern may erase its op first, and build what takes its place afterwards.
        if self._before is not None and raw.is_erased(self._before):
            self._before = self._following
        self._worklist.add(op)
        return super().insert(op)
