"""The classes of dialects, enums, types and attributes."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import KW_ONLY

from tdgen.frozen import frozen
from tdgen.hooks import Fragment
from tdgen.lower.descriptions.code import Description, NamedDescription, PythonClass


@frozen
class DialectClass(PythonClass):
    def binds(self) -> tuple[str, ...]:
        return self.name, "DIALECT"


@frozen
class EnumMember(NamedDescription):
    value: str
    spelling: str | None  # None if it is the name
    looks_like_digit: bool  # linters object to such a name


@frozen
class EnumClass(PythonClass):
    _: KW_ONLY
    cases: tuple[EnumMember, ...]

    def members(self) -> tuple[NamedDescription, ...]:
        return (*self.cases, *super().members())


@frozen
class ParameterAccessor(NamedDescription):
    """A parameter of a type or an attribute."""

    descriptor: str
    ods_name: str
    kind: str
    default: str = ""
    has_own_syntax: bool = False

    def code(self) -> Iterator[str | Fragment]:
        yield from (self.kind, self.default)


@frozen
class Invariant(Description):
    summary: str
    test: str  # in terms of `self`


@frozen
class DefinitionClass(PythonClass):
    """A `TypeDef` or an `AttrDef`."""

    _: KW_ONLY
    dialect: str  # empty if a hook says it
    accessors: tuple[ParameterAccessor, ...]
    syntax: tuple[NamedDescription, ...]  # constants that may refer to the accessors
    invariants: tuple[Invariant, ...]
    unchecked: tuple[str, ...]

    def members(self) -> tuple[NamedDescription, ...]:
        return (*self.constants, *self.accessors, *self.syntax, *self.methods)

    def code(self) -> Iterator[str | Fragment]:
        yield from super().code()
        yield from (invariant.test for invariant in self.invariants)

    def needs(self) -> Iterator[str]:
        yield from (*self.bases, self.dialect, *super().needs())
