"""What a package holds."""

from __future__ import annotations

from collections.abc import Callable

from tdgen import ir
from tdgen.cache import Cache
from tdgen.hooks import UserFiles, find_hooks
from tdgen.lower.descriptions import PackageIndex
from tdgen.lower.modules import Linkage
from tdgen.lower.scope import Scope
from tdgen.ods.catalog import Catalog
from tdgen.ods.model import Dialect, Model
from tdgen.pysource.imports import RUNTIME


def module_scopes(
    model: Model,
    package: str,
    linkage: Linkage,
    hook_files: UserFiles,
    cache: Cache | None = None,
) -> Callable[[Dialect], Scope]:
    """What makes the scope of a dialect in the package named `package`.

    That reads its bundled hooks, which is work for the process that lowers it.
    """
    catalog = Catalog(model)
    hooks = find_hooks(model, {package, "generated"}, hook_files, linkage.externs)

    def scope(dialect: Dialect) -> Scope:
        return Scope(dialect, model, catalog, hooks[dialect.name], cache)

    return scope


def package_index(model: Model, linkage: Linkage) -> PackageIndex:
    dialects = tuple(
        (dialect.name, linkage.externs.get(dialect.name, f".{dialect.python_module}"))
        for dialect in model.dialects
    )
    return PackageIndex(linkage.linked([RUNTIME]), ir.FORMAT, dialects)
