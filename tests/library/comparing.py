"""Generated code and records, cut down to what must agree between the two bases."""

import ast

_FROM_ODS = ("__init__", "__new__", "parse", "print", "result_names")


def _is_prose(statement):
    return isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)


def _target(statement):
    return (
        ast.unparse(statement.targets[0]) if isinstance(statement, ast.Assign) else ""
    )


def _is_method(statement):
    """Each base has its own C++ for these, so only their signatures can agree."""
    return isinstance(statement, ast.FunctionDef) and statement.name not in _FROM_ODS


def signatures(sources):
    """The parameters of each class's methods, with those of the bases in `sources`."""
    bodies = (ast.parse(text).body for text in sources.values())
    classes = [
        (name, node)
        for name, body in zip(sources, bodies, strict=True)
        for node in body
        if isinstance(node, ast.ClassDef)
    ]
    by_name = {node.name: node for _, node in classes}
    found = {}
    for module, node in classes:
        bases = (ast.unparse(base).rpartition(".")[2] for base in node.bases)
        for owner in (*filter(None, map(by_name.get, bases)), node):
            for method in filter(_is_method, owner.body):
                key = f"{module.removesuffix('.py')}.{node.name}.{method.name}"
                found.setdefault(key, set()).add(ast.unparse(method.args))
    return found


def meaning(source):
    """A module's classes and constants by name, without prose, and with traits sorted."""
    module = ast.parse(source)
    module.body = [s for s in module.body if isinstance(s, ast.ClassDef | ast.Assign)]
    for node in ast.walk(module):
        if isinstance(getattr(node, "body", None), list):
            node.body = [
                part for part in node.body if not (_is_prose(part) or _is_method(part))
            ]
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
