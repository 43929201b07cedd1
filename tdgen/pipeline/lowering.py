"""From the model and the hook files to a description of each module."""

from __future__ import annotations

import functools
import os
from collections.abc import Iterable
from dataclasses import replace

from tdgen.cache import Cache
from tdgen.frozen import frozen
from tdgen.hooks import UserFiles, find_user_files
from tdgen.lower.descriptions import Module, PackageIndex
from tdgen.lower.dialects import dialect_module
from tdgen.lower.modules import Linkage
from tdgen.lower.package import Scopes, package_index
from tdgen.ods.model import Dialect, Model, TransformSet
from tdgen.pipeline.loading import Sources
from tdgen.pipeline.run import Run
from tdgen.pipeline.selection import check_names, without_extern_transforms
from tdgen.pipeline.workers import Workers

_CLASSES_PER_JOB = 40


@frozen
class Package:
    modules: list[tuple[Dialect, Module]]
    index: PackageIndex
    sources: Sources
    hook_files: list[str]
    transforms: list[tuple[TransformSet, Module]]


def lower_package(run: Run, sources: Sources, model: Model) -> Package:
    model = without_extern_transforms(run, model)
    check_names(run, model)
    hook_files = find_user_files(model.files, run.hook_dirs, run.seen)
    name = os.path.basename(os.path.abspath(run.output or "generated"))
    linkage = Linkage(run.standalone, run.externs)
    arguments = model, name, linkage, hook_files, run.cache
    # Rules look into their dialects' hooks, which must not show in those modules.
    transforms = []
    if model.transforms:
        scopes = Scopes(*arguments)
        transforms = [(s, scopes.transforms_module(s)) for s in model.transforms]
    imported = _imported(module for _, module in transforms)
    modules = _lower_wanted(run, _Lowerer(*arguments), imported)
    held = {dialect.name for dialect, _ in modules} | run.externs.keys()
    listed = replace(model, dialects=tuple(d for d in model.dialects if d.name in held))
    index = package_index(listed, linkage)
    return Package(modules, index, sources, hook_files.paths, transforms)


def _imported(modules: Iterable[Module]) -> set[str]:
    return {i.name for module in modules for i in module.imports if i.module == "."}


def _lower_wanted(
    run: Run, lowerer: _Lowerer, imported: set[str]
) -> list[tuple[Dialect, Module]]:
    """The dialects that `--dialect` names, or all, and those that any code imports."""
    dialects = lowerer.dialects
    sizes = [len(dialect.ops) + len(dialect.definitions) for dialect in dialects]
    jobs = min(run.jobs, 1 + (sum(sizes) - max(sizes, default=0)) // _CLASSES_PER_JOB)
    run.workers.keep(run.jobs - jobs)
    report = functools.partial(run.progress, "generating")
    names = run.only_dialects or [dialect.name for dialect in dialects]
    wanted = [
        index
        for index, dialect in enumerate(dialects)
        if dialect.name in names or dialect.python_module in imported
    ]
    modules: dict[int, Module] = {}
    with Workers() as workers:  # They must be new, to inherit the model.
        while wanted:
            own = [sizes[index] for index in wanted]
            lowered = workers.map(lowerer, wanted, own, jobs, report)
            modules.update(zip(wanted, lowered, strict=True))
            imported = _imported(lowered)
            wanted = [
                index
                for index, dialect in enumerate(dialects)
                if dialect.python_module in imported and index not in modules
            ]
    return [(dialects[index], modules[index]) for index in sorted(modules)]


class _Lowerer:
    def __init__(
        self,
        model: Model,
        package: str,
        linkage: Linkage,
        hook_files: UserFiles,
        cache: Cache | None,
    ) -> None:
        self._arguments = model, package, linkage, hook_files, cache
        self._linkage = linkage
        self._scope_of = Scopes(*self._arguments).of_dialect
        self.dialects = [d for d in model.dialects if d.name not in linkage.externs]

    def __reduce__(self) -> tuple[object, ...]:
        # Scopes cannot be pickled, so a spawned process makes its own.
        return _Lowerer, self._arguments

    def __call__(self, index: int) -> Module:
        scope = self._scope_of(self.dialects[index])
        module = dialect_module(scope, self._linkage)
        scope.translator.save()
        return module
