"""Sorts the imports of a hook file into those that are kept and those that are merged."""

from __future__ import annotations

import ast
import functools
import os
import sys
from collections.abc import Callable, Collection, Sequence
from pathlib import Path

from tdgen.diagnostics import Place, error
from tdgen.frozen import frozen
from tdgen.hooks.references import Owner
from tdgen.hooks.source import Source
from tdgen.pysource.imports import Import
from tdgen.pysource.trees import statements
from tdgen.tablegen.bundled import LIBRARY

_LIBRARY_PACKAGE = ("tdgen", "library")


@frozen
class Surroundings:
    """What the imports of hook files can lead to."""

    packages: Collection[str] = ("generated",)  # the names of the output
    modules: Collection[str] = ()  # those in it
    folders: Collection[Path] = ()  # the user's hook folders, as absolute paths


class FileImports:
    def __init__(self, source: Source, around: Surroundings) -> None:
        self._source = source
        self._around = around
        self.kept: dict[str, list[Import]] = {}  # by the name that they bind
        self.links: dict[str, tuple[Owner, ...]] = {}
        self.passed_on: list[str] = []  # by `from module import name as name`
        self.lines = {
            n for statement in source.tree.body for n in self._take(statement)
        }

    def refuse_inner(self, statement: ast.stmt) -> None:
        """An import that the merge must follow can't be left inside a statement."""
        for node in statements(statement):
            for item in imported_by(node):
                place = self._source.place(node)
                if (link := self._link(item, place)) is not None:
                    is_file = link and isinstance(link[0], Path)
                    what = "other hooks" if is_file else "the generated package"
                    raise error(f"import {what} at the top of the hook file", place)

    def _take(self, statement: ast.stmt) -> Sequence[int]:
        """Note what `statement` imports, and give the lines that do nothing else."""
        lines = range(statement.lineno - 1, statement.end_lineno or 0)
        if isinstance(statement, ast.If) and not statement.orelse:
            if ast.unparse(statement.test).endswith("TYPE_CHECKING"):
                # What is sure to be there needs no guard.
                sure = [inner for inner in statement.body if self._is_sure(inner)]
                taken = [line for inner in sure for line in self._take(inner)]
                statement.body = [s for s in statement.body if s not in sure]
                return taken if statement.body else lines
        if not isinstance(statement, ast.Import | ast.ImportFrom):
            return ()
        place = self._source.place(statement)
        for item in imported_by(statement):
            if item.name == "*":
                raise error("a hook file must name what it imports", place)
            if item.name and item.name == item.alias:
                self.passed_on.append(item.name)
                item = Import(item.module, item.name)
            if (link := self._link(item, place)) is not None:
                self.links[item.binding] = link if item.alias or item.name else ()
            elif item.module != "__future__":
                self.kept.setdefault(item.binding, []).append(item)
        return lines

    def _is_sure(self, statement: ast.stmt) -> bool:
        return isinstance(statement, ast.Import | ast.ImportFrom) and all(
            self._link(item, self._source.place(statement)) is not None
            or item.module.partition(".")[0] in ("tdgen", *sys.stdlib_module_names)
            for item in imported_by(statement)
        )

    def _link(self, item: Import, place: Place) -> tuple[Owner, ...] | None:
        module = item.module.lstrip(".")
        parts = tuple(filter(None, (*module.split("."), item.name)))
        if level := len(item.module) - len(module):
            path = self._source.path
            top = Path(os.path.abspath(path.joinpath(*[".."] * level)))
            if link := _in_files(top, parts, self._is_merged):
                return link
            if parts[0] in self._around.modules:
                return parts
            if self._is_merged(top.joinpath(*parts)):
                raise error(f"there is no hook file for '{item.module}'", place)
        elif parts[:2] == _LIBRARY_PACKAGE:
            if not item.alias and not item.name:
                raise error("import this module with `from`, or with `as`", place)
            if link := _in_library(parts[2:]):
                return link
            raise error(f"tdgen has no module for '{'.'.join(parts)}'", place)
        elif parts[0] in self._around.packages:
            return parts[1:]
        # The output may be a subpackage.
        for index in range(len(parts) - 1) if item.alias or item.name else ():
            if parts[index] in self._around.packages:
                if parts[index + 1] in self._around.modules:
                    return parts[index + 1 :]
        return None

    def _is_merged(self, path: Path) -> bool:
        return any(map(path.is_relative_to, (LIBRARY, *self._around.folders)))


def _in_files(
    top: Path, parts: Sequence[str], is_merged: Callable[[Path], bool]
) -> tuple[Owner, ...] | None:
    """The file that `parts` lead to, and the name in it if the last is one."""
    for count in (len(parts), len(parts) - 1):
        module = top.joinpath(*parts[:count])
        for file in (Path(f"{module}.py"), module / "__init__.py")[not count :]:
            if os.path.isfile(file) and is_merged(file):
                return (file, *parts[count:])
    return None


@functools.cache
def _in_library(parts: tuple[str, ...]) -> tuple[Owner, ...] | None:
    return _in_files(LIBRARY, parts, lambda _: True)


def imported_by(statement: ast.stmt) -> list[Import]:
    if isinstance(statement, ast.Import):
        return [Import(a.name, alias=a.asname or "") for a in statement.names]
    if not isinstance(statement, ast.ImportFrom):
        return []
    module = "." * statement.level + (statement.module or "")
    return [Import(module, a.name, a.asname or "") for a in statement.names]
