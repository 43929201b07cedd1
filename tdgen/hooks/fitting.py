"""Decides how much of a bundled hook class fits the definitions at hand."""

from __future__ import annotations

import ast
from collections.abc import Iterator, Mapping
from dataclasses import replace

from tdgen.diagnostics import Diagnostic, Note, error
from tdgen.hooks.files import HookClass, Piece
from tdgen.hooks.resolution import Resolver
from tdgen.hooks.shapes import shape_of
from tdgen.hooks.symbols import Generated
from tdgen.ods.model import Definition, Op

_PARTNERS = {"parse": "print", "print": "parse"}


def fitting_classes(
    resolver: Resolver, items: Mapping[str, object], misfits: list[Diagnostic]
) -> Iterator[HookClass]:
    """The dialect's bundled classes. `misfits` gets what is left out, and why."""
    for listing in resolver.own:
        if not listing.names.isdisjoint(items):
            for hook in resolver.symbols.file(listing.path).classes.values():
                if hook.name in items and hook.module == resolver.module:
                    if fitted := _fit(hook, items[hook.name], resolver, misfits):
                        yield fitted


def _fit(
    hook: HookClass, item: object, resolver: Resolver, misfits: list[Diagnostic]
) -> HookClass | None:
    if isinstance(item, Op | Definition):
        shape = shape_of(item)
        note = Note(f'here it is: SHAPE = "{shape}"')
        if hook.shape is None:
            raise error(f"the bundled '{hook.name}' states no SHAPE", hook.place, note)
        if hook.shape.split() != shape.split():
            message = f"'{hook.name}' has another SHAPE"
            misfits.append(Diagnostic(message, hook.place, (note,)))
            return None
    bases = (resolver.resolve(hook.file, r) for _, found in hook.bases for r in found)
    if missing := resolver.missing(bases):
        misfits.append(_lacks(hook, missing))
        return None
    dropped: set[str] = set()
    for piece in hook.members:
        if missing := resolver.missing(target for _, target in resolver.targets(piece)):
            misfits.append(_lacks(piece, missing))
            dropped.update(piece.names)
    members = hook.members
    while dropped and (lost := [p for p in members if _relies_on(p, dropped)]):
        members = [piece for piece in members if piece not in lost]
        dropped.update(name for piece in lost for name in piece.names)
    # Without its constructor, a type's other members would build something else.
    return None if "__new__" in dropped else replace(hook, members=members)


def _relies_on(piece: Piece, members: set[str]) -> bool:
    names = {node.attr for node in piece.attributes}
    names.update(piece.names)
    for name in piece.names:
        verb, underscore, rest = name.partition("_")
        names.add(_PARTNERS.get(verb, verb) + underscore + rest)
    if not isinstance(piece.node, ast.FunctionDef):  # as in `alias = member`
        names.update(n.id for n in ast.walk(piece.node) if isinstance(n, ast.Name))
    return not names.isdisjoint(members)


def _lacks(part: HookClass | Piece, missing: Generated) -> Diagnostic:
    message = f"this needs '{missing.module}.{missing.name}', which the run lacks"
    return Diagnostic(message, part.place)
