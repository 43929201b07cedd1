"""Refuses verifiers that report a fault as C++ does, which no caller would notice."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from tdgen.diagnostics import error
from tdgen.hooks.source import Source
from tdgen.pysource.trees import statements

_VERIFIERS = ("verify", "verify_op", "verify_regions", "verify_symbol_uses")


def refuse_lost_errors(statement: ast.stmt, source: Source) -> None:
    for node in statements(statement):
        if isinstance(node, ast.Expr) and _makes_error(node.value):
            raise error("this error is made but not raised", source.place(node))
        if not isinstance(node, ast.ClassDef):
            continue
        for method in node.body:
            if isinstance(method, ast.FunctionDef) and method.name in _VERIFIERS:
                for value in filter(_is_verdict, _returned(method)):
                    raise error(
                        f"what '{method.name}' returns is ignored; to refuse the IR, "
                        "raise an error",
                        source.place(value),
                    )


def _returned(node: ast.AST) -> Iterator[ast.expr]:
    for part in ast.iter_child_nodes(node):
        if isinstance(part, ast.Return) and part.value:
            yield part.value
        elif not isinstance(part, ast.FunctionDef | ast.expr):
            yield from _returned(part)


def _is_verdict(node: ast.expr) -> bool:
    if isinstance(node, ast.Constant):
        return node.value is not None and node.value is not True
    is_test = isinstance(node, ast.Compare | ast.UnaryOp | ast.BoolOp | ast.JoinedStr)
    return is_test or _makes_error(node)


def _makes_error(node: ast.expr) -> bool:
    match node:
        case ast.Call(ast.Attribute(attr=name) | ast.Name(id=name)):
            return name in ("op_error", "plain_error", "VerifyError")
    return False
