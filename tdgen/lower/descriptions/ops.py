"""The class of an op, and its parts."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import KW_ONLY

from tdgen.frozen import frozen
from tdgen.hooks import Fragment
from tdgen.lower.descriptions.code import (
    Description,
    FunctionParameter,
    NamedDescription,
    PythonClass,
)


@frozen
class SharedConstraint(NamedDescription):
    runtime_class: str  # such as `TypeConstraint`
    summary: str
    subject: str  # the variable that `test` is about
    test: str  # empty if anything goes
    codec: str = ""  # of an attribute

    def code(self) -> Iterator[str | Fragment]:
        yield from (self.test, self.codec)


@frozen
class Accessor(NamedDescription):
    """An operand, an attribute, a result, a region or a successor."""

    descriptor: str  # a class of `ir.fields`
    constraint: str  # the name of a shared one; empty if there is none
    key: str | None = None  # the ODS name of an attribute, a region or a successor
    inferred_type: str = ""  # in terms of `op`
    default: str = ""
    stores_default: bool = True
    is_property: bool = False
    sizes_attribute: str = ""  # of a variadic of variadic operand, with `ods_name`
    ods_name: str = ""
    effects: tuple[str, ...] = ()  # members of `ir.Effect`
    type_class: str = ""  # what the type of an operand or a result is an instance of

    def code(self) -> Iterator[str | Fragment]:
        yield from (self.inferred_type, self.default, self.type_class)

    def needs(self) -> Iterator[str]:
        yield self.constraint


@frozen
class Constructor(NamedDescription):
    positional: tuple[FunctionParameter, ...]
    keywords: tuple[FunctionParameter, ...]  # all but `loc` and `ip`
    fills: tuple[tuple[str, str], ...]  # each accessor, and the parameter for it

    def code(self) -> Iterator[str | Fragment]:
        yield from (p.annotation for p in (*self.positional, *self.keywords))


@frozen
class RuntimeTrait(Description):
    """A trait or an interface that the runtime implements."""

    reference: str
    arguments: tuple[str, ...] | None = None  # None if it is not called

    def code(self) -> Iterator[str | Fragment]:
        yield from self.arguments or ()


@frozen
class PredicateVerifier(Description):
    summary: str
    test: str  # in terms of `op`
    reads_only_types: bool

    def code(self) -> Iterator[str | Fragment]:
        yield self.test


@frozen
class HookVerifier(Description):
    """A trait that a function of the hooks checks."""

    trait: str
    function: str
    arguments: tuple[str, ...]  # those of the C++ template, as text
    after_regions: bool

    def code(self) -> Iterator[str | Fragment]:
        yield self.function


@frozen
class MissingVerifier(Description):
    """A check that only C++ has."""

    what: str
    hook: str
    trait: str = ""


OpTrait = RuntimeTrait | PredicateVerifier | HookVerifier | MissingVerifier


@frozen
class OpClass(PythonClass):
    _: KW_ONLY
    operation_name: str
    dialect: str
    traits: tuple[OpTrait, ...]
    keeps_state: bool  # a hook stores something on the instance
    accessors: tuple[Accessor, ...]
    builder: str  # the name of the function
    builder_kind: str  # a function of `ir.builders`
    builder_doc: str

    def members(self) -> tuple[NamedDescription, ...]:
        return (*self.constants, *self.accessors, *self.methods)

    def binds(self) -> tuple[str, ...]:
        return self.name, self.builder

    def code(self) -> Iterator[str | Fragment]:
        yield from super().code()
        for trait in self.traits:
            yield from trait.code()

    def needs(self) -> Iterator[str]:
        yield from (*self.bases, self.dialect, *super().needs())
