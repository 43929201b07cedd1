"""From root files to their units, through the cache and in several processes."""

from __future__ import annotations

import contextlib
import functools
import io
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path

from tdgen.cache import Cache, digest
from tdgen.inputs import IncludeResolver, Inputs, Reading
from tdgen.ods.model import Unit
from tdgen.ods.reader import read_unit
from tdgen.ods.storage import dump_unit, load_unit
from tdgen.pipeline.run import Run
from tdgen.pipeline.workers import Workers
from tdgen.tablegen import read_records
from tdgen.tablegen.limits import room_to_work

_CACHE_KIND = "unit"
# With less text than this for each, more processes would mostly repeat the includes.
_CHARACTERS_PER_JOB = 150_000


def read_units(
    inputs: Inputs, run: Run, meanwhile: Iterable[object]
) -> tuple[list[Unit], str]:
    """The units, and what the `dump` statements of their files had to say."""
    defines, cache, jobs = run.defines, run.cache, run.jobs
    entries = {
        root: cache.get(_CACHE_KIND, _key(inputs.readings[root], defines))
        for root in inputs.roots
    }
    found = {root: entry for root, entry in entries.items() if entry}
    missing = [root for root in inputs.roots if root not in found]
    sizes = [
        sum(len(file.text) for file in inputs.readings[root].files) for root in missing
    ]
    resolver = IncludeResolver(inputs.resolver.include_dirs, inputs.files)
    with Workers(functools.partial(_evaluate, resolver, defines, cache)) as workers:
        report = functools.partial(run.progress, "reading")
        if missing and meanwhile and jobs > 1:
            workers.start(1)
        jobs = min(jobs, sum(sizes) // _CHARACTERS_PER_JOB)
        evaluated = workers.map(missing, sizes, jobs, report, meanwhile)
        found.update(zip(missing, evaluated, strict=True))
    parts = [found[root].rpartition(b"\n") for root in inputs.roots]
    with room_to_work():
        units = [load_unit(unit) for _, _, unit in parts]
    return units, b"".join(notes for notes, _, _ in parts).decode(errors="replace")


def _evaluate(
    resolver: IncludeResolver, defines: Sequence[str], cache: Cache, root: Path
) -> bytes:
    """The cache's entry for a root: its notes, and on a last line its unit."""
    notes = io.StringIO()
    try:
        with contextlib.redirect_stderr(notes), room_to_work():
            records = read_records(
                root, defines=defines, resolver=resolver, cache=cache
            )
            unit = dump_unit(read_unit(records))
    except Exception:
        sys.stderr.write(notes.getvalue())
        raise
    entry = notes.getvalue().encode(errors="replace") + b"\n" + unit
    # Keyed by what was read just now, in case a file has changed meanwhile.
    key = _key(Reading(records.files, records.includes), defines)
    cache.put(_CACHE_KIND, key, entry)
    return entry


def _key(reading: Reading, defines: Sequence[str]) -> str:
    return digest(
        digest(*sorted(defines)),
        digest(*(str(part) for include in reading.includes for part in include)),
        *(part for file in reading.files for part in (str(file.path), file.digest)),
    )
