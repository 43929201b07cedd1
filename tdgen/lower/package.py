"""What a package holds."""

from __future__ import annotations

from tdgen import ir
from tdgen.cache import Cache
from tdgen.hooks import find_hooks
from tdgen.lower.descriptions import PackageIndex
from tdgen.lower.modules import Linkage
from tdgen.lower.scope import Scope
from tdgen.ods.catalog import Catalog
from tdgen.ods.model import Model
from tdgen.pysource.imports import RUNTIME


def module_scopes(
    model: Model, package: str, linkage: Linkage, cache: Cache | None = None
) -> list[Scope]:
    """A scope for each dialect that the package named `package` holds."""
    catalog = Catalog(model)
    hooks = find_hooks(model, {package, "generated"})
    return [
        Scope(dialect, model, catalog, hooks[dialect.name], cache)
        for dialect in model.dialects
        if dialect.name not in linkage.externs
    ]


def package_index(model: Model, linkage: Linkage) -> PackageIndex:
    dialects = tuple(
        (dialect.name, linkage.externs.get(dialect.name, f".{dialect.python_module}"))
        for dialect in model.dialects
    )
    return PackageIndex(linkage.linked([RUNTIME]), ir.FORMAT, dialects)
