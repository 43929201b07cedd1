"""Puts the module of a dialect together, as pieces that black formats one by one."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from tdgen import ir
from tdgen.diagnostics import Diagnostic, InputError, error
from tdgen.emit.rendering import render
from tdgen.hooks.discovery import classes_of
from tdgen.hooks.files import HookFile, Piece
from tdgen.hooks.ordering import in_order_of_need
from tdgen.lower.constraints import ConstraintPool
from tdgen.lower.definitions import definition_class
from tdgen.lower.dialects import dialect_class
from tdgen.lower.enums import enum_class
from tdgen.lower.ops import op_class
from tdgen.lower.scope import Gap, Scope
from tdgen.ods.model import Definition, Op
from tdgen.pysource.imports import (
    ANNOTATIONS,
    STOCK,
    Import,
    from_own_runtime,
    import_block,
    sibling_import,
)
from tdgen.pysource.literals import docstring
from tdgen.pysource.trees import loaded_names

_words = re.compile(r"\w+", re.ASCII).findall


@dataclass(frozen=True, slots=True)
class Linkage:
    """Where a package finds the runtime, and the dialects that it doesn't hold."""

    standalone: bool = False
    externs: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Draft:
    """A file before formatting: groups of pieces, with two blank lines between groups."""

    path: str
    groups: list[list[str]]
    sources: list[str] = field(default_factory=list)
    gaps: list[Gap] = field(default_factory=list)


def draft_module(scope: Scope, linkage: Linkage) -> Draft:
    dialect, hooks = scope.dialect, scope.hooks
    pool = ConstraintPool(scope)
    declared = [dialect_class(scope)]
    declared += (
        _hooked(enum_class(e, scope), e.python_name, scope) for e in dialect.enums
    )
    ops: list[str] = []
    faults: list[Diagnostic] = []
    items: list[Definition | Op] = [*dialect.definitions, *dialect.ops]
    for item in items:
        try:
            if isinstance(item, Definition):
                text = definition_class(item, scope)
                declared.append(_hooked(text, item.python_name, scope))
            else:
                ops.append(op_class(item, scope, pool))
        except InputError as fault:
            faults += fault.diagnostics
    if faults:
        raise InputError(*faults)
    constraints = pool.definitions()
    known = [*STOCK, *_siblings(scope, linkage)]
    wanted = hooks.global_names() | {item.binding for item in known}
    used = _names_in([*declared, *constraints, *ops], wanted)
    early, late = hooks.top_level(used)
    above, below = _hook_groups(early, scope), _hook_groups(late, scope)
    used |= _names_in((p for group in above + below for p in group), wanted - used)
    aliases = [f"{alias} = {name}\n" for name, alias in sorted(hooks.aliases.items())]
    hook_files = hooks.files_used([*early, *late])
    imports = [ANNOTATIONS, *_imports(scope, known, hook_files, used | {"ir"})]
    head = render(
        "module.py.jinja",
        doc=docstring(f"The `{' '.join(dialect.name.split())}` dialect."),
        imports=import_block(
            map(from_own_runtime, imports) if linkage.standalone else imports
        ),
        format=ir.FORMAT,
    )
    groups = [*above, *([text] for text in declared), constraints]
    groups += ([text] for text in ops)
    if needed := hooks.needed_at_import(early):
        groups = in_order_of_need(groups, needed)
    groups = [[head], *groups, *below, aliases]
    sources = [item.place.file for item in classes_of(dialect)]
    sources += (str(file.path) for file in hook_files)
    return Draft(
        f"{dialect.python_module}.py",
        [group for group in groups if group],
        list(dict.fromkeys(sources)),
        list(dict.fromkeys(scope.gaps)),
    )


def _hooked(text: str, class_name: str, scope: Scope) -> str:
    """The class of an enum, a type or an attribute, with what hooks add to it."""
    header = f"class {class_name}("
    bases = "".join(f"{base}, " for base in scope.hooks.bases(class_name))
    text = text.replace(header, header + bases, 1).rstrip("\n")
    return f"{text}\n{scope.hooks.body(class_name)}"


def _hook_groups(pieces: list[Piece], scope: Scope) -> list[list[str]]:
    groups: list[list[str]] = []
    in_assignments = False
    for piece in pieces:
        is_assignment = isinstance(piece.node, ast.Assign | ast.AnnAssign)
        if not (is_assignment and in_assignments):
            groups.append([])
        groups[-1].append(scope.hooks.text(piece) + "\n")
        in_assignments = is_assignment
    return groups


def _names_in(pieces: Iterable[str], wanted: set[str]) -> set[str]:
    """The wanted names that the code reads."""
    unseen = set(wanted)
    for piece in pieces:
        # Parsing is slow, and most pieces have no word that would be news.
        if not piece.isascii() or not unseen.isdisjoint(_words(piece)):
            unseen -= loaded_names(ast.parse(piece))
    return wanted - unseen


def _siblings(scope: Scope, linkage: Linkage) -> list[Import]:
    return [
        sibling_import(dialect.python_module, linkage.externs.get(dialect.name, ""))
        for dialect in scope.model.dialects
    ]


def _imports(
    scope: Scope, known: list[Import], hook_files: list[HookFile], used: set[str]
) -> list[Import]:
    bound = {item.binding: item for item in known}
    imports = []
    for file in hook_files:
        for item, place in file.imports.items():
            if item.binding not in used:
                continue
            other = bound.setdefault(item.binding, item)
            if item.binding in scope.class_names or not _same(item, other):
                raise error(
                    f"'{item.binding}' is defined twice for module "
                    f"'{scope.dialect.python_module}'; import it under another name",
                    place,
                )
            imports += [] if item.name else [item]
    return imports + [item for name, item in bound.items() if name in used]


def _same(first: Import, second: Import) -> bool:
    """Whether two imports that bind one name mean the same by it."""

    def meaning(item: Import) -> str:
        path = f"{item.module}.{item.name}" if item.name else item.module
        path = path if item.alias or item.name else item.binding
        return re.sub(r"^(collections\.abc|typing_extensions)\.", "typing.", path)

    return meaning(first) == meaning(second)
