"""Formats drafts with black, piece by piece, so that an edit costs only its piece."""

from __future__ import annotations

import functools
import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING

from tdgen.cache.store import Cache, black_fingerprint, digest
from tdgen.emit.layout import HAND_WRITTEN, lay_out
from tdgen.pipeline.workers import Progress, Workers, no_progress

if TYPE_CHECKING:
    from tdgen.emit.drafts import Draft

_CACHE_KIND = "formatted"
_BATCH_CHARACTERS = 6_000
# One more process pays for its import of black after this many batches.
_BATCHES_PER_JOB = 3
# An entry keeps some pieces that are no longer used, for other branches and projects.
_SPARE_CHARACTERS = 500_000


class Formatter(Workers[Sequence[str], list[str]]):
    def __init__(
        self, cache: Cache, jobs: int = 1, progress: Progress = no_progress
    ) -> None:
        super().__init__(_lay_out_all)
        self._cache = cache
        self._jobs = jobs
        self._progress = progress

    def warm_up(self) -> None:
        """Let another process import black while this one drafts the modules."""
        if self._jobs > 1:
            self.start(1, [f"{HAND_WRITTEN}pass{HAND_WRITTEN}"])

    def format(self, drafts: Sequence[Draft]) -> dict[str, str]:
        """The text of each draft, by its path."""
        keys = {piece: digest(piece)[:32] for d in drafts for piece in _pieces(d)}
        stored = {draft.path: self._load(draft.path) for draft in drafts}
        known = {key: text for entry in stored.values() for key, text in entry.items()}
        missing = [piece for piece, key in keys.items() if key not in known]
        known.update(
            zip(map(keys.__getitem__, missing), self._run(missing), strict=True)
        )
        for draft in drafts:
            used = {keys[piece]: known[keys[piece]] for piece in _pieces(draft)}
            if used.keys() - stored[draft.path].keys():
                self._store(draft.path, used, stored[draft.path])
        return {
            draft.path: "\n\n".join(
                "".join(known[keys[piece]] for piece in group) for group in draft.groups
            )
            for draft in drafts
        }

    def _run(self, pieces: list[str]) -> list[str]:
        batches = list(_batches(pieces))
        sizes = [sum(map(len, batch)) for batch in batches]
        jobs = min(self._jobs, len(batches) // _BATCHES_PER_JOB)
        report = functools.partial(self._progress, "formatting")
        return [text for b in self.map(batches, sizes, jobs, report) for text in b]

    def _load(self, path: str) -> dict[str, str]:
        return dict(json.loads(self._cache.get(_CACHE_KIND, _key(path)) or "{}"))

    def _store(self, path: str, used: dict[str, str], older: Mapping[str, str]) -> None:
        room = _SPARE_CHARACTERS
        for key, text in older.items():
            if key not in used and (room := room - len(key) - len(text)) >= 0:
                used[key] = text
        self._cache.put(_CACHE_KIND, _key(path), json.dumps(used).encode())


def _key(path: str) -> str:
    return digest(black_fingerprint(), path)


def _pieces(draft: Draft) -> Iterator[str]:
    return (piece for group in draft.groups for piece in group)


def _batches(pieces: Iterable[str]) -> Iterator[list[str]]:
    batch, size = [], 0
    for piece in pieces:
        batch.append(piece)
        if (size := size + len(piece)) >= _BATCH_CHARACTERS:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def _lay_out_all(pieces: Sequence[str]) -> list[str]:
    return list(map(lay_out, pieces))
