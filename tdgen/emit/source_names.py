"""How a header names a source: the same from any folder and on any machine."""

from __future__ import annotations

import os
from collections.abc import Iterable, Sequence
from pathlib import PurePath

from tdgen.inputs import LIBRARY


def source_names(files: Iterable[str], include_dirs: Sequence[str]) -> list[str]:
    """Each by its include path, or else from the folder that holds all the others.

    The inputs play no part, so that a folder gives the bytes that its files give.
    """
    names, others = [], []
    library, tops = _spellings(LIBRARY), list(map(_spellings, include_dirs))
    for file in files:
        own = _spellings(file)
        included = (name for top in tops for name in _below(own, top))
        if found := _below(own, library) or list(included):
            names.append(min(found, key=lambda name: (len(name.parts), name.parts)))
        else:
            others.append(PurePath(os.path.abspath(file)))
    for drive in {file.anchor for file in others}:
        near = [file for file in others if file.anchor == drive]
        common = os.path.commonpath([file.parent for file in near])
        names += (file.relative_to(common) for file in near)
    return sorted({os.fsencode(n.as_posix()).decode(errors="replace") for n in names})


def _spellings(path: str | PurePath) -> list[PurePath]:
    return [PurePath(os.path.abspath(path)), PurePath(os.path.realpath(path))]


def _below(file: list[PurePath], folder: list[PurePath]) -> list[PurePath]:
    """The path from the folder down to the file, if there is one."""
    for inner, outer in zip(file, folder, strict=True):
        # Comparing the texts rules out most folders ten times as fast.
        is_near = os.path.normcase(inner).startswith(os.path.normcase(outer))
        if is_near and inner.is_relative_to(outer):
            return [inner.relative_to(outer)]
    return []
