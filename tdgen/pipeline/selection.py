"""The dialects that the options name, and those that a report is about."""

from __future__ import annotations

import functools
import os
from dataclasses import replace

from tdgen.diagnostics import Note, did_you_mean, error
from tdgen.hooks import classes_of
from tdgen.ods.model import Dialect, Model
from tdgen.pipeline.loading import Sources
from tdgen.pipeline.run import Run


def check_names(run: Run, model: Model) -> None:
    """The options must name dialects of the model, and leave something to generate."""
    known = [dialect.name for dialect in model.dialects]
    for flag, names in ("--extern", run.externs), ("--dialect", run.only_dialects):
        for name in sorted(set(names) - set(known)):
            listed = Note(f"their dialects are: {', '.join(known) or 'none'}")
            raise error(
                f"{flag} names the dialect '{name}', which the inputs do not use",
                None,
                *did_you_mean(name, known) or (listed,),
            )
    for name in run.externs.keys() & run.only_dialects:
        raise error(f"--dialect and --extern both name the dialect '{name}'")
    if not set(known) - run.externs.keys() and not model.transforms:
        besides = " besides those named by --extern" if known else ""
        raise error(
            f"the inputs define no dialect{besides}, so there is nothing to generate",
            None,
            Note(f"the inputs are: {', '.join(sorted(run.paths) + run.with_dialects)}"),
        )


def without_extern_transforms(run: Run, model: Model) -> Model:
    """Rules and passes in a file of an extern dialect are in that dialect's package."""
    externs = (dialect for dialect in model.dialects if dialect.name in run.externs)
    files = {item.place.file for d in externs for item in classes_of(d)}
    theirs = set(map(os.path.realpath, files))
    own = (s for s in model.transforms if os.path.realpath(s.path) not in theirs)
    return replace(model, transforms=tuple(own))


def dialects_of_inputs(sources: Sources, dialects: list[Dialect]) -> set[str]:
    """Those that the inputs define. An input that defines none stands for its includes."""
    real_path = functools.cache(os.path.realpath)
    defined: dict[str, set[str]] = {}
    for dialect in dialects:
        places = [dialect.place, *(op.place for op in dialect.ops)]
        for place in places + [item.place for item in dialect.definitions]:
            defined.setdefault(real_path(place.file), set()).add(dialect.name)
    includes: dict[str, set[str]] = {}
    for by, file in (include for unit in sources.units for include in unit.includes):
        includes.setdefault(real_path(by), set()).add(real_path(file))
    files = list(map(real_path, sources.inputs))
    for file in files:  # It grows on the way.
        if file not in defined:
            files += includes.pop(file, ())
    return {name for file in files for name in defined.get(file, ())}
