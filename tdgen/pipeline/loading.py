"""The first two phases, which need nothing of the emitter: paths to units to model."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import NamedTuple

from tdgen.inputs import Inputs, find_roots
from tdgen.ods.model import Model, Unit
from tdgen.pipeline.named import files_by_name, without_rivals
from tdgen.pipeline.run import Run
from tdgen.pipeline.units import read_units
from tdgen.tablegen.limits import room_to_work


class Sources(NamedTuple):
    units: list[Unit]
    inputs: list[str]  # the files that were given, or that came by name
    files: set[str]  # those and their includes
    notes: str  # what `dump` statements said


def load_sources(
    run: Run, meanwhile: Callable[[Inputs], Iterable[object]] = lambda _: ()
) -> Sources:
    """Steps of `meanwhile` are taken while this process waits for others that read."""
    for path in run.paths:
        run.seen.look("input folder", path)
    for path in run.include_dirs:
        run.seen.look("location", path)
    named = files_by_name(run) if run.with_dialects else []
    paths = [*run.paths, *named]
    inputs = find_roots(paths, run.include_dirs, run.defines, run.seen.is_file)
    units, notes = read_units(inputs, run, meanwhile(inputs))
    if named:
        units = without_rivals(units, named, run.with_dialects)
    return Sources(units, list(map(str, inputs.files)), inputs.all_files, notes)


def build_model(sources: Sources) -> Model:
    from tdgen.ods.merging import merge  # It needs the runtime, which reading does not.

    with room_to_work():
        return merge(sources.units)
