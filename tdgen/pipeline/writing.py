"""The last phase: files go to disk, or are compared with those there."""

from __future__ import annotations

import contextlib
import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from tdgen.cache.observations import Observations, td_files_below
from tdgen.diagnostics import InputError, error
from tdgen.emit.disk.changes import Change, Output, find_changes
from tdgen.emit.disk.depfile import depfile_text
from tdgen.emit.disk.writing import write_output
from tdgen.ods.model import Pass, Rule, TransformSet
from tdgen.pipeline.lowering import Package
from tdgen.pipeline.printing import Files
from tdgen.pipeline.run import Run


@dataclass(frozen=True, repr=False)
class Outcome:
    """What `tdgen.generate` made."""

    files: Mapping[str, bytes]  # by their paths in the package
    changes: Sequence[Change]  # those made on disk, or with `check` those needed
    dialects: Sequence[str]
    ops: Sequence[str]
    unchecked_ops: Sequence[str]  # those with checks that exist only as C++
    rules: Mapping[str, bool]  # `module.name`, and whether it has the hooks it needs
    passes: Mapping[str, bool]  # likewise
    notes: str  # what `dump` statements said
    seen: Observations | None  # while these hold, another run has nothing to do


def write_package(run: Run, package: Package, files: Files) -> Outcome:
    changes: list[Change] = []
    seen: Observations | None = run.seen
    if run.output:
        output = _output(run, package, files)
        if run.check:
            changes = find_changes(output, Observations())
        else:
            changes = write_output(output)
        seen = run.seen if _is_on_disk(output, run.seen) else None
    elif run.docs or run.depfile or run.check:
        raise TypeError("'docs', 'depfile' and 'check' need 'output'")
    ops = [op.name for dialect, _ in package.modules for op in dialect.ops]
    gaps = (gap for _, module in package.modules for gap in module.gaps)
    unchecked = {gap.subject for gap in gaps if gap.kind in ("predicate", "check")}
    return Outcome(
        files.package,
        changes,
        [dialect.name for dialect, _ in package.modules],
        ops,
        [name for name in ops if name in unchecked],
        _completeness(package, lambda home: home.rules),
        _completeness(package, lambda home: home.passes),
        package.sources.notes,
        seen,
    )


def _completeness(
    package: Package, items: Callable[[TransformSet], Sequence[Rule | Pass]]
) -> dict[str, bool]:
    found = {}
    for home, module in package.transforms:
        lacking = {gap.python_name for gap in module.gaps}
        for item in items(home):
            found[f"{module.name}.{item.python_name}"] = item.python_name not in lacking
    return found


def _is_on_disk(output: Output, seen: Observations) -> bool:
    """Even right after writing it may not be, if someone else changes the folder."""
    with contextlib.suppress(InputError, OSError):
        return not find_changes(output, seen)
    return False


def _output(run: Run, package: Package, files: Files) -> Output:
    wanted = {
        os.path.join(folder, *name.split("/")): data
        for folder, named in ((run.docs, files.pages), (run.output, files.package))
        for name, data in named.items()
    }
    if run.depfile and not run.check:
        if os.path.realpath(run.depfile) in map(os.path.realpath, wanted):
            raise error(f"the depfile '{run.depfile}' is also a generated file")
        read = [*package.sources.files, *package.hook_files, run.settings_file]
        target = os.path.join(run.output, "__init__.py")
        rule = depfile_text(target, [*filter(None, read), *_input_folders(run)])
        wanted = {run.depfile: rule} | wanted
    return Output(wanted, run.output, run.docs, run.depfile)


def _input_folders(run: Run) -> Iterator[str]:
    """Their times tell of a new `.td` or hook file, unless we write there too."""
    written = run.output, run.docs or run.output, os.path.dirname(run.depfile)
    ours = set(map(os.path.realpath, written))
    for top in filter(os.path.isdir, run.paths):
        for folder in {top, *map(os.path.dirname, td_files_below(top))}:
            if os.path.realpath(folder) not in ours:
                yield folder
