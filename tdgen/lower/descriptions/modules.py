"""The modules of a package, of dialects or of anything else."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import field

from tdgen.diagnostics import Place
from tdgen.frozen import frozen
from tdgen.hooks import Fragment
from tdgen.lower.descriptions.code import Description, NamedDescription
from tdgen.pysource.imports import Import

# One class or function, or assignments that stand together.
Section = tuple[NamedDescription | Fragment, ...]


@frozen
class Gap:
    """Something that exists only as C++, and the hook that would supply it."""

    subject: str  # the name of an op, a type, an attribute or a dialect
    python_name: str
    place: Place
    what: str
    hook: str
    kind: (
        str  # predicate, check, syntax, default, rewrite, method, builder, rule or pass
    )


@frozen
class Module(Description):
    name: str
    doc: str
    imports: tuple[Import, ...]
    format: int
    sections: tuple[Section, ...]
    sources: tuple[str, ...]  # the `.td` and hook files that it comes from
    gaps: tuple[Gap, ...] = ()
    deferred_imports: tuple[Import, ...] = ()  # siblings that load on first use
    # How many inline functions of each kind, method or builder, are in Python or not.
    tally: Mapping[tuple[str, bool], int] = field(default_factory=dict)


@frozen
class PackageIndex(Description):
    """The `__init__.py`, by which the runtime finds each dialect when it is needed."""

    imports: tuple[Import, ...]
    format: int
    dialects: tuple[tuple[str, str], ...]  # each name, and its module
    pattern_sets: tuple[tuple[str, str], ...] = ()  # each file's stem, and its module
    passes: tuple[tuple[str, str], ...] = ()  # each name, and its `module:class`
