"""Modules as text, in pieces that are formatted and cached one by one."""

from __future__ import annotations

from tdgen.emit.rendering import Renderer, merged
from tdgen.frozen import frozen
from tdgen.hooks import Fragment
from tdgen.lower.descriptions import Module, PackageIndex


@frozen
class Draft:
    """A file before formatting: groups of pieces, with two blank lines between groups."""

    path: str
    groups: list[list[str]]


def draft_module(module: Module, renderer: Renderer) -> Draft:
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
    return Draft(f"{module.name}.py", groups)


def draft_index(index: PackageIndex, renderer: Renderer) -> Draft:
    return Draft("__init__.py", [[renderer.code(index) + "\n"]])
