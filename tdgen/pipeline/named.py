"""The files that `--with` stands for."""

from __future__ import annotations

import os
from collections.abc import Sequence

from tdgen.diagnostics import Note, error
from tdgen.inputs import IncludeResolver
from tdgen.inputs.by_name import DialectFiles
from tdgen.library.hooks import COMPANIONS
from tdgen.ods.model import Unit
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
        needed = dialects_needed(name) - set(names)
        names += sorted(other for other in needed if other in known)
    return [file for name in names for file in known[name]]


def without_rivals(
    units: list[Unit], files: Sequence[str], names: Sequence[str]
) -> list[Unit]:
    """A dialect by name must not be another than the inputs' own. A companion gives way."""
    real_files = set(map(os.path.realpath, files))
    named = {id(u) for u in units if os.path.realpath(u.files[0].path) in real_files}
    own = {d.name: d.place for u in units if id(u) not in named for d in u.dialects}
    own.pop("builtin", None)
    companions = {name for each in COMPANIONS.values() for name in each} - set(names)

    def stays(unit: Unit) -> bool:
        for dialect in unit.dialects if id(unit) in named else ():
            place = own.get(dialect.name)
            if place and not os.path.samefile(place.file, dialect.place.file):
                if dialect.name in companions:
                    return False
                note = Note("--with brings this one", dialect.place)
                raise error(f"dialect '{dialect.name}' is defined twice", place, note)
        return True

    return list(filter(stays, units))
