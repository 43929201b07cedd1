"""The kinds of unfinished value, except for the loops of `binders`."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from tdgen.tablegen.limits import MAX_LIST_SIZE, MAX_STEPS
from tdgen.tablegen.sources import Fault
from tdgen.tablegen.steps import CHARACTERS_PER_STEP, ITEMS_PER_STEP, too_many_steps
from tdgen.tablegen.types import BIT, DAG, ListType, Type
from tdgen.tablegen.values import (
    Bindings,
    Bits,
    Class,
    Dag,
    Def,
    List,
    Term,
    Value,
    measure,
    show,
    show_each,
)

# What a fold gives when it can't compute its result, or not yet.
PENDING = object()
_COLLECTIONS = (List, Dag)


class OpenBits(Bits, Term):
    __slots__ = ()

    def resolve(self, scope: Bindings) -> Value:
        items, source, resolved = [], None, None
        for item in self.items:
            bit = item
            if isinstance(item, BitOf):
                if item.source is not source:
                    source, resolved = item.source, item.source.resolve(scope)
                bit = bit_of(resolved, item.index)
            elif isinstance(item, Term):
                bit = bit_of(item.resolve(scope), 0)
            # A finished record keeps its references to bits that are unset.
            items.append(item if bit is None and scope.final else bit)
        return make_bits(items)

    def parts(self) -> Sequence[Value]:
        return self.items


class OpenList(List, Term):
    __slots__ = ()
    type: ListType

    def resolve(self, scope: Bindings) -> Value:
        return make_list(resolve_all(self.items, scope), self.type)

    def parts(self) -> Sequence[Value]:
        return self.items


class OpenDag(Dag, Term):
    __slots__ = ()

    def resolve(self, scope: Bindings) -> Value:
        operator, *items = resolve_all(self.parts(), scope)
        return make_dag(operator, self.label, items, self.names)

    def parts(self) -> Sequence[Value]:
        return (self.operator, *self.items)


def resolve_all(values: Sequence[Value], scope: Bindings) -> list[Value]:
    resolved = []
    for value in values:
        resolved.append(value.resolve(scope) if isinstance(value, Term) else value)
    return resolved


def any_open(values: Sequence[Value]) -> bool:
    for value in values:
        if isinstance(value, Term):
            return True
    return False


def make_bits(items: Sequence[Value]) -> Bits:
    return (OpenBits if any_open(items) else Bits)(tuple(items))


def make_list(items: Sequence[Value], type: ListType) -> List:
    if type.element is DAG or type.element.__class__ is ListType:
        measure(items)
    return (OpenList if any_open(items) else List)(tuple(items), type)


def check_list_size(size: int) -> None:
    if size > MAX_LIST_SIZE:
        raise Fault(f"a list of {size:,} items is over the limit of {MAX_LIST_SIZE:,}")


def make_dag(
    operator: Value,
    label: str | None,
    items: Sequence[Value],
    names: Sequence[str | None],
) -> Dag:
    kind = OpenDag if isinstance(operator, Term) or any_open(items) else Dag
    return kind(operator, label, tuple(items), tuple(names))


class BitOf(Term):
    __slots__ = ("source", "index")
    type = BIT

    def __init__(self, source: Term, index: int) -> None:
        self.source = source
        self.index = index

    def resolve(self, scope: Bindings) -> Value:
        return bit_of(self.source.resolve(scope), self.index)

    def parts(self) -> Sequence[Value]:
        return (self.source,)

    def __str__(self) -> str:
        return f"{show(self.source)}{{{self.index}}}"


def bit_of(value: Value, index: int) -> Value:
    if isinstance(value, Bits):
        return value.items[index] if index < len(value.items) else False
    if isinstance(value, int):
        return index < 64 and bool(value >> index & 1)
    if value is None or value.type is BIT:
        return value
    return BitOf(value, index)


class FieldOf(Term):
    __slots__ = ("source", "name", "type", "where")

    def __init__(self, source: Value, name: str, type: Type, where: int) -> None:
        self.source = source
        self.name = name
        self.type = type
        self.where = where

    def resolve(self, scope: Bindings) -> Value:
        source = self.source
        if isinstance(source, Term):
            source = source.resolve(scope)
        return self.of(source, scope)

    def of(self, source: Value, scope: Bindings) -> Value:
        if source.__class__ is Def:
            if source is scope.record:
                raise Fault(
                    f"'{source}' reads its own field '{self.name}' through its name,"
                    " which is a forbidden self-reference",
                    self.where,
                )
            value = source.values.get(self.name, self)
            if not isinstance(value, Term):
                return value
        if source is self.source:
            return self
        return FieldOf(source, self.name, self.type, self.where)

    def parts(self) -> Sequence[Value]:
        return (self.source,)

    def __str__(self) -> str:
        return f"{show(self.source)}.{self.name}"


class Instance(Term):
    """`Class<arguments>`: an anonymous record, made once the arguments are known."""

    __slots__ = ("cls", "names", "labels", "arguments", "type", "where")

    def __init__(
        self,
        cls: Class,
        names: tuple[str, ...],
        labels: tuple[str | None, ...],
        arguments: Sequence[Value],
        where: int,
    ) -> None:
        self.cls = cls
        self.names = names
        # As written: `C<1>` and `C<x=1>` are two records.
        self.labels = labels
        self.arguments = arguments
        self.type = cls.type
        self.where = where

    def resolve(self, scope: Bindings) -> Value:
        return self.of(resolve_all(self.arguments, scope), scope)

    def of(self, arguments: Sequence[Value], scope: Bindings) -> Value:
        cls = self.cls
        for argument in arguments:
            if isinstance(argument, Term) and argument.mentions(None):
                return Instance(cls, self.names, self.labels, arguments, self.where)
        # `C<"a">` and `C<[{a}]>` are two records as well.
        key = (cls, self.labels, *arguments, *map(type, arguments))
        record = scope.keeper.instances.get(key)
        if record is None:
            bound = dict(zip(self.names, arguments, strict=True))
            record = scope.keeper.instances[key] = scope.keeper.instantiate(
                cls, bound, self.where
            )
        return record

    def parts(self) -> Sequence[Value]:
        return self.arguments

    def __str__(self) -> str:
        shown = [
            f"{show(self.names[index] if self.labels[index] else index)}: {text}"
            for index, text in enumerate(show_each(self.arguments))
        ]
        return f"{self.cls.name}<{', '.join(shown)}>"


class Operator(NamedTuple):
    name: str
    # Takes the operation, its operands and the scope. Gives a value or PENDING.
    fold: Callable[[Operation, Sequence[Value], Bindings], Value]


class Operation(Term):
    """A bang operator with its operands. `argument` is the type in its `<>`."""

    __slots__ = ("operator", "operands", "type", "argument", "where")

    def __init__(
        self,
        operator: Operator,
        operands: Sequence[Value],
        type: Type,
        where: int | None,
        argument: Type | None = None,
    ) -> None:
        self.operator = operator
        self.operands = operands
        self.type = type
        self.where = where
        self.argument = argument

    def resolve(self, scope: Bindings) -> Value:
        operands = []
        for value in self.operands:
            operands.append(value.resolve(scope) if isinstance(value, Term) else value)
        return self.of(operands, scope)

    def of(self, operands: Sequence[Value], scope: Bindings) -> Value:
        try:
            result = self.operator.fold(self, operands, scope)
        except Fault as fault:
            if fault.where is None:
                fault.where = self.where
            raise
        steps = scope.keeper.steps + 1
        if isinstance(result, str):
            steps += len(result) // CHARACTERS_PER_STEP
        elif isinstance(result, _COLLECTIONS):
            steps += len(result.items) // ITEMS_PER_STEP
        if steps > MAX_STEPS:
            raise too_many_steps(self.where)
        scope.keeper.steps = steps
        if result is not PENDING:
            return result
        return type(self)(self.operator, operands, self.type, self.where, self.argument)

    def parts(self) -> Sequence[Value]:
        return self.operands

    def __str__(self) -> str:
        name = self.operator.name
        if name == "strconcat":
            return _show_joined(self.operands)
        shown = show_each(self.operands)
        if name in ("element", "slice"):
            return f"{shown[0]}[{shown[1]}]"
        if name == "span":
            return "...".join(shown)
        if name == "cond":
            pairs = zip(shown[::2], shown[1::2], strict=True)
            shown = [f"{test}: {result}" for test, result in pairs]
        argument = f"<{self.argument}>" if self.argument and name != "getdagop" else ""
        return f"!{name}{argument}({', '.join(shown)})"


def _show_joined(pieces: Sequence[Value]) -> str:
    """As LLVM has it: pairs that nest to the right, with a known end as one string."""
    *rest, last = pieces
    while rest and isinstance(last, str) and isinstance(rest[-1], str):
        last = rest.pop() + last
    opened = "".join([f"!strconcat({text}, " for text in show_each(rest)])
    return opened + show(last) + ")" * len(rest)
