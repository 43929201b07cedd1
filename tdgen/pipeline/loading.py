"""From input paths to the model."""

from __future__ import annotations

import sys
from collections.abc import Iterable, Sequence

from tdgen.cache import Cache
from tdgen.inputs import PathLike, find_roots
from tdgen.ods.merging import merge
from tdgen.ods.model import Model, Unit
from tdgen.pipeline.units import read_units
from tdgen.tablegen.limits import room_to_work


def load_model(
    paths: Iterable[PathLike],
    include_dirs: Iterable[PathLike] = (),
    defines: Sequence[str] = (),
    cache: Cache | None = None,
) -> Model:
    units, notes = read_units(find_roots(paths, include_dirs, defines), defines, cache)
    model = model_of(units)
    sys.stderr.write(notes)
    return model


def model_of(units: Sequence[Unit]) -> Model:
    with room_to_work():
        return merge(units)
