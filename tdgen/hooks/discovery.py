"""Finds the dialects that each of the user's hook files and classes is for."""

from __future__ import annotations

import ast
import os
from collections.abc import Collection, Iterator, Mapping, Sequence

from tdgen.diagnostics import Diagnostic, InputError, Note, did_you_mean
from tdgen.hooks.files import HELPER_NOTE, HookClass, HookFile
from tdgen.hooks.imports import Surroundings
from tdgen.hooks.locations import UserFiles, find_user_files
from tdgen.hooks.module_hooks import ModuleHooks
from tdgen.hooks.symbols import Symbol, Symbols, classes_of
from tdgen.ods.model import Model


def find_hooks(
    model: Model,
    packages: Collection[str],
    user_files: UserFiles | None = None,
    externs: Collection[str] = (),
) -> Mapping[str, ModuleHooks]:
    """The hooks of each dialect, by its name. `packages` are the names of the output."""
    return _Hooks(model, packages, user_files or find_user_files(model.files), externs)


class _Hooks(Mapping[str, ModuleHooks]):
    """A dialect's bundled hooks are read when it is asked for."""

    def __init__(
        self,
        model: Model,
        packages: Collection[str],
        found: UserFiles,
        externs: Collection[str],
    ) -> None:
        self._dialects = {dialect.name: dialect for dialect in model.dialects}
        modules = {dialect.python_module: dialect for dialect in model.dialects}
        self._symbols = Symbols(model, Surroundings(packages, modules, found.folders))
        self._externs = {m for m, dialect in modules.items() if dialect.name in externs}
        self._items = {
            m: {c.python_name for c in classes_of(d)} for m, d in modules.items()
        }
        files = {
            td: list(map(self._symbols.file, paths))
            for td, paths in found.by_td_file.items()
        }
        # The files that each module can draw on, and whether each is its own.
        self._reach: dict[str, dict[HookFile, bool]] = {
            module: {} for module in modules
        }
        self._classes: dict[str, list[HookClass]] = {module: [] for module in modules}
        for module, dialect in modules.items() if files else ():
            own = set(
                map(os.path.realpath, {c.place.file for c in classes_of(dialect)})
            )
            reach = self._reach[module]
            for td_file in (os.path.realpath(source.path) for source in dialect.files):
                for file in files.get(td_file, ()):
                    reach[file] = td_file in own or reach.get(file, False)
        every = dict.fromkeys(file for group in files.values() for file in group)
        if faults := [fault for file in every for fault in self._place(file)]:
            raise InputError(*faults)
        self._modules: dict[str, ModuleHooks] = {}

    def __getitem__(self, name: str) -> ModuleHooks:
        if name not in self._modules:
            dialect = self._dialects[name]
            module = dialect.python_module
            parts = self._reach[module], self._classes[module], self._symbols
            self._modules[name] = ModuleHooks(dialect, *parts)
        return self._modules[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._dialects)

    def __len__(self) -> int:
        return len(self._dialects)

    def _place(self, file: HookFile) -> Iterator[Diagnostic]:
        """Give each class of the file to its module."""
        near = [module for module, reach in self._reach.items() if file in reach]
        owners = [module for module in near if self._reach[module][file]]
        for hook in file.classes.values():
            candidates = [hook.module] if hook.module else owners or near
            targets = [m for m in candidates if hook.name in self._items.get(m, ())]
            if not targets:
                known = [m for m in candidates if m in self._items] or near
                names = (name for module in known for name in self._items[module])
                yield _unmatched(hook, did_you_mean(hook.name, names))
            elif (
                self._externs.issuperset(targets)
                and owners
                and self._externs.isdisjoint(owners)
            ):
                message = f"'{hook.name}' is in a module that --extern names, which hooks here cannot change"
                yield Diagnostic(message, hook.place)
            for module in targets:
                self._classes[module].append(hook)
                self._reach[module].setdefault(file, False)
        for symbol in (Symbol(file, name) for name in file.cpp_names):
            homes = _stated_module(symbol) or owners or near
            if len(homes) == 1 and homes[0] in self._reach:
                self._symbols.user_declarations[symbol] = homes[0]
                self._reach[homes[0]].setdefault(file, False)
            else:
                message = f"'{symbol.name}' needs a DIALECT of this run, to say which module holds it"
                yield Diagnostic(message, symbol.pieces[0].place)


def _stated_module(symbol: Symbol) -> Sequence[str]:
    """The module in the class's `DIALECT = toy.ToyDialect`, if it has that."""
    for statement in getattr(symbol.pieces[0].node, "body", ()):
        match statement:
            case ast.Assign([ast.Name("DIALECT")], value):
                found = symbol.file.references(value)
                return [r.owner for r in found if isinstance(r.owner, str)]
    return []


def _unmatched(hook: HookClass, suggestion: tuple[Note, ...]) -> Diagnostic:
    where = f" in module '{hook.module}'" if hook.module else ""
    return Diagnostic(
        f"hook class '{hook.name}' matches no generated class{where}",
        hook.place,
        suggestion or (HELPER_NOTE,),
    )
