"""From a file to its records."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterable
from pathlib import Path

from tdgen.cache import Cache
from tdgen.tablegen.limits import room_to_work
from tdgen.tablegen.loader import load
from tdgen.tablegen.preludes import run_root
from tdgen.tablegen.preprocessor import Inclusion, Preprocessor, Resolver, search_path
from tdgen.tablegen.records import Records
from tdgen.tablegen.sources import Fault, printable
from tdgen.tablegen.statements import Interpreter, SharedClassChanges


def read_records(
    path: str | os.PathLike[str],
    include_dirs: Iterable[str | os.PathLike[str]] = (),
    defines: Iterable[str] = (),
    *,
    resolver: Resolver | None = None,
    cache: Cache | None = None,
) -> Records:
    """Evaluate a TableGen file with all that it includes.

    `include_dirs` and `defines` are llvm-tblgen's `-I` and `-D`. A `resolver` finds
    includes in place of `include_dirs`, and a `cache` keeps work between runs.
    Bad input raises `InputError`. `dump` statements write to standard error.
    """
    preprocessor = Preprocessor(defines, resolver or search_path(include_dirs))
    with room_to_work():
        return evaluate(preprocessor, preprocessor.run(Path(path)), cache)


def evaluate(
    preprocessor: Preprocessor, root: Inclusion, cache: Cache | None
) -> Records:
    """The records of a file that the preprocessor has read. It needs `room_to_work`."""
    positions = preprocessor.positions
    interpreter, fatal = Interpreter(positions), []
    try:
        parsed = load(root, positions, cache)
        try:
            run_root(interpreter, parsed, cache)
        except SharedClassChanges:
            interpreter = Interpreter(positions)
            interpreter.run_file(parsed)
    except Fault as fault:
        fatal.append(fault)
    keeper = interpreter.keeper
    for message, where in keeper.dumps:
        print(f"{positions.place(where)}: note: {printable(message)}", file=sys.stderr)
    if faults := keeper.failed_assertions + fatal:
        raise positions.error(*faults)
    files = tuple(preprocessor.files.values())
    return Records(keeper, files, tuple(preprocessor.includes))
