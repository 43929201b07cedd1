"""Which files the input paths stand for, and which of them are roots."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path

from tdgen.cache.observations import td_files_below
from tdgen.diagnostics import InputError, error
from tdgen.frozen import frozen
from tdgen.inputs.includes import IncludeResolver, PathLike
from tdgen.tablegen.preprocessor import Include, Preprocessor
from tdgen.tablegen.sources import SourceFile


@frozen
class Reading:
    """The files that one input pulls in, and the includes by which it does."""

    files: Sequence[SourceFile]
    includes: Sequence[Include]


@frozen
class Inputs:
    """The input files, those of them to evaluate, and how to find their includes."""

    files: tuple[Path, ...]
    roots: tuple[Path, ...]
    resolver: IncludeResolver
    readings: Mapping[Path, Reading]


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
    for file in files:
        is_file(file)
        preprocessor = Preprocessor(macros, resolver)
        try:
            preprocessor.run(file)
        except InputError as problem:
            # A fragment may only make sense with the macros of the file it belongs to.
            problems[file] = problem
        reached[file] = set(preprocessor.files)
        read = tuple(preprocessor.files.values())
        readings[file] = Reading(read, tuple(preprocessor.includes))

    # Where `-I` holds an installed copy of an input, the includes reach that copy.
    by_content = {
        (file.name, reading.files[0].digest): identities[file]
        for file, reading in readings.items()
        if reading.files
    }
    inputs = set(identities.values())
    for file, reading in readings.items():
        keys = (
            (other.path.name, other.digest)
            for other in reading.files
            if os.path.realpath(other.path) not in inputs
        )
        reached[file].update(by_content[key] for key in keys if key in by_content)

    def is_root(file: Path) -> bool:
        own = identities[file]
        return all(
            identities[other] in reached[file] and own <= identities[other]
            for other in files
            if own in reached[other]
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
    return Inputs(files, tuple(sorted(roots, key=files.index)), resolver, readings)
