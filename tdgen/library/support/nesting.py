"""The ops around an op."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import cache
from typing import Any, TypeVar

from tdgen import ir

_Test = Callable[[ir.Operation], bool]
_Op = TypeVar("_Op", bound=ir.Operation)


def ancestors(op: ir.Operation, test: _Test) -> Iterator[Any]:
    """Those that pass `test`, from the innermost."""
    while (found := nearest(op, test)) is not None:
        yield (op := found)


def nearest(op: ir.Operation, test: _Test) -> ir.Operation | None:
    """The first op around this one that passes `test`.

    Given the same function each time, a run of the verifier climbs each nest only once.
    """
    passed, found = [], op.parent
    while found is not None and not test(found):
        answers = ir.surveyed(_no_answers, found)
        if test in answers:
            found = answers[test]
            break
        passed.append(answers)
        found = found.parent
    for answers in passed:
        answers[test] = found
    return found


def nearest_with(op: ir.Operation, trait: str) -> ir.Operation | None:
    return nearest(op, _having(trait))


def nearest_of(op: ir.Operation, cls: type[_Op]) -> _Op | None:
    found = nearest(op, _being(cls))
    return found if isinstance(found, cls) else None


def outermost(op: ir.Operation) -> ir.Operation:
    return nearest(op, _is_root) or op


def _is_root(op: ir.Operation) -> bool:
    return op.parent is None


def _no_answers(op: ir.Operation) -> dict[_Test, ir.Operation | None]:
    return {}


@cache
def _having(trait: str) -> _Test:
    return lambda op: op.has_trait(trait)


@cache
def _being(cls: type) -> _Test:
    return lambda op: isinstance(op, cls)
