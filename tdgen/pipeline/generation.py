"""From a model to the text of each file."""

from __future__ import annotations

import functools

from tdgen.cache import Cache
from tdgen.lower.modules import Draft, Linkage, draft_module
from tdgen.lower.package import draft_index, module_scopes
from tdgen.ods.model import Model
from tdgen.pipeline.formatting import Formatter
from tdgen.pipeline.workers import Progress, Workers, no_progress

_CLASSES_PER_JOB = 40


def generate(
    model: Model, package: str, linkage: Linkage, cache: Cache
) -> dict[str, str]:
    """The modules of a package without their headers, made in this process."""
    return Formatter(cache).format(draft_package(model, package, linkage, cache))


def draft_package(
    model: Model,
    package: str,
    linkage: Linkage,
    cache: Cache | None = None,
    jobs: int = 1,
    progress: Progress = no_progress,
) -> list[Draft]:
    """A draft for each dialect that the package holds, and last one for its index."""
    drafter = _Drafter(model, package, linkage, cache)
    sizes = [len(s.dialect.ops) + len(s.dialect.definitions) for s in drafter.scopes]
    jobs = min(jobs, 1 + (sum(sizes) - max(sizes, default=0)) // _CLASSES_PER_JOB)
    with Workers(drafter) as workers:
        report = functools.partial(progress, "generating")
        drafts = workers.map(range(len(sizes)), sizes, jobs, report)
    return [*drafts, draft_index(model, linkage)]


class _Drafter:
    def __init__(
        self, model: Model, package: str, linkage: Linkage, cache: Cache | None
    ) -> None:
        self._arguments = model, package, linkage, cache
        self._linkage = linkage
        self.scopes = module_scopes(model, package, linkage, cache)

    def __reduce__(self) -> tuple[object, ...]:
        # Scopes cannot be pickled, so a spawned process makes its own.
        return _Drafter, self._arguments

    def __call__(self, index: int) -> Draft:
        scope = self.scopes[index]
        draft = draft_module(scope, self._linkage)
        scope.translator.save()
        return draft
