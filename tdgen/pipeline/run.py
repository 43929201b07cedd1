"""What a run is asked to do, and what its phases share."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from typing import TypedDict, Unpack

from tdgen.cache import Cache
from tdgen.cache.observations import Observations
from tdgen.diagnostics import error
from tdgen.inputs import PathLike
from tdgen.pipeline.lists import as_names, as_texts
from tdgen.pipeline.workers import Progress, Workers, no_progress


class Options(TypedDict, total=False):
    """The keyword arguments of `tdgen.generate`, and the flag of each."""

    output: PathLike  # -o
    with_dialects: Iterable[str]  # --with
    only_dialects: Iterable[str]  # --dialect
    include_dirs: Iterable[PathLike]  # -I
    hook_dirs: Iterable[PathLike]  # --hooks
    defines: Iterable[str]  # -D
    standalone: bool
    externs: Mapping[str, str]  # --extern
    docs: PathLike
    depfile: PathLike
    check: bool
    jobs: int  # -j
    progress: Progress
    settings_file: PathLike  # where these options come from, for the depfile


class Run:
    """The options as plain values, the cache, what was seen on disk, and the workers."""

    def __init__(self, *paths: PathLike, **options: Unpack[Options]) -> None:
        for name in sorted(options.keys() - Options.__optional_keys__):
            raise TypeError(f"there is no option '{name}'")
        self.paths = as_texts(paths)
        self.output = os.fspath(options.get("output", ""))
        self.with_dialects = as_names(options.get("with_dialects", ()))
        self.only_dialects = as_names(options.get("only_dialects", ()))
        self.include_dirs = as_texts(options.get("include_dirs", ()))
        self.hook_dirs = as_texts(options.get("hook_dirs", ()))
        self.defines = as_texts(options.get("defines", ()))
        self.standalone = options.get("standalone", False)
        self.externs = dict(options.get("externs", {}))
        self.docs = os.fspath(options.get("docs", ""))
        self.depfile = os.fspath(options.get("depfile", ""))
        self.check = options.get("check", False)
        self.jobs = options.get("jobs", 1)
        self.progress = options.get("progress", no_progress)
        self.settings_file = os.fspath(options.get("settings_file", ""))
        self.cache = Cache()
        self.seen = Observations()
        self.workers = Workers()  # Those that read stay on to format.
        if not self.paths and not self.with_dialects:
            raise error("there is no input: give a path, or name a dialect")
        if self.standalone and self.externs:
            raise error(STANDALONE_WITH_EXTERN)


STANDALONE_WITH_EXTERN = (
    "--standalone does not go with --extern: a standalone package has its own "
    "runtime, whose ops and types cannot mix with another package's"
)
