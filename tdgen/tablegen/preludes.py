"""Evaluates the includes at the top of a root once for all roots that share them."""

from __future__ import annotations

import itertools
from collections.abc import Hashable

from tdgen.tablegen.loader import ParsedFile
from tdgen.tablegen.statements import Interpreter

_REMEMBERED = 32
_preludes: dict[Hashable, Interpreter] = {}


def run_root(interpreter: Interpreter, root: ParsedFile) -> None:
    """Raises `SharedClassChanges` if the root must be run on its own."""
    includes = [*itertools.takewhile(lambda n: n[0] == "include", root.statements)]
    key = tuple(_identity(root.included[node[1]]) for node in includes)
    if (prelude := _preludes.get(key)) is None:
        interpreter.run_file(root._replace(statements=includes))
        prelude = Interpreter(interpreter.keeper.positions)
        prelude.env.take_over(interpreter.env)
        if len(_preludes) >= _REMEMBERED:
            _preludes.clear()
        _preludes[key] = prelude
    interpreter.env.take_over(prelude.env)
    interpreter.run_file(root._replace(statements=root.statements[len(includes) :]))


def _identity(file: ParsedFile) -> Hashable:
    return file.digest, file.base, *map(_identity, file.included.values())
