"""What `--check` says about an output that is out of date."""

from __future__ import annotations

import difflib
import shlex
from collections.abc import Iterator, Sequence

from tdgen.diagnostics import Diagnostic, InputError, Note
from tdgen.emit.disk.changes import Change
from tdgen.pysource.header import with_plain_newlines


def diff(changes: Sequence[Change]) -> Iterator[str]:
    """The lines of a unified diff. Missing and orphaned files are only named."""
    for change in changes:
        if change.old is not None and change.new is not None:
            old, new = _lines(change.old), _lines(change.new)
            labels = change.path, change.path, "on disk", "generated"
            for line in difflib.unified_diff(old, new, *labels):
                unfinished = "\n\\ No newline at end of file\n"
                yield line if line.endswith("\n") else line + unfinished


def staleness(changes: Sequence[Change], words: Sequence[str]) -> InputError:
    command = shlex.join(["tdgen", *(word for word in words if word != "--check")])
    notes = (*map(_describe, changes), Note(f"to mend it, run: {command}"))
    refusals = (change.refusal for change in changes if change.refusal)
    return InputError(*refusals, Diagnostic("the output is out of date", None, notes))


def _describe(change: Change) -> Note:
    if change.old is None:
        return Note(f"'{change.path}' is missing")
    if change.new is None:
        return Note(f"'{change.path}' is orphaned: no input gives it any more")
    return Note(f"'{change.path}' differs")


def _lines(data: bytes) -> list[str]:
    lines = with_plain_newlines(data).splitlines(keepends=True)
    return [line.decode(errors="replace") for line in lines]
