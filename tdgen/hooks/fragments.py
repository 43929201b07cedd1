"""What hooks add to a generated module, as data."""

from __future__ import annotations

from tdgen.diagnostics import Place
from tdgen.frozen import frozen
from tdgen.pysource.imports import Import


@frozen
class Fragment:
    """A statement of a hook file, with its comments, as it goes into the module."""

    names: tuple[str, ...]  # those that it binds
    text: str  # indented for its place, since a string in it may span lines
    origin: str  # the file, named the same from any folder and on any machine
    is_assignment: bool = False
    reads: frozenset[str] = frozenset()  # the global names that it uses
    needs: tuple[str, ...] = ()  # those of them that it reads as it is defined
    # If black is known to leave the text alone but for some statements: their lines.
    loose_lines: frozenset[int] | None = None


@frozen
class TopLevel:
    """What hooks put outside the generated classes."""

    imports: list[Import]
    early: list[Fragment]  # what classes need when they are defined
    late: list[Fragment]
    needed_at_import: dict[str, Place]  # generated names that hooks use then, and where
    files: list[str]  # all that the module has something from
