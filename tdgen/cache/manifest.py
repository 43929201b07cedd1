"""Remembers a finished run, so that repeating it only has to compare files."""

from __future__ import annotations

import os

from tdgen.cache.observations import Observations
from tdgen.cache.store import Cache, black_fingerprint, digest

_CACHE_KIND = "manifest"


def remember(
    cache: Cache, words: list[str], seen: Observations, notes: str, summary: str
) -> None:
    """Note that the command has nothing to do for as long as `seen` holds."""
    if seen.still_hold():
        rows = [part for key, found in seen.seen.items() for part in (*key, found)]
        parts = [notes, summary, *rows]
        if not any("\0" in part for part in parts):
            data = "\0".join(parts).encode(errors="surrogatepass")
            cache.put(_CACHE_KIND, _key(words), data)


def recall(cache: Cache, words: list[str]) -> tuple[str, str] | None:
    """The command's notes and summary, if it has nothing to do."""
    data = cache.get(_CACHE_KIND, _key(words))
    if data is None:
        return None
    notes, summary, *rows = data.decode(errors="surrogatepass").split("\0")
    seen = Observations()
    for start in range(0, len(rows), 3):
        kind, path, found = rows[start : start + 3]
        if seen.look(kind, path) != found:
            return None
    return notes, summary


def _key(words: list[str]) -> str:
    return digest(black_fingerprint(), os.getcwd(), *words)
