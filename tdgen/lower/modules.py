"""Puts a module together from what is generated for it and from its hooks."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence

from tdgen import ir
from tdgen.frozen import frozen
from tdgen.hooks import Fragment, ModuleHooks
from tdgen.lower.descriptions import Module, Section
from tdgen.lower.ordering import in_order_of_need
from tdgen.ods.model import Model
from tdgen.pysource.imports import (
    ANNOTATIONS,
    RUNTIME,
    STOCK,
    Import,
    from_own_runtime,
    sibling_import,
)

# Passes over strings, attributes, numbers and the keywords of a call.
_NAME = re.compile(r"""\"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|[.\d]\w*|\w+=(?!=)|(\w+)""")


@frozen
class Linkage:
    """Where a package finds the runtime, and each module."""

    standalone: bool
    externs: Mapping[str, str]  # the modules of the dialects that it doesn't hold
    dialects: tuple[Import, ...]
    transforms: tuple[Import, ...]

    @property
    def siblings(self) -> tuple[Import, ...]:
        return self.dialects + self.transforms

    def linked(self, imports: Iterable[Import]) -> tuple[Import, ...]:
        return tuple(map(from_own_runtime, imports) if self.standalone else imports)


def link(model: Model, standalone: bool, externs: Mapping[str, str]) -> Linkage:
    dialects = (
        sibling_import(dialect.python_module, externs.get(dialect.name, ""))
        for dialect in model.dialects
    )
    transforms = (sibling_import(each.python_module) for each in model.transforms)
    return Linkage(standalone, externs, tuple(dialects), tuple(transforms))


def assemble_module(
    name: str,
    doc: str,
    sections: Sequence[Section],
    sources: Iterable[str],
    hooks: ModuleHooks,
    linkage: Linkage,
    is_derived_from: bool = False,
) -> Module:
    """The sections, between the hooks that they use, with the imports that all need."""
    known = [*STOCK, *linkage.siblings]
    wanted = hooks.global_names() | {item.binding for item in known}
    used = wanted.intersection(_names_read(sections))
    top = hooks.outside_classes(used)
    above, below = _hook_sections(top.early), _hook_sections(top.late)
    used.update(_names_read([*above, *below]))
    used.difference_update(item.binding for item in top.imports)
    body = [*above, *filter(None, sections)]
    if top.needed_at_import:
        body = in_order_of_need(body, top.needed_at_import)
    imports = [ANNOTATIONS, RUNTIME, *top.imports]
    imports += (item for item in known if item.binding in used)
    # Rules, and the users of an interface, need a dialect's classes as they are imported.
    needy = set(linkage.transforms)
    if sibling_import(name) in needy:
        needy.clear()
    if is_derived_from:
        needy.update(item for item in imports if item.module == ".")
    deferred = sorted(needy.intersection(imports), key=lambda item: item.binding)
    if deferred:
        imports = [item for item in imports if item not in needy]
        imports.append(Import("typing", "TYPE_CHECKING"))
    return Module(
        name,
        doc,
        linkage.linked(imports),
        ir.FORMAT,
        (*body, *below),
        tuple(dict.fromkeys([*sources, *top.files])),
        deferred_imports=tuple(deferred),
    )


def _names_read(sections: Iterable[Section]) -> Iterator[str]:
    code: set[str | Fragment] = set()
    for section in sections:
        for item in section:
            code.update([item] if isinstance(item, Fragment) else item.code())
    for part in code:
        yield from _NAME.findall(part) if isinstance(part, str) else part.reads


def _hook_sections(fragments: Iterable[Fragment]) -> list[Section]:
    sections: list[Section] = []
    in_assignments = False
    for fragment in fragments:
        if fragment.is_assignment and in_assignments:
            sections[-1] += (fragment,)
        else:
            sections.append((fragment,))
        in_assignments = fragment.is_assignment
    return sections
