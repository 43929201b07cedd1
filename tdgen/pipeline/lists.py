"""Arguments that take several paths or names, or just one."""

from __future__ import annotations

import os
from collections.abc import Iterable


def as_texts(given: Iterable[str | os.PathLike[str]]) -> tuple[str, ...]:
    """A lone string is one item, and not a row of letters."""
    listed = [given] if isinstance(given, str | os.PathLike) else given
    return tuple(os.fspath(item) for item in listed)


def as_names(given: Iterable[str]) -> list[str]:
    """Each item may hold several, as in `arith,scf`."""
    names = {name.strip() for text in as_texts(given) for name in text.split(",")}
    return sorted(names - {""})
