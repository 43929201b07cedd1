"""Puts a module together from what is generated for it and from its hooks."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import field, replace

from tdgen import ir
from tdgen.frozen import frozen
from tdgen.hooks import Fragment, ModuleHooks
from tdgen.lower.descriptions import Module, PythonClass, Section
from tdgen.lower.ordering import in_order_of_need
from tdgen.ods.model import Model
from tdgen.pysource.imports import (
    ANNOTATIONS,
    RUNTIME,
    STOCK,
    Import,
    from_own_runtime,
    import_block,
    sibling_import,
)

# Passes over strings, attributes, numbers and the keywords of a call.
_NAME = re.compile(r"""\"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|[.\d]\w*|\w+=(?!=)|(\w+)""")


@frozen
class Linkage:
    """Where a package finds the runtime, and the dialects that it doesn't hold."""

    standalone: bool = False
    externs: Mapping[str, str] = field(default_factory=dict)

    def linked(self, imports: Iterable[Import]) -> tuple[Import, ...]:
        return tuple(map(from_own_runtime, imports) if self.standalone else imports)

    def siblings(self, model: Model) -> list[Import]:
        return [
            sibling_import(dialect.python_module, self.externs.get(dialect.name, ""))
            for dialect in model.dialects
        ] + [sibling_import(each.python_module) for each in model.transforms]


def assemble_module(
    name: str,
    doc: str,
    sections: Sequence[Section],
    sources: Iterable[str],
    hooks: ModuleHooks,
    model: Model,
    linkage: Linkage,
) -> Module:
    """The sections, between the hooks that they use, with the imports that all need."""
    known = [*STOCK, *linkage.siblings(model)]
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
    # Rules need the classes of a dialect as soon as they are imported.
    later = {sibling_import(each.python_module) for each in model.transforms}
    if sibling_import(name) not in later and (last := later.intersection(imports)):
        text = import_block(last, "  # noqa: E402").rstrip()
        below.append((Fragment((), text, ""),))
        imports = [item for item in imports if item not in last]
    return Module(
        name,
        doc,
        linkage.linked(imports),
        ir.FORMAT,
        (*body, *below),
        tuple(dict.fromkeys([*sources, *top.files])),
    )


def with_late_siblings(module: Module) -> Module:
    """For a module that others derive classes from, and which may import them in turn."""
    items = [item for section in module.sections for item in section]
    classes = [i for i, item in enumerate(items) if isinstance(item, PythonClass)]
    early: set[str] = set()
    for index, item in enumerate(items):
        if not isinstance(item, Fragment):
            early.update(name.partition(".")[0] for name in item.needs())
        else:  # A function above a class is called while that is defined.
            early.update(
                item.reads if index < classes[-1] or item.is_assignment else item.needs
            )
    late = (
        i for i in module.imports if i.module == "." and i.binding not in {*early, "ir"}
    )
    return replace(module, late_imports=tuple(late))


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
