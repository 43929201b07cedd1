"""The `tdgen` command. When nothing has changed, it imports next to nothing."""

from __future__ import annotations

import gc
import io
import os
import sys

from tdgen.cache import digest, manifest

_INTERRUPTED = 130
# Nearly all objects live to the end of their stage, so looking for garbage rarely pays.
_ALLOCATIONS_BETWEEN_COLLECTIONS = 500_000


def main() -> int:
    """The process's entry point."""
    gc.set_threshold(_ALLOCATIONS_BETWEEN_COLLECTIONS)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        status = _run(sys.argv[1:])
        sys.stdout.flush()
    except KeyboardInterrupt:
        print("tdgen: interrupted", file=sys.stderr)
        status = _INTERRUPTED
    except OSError as problem:
        # If it was the output that failed, keep the last flush from failing again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not isinstance(problem, BrokenPipeError):
            what = f"cannot read '{problem.filename}': " if problem.filename else ""
            print(f"error: {what}{problem.strerror}", file=sys.stderr)
        status = 1
    gc.freeze()
    return status


def _run(words: list[str]) -> int:
    key = digest(os.getcwd(), *words)
    if isinstance(said := manifest.recall(key), tuple):
        notes, summary = said
        sys.stderr.write(notes)
        print(summary)
        return 0
    # Importing the generator takes several times as long as all of the above.
    from tdgen.commands.generator.command import run

    return run(words, key)
