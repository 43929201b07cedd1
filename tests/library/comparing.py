"""Generated code and records, cut down to what must agree between the two bases."""

import ast


def _is_prose(statement):
    return isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)


def _target(statement):
    return (
        ast.unparse(statement.targets[0]) if isinstance(statement, ast.Assign) else ""
    )


def meaning(source):
    """A module's statements by name, without docstrings, and with traits sorted."""
    module = ast.parse(source)
    for node in ast.walk(module):
        if isinstance(getattr(node, "body", None), list):
            node.body = [part for part in node.body if not _is_prose(part)]
        if isinstance(node, ast.Call):
            node.keywords = [word for word in node.keywords if word.arg != "doc"]
            if ast.unparse(node.func) == "ir.traits.Markers":
                node.args[0].value = sorted(node.args[0].value.split())
    for node in ast.walk(module):
        if _target(node) == "TRAITS":
            node.value.elts.sort(key=ast.unparse)
    return {
        getattr(statement, "name", _target(statement)) or text: text
        for statement in module.body
        for text in [ast.unparse(statement)]
    }
