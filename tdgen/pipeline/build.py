"""Runs the generator's stages, from the units to the bytes of every file."""

from __future__ import annotations

import os
from dataclasses import dataclass

from tdgen.cache import Cache
from tdgen.cache.observations import Observations
from tdgen.diagnostics import Note, did_you_mean, error
from tdgen.emit.disk.changes import TYPED_MARK, Output
from tdgen.emit.disk.depfile import depfile_text
from tdgen.emit.reference import reference_page
from tdgen.emit.source_names import source_names
from tdgen.emit.standalone import refuse_need_of_tdgen, runtime_files
from tdgen.hooks import hook_paths
from tdgen.lower.modules import Draft, Linkage
from tdgen.ods.model import Dialect, Model
from tdgen.pipeline.formatting import Formatter
from tdgen.pipeline.generation import draft_package
from tdgen.pipeline.loading import model_of
from tdgen.pipeline.options import Options
from tdgen.pipeline.reading import Sources
from tdgen.pipeline.workers import Progress
from tdgen.pysource.header import is_generated, with_header


@dataclass(frozen=True)
class Build:
    modules: list[tuple[Dialect, Draft]]
    index: Draft
    dependencies: list[str]
    notes: str  # what `dump` statements said


def draft(
    sources: Sources,
    options: Options,
    cache: Cache,
    seen: Observations,
    progress: Progress,
) -> Build:
    model = model_of(sources.units)
    dialects = _own_dialects(model, options)
    hooks = [
        str(path)
        for file in sorted(sources.files)
        for path in hook_paths(file)
        if seen.is_file(path) and not is_generated(path)
    ]
    package = os.path.basename(os.path.abspath(options.output or "generated"))
    linkage = Linkage(options.standalone, options.externs)
    *drafts, index = draft_package(
        model, package, linkage, cache, options.jobs, progress
    )
    modules = list(zip(dialects, drafts, strict=True))
    dependencies = [*sources.files, *hooks, *filter(None, [options.settings_file])]
    return Build(modules, index, dependencies, sources.notes)


def finish(build: Build, options: Options, formatter: Formatter) -> Output:
    texts = formatter.format([*(draft for _, draft in build.modules), build.index])
    package = runtime_files() if options.standalone else {}
    pages = {}
    for dialect, module in build.modules:
        text = texts[module.path]
        if options.standalone:
            refuse_need_of_tdgen(text, module.sources)
        sources = source_names(module.sources, options.include_dirs)
        package[module.path] = with_header(module.path, text, sources)
        if options.docs:
            path = os.path.join(options.docs, f"{dialect.python_module}.md")
            pages[path] = with_header(path, reference_page(dialect, text), sources)
    package[TYPED_MARK] = with_header(TYPED_MARK, "")
    # The index comes last, so that it never names a module that isn't there yet.
    index = build.index.path
    homes = (dialect.place.file for dialect, _ in build.modules)
    sources = source_names(homes, options.include_dirs)
    package[index] = with_header(index, texts[index], sources)
    files = pages | {
        os.path.join(options.output, *name.split("/")): data
        for name, data in package.items()
    }
    if options.depfile and options.mode == "write":
        if os.path.realpath(options.depfile) in map(os.path.realpath, files):
            raise error(f"the depfile '{options.depfile}' is also a generated file")
        rule = depfile_text(options, build.dependencies)
        files = {options.depfile: rule} | files
    return Output(files, options.output, options.docs, options.depfile)


def _own_dialects(model: Model, options: Options) -> list[Dialect]:
    known = [dialect.name for dialect in model.dialects]
    for name in sorted(options.externs.keys() - set(known)):
        listed = Note(f"their dialects are: {', '.join(known) or 'none'}")
        raise error(
            f"--extern names the dialect '{name}', which the inputs do not use",
            None,
            *did_you_mean(name, known) or (listed,),
        )
    own = [dialect for dialect in model.dialects if dialect.name not in options.externs]
    if not own:
        besides = " besides those named by --extern" if known else ""
        raise error(
            f"the inputs define no dialect{besides}, so there is nothing to generate",
            None,
            Note(f"the inputs are: {', '.join(sorted(options.paths))}"),
        )
    return own
