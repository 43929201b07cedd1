"""Plain Python: constants, functions and classes."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import KW_ONLY

from tdgen.frozen import frozen
from tdgen.hooks import Fragment
from tdgen.pysource.statements import Body, expressions


@frozen
class Description:
    def code(self) -> Iterator[str | Fragment]:
        """The expressions and hooks in it, from which a module's imports follow."""
        yield from ()


@frozen
class NamedDescription(Description):
    """What can stand at the top of a module, or in the body of a class."""

    name: str

    def binds(self) -> tuple[str, ...]:
        return (self.name,)

    def needs(self) -> Iterator[str]:
        """The module's names that must be defined above it."""
        yield from ()


@frozen
class Constant(NamedDescription):
    value: str
    annotation: str = ""

    def code(self) -> Iterator[str | Fragment]:
        yield from (self.value, self.annotation)


@frozen
class FunctionParameter:
    name: str  # with its stars, if it has any; a bare `*` or `/` is one too
    annotation: str = ""
    default: str = ""


@frozen
class Function(NamedDescription):
    """A function or a method; `self` and `cls` are parameters like any other."""

    parameters: tuple[FunctionParameter, ...]
    returns: str
    body: Body
    decorators: tuple[str, ...] = ()
    doc: str = ""

    def code(self) -> Iterator[str | Fragment]:
        yield from (*self.decorators, self.returns, *expressions(self.body))
        for parameter in self.parameters:
            yield from (parameter.annotation, parameter.default)


@frozen
class PythonClass(NamedDescription):
    _: KW_ONLY
    bases: tuple[str, ...]
    doc: str
    decorators: tuple[str, ...] = ()
    constants: tuple[Constant, ...] = ()
    methods: tuple[NamedDescription, ...] = ()
    hooks: tuple[Fragment, ...] = ()
    inherited: tuple[Fragment, ...] = ()  # from the bases that hooks give; not printed

    def members(self) -> tuple[NamedDescription, ...]:
        """All that is generated in its body."""
        return (*self.constants, *self.methods)

    def code(self) -> Iterator[str | Fragment]:
        yield from (*self.decorators, *self.bases)
        yield from self.hooks
        for member in self.members():
            yield from member.code()

    def needs(self) -> Iterator[str]:
        yield from self.bases
        for member in self.members():
            yield from member.needs()
        own = {member.name for member in self.members()}
        own.update(name for hook in self.hooks for name in hook.names)
        yield from (n for hook in self.hooks for n in hook.needs if n not in own)
