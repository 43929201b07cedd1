"""Formats drafts piece by piece, so that an edit costs only its own statements."""

from __future__ import annotations

import functools
import marshal
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, TypeVar

from tdgen.cache.store import Cache, black_fingerprint, digest
from tdgen.emit.drafts import Draft
from tdgen.emit.layout import answer_all, carry_out, plan
from tdgen.pipeline.run import Run

_CACHE_KIND = "formatted"
_BATCH_CHARACTERS = 1_500
# One more process pays for its start, and for importing black, after this many batches.
_BATCHES_PER_JOB = 4
# An entry keeps some pieces that are no longer used, for other branches and projects.
_SPARE_CHARACTERS = 250_000

_Result = TypeVar("_Result")


def format_drafts(drafts: Sequence[Draft], run: Run) -> dict[str, str]:
    """The text of each draft, by its path."""
    pieces = {d.path: [piece for group in d.groups for piece in group] for d in drafts}
    plans = _cached(run.cache, "plans", pieces, functools.partial(map, plan))
    questions = {
        path: [question for piece in own for question in plans[piece][1::2]]
        for path, own in pieces.items()
    }
    ask = functools.partial(_ask_black, run)
    answers = _cached(run.cache, "answers", questions, ask)

    def text_of(piece: str) -> str:
        return carry_out(plans[piece], answers.__getitem__)

    return {
        draft.path: "\n\n".join("".join(map(text_of, group)) for group in draft.groups)
        for draft in drafts
    }


def _cached(
    cache: Cache,
    step: str,
    texts: Mapping[str, list[str]],
    work: Callable[[list[str]], Iterable[_Result]],
) -> dict[str, _Result]:
    """The result for each text. Those of one file are one entry of the cache."""
    keys = {path: digest(black_fingerprint(), step, path) for path in texts}
    stored: dict[str, dict[str, Any]] = {
        path: marshal.loads(data) if (data := cache.get(_CACHE_KIND, key)) else {}
        for path, key in keys.items()
    }
    known = {text: result for e in stored.values() for text, result in e.items()}
    missing = [
        *{text: 0 for own in texts.values() for text in own if text not in known}
    ]
    known.update(zip(missing, work(missing), strict=True))
    for path, own in texts.items():
        used = {text: known[text] for text in own}
        if used.keys() - stored[path].keys():
            room = _SPARE_CHARACTERS
            for text, result in stored[path].items():
                if text not in used and (room := room - len(text)) >= 0:
                    used[text] = result
            cache.put(_CACHE_KIND, keys[path], marshal.dumps(used))
    return known


def _ask_black(run: Run, questions: list[str]) -> list[str]:
    batches = list(_batches(questions))
    sizes = [sum(map(len, batch)) for batch in batches]
    jobs = min(run.jobs, len(batches) // _BATCHES_PER_JOB)
    report = functools.partial(run.progress, "formatting")
    answered = run.workers.map(answer_all, batches, sizes, jobs, report)
    return [text for batch in answered for text in batch]


def _batches(pieces: Iterable[str]) -> Iterator[list[str]]:
    batch, size = [], 0
    for piece in pieces:
        batch.append(piece)
        if (size := size + len(piece)) >= _BATCH_CHARACTERS:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch
