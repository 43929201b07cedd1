"""Which files the input paths stand for, and which of them are roots."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

from tdgen.cache.observations import td_files_below
from tdgen.diagnostics import InputError, error
from tdgen.frozen import frozen
from tdgen.inputs.includes import IncludeResolver, PathLike
from tdgen.tablegen.preprocessor import Inclusion, KnownFiles, Preprocessor
from tdgen.tablegen.sources import SourceFile


class Reading(NamedTuple):
    """One input with its includes. The preprocessor has the files that it pulls in."""

    preprocessor: Preprocessor
    inclusion: Inclusion


@frozen
class Inputs:
    """The input files, the roots among them, and all files that any of them reads."""

    files: tuple[Path, ...]
    roots: tuple[Path, ...]
    readings: Mapping[Path, Reading]  # of the roots
    all_files: set[str]


def find_files(paths: Iterable[PathLike]) -> tuple[Path, ...]:
    """The `.td` files that the paths stand for, each once and in a fixed order."""
    found: dict[str, Path] = {}
    for path in sorted(map(Path, paths)):
        for file in _files_below(path) if os.path.isdir(path) else [path]:
            found.setdefault(os.path.realpath(file), file)
    return tuple(found[identity] for identity in sorted(found))


def _files_below(top: Path) -> list[Path]:
    try:
        files = list(map(Path, td_files_below(str(top))))
    except OSError as problem:
        raise error(f"cannot read '{problem.filename}': {problem.strerror}") from None
    if not files:
        raise error(f"there is no .td file in the folder '{top}'")
    return sorted(files)


def find_roots(
    paths: Iterable[PathLike],
    include_dirs: Iterable[PathLike] = (),
    defines: Iterable[str] = (),
    is_file: Callable[[PathLike], bool] = os.path.isfile,
) -> Inputs:
    """Find the inputs that no other input includes.

    Of inputs that include one another, and that nothing else includes, the first is
    a root. `is_file` is asked about every file that is looked for or read.
    """
    files, macros = find_files(paths), tuple(defines)
    resolver = IncludeResolver(include_dirs, files, is_file)
    identities = {file: os.path.realpath(file) for file in files}
    reached: dict[Path, set[str]] = {}
    problems: dict[Path, InputError] = {}
    readings: dict[Path, Reading] = {}
    read: dict[Path, dict[str, SourceFile]] = {}
    known: KnownFiles = {}
    for file in files:
        is_file(file)
        preprocessor = Preprocessor(macros, resolver, known)
        try:
            readings[file] = Reading(preprocessor, preprocessor.run(file))
        except InputError as problem:
            # A fragment may only make sense with the macros of the file it belongs to.
            problems[file] = problem
        read[file] = preprocessor.files

    # Where `-I` holds an installed copy of an input, the includes reach that copy.
    by_content = {
        (file.name, own.digest): identities[file]
        for file in files
        if (own := read[file].get(identities[file]))
    }
    inputs = set(identities.values())
    includers: dict[str, list[Path]] = {}
    for file in files:
        keys = (
            (other.path.name, other.digest)
            for identity, other in read[file].items()
            if identity not in inputs
        )
        reached[file] = {*read[file], *filter(None, map(by_content.get, keys))}
        for identity in reached[file]:
            includers.setdefault(identity, []).append(file)

    def is_root(file: Path) -> bool:
        own = identities[file]
        return all(
            identities[other] in reached[file] and own <= identities[other]
            for other in includers.get(own, ())
        )

    roots = list(filter(is_root, files))
    covered = set().union(*(reached[root] for root in roots))
    for file in files:
        # Only a file that is no root, under its own macros, includes this one.
        if identities[file] not in covered and file not in roots:
            roots.append(file)
            covered |= reached[file]
    for root in roots:
        if root in problems:
            raise problems[root]
    readings = {file: readings[file] for file in filter(set(roots).__contains__, files)}
    all_files = {str(f.path) for sources in read.values() for f in sources.values()}
    return Inputs(files, tuple(readings), readings, all_files)
