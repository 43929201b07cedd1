"""Walks over Python's syntax trees, several times as quick as `ast.walk`."""

from __future__ import annotations

import ast

_BLOCKS = ("body", "handlers", "cases", "orelse", "finalbody")


def statements(root: ast.stmt) -> list[ast.stmt]:
    """A statement and all those inside it, outer ones first."""
    nodes: list[ast.AST] = [root]
    for node in nodes:
        for block in _BLOCKS:
            nodes += getattr(node, block, ())
    return [node for node in nodes if isinstance(node, ast.stmt)]
