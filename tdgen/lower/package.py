"""All the files of a generated package, before formatting."""

from __future__ import annotations

from tdgen import ir
from tdgen.cache import Cache
from tdgen.emit.rendering import render
from tdgen.hooks import find_hooks
from tdgen.lower.modules import Draft, Linkage
from tdgen.lower.scope import Scope
from tdgen.ods.catalog import Catalog
from tdgen.ods.model import Model
from tdgen.pysource.imports import RUNTIME, from_own_runtime, import_block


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


def draft_index(model: Model, linkage: Linkage) -> Draft:
    """The `__init__.py`, by which the runtime finds each dialect when it is needed."""
    runtime = from_own_runtime(RUNTIME) if linkage.standalone else RUNTIME
    modules = {
        dialect.name: linkage.externs.get(dialect.name, f".{dialect.python_module}")
        for dialect in model.dialects
    }
    text = render(
        "__init__.py.jinja",
        imports=import_block([runtime]),
        format=ir.FORMAT,
        modules=modules,
    )
    return Draft("__init__.py", [[text]])
