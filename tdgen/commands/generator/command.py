"""Reads the options, starts what they ask for, and says how it went."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING

from tdgen.cache import Cache, manifest
from tdgen.cache.observations import Observations
from tdgen.commands.generator.arguments import Request, read_request
from tdgen.commands.generator.progress import ProgressLine
from tdgen.diagnostics import InputError
from tdgen.inputs import IncludeResolver
from tdgen.pipeline.phases import generate, report

if TYPE_CHECKING:
    from tdgen.emit.disk.changes import Change
    from tdgen.pipeline.writing import Outcome


def run(words: list[str], key: str) -> int:
    """The exit status. A run that leaves nothing to do is remembered under `key`."""
    seen = Observations()
    try:
        request = read_request(words, seen)
        if request.mode == "dump-json":
            _print_records(request)
        elif request.mode == "report":
            _print_report(request)
        else:
            outcome = _generate(request, words)
            if outcome.seen:
                seen.seen |= outcome.seen.seen
                said = outcome.notes, _summary(request, outcome, [])
                manifest.remember(key, seen, said)
            print(_summary(request, outcome, outcome.changes))
    except InputError as fault:
        sys.stdout.flush()
        print(fault, file=sys.stderr)
        return 1
    return 0


def _print_records(request: Request) -> None:
    from tdgen.tablegen.json_dump import json_pieces
    from tdgen.tablegen.reader import read_records

    resolver = IncludeResolver(request.options["include_dirs"])
    defines = request.options["defines"]
    records = read_records(
        request.paths[0], defines=defines, resolver=resolver, cache=Cache()
    )
    sys.stdout.buffer.writelines(piece.encode() for piece in json_pieces(records))


def _print_report(request: Request) -> None:
    with ProgressLine() as progress:
        text, notes = report(*request.paths, **request.options, progress=progress)
    sys.stderr.write(notes)
    sys.stdout.write(text)


def _generate(request: Request, words: list[str]) -> Outcome:
    with ProgressLine() as progress:
        outcome = generate(*request.paths, **request.options, progress=progress)
    sys.stderr.write(outcome.notes)
    if request.mode == "check" and outcome.changes:
        # Imported up front, it would hold up the start of the reading.
        from tdgen.commands.generator import checking

        sys.stdout.writelines(checking.diff(outcome.changes))
        raise checking.staleness(outcome.changes, words)
    return outcome


def _summary(request: Request, outcome: Outcome, changes: Sequence[Change]) -> str:
    removed = sum(change.new is None for change in changes)
    done = f"{_count(len(changes) - removed, 'file')} written"
    done += f", {removed} removed" if removed else ""
    made = [_count(len(outcome.dialects), "dialect"), _count(len(outcome.ops), "op")]
    lacking = []
    if unchecked := len(outcome.unchecked_ops):
        lacking.append(f"{_count(unchecked, 'op')} with unchecked parts")
    for noun, found in ("rule", outcome.rules), ("pass", outcome.passes):
        made += [_count(len(found), noun)] if found else []
        if count := len(found) - sum(found.values()):
            lacking.append(f"{_count(count, noun)} in need of hooks")
    parts = [", ".join(made), done if changes else "up to date"]
    parts += [f"{', '.join(lacking)} (see --report)"] if lacking else []
    return f"{request.options['output']}: {'; '.join(parts)}"


def _count(number: int, noun: str) -> str:
    plural = f"{noun}es" if noun.endswith("s") else f"{noun}s"
    return f"{number:,} {noun if number == 1 else plural}"
