"""From a lowered package to the bytes of every file, or to the report."""

from __future__ import annotations

from typing import NamedTuple

from tdgen.emit.disk.changes import TYPED_MARK
from tdgen.emit.drafts import draft_index
from tdgen.emit.rendering import shared_renderer
from tdgen.emit.source_names import source_names
from tdgen.emit.standalone import refuse_need_of_tdgen, runtime_files
from tdgen.emit.support import support_files
from tdgen.pipeline.formatting import format_drafts
from tdgen.pipeline.lowering import Package
from tdgen.pipeline.run import Run
from tdgen.pipeline.selection import dialects_of_inputs
from tdgen.pysource.header import with_header


class Files(NamedTuple):
    """By their paths in their folders, in the order in which to write them."""

    package: dict[str, bytes]
    pages: dict[str, bytes]


def print_package(run: Run, package: Package) -> Files:
    drafts = [draft for _, draft in (*package.modules, *package.transforms)]
    index = draft_index(package.index, shared_renderer())
    texts = format_drafts([*drafts, index], run)
    files = runtime_files() if run.standalone else {}
    files |= support_files(texts.values(), run.standalone)
    pages = {}
    for draft in drafts:
        text = texts[draft.path]
        if run.standalone:
            refuse_need_of_tdgen(text, draft.sources)
        sources = source_names(draft.sources, run.include_dirs)
        files[draft.path] = with_header(draft.path, text, sources)
        if run.docs:
            path = f"{draft.name}.md"
            pages[path] = with_header(path, draft.page, sources)
    files[TYPED_MARK] = with_header(TYPED_MARK, "")
    # The index comes last, so that it never names a module that isn't there yet.
    homes = [dialect.place.file for dialect, _ in package.modules]
    homes += (home.path for home, _ in package.transforms)
    files[index.path] = with_header(
        index.path, texts[index.path], source_names(homes, run.include_dirs)
    )
    return Files(files, pages)


def print_report(run: Run, package: Package) -> str:
    from tdgen.emit.report import report

    held = [dialect for dialect, _ in package.modules]
    shown = run.only_dialects or dialects_of_inputs(package.sources, held)
    text = report(
        [(d, module) for d, module in package.modules if d.name in shown],
        package.transforms,
    )
    included = [d.name for d, m in package.modules if m.gaps and d.name not in shown]
    if included and not run.only_dialects:
        names = ",".join(included)
        text = f"For what only comes from includes, add --dialect={names}\n\n{text}"
    return text
