"""Evaluates the includes at the top of a root once for the roots and runs that share them."""

from __future__ import annotations

import itertools

from tdgen.cache import Cache, digest
from tdgen.tablegen.loader import ParsedFile
from tdgen.tablegen.snapshots import dump_snapshot, load_snapshot
from tdgen.tablegen.statements import Interpreter

_CACHE_KIND = "prelude"
_REMEMBERED = 32
_preludes: dict[str, Interpreter] = {}


def run_root(interpreter: Interpreter, root: ParsedFile, cache: Cache | None) -> None:
    """Raises `SharedClassChanges` if the root must be run on its own."""
    includes = [*itertools.takewhile(lambda n: n[0] == "include", root.statements)]
    key = digest(*(_identity(root.included[node[1]]) for node in includes))
    if (prelude := _preludes.get(key)) is None:
        _run_prelude(interpreter, root._replace(statements=includes), key, cache)
        prelude = Interpreter(interpreter.keeper.positions)
        prelude.env.take_over(interpreter.env)
        if len(_preludes) >= _REMEMBERED:
            _preludes.clear()
        _preludes[key] = prelude
    interpreter.env.take_over(prelude.env)
    interpreter.run_file(root._replace(statements=root.statements[len(includes) :]))


def _run_prelude(
    interpreter: Interpreter, includes: ParsedFile, key: str, cache: Cache | None
) -> None:
    if stored := cache.get(_CACHE_KIND, key) if cache else None:
        load_snapshot(stored, interpreter.env)
        return
    interpreter.run_file(includes)
    if cache:
        # Most are never needed again, so the first run leaves only an empty entry.
        snapshot = None if stored is None else dump_snapshot(interpreter.env)
        cache.put(_CACHE_KIND, key, snapshot or b"")


def _identity(file: ParsedFile) -> str:
    return digest(file.digest, str(file.base), *map(_identity, file.included.values()))
