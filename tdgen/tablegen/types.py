"""TableGen's types. Equal types are the same object."""

from __future__ import annotations

import functools
from collections.abc import Iterable


class Type:
    # The Python class whose every instance has this type, if there is one.
    native: type | None = None

    def __init__(self, name: str = "") -> None:
        self.name = name

    def __str__(self) -> str:
        return self.name

    @functools.cached_property
    def list(self) -> ListType:
        return ListType(self)

    def is_a(self, other: Type) -> bool:
        """Whether every value of this type is one of `other` as it stands."""
        if other is DAG_OR_STRING and self in (DAG, STRING):
            return True
        return self is other or (other is DAGS_OR_DAG and self is DAG)

    def converts_to(self, other: Type) -> bool:
        """Whether a value of this type may be used as one of `other`."""
        if self.is_a(other) or (self is DAG_OR_STRING and other is DAG):
            return True
        if self is INT:
            return other is BIT or isinstance(other, BitsType)
        return self is BIT and (other is INT or other is bits_type(1))


BIT, INT, STRING, DAG = Type("bit"), Type("int"), Type("string"), Type("dag")
BIT.native, INT.native, STRING.native = bool, int, str
DAG_OR_STRING = Type("DagOrString")


class BitsType(Type):
    def __init__(self, width: int) -> None:
        super().__init__(f"bits<{width}>")
        self.width = width

    def converts_to(self, other: Type) -> bool:
        return self is other or other is INT or (other is BIT and self.width == 1)


@functools.cache
def bits_type(width: int) -> BitsType:
    return BitsType(width)


class ListType(Type):
    def __init__(self, element: Type) -> None:
        self.element = element

    def __str__(self) -> str:
        return f"list<{self.element}>"

    def is_a(self, other: Type) -> bool:
        return isinstance(other, ListType) and self.element.is_a(other.element)

    def converts_to(self, other: Type) -> bool:
        return isinstance(other, ListType) and self.element.converts_to(other.element)


DAGS_OR_DAG = ListType(DAG)


class Lineage:
    """The part of a class that types know: where it stands among the classes."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.parents: list[Lineage] = []
        self.ancestors: set[Lineage] = {self}
        self.type = RecordType((self,))
        self.joint_types: dict[tuple[Lineage, ...], RecordType] = {}


class RecordType(Type):
    """The records that derive from all of some classes."""

    def __init__(self, classes: tuple[Lineage, ...]) -> None:
        self.classes = classes

    def __str__(self) -> str:
        names = ", ".join(member.name for member in self.classes)
        return names if len(self.classes) == 1 else f"{{{names}}}"

    def derives_from(self, ancestor: Lineage) -> bool:
        for own in self.classes:
            if ancestor in own.ancestors:
                return True
        return False

    def is_a(self, other: Type) -> bool:
        if not isinstance(other, RecordType):
            return False
        for ancestor in other.classes:
            if not self.derives_from(ancestor):
                return False
        return True

    converts_to = is_a


ANY_RECORD = RecordType(())


def record_type(classes: Iterable[Lineage]) -> RecordType:
    distinct = set(classes)
    if len(distinct) <= 1:
        return distinct.pop().type if distinct else ANY_RECORD
    key = tuple(sorted(distinct, key=lambda member: member.name))
    if key not in key[0].joint_types:
        key[0].joint_types[key] = RecordType(key)
    return key[0].joint_types[key]


def common_type(first: Type, second: Type) -> Type | None:
    """A type that values of both types convert to."""
    if first is second:
        return first
    if isinstance(first, RecordType) and isinstance(second, RecordType):
        shared, waiting, seen = [], list(first.classes), set()
        while waiting:
            candidate = waiting.pop()
            if second.derives_from(candidate):
                shared.append(candidate)
            elif candidate not in seen:
                seen.add(candidate)
                waiting += candidate.parents
        return record_type(shared)
    if first.converts_to(second):
        return second
    if second.converts_to(first):
        return first
    if isinstance(first, ListType) and isinstance(second, ListType):
        element = common_type(first.element, second.element)
        return element.list if element else None
    return None
