"""The files that `--with` stands for."""

from __future__ import annotations

from tdgen.inputs import IncludeResolver
from tdgen.inputs.by_name import DialectFiles
from tdgen.pipeline.run import Run

_EVERY = "all"


def files_by_name(run: Run) -> list[str]:
    """Those of the named dialects, and of the dialects that their hooks need."""
    # This is slow to import, and most runs first need it when they have read all.
    from tdgen.hooks import dialects_needed

    resolver = IncludeResolver(run.include_dirs, is_file=run.seen.is_file)
    known = DialectFiles(resolver, run.seen, run.cache)
    names = [name for name in run.with_dialects if name != _EVERY]
    names += known.names() if _EVERY in run.with_dialects else []
    for name in names:  # It grows on the way.
        needed = dialects_needed(name) - {*names, *run.externs}
        names += sorted(other for other in needed if other in known)
    return [file for name in names for file in known[name]]
