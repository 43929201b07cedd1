"""Which op a name in the text stands for, and what to say if none."""

from __future__ import annotations

from collections.abc import Iterable
from importlib import import_module

from ...declarations import Dialect, DialectSet
from ...errors import Note, Undecided
from ...graph import Operation

_GENERIC_FORM = "write the op in generic form (mlir-opt --mlir-print-op-generic)"


def find_op(
    dialects: DialectSet, name: str
) -> tuple[type[Dialect] | None, type[Operation] | None]:
    dialect = dialects.get(name.partition(".")[0])
    return dialect, None if dialect is None else dialect.operations.get(name)


def qualified(written: str, default_dialect: str) -> str:
    return written if written.partition(".")[2] else f"{default_dialect}.{written}"


def unknown_custom_op(
    dialects: DialectSet, written: str, name: str
) -> tuple[str, list[Note]]:
    """The message and notes for a name in custom form that no dialect declares."""
    tried = "" if name == written else f" (tried '{name}' as well)"
    prefix = name.partition(".")[0]
    dialect = dialects.get(prefix)
    if dialect is None:
        message = f"Dialect `{prefix}' not found for custom op '{written}' {tried}"
        available = f"Available dialects: {', '.join(dialects.names)}"
        return message, [(available, None), *did_you_mean(prefix, dialects.names)]
    builtin = f"builtin.{written}"
    if find_op(dialects, builtin)[1]:
        notes = did_you_mean(builtin, [builtin])
    else:
        notes = did_you_mean(name, dialect.operations)
    hint = f"if the op is defined only in C++, {_GENERIC_FORM}"
    return f"custom op '{written}' is unknown{tried}", notes or [(hint, None)]


def syntax_only_in_cpp(name: str, reason: Undecided) -> tuple[str, list[Note]]:
    message = f"cannot read '{name}': only C++ knows {reason.what}; {_GENERIC_FORM}"
    hook = f"a hook can supply it: {reason.hook}"
    return message, [(hook, None)] if reason.hook else []


def did_you_mean(name: str, candidates: Iterable[str]) -> list[Note]:
    """A note with the closest candidate; a dialect prefix does not make one close."""
    by_tail = {each.split(".", 1)[-1]: each for each in sorted(candidates)}
    # Loaded on demand: it would add a tenth to the runtime's import time.
    difflib = import_module("difflib")
    close = difflib.get_close_matches(name.split(".", 1)[-1][:200], by_tail, n=1)
    return [(f"did you mean '{by_tail[tail]}'?", None) for tail in close]
