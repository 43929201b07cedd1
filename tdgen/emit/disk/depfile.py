"""The file that tells Make and Ninja when to run tdgen again."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Iterator

from tdgen.cache.observations import td_files_below
from tdgen.diagnostics import error
from tdgen.pipeline.options import Options

_FIRST_LINE = re.compile(rb"(?:.*/)?__init__\.py: \\\r?\n")


def depfile_text(options: Options, sources: Iterable[str]) -> bytes:
    """A rule whose target is the package's `__init__.py`."""
    target = _escape(os.path.join(options.output, "__init__.py"))
    names = sorted(set(map(_escape, [*sources, *_input_folders(options)])))
    rule = " \\\n  ".join([f"{target}:", *names])
    # With a rule of its own, a file that has been deleted doesn't stop Make.
    return os.fsencode(f"{rule}\n\n" + "".join(f"{name}:\n" for name in names))


def is_depfile(data: bytes) -> bool:
    """Whether nothing is lost by replacing it. Ninja would refuse a header here."""
    return not data or _FIRST_LINE.match(data) is not None


def _input_folders(options: Options) -> Iterator[str]:
    """Their times tell of a new `.td` or hook file, unless we write there too."""
    written = options.output, options.docs or options.output
    ours = set(map(os.path.realpath, [*written, os.path.dirname(options.depfile)]))
    for top in filter(os.path.isdir, options.paths):
        for folder in {top, *map(os.path.dirname, td_files_below(top))}:
            if os.path.realpath(folder) not in ours:
                yield folder


def _escape(path: str) -> str:
    if "\n" in path:
        raise error(f"a depfile cannot name {path!r}, which has a line break in it")
    if ".." not in path.split(os.sep):
        path = os.path.normpath(path)
    drive, rest = os.path.splitdrive(path.replace(os.sep, "/"))
    return drive + re.sub(r"(\\*)([ \t#:])", r"\1\1\\\2", rest).replace("$", "$$")
