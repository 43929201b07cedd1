"""Finds the files of a dialect from its name, in the bundled library or under `-I`.

Evaluating every file would take half a minute, so this skims their text. Nothing
lists the dialects, and so any version of MLIR will do.
"""

from __future__ import annotations

import json
import os
import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from tdgen.cache import Cache, digest
from tdgen.cache.observations import Observations, td_files_below
from tdgen.diagnostics import InputError, Note, did_you_mean, error
from tdgen.inputs.includes import IncludeResolver
from tdgen.tablegen.bundled import LIBRARY

_CACHE_KIND = "dialects"
_PROSE = re.compile(r'("[^"\n]*")|//.*|\[\{(?s:.*?)\}\]|/\*(?s:.*?)\*/')
_DIALECT = re.compile(
    r'\bdef\s+(\w+)\s*:\s*Dialect\s*\{[^{}]*?\blet\s+name\s*=\s*"([^"]+)"'
)
_RECORD = re.compile(r"\b(class|def)\b\s*(\w*)[^:;]*:\s*(\w+)\s*(?:<\s*(\w+))?")
_STRING = re.compile(r'"[^"\n]*"')
_INCLUDE = re.compile(r'\binclude\s*"([^"\n]*)"')

_Parent = tuple[str, str]  # a record's first parent, and that one's first argument


class DialectFiles:
    """The dialects that come by name. Those under `-I` hide the bundled ones."""

    def __init__(
        self, resolver: IncludeResolver, seen: Observations, cache: Cache
    ) -> None:
        self._has_mlir = not resolver.uses_library
        # Folders such as `mlir`, with which the include paths of a project start.
        projects = [top.name for top in LIBRARY.iterdir() if any(top.rglob("*.td"))]
        own = _files_below(resolver.include_dirs, projects, seen)
        # MLIR's own base and the bundled declarations of its dialects don't mix.
        projects = [name for name in projects if name != "mlir" or not self._has_mlir]
        bundled = _files_below([LIBRARY], projects, seen)
        self._files: dict[str, list[str]] = {}
        # Of some dialects the library has just the base, for others to include.
        for files, needs_ops in (bundled, True), (own, False):
            looks = (file + seen.look("contents", file) for file in files.values())
            key = digest(str(needs_ops), *looks)
            if (data := cache.get(_CACHE_KIND, key)) is None:
                data = json.dumps(_skim(files, needs_ops)).encode()
                cache.put(_CACHE_KIND, key, data)
            self._files |= json.loads(data)
        self._files["builtin"] = []

    def names(self) -> list[str]:
        return sorted(self._files.keys() - {"builtin"})

    def __contains__(self, name: str) -> bool:
        return name in self._files

    def __getitem__(self, name: str) -> list[str]:
        if name not in self._files:
            raise self._unknown(name)
        return self._files[name]

    def _unknown(self, name: str) -> InputError:
        known = self.names()
        notes = [*did_you_mean(name, known), Note(f"there are: {', '.join(known)}")]
        if not self._has_mlir:
            notes.append(
                Note("for MLIR's other dialects, pass its include folder with -I")
            )
        return error(f"no dialect is named '{name}'", None, *notes)


def _files_below(
    folders: Iterable[Path], projects: list[str], seen: Observations
) -> dict[str, str]:
    """The files by their include paths, each as an include would find it."""
    files: dict[str, str] = {}
    for folder in folders:
        for top in (folder / project for project in projects):
            if seen.look("input folder", top):
                for file in td_files_below(str(top)):
                    spelling = file[len(str(top)) - len(top.name) :]
                    files.setdefault(spelling.replace(os.sep, "/"), file)
    return dict(sorted(files.items()))


def _skim(files: Mapping[str, str], needs_ops: bool) -> dict[str, list[str]]:
    """For each dialect, the files that define it and its ops, types and attributes."""
    names: dict[str, str] = {}
    homes: dict[str, str] = {}
    classes: dict[str, _Parent] = {}
    defs: dict[str, set[_Parent]] = {}
    includes: dict[str, set[str]] = {}
    for file in files.values():
        text = Path(file).read_text(encoding="utf-8", errors="replace")
        text = _PROSE.sub(r"\1", text)
        for record, name in _DIALECT.findall(text):
            names[record], homes[name] = name, file
        includes[file] = {files.get(name, "") for name in _INCLUDE.findall(text)}
        for keyword, name, parent, argument in _RECORD.findall(_STRING.sub("", text)):
            if keyword == "class":
                classes[name] = parent, argument
            else:
                defs.setdefault(file, set()).add((parent, argument))
    found: dict[str, set[str]] = {}
    offered = set()
    for file, parents in defs.items():
        for lineage in (dict(_lineage(parent, classes)) for parent in parents):
            owner = next(filter(None, map(names.get, lineage.values())), None)
            if owner and lineage.keys() & {"Op", "TypeDef", "AttrDef", "EnumAttr"}:
                found.setdefault(owner, set()).add(file)
                if "Op" in lineage or not needs_ops:
                    offered.add(owner)
    # A file that only gathers those of a dialect saves reading each on its own.
    every = set().union(*found.values())
    for file in includes.keys() - defs.keys():
        gathered = includes[file] & every
        for own in found.values():
            if len(gathered) > 1 and gathered <= own:
                own.add(file)
    return {name: sorted({homes[name], *found[name]}) for name in offered}


def _lineage(parent: _Parent, classes: Mapping[str, _Parent]) -> Iterator[_Parent]:
    met = set()
    while parent[0] and parent[0] not in met:
        met.add(parent[0])
        yield parent
        parent = classes.get(parent[0], ("", ""))
