"""Finds what the names in a hook file refer to, by Python's rules of scope."""

from __future__ import annotations

import ast
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)
_COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
_DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
_CAPTURES = (ast.ExceptHandler, ast.MatchAs, ast.MatchStar)
_LEAVES = (ast.Constant, ast.Load, ast.Store, ast.Lambda, *_COMPREHENSIONS)

# A module of the generated package, or a file of hooks or of support code.
Owner = str | Path
# What an import binds: the package, `(owner,)`, or `(owner, name)`.
Links = Mapping[str, tuple[Owner, ...]]


@dataclass(slots=True, eq=False)
class Reference:
    """A use of a global name, or of a name in another module that the merge follows."""

    node: ast.expr
    owner: Owner | None
    name: str  # empty where the module itself is used
    eager: bool  # evaluated when the module is imported
    locals: frozenset[str]


def references(
    root: ast.AST, links: Links, members: frozenset[str] | None = None
) -> list[Reference]:
    """In a class body, `members` are those that stand above `root`."""
    found: list[Reference] = []

    def visit(
        node: Any, outer: frozenset[str], seen: frozenset[str], now: bool
    ) -> None:
        # `seen` adds to the locals in `outer` what only a class body sees.
        kind = node.__class__
        if kind is ast.Name or kind is ast.Attribute:
            start, attributes = _dotted(node)
            if not isinstance(start, ast.Name):
                visit(start, outer, seen, now)
            elif start.id in links and start.id not in seen:
                path = (*links[start.id], *attributes)
                for _ in path[2:]:
                    node = node.value
                owner, name, *_ = *path, "", ""
                found.append(Reference(node, owner, str(name), now, seen))
            elif start.id not in seen:
                found.append(Reference(start, None, start.id, now, seen))
        elif kind is list:
            for part in node:
                visit(part, outer, seen, now)
        elif kind is ast.ClassDef:
            visit([node.decorator_list, node.bases, node.keywords], outer, seen, now)
            above = outer
            for statement in node.body:
                in_class(statement, outer, above, now)
                above = above.union(bound_names(statement))
        elif kind in _COMPREHENSIONS:
            inner = outer | _local_names(node)
            first, *rest = node.generators
            visit(first.iter, outer, seen, now)
            parts = [getattr(node, field) for field in kind._fields[:-1]]
            visit([first.ifs, rest, parts], inner, inner, now)
        elif kind is not ast.Constant and isinstance(node, ast.AST):
            for field in kind._fields:
                if not (value := getattr(node, field, None)):
                    continue
                if field == "body" and kind in _FUNCTIONS:
                    inner = outer | _local_names(node)
                    visit(value, inner, inner, False)
                else:
                    is_lazy = field == "annotation" or field == "returns"
                    visit(value, outer, seen, now and not is_lazy)

    def in_class(
        statement: ast.AST, outer: frozenset[str], above: frozenset[str], now: bool
    ) -> None:
        start = len(found)
        visit(statement, outer, above, now)
        # What a class body assigns is a member, whatever the module has of that name.
        if not isinstance(statement, _DEFINITIONS):
            found[start:] = [r for r in found[start:] if not is_stored(r.node)]

    if members is None:
        visit(root, frozenset(), frozenset(), True)
    else:
        in_class(root, frozenset(), members, True)
    return found


def bound_names(root: ast.AST | list[Any]) -> list[str]:
    """The names that statements bind in the scope where they stand."""
    names = []
    parts: list[Any] = [root]
    for part in parts:
        kind = part.__class__
        if kind is ast.Name:
            if part.ctx.__class__ is ast.Store:
                names.append(part.id)
        elif kind is ast.Attribute:
            parts.append(part.value)
        elif kind is list:
            parts += part
        elif kind in _DEFINITIONS:
            names.append(part.name)
        elif kind is ast.alias:
            names.append(part.asname or part.name.partition(".")[0])
        elif kind not in _LEAVES and isinstance(part, ast.AST):
            if isinstance(part, _CAPTURES) and part.name:
                names.append(part.name)
            parts += filter(None, map(part.__getattribute__, kind._fields))
    return names


def _local_names(scope: Any) -> frozenset[str]:
    if isinstance(scope, _COMPREHENSIONS):
        return frozenset(bound_names([loop.target for loop in scope.generators]))
    names = {*bound_names([scope.body]), *(a.arg for a in parameters(scope.args))}
    for part in scope.body if isinstance(scope.body, list) else ():
        if isinstance(part, ast.Global):
            names -= set(part.names)
    return frozenset(names)


def parameters(arguments: ast.arguments) -> list[ast.arg]:
    starred = filter(None, (arguments.vararg, arguments.kwarg))
    return [*arguments.posonlyargs, *arguments.args, *arguments.kwonlyargs, *starred]


def is_stored(node: ast.expr) -> bool:
    return isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)


def _dotted(node: ast.expr) -> tuple[ast.expr, tuple[str, ...]]:
    attributes: tuple[str, ...] = ()
    while isinstance(node, ast.Attribute):
        attributes = (node.attr, *attributes)
        node = node.value
    return node, attributes
