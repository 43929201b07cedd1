"""Modules as text, in pieces that are formatted and cached one by one."""

from __future__ import annotations

from collections.abc import Mapping

from tdgen.emit.rendering import Renderer, merged
from tdgen.frozen import frozen
from tdgen.hooks import Fragment
from tdgen.lower.descriptions import Gap, Module, PackageIndex


@frozen
class Draft:
    """A file before formatting: groups of pieces, with two blank lines between groups."""

    path: str
    groups: list[list[str]]


@frozen
class ModuleDraft(Draft):
    """With all else that later phases need of a `Module`."""

    name: str
    sources: tuple[str, ...]
    gaps: tuple[Gap, ...]
    tally: Mapping[tuple[str, bool], int]
    siblings: tuple[str, ...]  # the modules of the package that it imports at once
    page: str  # its reference, if that was asked for


def draft_module(module: Module, renderer: Renderer, page: str) -> ModuleDraft:
    groups = [[renderer.code(module) + "\n"]]
    origin = ""
    for section in module.sections:
        groups.append([])
        for item in section:
            if isinstance(item, Fragment):
                text, origin = merged([item], origin), item.origin
            else:
                text, origin = renderer.code(item), ""
            groups[-1].append(f"{text}\n")
    return ModuleDraft(
        f"{module.name}.py",
        groups,
        name=module.name,
        sources=module.sources,
        gaps=module.gaps,
        tally=dict(module.tally),
        siblings=tuple(item.name for item in module.imports if item.module == "."),
        page=page,
    )


def draft_index(index: PackageIndex, renderer: Renderer) -> Draft:
    return Draft("__init__.py", [[renderer.code(index) + "\n"]])
