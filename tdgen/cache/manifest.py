"""Remembers a finished run, so that repeating it only has to compare files."""

from __future__ import annotations

import marshal
import os

from tdgen.cache.observations import Observations
from tdgen.cache.store import (
    CODE_OF_KIND,
    PACKAGE,
    Cache,
    black_fingerprint,
    code_fingerprint,
    digest,
)

_CACHE_KIND = "manifest"
_LIBRARY = os.path.join(PACKAGE, "library", "")


def remember(key: str, seen: Observations, result: object) -> None:
    """Keep the result of a run, which is plain data, for as long as `seen` holds."""
    if seen.still_hold():
        # The key covers the bundled library already.
        rows = {k: v for k, v in seen.seen.items() if not _is_bundled(k[1])}
        data = marshal.dumps((rows, result))  # type: ignore[arg-type]
        Cache().put(_CACHE_KIND, _full(key), data)


def recall(key: str) -> object:
    """What was remembered, or None if the run must be made again."""
    if data := Cache().get(_CACHE_KIND, _full(key)):
        seen = Observations()
        seen.seen, result = marshal.loads(data)
        if seen.still_hold():
            return result
    # Taken any later, they could describe an update that this process has not loaded.
    for kind in (_CACHE_KIND, *CODE_OF_KIND):
        code_fingerprint(kind)
    return None


def _is_bundled(path: str) -> bool:
    return os.path.normpath(path).startswith(_LIBRARY)


def _full(key: str) -> str:
    return digest(black_fingerprint(), key)
