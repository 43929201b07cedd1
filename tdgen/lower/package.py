"""What a package holds."""

from __future__ import annotations

from collections import Counter

from tdgen import ir
from tdgen.cache import Cache, digest
from tdgen.diagnostics import Note, Place, error
from tdgen.hooks import UserFiles, find_hooks
from tdgen.lower.descriptions import Module, PackageIndex
from tdgen.lower.modules import Linkage
from tdgen.lower.scope import Scope
from tdgen.ods.catalog import Catalog
from tdgen.ods.model import Dialect, Model, TransformSet
from tdgen.pysource.imports import RUNTIME


class Scopes:
    """Makes the scope of each module of the package named `package`.

    That reads its bundled hooks, which is work for the process that lowers it.
    """

    def __init__(
        self,
        model: Model,
        package: str,
        linkage: Linkage,
        hook_files: UserFiles,
        cache: Cache | None = None,
    ) -> None:
        self._model, self._linkage, self._cache = model, linkage, cache
        self._linkage_digest = digest(repr(linkage))
        self.catalog = Catalog(model)
        packages = {package, "generated"}
        self._hooks = find_hooks(model, packages, hook_files, linkage.externs)

    def of_dialect(self, dialect: Dialect) -> Scope:
        hooks = self._hooks[dialect.python_module]
        return Scope(dialect, self._linkage, self.catalog, hooks, self._cache)

    def basis(self, dialect: Dialect) -> str:
        """All that its module is made of, but for itself and what `catalog` answers."""
        return self._linkage_digest + repr(self._hooks.basis(dialect))

    def transforms_module(self, home: TransformSet) -> Module:
        # Most runs have neither rules nor passes.
        from tdgen.lower.passes import passes_module
        from tdgen.lower.rules import TransformScope, rules_module

        hooks = self._hooks[home.python_module]
        shared = self._model, self.catalog, hooks, self._linkage
        scope = TransformScope(home, *shared, self.of_dialect, self._cache)
        module = rules_module(scope) if home.rules else passes_module(scope)
        scope.save()
        return module


def package_index(model: Model, linkage: Linkage) -> PackageIndex:
    dialects = tuple(
        (dialect.name, linkage.externs.get(dialect.name, f".{dialect.python_module}"))
        for dialect in model.dialects
    )
    with_rules = [each for each in model.transforms if each.rules]
    stems = Counter(each.stem for each in with_rules)
    pattern_sets = tuple(
        (s.stem if stems[s.stem] == 1 else s.python_module, f".{s.python_module}")
        for s in with_rules
    )
    imports = linkage.linked([RUNTIME])
    return PackageIndex(imports, ir.FORMAT, dialects, pattern_sets, _passes(model))


def _passes(model: Model) -> tuple[tuple[str, str], ...]:
    places: dict[str, Place] = {}
    found = []
    for home, item in (
        (each, item) for each in model.transforms for item in each.passes
    ):
        if item.argument in places:
            note = Note("the other definition is here", places[item.argument])
            raise error(f"pass '{item.argument}' is defined twice", item.place, note)
        places[item.argument] = item.place
        found.append((item.argument, f".{home.python_module}:{item.python_name}"))
    return tuple(sorted(found))
