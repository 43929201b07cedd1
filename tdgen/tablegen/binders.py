"""The operators that don't evaluate all of their operands at once."""

from __future__ import annotations

from collections.abc import Sequence

from tdgen.tablegen.conversion import as_int
from tdgen.tablegen.limits import MAX_OPERATOR_ITERATIONS, MAX_STEPS, MAX_VALUE_SIZE
from tdgen.tablegen.sources import Fault
from tdgen.tablegen.steps import check_steps, too_many_steps
from tdgen.tablegen.terms import Operation, make_dag, make_list, resolve_all
from tdgen.tablegen.types import ListType, Type
from tdgen.tablegen.values import (
    Bindings,
    Dag,
    List,
    Term,
    Value,
    Variable,
    resolve,
    show_all,
)

_TURNS_PER_STEP = 4
_WORTH_ESTIMATING = 16


class Conditional(Operation):
    """`!if`, which leaves the other branch alone, so that recursion can end."""

    __slots__ = ()

    def resolve(self, scope: Bindings) -> Value:
        test, then, otherwise = self.operands
        if isinstance(test, Term):
            test = test.resolve(scope)
        number = test if test.__class__ is bool else as_int(test)
        if number is None:
            return self.of([test, *resolve_all((then, otherwise), scope)], scope)
        chosen = then if number else otherwise
        return chosen.resolve(scope) if isinstance(chosen, Term) else chosen


class ShortCircuit(Operation):
    """`!and` after 0 and `!or` after all ones don't look at their second operand."""

    __slots__ = ()

    def resolve(self, scope: Bindings) -> Value:
        first = resolve(self.operands[0], scope)
        decisive = 0 if self.operator.name == "and" else -1
        if as_int(first) == decisive:
            return decisive
        return self.of([first, resolve(self.operands[1], scope)], scope)


class _Shadow(Bindings):
    """A scope without the names that an operator binds itself."""

    __slots__ = ("outer", "names")

    def __init__(self, outer: Bindings, names: tuple[str, ...]) -> None:
        super().__init__(outer.keeper, outer.record, {})
        self.final, self.iterations = outer.final, outer.iterations
        self.outer = outer
        self.names = names

    def binds(self, name: str) -> bool:
        return name not in self.names and self.outer.binds(name)

    def missing(self, variable: Variable) -> Value:
        return variable if variable.name in self.names else variable.resolve(self.outer)


class Binder(Term):
    """An operator that evaluates `body` for each item of its last input."""

    __slots__ = ("names", "inputs", "body", "type", "where")

    def __init__(
        self,
        names: tuple[str, ...],
        inputs: Sequence[Value],
        body: Value,
        type: Type,
        where: int,
    ) -> None:
        self.names = names
        self.inputs = inputs
        self.body = body
        self.type = type
        self.where = where

    def resolve(self, scope: Bindings) -> Value:
        inputs, body = resolve_all(self.inputs, scope), self.body
        if isinstance(body, Term):
            shadowed = scope.binds(self.names[0]) or scope.binds(self.names[-1])
            body = body.resolve(_Shadow(scope, self.names) if shadowed else scope)
        return self.of(inputs, body, scope)

    def of(self, inputs: Sequence[Value], body: Value, scope: Bindings) -> Value:
        if isinstance(inputs[-1], (List, Dag)):
            inner = Bindings(scope.keeper, scope.record, {})
            turns = len(inputs[-1].items)
            inner.iterations = scope.iterations * turns
            try:
                _check_turns(turns, body, inner)
                return self.run(inputs, body, inner)
            except _Undecided:
                pass
            except Fault as fault:
                raise fault.at(self.where) from None
        return type(self)(self.names, inputs, body, self.type, self.where)

    def run(self, inputs: Sequence[Value], body: Value, scope: Bindings) -> Value:
        raise NotImplementedError

    def parts(self) -> Sequence[Value]:
        return (*self.inputs, self.body)

    def mentions(self, name: str | None, bound: tuple[str, ...] = ()) -> bool:
        for value in self.inputs:
            if isinstance(value, Term) and value.mentions(name, bound):
                return True
        body = self.body
        return isinstance(body, Term) and body.mentions(name, bound + self.names)

    def __str__(self) -> str:
        names = [Variable(name, self.type) for name in self.names]
        head = [*self.inputs, *names] if len(names) > 1 else [*names, *self.inputs]
        return f"!{type(self).__name__.lower()}({show_all([*head, self.body])})"


def _check_turns(turns: int, body: Value, scope: Bindings) -> None:
    if scope.iterations > MAX_OPERATOR_ITERATIONS:
        limit = MAX_OPERATOR_ITERATIONS
        raise Fault(f"nested operators would run more than {limit:,} iterations")
    scope.keeper.steps += turns // _TURNS_PER_STEP
    if scope.keeper.steps > MAX_STEPS:
        raise too_many_steps()
    # Inner operators may have been unrolled into the body, which only its size shows.
    if turns >= _WORTH_ESTIMATING:
        check_steps(body, turns)


class _Undecided(Exception):
    pass


class Foreach(Binder):
    __slots__ = ()

    def run(self, inputs: Sequence[Value], body: Value, scope: Bindings) -> Value:
        if not isinstance(self.type, ListType):
            return self._map_dag(inputs[0], body, scope)
        items, size = [], 0
        for scope.values[self.names[0]] in inputs[0].items:
            item = body.resolve(scope) if isinstance(body, Term) else body
            items.append(item)
            if (
                isinstance(item, List)
                and (size := size + len(item.items)) > MAX_VALUE_SIZE
            ):
                raise Fault(f"the value has more than {MAX_VALUE_SIZE:,} parts")
        return make_list(items, self.type)

    def _map_dag(self, dag: Dag, body: Value, scope: Bindings) -> Dag:
        mapped = []
        for index, item in enumerate((dag.operator, *dag.items)):
            if index and isinstance(item, Dag):
                mapped.append(self._map_dag(item, body, scope))
            else:
                scope.values[self.names[0]] = item
                mapped.append(resolve(body, scope))
        return make_dag(mapped[0], dag.label, mapped[1:], dag.names)


class Filter(Binder):
    __slots__ = ()

    def run(self, inputs: Sequence[Value], body: Value, scope: Bindings) -> Value:
        kept = []
        for item in inputs[0].items:
            scope.values[self.names[0]] = item
            keep = as_int(body.resolve(scope) if isinstance(body, Term) else body)
            if keep is None:
                raise _Undecided
            if keep:
                kept.append(item)
        assert isinstance(self.type, ListType)
        return make_list(kept, self.type)


class Foldl(Binder):
    __slots__ = ()

    def run(self, inputs: Sequence[Value], body: Value, scope: Bindings) -> Value:
        total, (total_name, item_name) = inputs[0], self.names
        for item in inputs[1].items:
            scope.values[total_name], scope.values[item_name] = total, item
            total = body.resolve(scope) if isinstance(body, Term) else body
        check_steps(total)
        return total
