"""Modules as text, in pieces that are formatted and cached one by one."""

from __future__ import annotations

from dataclasses import dataclass

from tdgen.emit.rendering import Renderer, merged
from tdgen.hooks import Fragment
from tdgen.lower.descriptions import Module, PackageIndex, Section


@dataclass(frozen=True, slots=True)
class Draft:
    """A file before formatting: groups of pieces, with two blank lines between groups."""

    path: str
    groups: list[list[str]]


def draft_module(module: Module, renderer: Renderer) -> Draft:
    groups = [[renderer.code(module) + "\n"]]
    groups += (_pieces(section, renderer) for section in module.sections)
    return Draft(f"{module.name}.py", groups)


def draft_index(index: PackageIndex, renderer: Renderer) -> Draft:
    return Draft("__init__.py", [[renderer.code(index) + "\n"]])


def _pieces(section: Section, renderer: Renderer) -> list[str]:
    return [
        (merged([item]) if isinstance(item, Fragment) else renderer.code(item)) + "\n"
        for item in section
    ]
