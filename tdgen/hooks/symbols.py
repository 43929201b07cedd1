"""The hook files of a run, and what a name in one of them stands for."""

from __future__ import annotations

import os
from collections.abc import Iterable
from pathlib import Path

from tdgen.diagnostics import Diagnostic, Place, did_you_mean, error
from tdgen.frozen import frozen
from tdgen.hooks import bundled
from tdgen.hooks.files import HookFile, Piece, bundled_file
from tdgen.hooks.imports import Surroundings
from tdgen.hooks.references import Owner, Reference
from tdgen.ods.model import (
    Definition,
    Dialect,
    Enum,
    Home,
    Interface,
    Model,
    Op,
    Pass,
    TransformSet,
)
from tdgen.pysource.imports import Import


@frozen
class Symbol:
    """A name that a file of hooks or of support code defines."""

    file: HookFile
    name: str

    @property
    def pieces(self) -> list[Piece]:
        return self.file.definitions[self.name]


@frozen
class Generated:
    """A name in a module of the generated package."""

    module: str
    name: str


Target = Symbol | Generated | Import


def classes_of(
    home: Home,
) -> tuple[Dialect | Enum | Interface | Definition | Op | Pass, ...]:
    if isinstance(home, TransformSet):
        return home.passes
    return (home, *home.enums, *home.interfaces, *home.definitions, *home.ops)


def generated_names(home: Home) -> frozenset[str]:
    names = {item.python_name for item in classes_of(home)} | {"TDGEN_FORMAT"}
    if isinstance(home, Dialect):
        return frozenset(names | {"DIALECT", *(op.python_function for op in home.ops)})
    names.update(rule.python_name for rule in home.rules)
    return frozenset(names | ({"PATTERNS"} if home.rules else set()))


def unknown_module(module: str, place: Place, known: Iterable[str]) -> Diagnostic:
    message = f"no dialect of this run has the module '{module}'"
    return Diagnostic(message, place, did_you_mean(module, known))


class Symbols:
    """Parses each file once, when it is first needed."""

    def __init__(self, model: Model, around: Surroundings) -> None:
        self.around = around
        self.generated = {d.python_module: generated_names(d) for d in model.homes}
        self.transforms = {each.python_module for each in model.transforms}
        self.upstream = {
            d.python_module for d in filter(bundled.is_upstream, model.dialects)
        }
        self.user_declarations: dict[Symbol, str] = {}  # with the module of each
        self._files: dict[Path | str, HookFile] = {}
        self._added: dict[str, dict[str, Symbol]] = {}

    def file(self, path: Path) -> HookFile:
        if path not in self._files:
            identity = os.path.realpath(path)
            self._files[path] = self._files[identity] = self._files.get(identity) or (
                bundled_file(path)
                if bundled.is_bundled(path)
                else HookFile(path, self.around)
            )
        return self._files[path]

    def basis(self, files: Iterable[HookFile]) -> list[object]:
        """What the user's files say, and those of the user's that they import."""
        pending, found = list(files), dict[HookFile, object]()
        for file in pending:  # It grows on the way.
            if not file.is_bundled and file not in found:
                links = file.imports.links
                owners = (link[0] for link in links.values() if link)
                imported = [self.file(o) for o in owners if isinstance(o, Path)]
                pending += imported
                found[file] = (
                    (file.path, file.origin, file.source.lines, links),
                    [other.path for other in imported],  # past any symbolic link
                    [hook.module for hook in file.classes.values()],
                )
        return list(found.values())

    def referent(self, file: HookFile, reference: Reference) -> Target | None:
        """None for a name that the file neither defines nor imports."""
        if reference.owner is None:
            return self.lookup(file, reference.name)
        target = self._follow(reference.owner, reference.name)
        if target is None:
            other = self.file(Path(reference.owner))
            raise error(
                f"'{other.origin}' has no '{reference.name}'",
                file.source.place(reference.node),
                *did_you_mean(reference.name, other.definitions),
            )
        return target

    def lookup(
        self, file: HookFile, name: str, asked: tuple[HookFile, ...] = ()
    ) -> Target | None:
        if file.defines(name):
            return Symbol(file, name)
        if name in file.classes:
            return Generated(file.classes[name].module, name)
        if len(link := file.imports.links.get(name, ())) == 2 and file not in asked:
            return self._follow(link[0], str(link[1]), (*asked, file))
        return next(iter(file.imports.kept.get(name, ())), None)

    def _follow(
        self, owner: Owner, name: str, asked: tuple[HookFile, ...] = ()
    ) -> Target | None:
        if isinstance(owner, str):
            return Generated(owner, name)
        return self.lookup(self.file(owner), name, asked)

    def home(self, symbol: Symbol) -> str | None:
        """The one module that holds a name which must not be copied to others."""
        file = symbol.file
        if not file.is_bundled:
            return self.user_declarations.get(symbol)
        if not file.is_support:
            if symbol.name in file.cpp_names or symbol.name in file.public:
                return file.path.relative_to(bundled.HOOKS).parts[0].removesuffix(".py")
        return None

    def added_to(self, module: str) -> dict[str, Symbol]:
        """The classes and functions that hooks give a module for others to use."""
        if module not in self._added:
            listings = bundled.listings(module) if module in self.upstream else ()
            files = (self.file(item.path) for item in listings if item.adds_names)
            added = {
                name: Symbol(file, name)
                for file in files
                for name in (*file.cpp_names, *file.public)
                if name in file.definitions and name not in self.generated[module]
            }
            declared = self.user_declarations.items()
            added |= {
                symbol.name: symbol for symbol, home in declared if home == module
            }
            self._added[module] = added
        return self._added[module]
