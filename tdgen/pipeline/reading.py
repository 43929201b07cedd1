"""The first stage of a run, which needs nothing of the emitter."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from tdgen.cache import Cache
from tdgen.cache.observations import Observations
from tdgen.inputs import find_roots
from tdgen.ods.model import Unit
from tdgen.pipeline.options import Options
from tdgen.pipeline.units import read_units
from tdgen.pipeline.workers import Progress


class Sources(NamedTuple):
    units: list[Unit]
    files: set[str]
    notes: str  # what `dump` statements said


def read_sources(
    options: Options,
    cache: Cache,
    seen: Observations,
    progress: Progress,
    meanwhile: Callable[[], object],
) -> Sources:
    for path in options.paths:
        seen.look("input folder", path)
    for path in options.include_dirs:
        seen.look("location", path)
    inputs = find_roots(
        options.paths, options.include_dirs, options.defines, seen.is_file
    )
    units, notes = read_units(
        inputs, options.defines, cache, options.jobs, progress, meanwhile
    )
    files = {str(f.path) for reading in inputs.readings.values() for f in reading.files}
    return Sources(units, files, notes)
