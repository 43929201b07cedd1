"""Expands loops and multiclasses.

Their bodies are read once, into entries whose values still have variables. Each turn of
a loop and each `defm` then copies the entries and puts its own values in.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import TypeAlias

from tdgen.tablegen.binders import Conditional
from tdgen.tablegen.keeper import RecordKeeper, resolve_check, substitute, trace
from tdgen.tablegen.limits import (
    MAX_LOOP_ITERATIONS,
    MAX_LOOP_STEPS,
    MAX_MULTICLASS_SIZE,
    MAX_RECORDS,
)
from tdgen.tablegen.sources import Fault
from tdgen.tablegen.steps import steps_for
from tdgen.tablegen.unresolved import unresolved
from tdgen.tablegen.values import (
    Bindings,
    Check,
    Def,
    List,
    TemplateParameter,
    Value,
    resolve,
)

_WORTH_ESTIMATING = 256


@dataclass
class Loop:
    """A `foreach`; or, with no variable and no or one item, a branch of an `if`."""

    variable: str | None
    items: Value
    where: int
    entries: list[Entry] = field(default_factory=list)


Entry: TypeAlias = Def | Loop | Check


@dataclass
class Multiclass:
    name: str
    parameters: list[TemplateParameter] = field(default_factory=list)
    entries: list[Entry] = field(default_factory=list)


def records_in(entries: Sequence[Entry]) -> Iterator[Def]:
    for entry in entries:
        if isinstance(entry, Loop):
            yield from records_in(entry.entries)
        elif isinstance(entry, Def):
            yield entry


def count_entries(entries: Sequence[Entry]) -> int:
    loops = [entry for entry in entries if isinstance(entry, Loop)]
    return len(entries) + sum(count_entries(loop.entries) for loop in loops)


def _own_values(entries: Sequence[Entry]) -> Iterator[Value]:
    """What each turn of a loop computes, short of the loops within it."""
    for entry in entries:
        if isinstance(entry, Def):
            yield from entry.values.values()
        elif isinstance(entry, Check):
            yield from (entry.condition, entry.message)
        else:
            yield entry.items


@dataclass
class Expansion:
    """Gives copies of entries to `emit`. If `final`, no loop may be left among them."""

    keeper: RecordKeeper
    final: bool
    # The position of the defm, if this is for one.
    origin: tuple[int, ...] = ()
    _copies: int = 0
    _loop_depth: int = 0

    def run(
        self, entries: Sequence[Entry], scope: Bindings, emit: Callable[[Entry], None]
    ) -> None:
        for entry in entries:
            self.keeper.steps = 0
            if isinstance(entry, Def):
                emit(self._copy(entry, scope))
            elif isinstance(entry, Check):
                emit(resolve_check(entry, scope))
            else:
                self._loop_depth += 1
                self._unroll(entry, scope, emit)
                self._loop_depth -= 1

    def _copy(self, prototype: Def, scope: Bindings) -> Def:
        self._copies += 1
        self._check_count(self._copies, prototype.wheres[-1])
        record = Def(
            prototype.name, prototype.anonymous, prototype.wheres + self.origin
        )
        record.values, record.fields = prototype.values.copy(), prototype.fields.copy()
        record.checks, record.parents = prototype.checks, prototype.parents
        record.type = prototype.type
        record.through_loops = prototype.through_loops
        if self._loop_depth:
            record.through_loops += self.origin
        scope.record = record
        try:
            record.name = resolve(record.name, scope)
            substitute(record, scope)
        except Fault as fault:
            raise trace(fault, record) from None
        scope.record = None
        return record

    def _check_count(self, records: int, where: int) -> None:
        limit = MAX_RECORDS if self.final else MAX_MULTICLASS_SIZE
        if records > limit:
            raise Fault(f"there would be more than {limit:,} records", where)

    def _unroll(
        self, loop: Loop, scope: Bindings, emit: Callable[[Entry], None]
    ) -> None:
        items = resolve(loop.items, scope)
        if self.final and isinstance(items, Conditional):
            test, *branches = items.operands
            items = items.of([self.keeper.settle(test), *branches], scope)
        if isinstance(items, List):
            self._iterate(loop, items.items, scope, emit)
        elif self.final:
            subject = "the list of the loop" if loop.variable else "the condition"
            cause = items if loop.variable else items.operands[0]
            raise unresolved(subject, cause).at(loop.where)
        else:
            rest = Loop(loop.variable, items, loop.where)
            self.run(loop.entries, scope, rest.entries.append)
            emit(rest)

    def _iterate(
        self,
        loop: Loop,
        items: Sequence[Value],
        outer: Bindings,
        emit: Callable[[Entry], None],
    ) -> None:
        iterations = outer.iterations * len(items)
        if len(items) > 1:
            _check_loop(loop, len(items), iterations)
            defs = sum(isinstance(entry, Def) for entry in loop.entries)
            self._check_count(len(items) * defs, loop.where)
        for item in items:
            scope = Bindings(
                self.keeper, None, outer.values.copy(), dict(outer.deferred or ())
            )
            scope.iterations = iterations
            if loop.variable:
                scope.values[loop.variable] = item
            self.run(loop.entries, scope, emit)


def _check_loop(loop: Loop, turns: int, with_outer_loops: int) -> None:
    if with_outer_loops > MAX_LOOP_ITERATIONS:
        message = f"the loops would run more than {MAX_LOOP_ITERATIONS:,} times"
        raise Fault(message, loop.where)
    if turns >= _WORTH_ESTIMATING:
        if with_outer_loops * steps_for(_own_values(loop.entries)) > MAX_LOOP_STEPS:
            message = f"the loop would take more than {MAX_LOOP_STEPS:,} steps"
            raise Fault(message, loop.where)
