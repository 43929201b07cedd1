"""Finds the dialects that each of the user's hook files and classes is for."""

from __future__ import annotations

import ast
import os
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import cached_property

from tdgen.cache import digest
from tdgen.diagnostics import Diagnostic, InputError, Note, did_you_mean
from tdgen.hooks import bundled
from tdgen.hooks.files import HELPER_NOTE, HookClass, HookFile
from tdgen.hooks.imports import Surroundings
from tdgen.hooks.locations import UserFiles, find_user_files
from tdgen.hooks.module_hooks import ModuleHooks
from tdgen.hooks.symbols import Symbol, Symbols, classes_of, unknown_module
from tdgen.library.hooks import HOMES
from tdgen.ods.model import Dialect, Home, Model


def find_hooks(
    model: Model,
    packages: Collection[str],
    user_files: UserFiles | None = None,
    externs: Collection[str] = (),
) -> Hooks:
    """The hooks of each module, by its name. `packages` are the names of the output."""
    return Hooks(model, packages, user_files or find_user_files(model.files), externs)


class Hooks(Mapping[str, ModuleHooks]):
    """A dialect's bundled hooks are read when it is asked for."""

    def __init__(
        self,
        model: Model,
        packages: Collection[str],
        found: UserFiles,
        externs: Collection[str],
    ) -> None:
        self._homes = modules = {home.python_module: home for home in model.homes}
        self._symbols = Symbols(model, Surroundings(packages, modules, found.folders))
        self._externs = {d.python_module for d in model.dialects if d.name in externs}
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
        for module, home in modules.items() if files else ():
            own = _own_files(home, model)
            reach = self._reach[module]
            for td_file in (os.path.realpath(source.path) for source in home.files):
                for file in files.get(td_file, ()):
                    reach[file] = td_file in own or reach.get(file, False)
        every = dict.fromkeys(file for group in files.values() for file in group)
        if faults := [fault for file in every for fault in self._place(file)]:
            raise InputError(*faults)
        self._modules: dict[str, ModuleHooks] = {}

    def __getitem__(self, module: str) -> ModuleHooks:
        if module not in self._modules:
            parts = self._reach[module], self._classes[module], self._symbols
            self._modules[module] = ModuleHooks(self._homes[module], *parts)
        return self._modules[module]

    def __iter__(self) -> Iterator[str]:
        return iter(self._homes)

    def __len__(self) -> int:
        return len(self._homes)

    def basis(self, dialect: Dialect) -> object:
        """All but tdgen's own files that its hooks depend on, without reading those."""
        module, symbols = dialect.python_module, self._symbols
        declared = symbols.user_declarations
        files = symbols.basis([*self._reach[module], *(s.file for s in declared)])
        return (
            self._all_names if files else self._upstream_names,
            bundled.included_homes(dialect),
            [(file.path, is_own) for file, is_own in self._reach[module].items()],
            [(hook.file.path, hook.name) for hook in self._classes[module]],
            [(symbol.file.path, symbol.name, declared[symbol]) for symbol in declared],
            files,
        )

    @cached_property
    def _all_names(self) -> str:
        return self._names_in(self._homes)

    @cached_property
    def _upstream_names(self) -> str:
        """Bundled hooks name no other modules."""
        return self._names_in(module for module in self._homes if module in HOMES)

    def _names_in(self, modules: Iterable[str]) -> str:
        upstream, names = self._symbols.upstream, self._symbols.generated
        return digest(repr([(m, m in upstream, sorted(names[m])) for m in modules]))

    def _place(self, file: HookFile) -> Iterator[Diagnostic]:
        """Give each class of the file to its module."""
        reaching = [module for module, reach in self._reach.items() if file in reach]
        others = [module for module in reaching if module in self._symbols.transforms]
        near = [module for module in reaching if module not in others]
        owners = [module for module in near if self._reach[module][file]]
        for hook in file.classes.values():
            candidates = [hook.module] if hook.module else (owners or near) + others
            targets = [m for m in candidates if hook.name in self._items.get(m, ())]
            if hook.module and hook.module not in self._items:
                yield unknown_module(hook.module, hook.place, near)
            elif not targets:
                names = (name for module in candidates for name in self._items[module])
                yield _unmatched(hook, did_you_mean(hook.name, names))
            elif (
                self._externs.issuperset(targets)
                and owners
                and self._externs.isdisjoint(owners)
            ):
                message = f"'{hook.name}' is in a module that --extern names, which hooks here cannot change"
                yield Diagnostic(message, hook.place)
            if len(targets) == 1:  # Another module may copy a function that names it.
                hook.module = targets[0]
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


def _own_files(home: Home, model: Model) -> set[str]:
    """The `.td` files whose hooks go into the module whole, be they used or not.

    Of a file with several modules that is a dialect's, or else that of its passes.
    """
    if isinstance(home, Dialect):
        return set(map(os.path.realpath, {c.place.file for c in classes_of(home)}))
    before = (
        other for other in model.homes if home.rules or isinstance(other, Dialect)
    )
    taken = {item.place.file for other in before for item in classes_of(other)}
    return {os.path.realpath(home.path)} - set(map(os.path.realpath, taken))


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
