"""`tdgen.load`: a package that lives in the cache. Keep it light, for `tdgen-opt`."""

from __future__ import annotations

import importlib
import os
import sys
from collections.abc import Iterable, Mapping
from types import ModuleType

from tdgen import loaded
from tdgen.cache import manifest
from tdgen.pipeline.lists import as_texts

_PathLike = str | os.PathLike[str]


def load(
    *paths: _PathLike,
    with_dialects: Iterable[str] = (),
    include_dirs: Iterable[_PathLike] = (),
    hook_dirs: Iterable[_PathLike] = (),
    defines: Iterable[str] = (),
    externs: Mapping[str, str] | None = None,
    jobs: int = 1,
) -> ModuleType:
    """Generate a package into the cache, and import it. Its attributes are its modules.

    The arguments are those of `tdgen.generate`. While the inputs stay the same, so
    does the package; after an edit it is a new one, with classes of its own.
    """
    inputs, names, macros = map(as_texts, (paths, with_dialects, defines))
    folders, hooks = as_texts(include_dirs), as_texts(hook_dirs)
    externs = dict(externs or {})
    here = os.getcwd() if inputs or folders or hooks else ""
    key = repr(("load", here, inputs, names, folders, hooks, macros, externs))
    known = manifest.recall(key)
    if isinstance(known, tuple) and (package := loaded.find(known[1])):
        print(known[0], end="", file=sys.stderr)
        return package
    # Importing the generator takes longer than all else that a warm call does.
    from tdgen.pipeline.phases import generate

    outcome = generate(
        *inputs,
        with_dialects=names,
        include_dirs=folders,
        hook_dirs=hooks,
        defines=macros,
        externs=externs,
        jobs=jobs,
    )
    name = loaded.keep(outcome.files)
    if outcome.seen:
        manifest.remember(key, outcome.seen, (outcome.notes, name))
    print(outcome.notes, end="", file=sys.stderr)
    return importlib.import_module(name)
