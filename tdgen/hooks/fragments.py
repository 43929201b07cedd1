"""What hooks add to a generated module, as data."""

from __future__ import annotations

import ast
from dataclasses import dataclass

from tdgen.diagnostics import Place
from tdgen.hooks.references import bound_names, references
from tdgen.pysource.imports import Import
from tdgen.pysource.trees import loaded_names


@dataclass(frozen=True, slots=True)
class Fragment:
    """A statement of a hook file, with its comments, as it goes into the module."""

    names: tuple[str, ...]  # those that it binds
    text: str  # indented for its place, since a string in it may span lines
    origin: str  # the file, named the same from any folder and on any machine
    is_assignment: bool = False

    @property
    def reads(self) -> frozenset[str]:
        return frozenset(loaded_names(self._statement()))

    @property
    def needs(self) -> tuple[str, ...]:
        """The globals that it reads as it is defined."""
        statement = self._statement()
        inner = statement.body if isinstance(statement, ast.ClassDef) else []
        members = {name for node in inner for name in bound_names(node)}
        return tuple(
            reference.path[0]
            for reference in references(statement, {})
            if reference.eager
            and reference.path[0] not in members
            and isinstance(getattr(reference.node, "ctx", None), ast.Load)
        )

    def _statement(self) -> ast.stmt:
        context = "class _:\n    pass\n" if self.text.startswith(" ") else ""
        return ast.parse(context + self.text).body[0]


@dataclass(frozen=True, slots=True)
class TopLevel:
    """What hooks put outside the generated classes."""

    imports: list[Import]
    early: list[Fragment]  # what classes need when they are defined
    late: list[Fragment]
    needed_at_import: dict[str, Place]  # generated names that hooks use then, and where
    files: list[str]  # all that the module has something from
