"""From root files to their units, through the cache and in several processes."""

from __future__ import annotations

import contextlib
import functools
import io
import sys
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from tdgen.cache import Cache, digest
from tdgen.inputs import Inputs, Reading
from tdgen.ods.model import Unit
from tdgen.ods.storage import dump, load_unit
from tdgen.pipeline.run import Run
from tdgen.tablegen.limits import room_to_work

_CACHE_KIND = "unit"
# With less text than this for each, more processes would mostly repeat the includes.
_CHARACTERS_PER_JOB = 150_000


def read_units(
    inputs: Inputs, run: Run, meanwhile: Iterable[object]
) -> tuple[list[Unit], str]:
    """The units, and what the `dump` statements of their files had to say."""
    readings, cache, jobs = inputs.readings, run.cache, run.jobs
    keys = {root: _key(reading, run.defines) for root, reading in readings.items()}
    found = {
        root: entry for root in keys if (entry := cache.get(_CACHE_KIND, keys[root]))
    }
    missing = [root for root in inputs.roots if root not in found]
    sizes = [
        sum(len(file.text) for file in readings[root].preprocessor.files.values())
        for root in missing
    ]
    evaluated = run.workers.map(
        functools.partial(_evaluate, readings, keys, cache),
        missing,
        sizes,
        min(jobs, max(1, sum(sizes) // _CHARACTERS_PER_JOB)),
        functools.partial(run.progress, "reading"),
        meanwhile if jobs > 1 else None,
    )
    found.update(zip(missing, evaluated, strict=True))
    parts = [found[root].rpartition(b"\n") for root in inputs.roots]
    with room_to_work():
        units = [load_unit(unit) for _, _, unit in parts]
    return units, b"".join(notes for notes, _, _ in parts).decode(errors="replace")


def _evaluate(
    readings: Mapping[Path, Reading], keys: Mapping[Path, str], cache: Cache, root: Path
) -> bytes:
    """The cache's entry for a root: its notes, and on a last line its unit."""
    # Only a process that reads pays for these.
    from tdgen.ods.reader import read_unit
    from tdgen.tablegen.reader import evaluate

    notes = io.StringIO()
    try:
        with contextlib.redirect_stderr(notes), room_to_work():
            unit = dump(read_unit(evaluate(*readings[root], cache)))
    except Exception:
        sys.stderr.write(notes.getvalue())
        raise
    entry = notes.getvalue().encode(errors="replace") + b"\n" + unit
    cache.put(_CACHE_KIND, keys[root], entry)
    return entry


def _key(reading: Reading, defines: Sequence[str]) -> str:
    includes, files = reading.preprocessor.includes, reading.preprocessor.files.values()
    return digest(
        digest(*sorted(defines)),
        digest(*(str(part) for include in includes for part in include)),
        *(part for file in files for part in (str(file.path), file.digest)),
    )
