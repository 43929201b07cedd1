"""From the model and the hook files to a draft of each module."""

from __future__ import annotations

import functools
import os
from collections.abc import Iterable
from dataclasses import replace

from tdgen.cache import Cache
from tdgen.emit.drafts import ModuleDraft, draft_module
from tdgen.emit.rendering import shared_renderer
from tdgen.frozen import frozen
from tdgen.hooks import UserFiles, find_user_files
from tdgen.lower.descriptions import Module, PackageIndex
from tdgen.lower.dialects import dialect_module
from tdgen.lower.modules import Linkage, link
from tdgen.lower.package import Scopes, package_index
from tdgen.ods.model import Dialect, Home, Model, TransformSet
from tdgen.pipeline.loading import Sources
from tdgen.pipeline.reuse import EarlierDrafts
from tdgen.pipeline.run import Run
from tdgen.pipeline.selection import check_names, without_extern_transforms
from tdgen.pipeline.workers import Workers

_CLASSES_PER_JOB = 40


@frozen
class Package:
    modules: list[tuple[Dialect, ModuleDraft]]
    index: PackageIndex
    sources: Sources
    hook_files: list[str]
    transforms: list[tuple[TransformSet, ModuleDraft]]


def lower_package(run: Run, sources: Sources, model: Model) -> Package:
    model = without_extern_transforms(run, model)
    check_names(run, model)
    hook_files = find_user_files(model.files, run.hook_dirs, run.seen)
    name = os.path.basename(os.path.abspath(run.output or "generated"))
    linkage = link(model, run.standalone, run.externs)
    arguments = model, name, linkage, hook_files, run.cache
    # Rules look into their dialects' hooks, which must not show in those modules.
    transforms = []
    if model.transforms:
        scopes = Scopes(*arguments)
        for home in model.transforms:
            module = scopes.transforms_module(home)
            transforms.append((home, _draft(home, module, bool(run.docs))))
    imported = _imported(draft for _, draft in transforms)
    modules = _lower_wanted(run, _Lowerer(*arguments, bool(run.docs)), imported)
    held = {dialect.name for dialect, _ in modules} | run.externs.keys()
    listed = replace(model, dialects=tuple(d for d in model.dialects if d.name in held))
    index = package_index(listed, linkage)
    return Package(modules, index, sources, hook_files.paths, transforms)


def _imported(drafts: Iterable[ModuleDraft]) -> set[str]:
    return {name for draft in drafts for name in draft.siblings}


def _lower_wanted(
    run: Run, lowerer: _Lowerer, imported: set[str]
) -> list[tuple[Dialect, ModuleDraft]]:
    """The dialects that `--dialect` names, or all, and those that any code imports."""
    dialects = lowerer.dialects
    report = functools.partial(run.progress, "generating")
    names = run.only_dialects or [dialect.name for dialect in dialects]
    drafts: dict[int, ModuleDraft] = {}
    with Workers() as workers:  # They must be new, to inherit the model.
        while wanted := [
            index
            for index, dialect in enumerate(dialects)
            if dialect.name in names or dialect.python_module in imported
            if index not in drafts
        ]:
            for index in wanted:
                if earlier := lowerer.earlier(index):
                    drafts[index] = earlier
            new = [index for index in wanted if index not in drafts]
            sizes = [len(dialects[i].ops) + len(dialects[i].definitions) for i in new]
            rest = sum(sizes) - max(sizes, default=0)
            jobs = min(run.jobs, 1 + rest // _CLASSES_PER_JOB)
            run.workers.keep(run.jobs - jobs)
            lowered = workers.map(lowerer, new, sizes, jobs, report)
            drafts.update(zip(new, lowered, strict=True))
            imported = _imported(drafts.values())
    return [(dialects[index], drafts[index]) for index in sorted(drafts)]


class _Lowerer:
    def __init__(
        self,
        model: Model,
        package: str,
        linkage: Linkage,
        hook_files: UserFiles,
        cache: Cache,
        with_pages: bool,
    ) -> None:
        self._arguments = model, package, linkage, hook_files, cache, with_pages
        self._with_pages = with_pages
        self._scopes = Scopes(model, package, linkage, hook_files, cache)
        self.dialects = [d for d in model.dialects if d.name not in linkage.externs]
        # A lone module is nearly always the one that has changed.
        self._earlier = None
        if len(model.homes) > 1:
            self._earlier = EarlierDrafts(self._scopes, cache, with_pages)

    def __reduce__(self) -> tuple[object, ...]:
        # Scopes cannot be pickled, so a spawned process makes its own.
        return _Lowerer, self._arguments

    def __call__(self, index: int) -> ModuleDraft:
        dialect, asked = self.dialects[index], self._scopes.catalog.asked
        asked.clear()
        scope = self._scopes.of_dialect(dialect)
        draft = _draft(dialect, dialect_module(scope), self._with_pages)
        scope.translator.save()
        if self._earlier:
            self._earlier.keep(dialect, draft, list(asked))
        return draft

    def earlier(self, index: int) -> ModuleDraft | None:
        return self._earlier.find(self.dialects[index]) if self._earlier else None


def _draft(home: Home, module: Module, with_page: bool) -> ModuleDraft:
    page = _page(home, module) if with_page else ""
    return draft_module(module, shared_renderer(), page)


def _page(home: Home, module: Module) -> str:
    # Like the report, pages are seldom asked for.
    from tdgen.emit.reference import reference_page
    from tdgen.emit.transform_reference import transforms_page

    if isinstance(home, Dialect):
        return reference_page(home, module, shared_renderer())
    return transforms_page(home, module, shared_renderer())
