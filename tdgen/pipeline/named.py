"""The files that `--with` stands for."""

from __future__ import annotations

import re
from collections.abc import Iterator

from tdgen.inputs import LIBRARY, IncludeResolver
from tdgen.inputs.by_name import DialectFiles
from tdgen.pipeline.run import Run

_EVERY = "all"
_IMPORT = re.compile(r"^from generated import (\([^)]*\)|.*)", re.MULTILINE)


def files_by_name(run: Run) -> list[str]:
    """Those of the named dialects, and of the dialects that their hooks need."""
    resolver = IncludeResolver(run.include_dirs, is_file=run.seen.is_file)
    known = DialectFiles(resolver, run.seen, run.cache)
    names = [name for name in run.with_dialects if name != _EVERY]
    names += known.names() if _EVERY in run.with_dialects else []
    for name in names:  # It grows on the way.
        needed = set(_imported_by_hooks(known[name])) - {*names, *run.externs}
        names += sorted(other for other in needed if other in known)
    return [file for name in names for file in known[name]]


def _imported_by_hooks(td_files: list[str]) -> Iterator[str]:
    # This is slow to import, and most runs first need it when they have read all.
    from tdgen.hooks import hook_paths

    for path in (path for file in td_files for path in hook_paths(file)):
        if path.is_relative_to(LIBRARY) and path.is_file():
            for modules in _IMPORT.findall(path.read_text(encoding="utf-8")):
                # The module of `async` is `async_`.
                yield from (name.rstrip("_") for name in re.findall(r"\w+", modules))
