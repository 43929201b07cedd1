"""Finds what the names in a hook file refer to, by Python's rules of scope."""

from __future__ import annotations

import ast
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)
_COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


@dataclass(frozen=True, slots=True)
class Reference:
    """A use of a global name, or of something in the generated package."""

    node: ast.expr
    path: tuple[str, ...]  # (name,), or (module, name) within the package
    in_package: bool
    eager: bool  # evaluated when the module is imported
    locals: frozenset[str]


def references(
    node: ast.AST,
    package_names: Mapping[str, tuple[str, ...]],
    locals_: frozenset[str] = frozenset(),
    eager: bool = True,
) -> Iterator[Reference]:
    """`package_names` gives, for each imported name, its path within the package."""
    if isinstance(node, ast.Name | ast.Attribute):
        root, attributes = _dotted(node)
        if root and root not in locals_:
            if root not in package_names:
                yield Reference(node, (root,), False, eager, locals_)
                return
            if len(path := package_names[root] + attributes) <= 2:
                yield Reference(node, path, True, eager, locals_)
                return
    inner = locals_
    if isinstance(node, _FUNCTIONS + _COMPREHENSIONS):
        inner = locals_ | _local_names(node)
    for field, value in ast.iter_fields(node):
        in_body = field == "body" and isinstance(node, _FUNCTIONS)
        scope = inner if in_body or isinstance(node, _COMPREHENSIONS) else locals_
        now = eager and not in_body and field not in ("annotation", "returns")
        for part in value if isinstance(value, list) else [value]:
            if isinstance(part, ast.AST):
                yield from references(part, package_names, scope, now)


def bound_names(node: ast.AST) -> Iterator[str]:
    """The names that a statement binds in the scope where it stands."""
    if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
        yield node.name
    elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
        yield node.id
    elif isinstance(node, ast.alias):
        yield node.asname or node.name.partition(".")[0]
    elif not isinstance(node, (ast.Lambda, *_COMPREHENSIONS)):
        if isinstance(node, ast.ExceptHandler | ast.MatchAs | ast.MatchStar):
            yield from filter(None, [node.name])
        for part in ast.iter_child_nodes(node):
            yield from bound_names(part)


def _local_names(scope: ast.AST) -> frozenset[str]:
    parts = list(ast.iter_child_nodes(scope))
    names = {name for part in parts for name in bound_names(part)}
    if isinstance(scope, _FUNCTIONS):
        names |= {a.arg for a in ast.walk(scope.args) if isinstance(a, ast.arg)}
    for part in parts:
        if isinstance(part, ast.Global):
            names -= set(part.names)
    return frozenset(names)


def _dotted(node: ast.expr) -> tuple[str, tuple[str, ...]]:
    attributes: tuple[str, ...] = ()
    while isinstance(node, ast.Attribute):
        attributes = (node.attr, *attributes)
        node = node.value
    return node.id if isinstance(node, ast.Name) else "", attributes
