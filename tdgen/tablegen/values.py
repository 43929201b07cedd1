"""Values, records, and the scopes that bind their variables.

A known `bit`, `int` or `string` is Python's `bool`, `int` or `str`, and `?` is None.
Whatever still depends on something unknown is a `Term`, and `resolve` takes it further.
So the test for "nothing left to do", by far the most frequent, is one `isinstance`.
"""

from __future__ import annotations

import itertools
from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol, TypeAlias

from tdgen.tablegen.limits import MAX_NESTING, MAX_STRING_SIZE, MAX_VALUE_SIZE
from tdgen.tablegen.sources import Fault
from tdgen.tablegen.types import (
    ANY_RECORD,
    BIT,
    DAG,
    INT,
    STRING,
    Lineage,
    ListType,
    RecordType,
    Type,
    bits_type,
)

# bool | int | str | None | Bits | List | Dag | Def | Term. Code that works on values
# tests their classes at run time, as TableGen's own types are not Python's.
Value: TypeAlias = Any


class Code(str):
    """A string that was written as a code block. Only `!repr` can tell."""

    __slots__ = ()


class Term:
    """A value that is not fully known yet."""

    __slots__ = ()
    type: Type

    def resolve(self, scope: Bindings) -> Value:
        """Put in the variables that the scope binds, and compute what then can be."""
        raise NotImplementedError

    def parts(self) -> Sequence[Value]:
        raise NotImplementedError

    def mentions(self, name: str | None, bound: tuple[str, ...] = ()) -> bool:
        """Whether it has the free variable `name`, or with None, any."""
        for part in self.parts():
            if isinstance(part, Term) and part.mentions(name, bound):
                return True
        return False

    def __str__(self) -> str:
        raise NotImplementedError


class Variable(Term):
    """A template argument (`Class:name`), a loop variable, or a record's own field."""

    __slots__ = ("name", "type")

    def __init__(self, name: str, type: Type) -> None:
        self.name = name
        self.type = type

    def resolve(self, scope: Bindings) -> Value:
        value = scope.values.get(self.name, self)
        return scope.missing(self) if value is self else value

    def parts(self) -> Sequence[Value]:
        return ()

    def mentions(self, name: str | None, bound: tuple[str, ...] = ()) -> bool:
        return self.name not in bound and name in (None, self.name)

    def __str__(self) -> str:
        return self.name


class Bits:
    """Bits, from the least significant on."""

    __slots__ = ("items", "type")

    def __init__(self, items: tuple[Value, ...]) -> None:
        self.items = items
        self.type: Type = bits_type(len(items))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Bits) and self.items == other.items

    def __hash__(self) -> int:
        return hash(self.items)

    def __str__(self) -> str:
        return f"{{ {show_all(self.items[::-1])} }}"


class List:
    __slots__ = ("items", "type")

    def __init__(self, items: tuple[Value, ...], type: ListType) -> None:
        self.items = items
        self.type = type

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, List)
            and self.type is other.type
            and self.items == other.items
        )

    def __hash__(self) -> int:
        return hash(self.items)

    def __str__(self) -> str:
        return f"[{show_all(self.items)}]"


class Dag:
    __slots__ = ("operator", "label", "items", "names", "depth", "size")
    type = DAG

    def __init__(
        self,
        operator: Value,
        label: str | None,
        items: tuple[Value, ...],
        names: tuple[str | None, ...],
    ) -> None:
        self.operator = operator
        self.label = label
        self.items = items
        self.names = names
        self.depth, self.size = measure((operator, *items))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Dag) and self._key() == other._key()

    def __hash__(self) -> int:
        return hash(self._key())

    def _key(self) -> tuple[Value, ...]:
        return (self.operator, self.label, self.items, self.names)

    def __str__(self) -> str:
        head = _labelled(self.operator, self.label)
        rest = show_all(self.items, self.names)
        return f"({head} {rest})" if rest else f"({head})"


def measure(
    items: Sequence[Value], lists: dict[int, tuple[int, int]] | None = None
) -> tuple[int, int]:
    """The depth and size of a value with these items. Shared parts count each time."""
    depth, size = 0, len(items)
    for item in items:
        if isinstance(item, (Dag, List)):
            if isinstance(item, Dag):
                inner = item.depth, item.size
            else:
                lists = {} if lists is None else lists
                inner = lists.get(id(item)) or measure(item.items, lists)
                lists[id(item)] = inner
            depth, size = max(depth, inner[0]), size + inner[1]
            if size > MAX_VALUE_SIZE:
                raise Fault(f"the value has more than {MAX_VALUE_SIZE:,} parts")
    if depth >= MAX_NESTING:
        raise Fault(f"the value nests more than {MAX_NESTING} deep")
    return depth + 1, size


class Field(NamedTuple):
    type: Type
    # The declaration, or the last `let`.
    where: int
    # Declared with `field`, so that it may stay unresolved.
    lenient: bool


class Check(NamedTuple):
    """An `assert`; or a `dump`, which has no condition."""

    is_dump: bool
    condition: Value
    message: Value
    where: int


class Body:
    """What a class and a def have in common."""

    # One for each path to a superclass.
    superclass_count = 0

    def __init__(self) -> None:
        self.values: dict[str, Value] = {}
        self.fields: dict[str, Field] = {}
        self.checks: list[Check] = []
        self.parents: list[Lineage] = []


class TemplateParameter(NamedTuple):
    # With the name of its class, as in `Class:name`.
    name: str
    type: Type
    default: Value
    required: bool


class Class(Lineage, Body):
    def __init__(self, name: str, where: int) -> None:
        Lineage.__init__(self, name)
        Body.__init__(self)
        self.where = where
        self.parameters: list[TemplateParameter] = []


class Def(Body):
    """A record, which is also the value that refers to it."""

    # The defms among `wheres` that found the def in a loop.
    through_loops: tuple[int, ...] = ()
    # Those that were given, if it is a `Class<arguments>` inside a value.
    arguments: tuple[Value, ...] = ()

    def __init__(self, name: Value, anonymous: bool, wheres: tuple[int, ...]) -> None:
        super().__init__()
        self.name = name
        self.anonymous = anonymous
        # The def itself, and then each defm that it came through.
        self.wheres = wheres
        self.type: RecordType = ANY_RECORD

    def __str__(self) -> str:
        return str(self.name)


class RecordSource(Protocol):
    """What terms need of the keeper that they are evaluated in."""

    defs: dict[str, Def]
    # The record of each `Class<arguments>` that has been met.
    instances: dict[tuple[object, ...], Def]
    # Spent on the current statement or record.
    steps: int

    def instantiate(
        self, cls: Class, arguments: dict[str, Value], where: int
    ) -> Def: ...


class Bindings:
    """Values for variables. Those in `deferred` are resolved when first used."""

    __slots__ = ("keeper", "record", "values", "deferred", "final", "iterations")

    def __init__(
        self,
        keeper: RecordSource,
        record: Body | None,
        values: dict[str, Value],
        deferred: dict[str, Value] | None = None,
    ) -> None:
        self.keeper = keeper
        self.record = record
        self.values = values
        self.deferred = deferred
        # Set for the last pass over a record, after which no other def can turn up.
        self.final = False
        # The product of the lengths of the lists that are being iterated over.
        self.iterations = 1

    def binds(self, name: str) -> bool:
        return name in self.values or name in (self.deferred or ())

    def missing(self, variable: Variable) -> Value:
        if not self.deferred or variable.name not in self.deferred:
            return variable
        value = self.values[variable.name] = resolve(
            self.deferred.pop(variable.name), self
        )
        return value


def resolve(value: Value, scope: Bindings) -> Value:
    return value.resolve(scope) if isinstance(value, Term) else value


_NATIVE_TYPES = {bool: BIT, int: INT, str: STRING, Code: STRING}


def type_of(value: Value) -> Type | None:
    """None for `?`, which fits every type."""
    if value is None:
        return None
    return _NATIVE_TYPES.get(value.__class__) or value.type


def is_complete(value: Value) -> bool:
    """Whether no `?` is in it."""
    if isinstance(value, (Bits, List)):
        return all(map(is_complete, value.items))
    return value is not None


def show(value: Value) -> str:
    """The value as TableGen prints it."""
    if value is None:
        return "?"
    if isinstance(value, str):
        return f"[{{{value}}}]" if isinstance(value, Code) else f'"{value}"'
    # Calling `__str__` directly keeps the recursion off the C stack.
    return str(int(value)) if isinstance(value, int) else str(value.__str__())


def show_all(values: Sequence[Value], names: Sequence[str | None] = ()) -> str:
    return ", ".join(show_each(values, names))


def show_each(values: Sequence[Value], names: Sequence[str | None] = ()) -> list[str]:
    """Parts are shared, so a value that takes little memory can have a vast text."""
    texts, size = [], 0
    for value, name in itertools.zip_longest(values, names):
        texts.append(_labelled(value, name))
        if (size := size + len(texts[-1])) > MAX_STRING_SIZE:
            raise Fault(
                f"the value's text has more than {MAX_STRING_SIZE:,} characters"
            )
    return texts


def describe(value: Value) -> str:
    """The value and its type, short enough for a message."""
    text = show(value)
    text = text if len(text) <= 80 else text[:77] + "..."
    return "'?'" if value is None else f"'{text}' of type '{type_of(value)}'"


def _labelled(value: Value, name: str | None) -> str:
    return show(value) if name is None else f"{show(value)}:${name}"
