"""The `tdgen` command. When nothing has changed, it imports next to nothing."""

from __future__ import annotations

import gc
import os
import sys

from tdgen.cache import digest, manifest
from tdgen.commands.process import run_process

# Nearly all objects live to the end of their phase, so looking for garbage rarely pays.
_ALLOCATIONS_BETWEEN_COLLECTIONS = 500_000


def main() -> int:
    gc.set_threshold(_ALLOCATIONS_BETWEEN_COLLECTIONS)
    return run_process("tdgen", _run)


def _run(words: list[str]) -> int:
    key = digest(os.getcwd(), *words)
    said = manifest.recall(key)
    # What was just generated is up to date. Between words, `--check` might be a value.
    if said is None and "--check" in words[:1] + words[-1:]:
        others = words[1:] if words[0] == "--check" else words[:-1]
        said = manifest.recall(digest(os.getcwd(), *others))
    if isinstance(said, tuple):
        notes, summary = said
        sys.stderr.write(notes)
        print(summary)
        return 0
    # Importing the generator takes several times as long as all of the above.
    from tdgen.commands.generator.command import run

    return run(words, key)
