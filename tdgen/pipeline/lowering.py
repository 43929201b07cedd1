"""From the model and the hook files to a description of each module."""

from __future__ import annotations

import functools
import os
from dataclasses import dataclass

from tdgen.cache import Cache
from tdgen.diagnostics import Note, did_you_mean, error
from tdgen.hooks import hook_paths
from tdgen.lower.descriptions import Module, PackageIndex
from tdgen.lower.dialects import dialect_module
from tdgen.lower.modules import Linkage
from tdgen.lower.package import module_scopes, package_index
from tdgen.ods.model import Dialect, Model
from tdgen.pipeline.loading import Sources
from tdgen.pipeline.run import Run
from tdgen.pipeline.workers import Workers
from tdgen.pysource.header import is_generated

_CLASSES_PER_JOB = 40


@dataclass(frozen=True)
class Package:
    modules: list[tuple[Dialect, Module]]
    index: PackageIndex
    sources: Sources
    hook_files: list[str]


def lower_package(run: Run, sources: Sources, model: Model) -> Package:
    dialects = _own_dialects(run, model)
    hook_files = [
        str(path)
        for file in sorted(sources.files)
        for path in hook_paths(file)
        if run.seen.is_file(path) and not is_generated(path)
    ]
    name = os.path.basename(os.path.abspath(run.output or "generated"))
    linkage = Linkage(run.standalone, run.externs)
    lowerer = _Lowerer(model, name, linkage, run.cache)
    sizes = [len(dialect.ops) + len(dialect.definitions) for dialect in dialects]
    jobs = min(run.jobs, 1 + (sum(sizes) - max(sizes)) // _CLASSES_PER_JOB)
    with Workers(lowerer) as workers:
        report = functools.partial(run.progress, "generating")
        lowered = workers.map(range(len(sizes)), sizes, jobs, report)
    modules = list(zip(dialects, lowered, strict=True))
    return Package(modules, package_index(model, linkage), sources, hook_files)


def _own_dialects(run: Run, model: Model) -> list[Dialect]:
    known = [dialect.name for dialect in model.dialects]
    for flag, names in ("--extern", run.externs), ("--dialect", run.only_dialects):
        for name in sorted(set(names) - set(known)):
            listed = Note(f"their dialects are: {', '.join(known) or 'none'}")
            raise error(
                f"{flag} names the dialect '{name}', which the inputs do not use",
                None,
                *did_you_mean(name, known) or (listed,),
            )
    own = [dialect for dialect in model.dialects if dialect.name not in run.externs]
    if not own:
        besides = " besides those named by --extern" if known else ""
        raise error(
            f"the inputs define no dialect{besides}, so there is nothing to generate",
            None,
            Note(f"the inputs are: {', '.join(sorted(run.paths) + run.with_dialects)}"),
        )
    return own


class _Lowerer:
    def __init__(
        self, model: Model, package: str, linkage: Linkage, cache: Cache | None
    ) -> None:
        self._arguments = model, package, linkage, cache
        self._linkage = linkage
        self.scopes = module_scopes(model, package, linkage, cache)

    def __reduce__(self) -> tuple[object, ...]:
        # Scopes cannot be pickled, so a spawned process makes its own.
        return _Lowerer, self._arguments

    def __call__(self, index: int) -> Module:
        scope = self.scopes[index]
        module = dialect_module(scope, self._linkage)
        scope.translator.save()
        return module
