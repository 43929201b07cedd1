"""Canonicalization: the greedy driver with the patterns that ops name as theirs."""

from __future__ import annotations

from functools import cache
from importlib import import_module
from typing import Any

from ..declarations.layout import layout_of
from ..errors import RewriteError
from ..graph import Operation
from ..graph.block import as_op
from .driver import Driver
from .patterns import Pattern, Patterns, PatternSet, flatten
from .regions import RegionSimplify


def canonicalize(
    op: Operation,
    *,
    top_down: bool = True,
    region_simplify: RegionSimplify = "normal",
    max_rewrites: int | None = None,
) -> bool:
    """`apply_patterns` with the `canonicalize` hooks and `CANONICALIZERS` of all ops."""
    driver = Driver(as_op(op, "op"), _Canonicalizers(), max_rewrites)
    return driver.run(top_down, True, region_simplify, is_local=True)


class _Canonicalizers(PatternSet):
    """Finds the patterns of a class of op when the first such op is met."""

    def matching(self, cls: type[Operation]) -> list[Pattern]:
        owner: Any = cls
        return _canonicalizers(owner, len(cls.DIALECT.operations) if cls.DIALECT else 0)


@cache  # A nested pipeline asks again for each function.
def _canonicalizers(cls: Any, dialect_size: int) -> list[Pattern]:
    """`dialect_size` has them found anew once more ops are defined."""
    found = [*_named_by(cls), *(_of_dialect(cls.DIALECT) if cls.DIALECT else ())]
    if layout_of(cls).overrides("canonicalize"):
        name = f"{cls.__name__}.canonicalize"
        found.append(Pattern(cls.canonicalize, cls, name=name))
    return PatternSet(found).matching(cls)


def _of_dialect(dialect: Any) -> list[Pattern]:
    """A pattern that one op names may have another op of the dialect as its root."""
    owners = (dialect, *dialect.operations.values())
    return [each for one in owners if one.CANONICALIZERS for each in _named_by(one)]


@cache
def _named_by(owner: Any) -> list[Pattern]:
    given = owner.CANONICALIZERS
    return flatten(
        _resolve(each, owner) if isinstance(each, str) else each
        for each in ([given] if isinstance(given, str | Pattern) else given)
    )


def _resolve(name: str, owner: Any) -> Patterns:
    """Rules are named, not imported, since their module imports that of their ops."""
    module, _, rule = name.partition(".")
    package = owner.__module__.rpartition(".")[0]
    full_name = f"{package}.{module}" if package else module
    problem = f"{owner.__name__}.CANONICALIZERS names '{name}', but there is no"
    try:
        found = import_module(full_name)
    except ModuleNotFoundError as error:
        if error.name != full_name:
            raise
        raise RewriteError(f"{problem} module '{full_name}'") from None
    patterns: Patterns | None = getattr(found, rule or "PATTERNS", None)
    if patterns is None:
        raise RewriteError(f"{problem} '{rule or 'PATTERNS'}' in '{full_name}'")
    return patterns
