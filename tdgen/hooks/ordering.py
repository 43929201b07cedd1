"""Orders a module so that what its hooks evaluate at import is defined by then."""

from __future__ import annotations

import ast
from collections.abc import Sequence

from tdgen.diagnostics import Place, error
from tdgen.hooks.references import bound_names, references


def in_order_of_need(
    groups: Sequence[list[str]], places: dict[str, Place]
) -> list[list[str]]:
    """Move each group of statements up to the first that needs it.

    `places` has the generated names that hooks use at import, and where they do.
    """
    trees = [ast.parse("\n".join(group)) for group in groups]
    definers: dict[str, int] = {}
    for index, tree in enumerate(trees):
        for name in bound_names(tree):
            definers.setdefault(name, index)
    ordered: dict[int, list[str]] = {}
    waiting: dict[int, str] = {}

    def place(index: int, wanted: str) -> None:
        waiting[index] = wanted
        own = {name for node in trees[index].body[1:] for name in _mentioned(node)}
        first = _mentioned(trees[index].body[0]) if trees[index].body else []
        later = sorted(name for name in own if definers.get(name) != index)
        for name in (*first, *later):
            other = definers.get(name)
            if other is None or other in ordered:
                continue
            if other not in waiting:
                place(other, name)
            elif culprits := [n for n in (name, *waiting.values()) if n in places]:
                raise error(
                    f"'{culprits[0]}' does not exist yet when this is evaluated; "
                    "use it inside a method",
                    places[culprits[0]],
                )
        del waiting[index]
        ordered[index] = groups[index]

    for index in range(len(groups)):
        if index not in ordered:
            place(index, "")
    return list(ordered.values())


def _mentioned(statement: ast.stmt) -> list[str]:
    """The globals that a statement reads as it runs."""
    inner = statement.body if isinstance(statement, ast.ClassDef) else []
    members = {name for node in inner for name in bound_names(node)}
    return [
        reference.path[0]
        for reference in references(statement, {})
        if reference.eager
        and reference.path[0] not in members
        and isinstance(getattr(reference.node, "ctx", None), ast.Load)
    ]
