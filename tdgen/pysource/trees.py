"""Walks over Python's syntax trees, several times as quick as `ast.walk`."""

from __future__ import annotations

import ast
from typing import Any

_BLOCKS = ("body", "handlers", "cases", "orelse", "finalbody")


def loaded_names(tree: ast.AST) -> set[str]:
    """The names that are read anywhere in the tree."""
    names = set()
    parts: list[Any] = [tree]
    for part in parts:
        kind = part.__class__
        if kind is ast.Name:
            if part.ctx.__class__ is ast.Load:
                names.add(part.id)
        elif kind is ast.Attribute:
            parts.append(part.value)
        elif kind is list:
            parts += part
        elif kind is not ast.Constant and isinstance(part, ast.AST):
            parts += filter(None, map(part.__getattribute__, kind._fields))
    return names


def statements(root: ast.stmt) -> list[ast.stmt]:
    """A statement and all those inside it, outer ones first."""
    nodes: list[ast.AST] = [root]
    for node in nodes:
        for block in _BLOCKS:
            nodes += getattr(node, block, ())
    return [node for node in nodes if isinstance(node, ast.stmt)]
