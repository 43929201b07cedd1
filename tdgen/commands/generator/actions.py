"""Writing, checking and reporting: the three ends of a run of the generator."""

from __future__ import annotations

import contextlib
import sys
from collections.abc import Sequence

from tdgen.cache import Cache, manifest
from tdgen.cache.observations import Observations
from tdgen.commands.generator import checking
from tdgen.commands.generator.progress import ProgressLine
from tdgen.diagnostics import InputError
from tdgen.emit.disk.changes import Change, find_changes
from tdgen.emit.disk.writing import write_output
from tdgen.emit.report import report
from tdgen.pipeline.build import Build, draft, finish
from tdgen.pipeline.formatting import Formatter
from tdgen.pipeline.options import Options
from tdgen.pipeline.reading import Sources


def print_report(
    sources: Sources, options: Options, cache: Cache, progress: ProgressLine
) -> None:
    with progress:
        build = draft(sources, options, cache, Observations(), progress)
    sys.stderr.write(build.notes)
    sys.stdout.write(report([(dialect, d.gaps) for dialect, d in build.modules]))


def write_or_check(
    sources: Sources,
    options: Options,
    words: list[str],
    cache: Cache,
    seen: Observations,
    formatter: Formatter,
    progress: ProgressLine,
) -> None:
    with progress:
        build = draft(sources, options, cache, seen, progress)
        output = finish(build, options, formatter)
    sys.stderr.write(build.notes)
    if options.mode == "check":
        if changes := find_changes(output, Observations()):
            sys.stdout.writelines(checking.diff(changes))
            raise checking.staleness(changes, words)
    else:
        changes = write_output(output)
    # This fails only if someone else is changing the output; then remember nothing.
    with contextlib.suppress(InputError, OSError):
        if not find_changes(output, seen):
            quiet = _summary(build, options, [])
            manifest.remember(cache, words, seen, build.notes, quiet)
    print(_summary(build, options, changes))


def _summary(build: Build, options: Options, changes: Sequence[Change]) -> str:
    ops = unchecked = 0
    for dialect, module in build.modules:
        names = {op.name for op in dialect.ops}
        checks = (gap for gap in module.gaps if gap.kind in ("predicate", "check"))
        ops += len(names)
        unchecked += len(names & {gap.subject for gap in checks})
    removed = sum(change.new is None for change in changes)
    done = f"{_count(len(changes) - removed, 'file')} written"
    done += f", {removed} removed" if removed else ""
    parts = [
        f"{_count(len(build.modules), 'dialect')}, {_count(ops, 'op')}",
        done if changes else "up to date",
    ]
    if unchecked:
        parts.append(f"{_count(unchecked, 'op')} with unchecked parts (see --report)")
    return f"{options.output}: {'; '.join(parts)}"


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
