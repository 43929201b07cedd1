"""The rules that a hook class names as its `CANONICALIZERS`."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from tdgen.diagnostics import did_you_mean, error
from tdgen.hooks.files import Piece
from tdgen.hooks.resolution import Resolver
from tdgen.hooks.source import Edit
from tdgen.hooks.symbols import Generated
from tdgen.pysource.literals import quote


def rules_by_name(piece: Piece, resolver: Resolver) -> Iterator[Edit]:
    """Each as a string: its module imports the dialect's, so it does not exist yet."""
    if piece.names != ("CANONICALIZERS",):
        return
    if isinstance(piece.node, ast.Assign):
        # Else a type checker would hold the hook's own class to the type of the strings.
        yield piece.node.targets[0], "CANONICALIZERS: ClassVar[Sequence[Any]]"
    generated, modules = resolver.symbols.generated, resolver.symbols.transforms
    named: list[tuple[ast.expr, str]] = [
        (node, node.value)
        for node in ast.walk(piece.node)
        if isinstance(node, ast.Constant) and isinstance(node.value, str)
    ]
    for reference, target in resolver.targets(piece):
        if isinstance(target, Generated) and target.module in modules:
            named.append((reference.node, f"{target.module}.{target.name}"))
    for node, name in named:
        module, dot, rule = name.partition(".")
        if module not in modules or (dot and rule not in generated[module]):
            known = {*modules, *(f"{m}.{n}" for m in modules for n in generated[m])}
            place = piece.file.source.place(node)
            raise error(f"there is no rule '{name}'", place, *did_you_mean(name, known))
        yield node, quote(name.removesuffix(".PATTERNS"))
