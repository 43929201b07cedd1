"""Ranges, places in them, and loops over them that are expressions."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from tdgen.cpp import integers, logic
from tdgen.cpp.context import Context
from tdgen.cpp.terms import (
    BOOL,
    INT64,
    OR,
    PARTIAL,
    UINT64,
    UNKNOWN,
    UNSURE,
    CppType,
    Items,
    Term,
    Untranslatable,
    call,
    combine,
    tuple_of,
)

ForEach = Callable[[Term, Context], Term]


class Iterator(NamedTuple):
    """The form of a place in a range: an end, or the outcome of a search."""

    range: Term
    place: str  # begin, end or found
    found: Term | None = None


def iterator(items: Term, place: str, found: Term | None = None) -> Term:
    return Term("", CppType("iterator"), form=Iterator(items, place, found))


def equal_iterators(left: Term, right: Term) -> Term:
    if not isinstance(left.form, Iterator) or not isinstance(right.form, Iterator):
        raise Untranslatable
    first, last = sorted((left.form, right.form), key=lambda it: it.place == "end")
    if (
        last.place != "end"
        or first.place == "end"
        or first.range.code != last.range.code
    ):
        raise Untranslatable
    return logic.negate(first.found) if first.found else is_empty(first.range)


def dereference(term: Term) -> Term:
    if not isinstance(term.form, Iterator) or term.form.place != "begin":
        raise Untranslatable
    return at(term.form.range, integers.integer(0))


def join_iterators(arguments: Sequence[Term]) -> list[Term]:
    """Put each range in place of its `begin()` and `end()`."""
    joined: list[Term] = []
    for term in arguments:
        begin = joined[-1].form if joined else None
        if (
            isinstance(begin, Iterator)
            and isinstance(term.form, Iterator)
            and (begin.place, term.form.place) == ("begin", "end")
            and begin.range.code == term.form.range.code
        ):
            joined[-1] = begin.range
        else:
            joined.append(term)
    return joined


def element(items: Term) -> CppType:
    return items.kind.element or UNKNOWN


def size(items: Term) -> Term:
    if isinstance(items.form, Items):
        return integers.integer(len(items.form.terms), UINT64)
    return integers.count(call("len", UINT64, items))


def is_empty(items: Term) -> Term:
    return integers.compare(size(items), "==", integers.integer(0))


def at(items: Term, index: Term) -> Term:
    index = integers.convert(index, INT64)
    return call("ir.cpp.at", element(items), items, index, effects=PARTIAL)


def quantify(word: str, items: Term, holds: ForEach, context: Context) -> Term:
    """Python's `all` or `any`, of a test of each item."""
    variable, inner = context.fresh_variable(element(items))
    test = holds(variable, inner)
    if test.code == str(word == "all") and not items.effects:
        return test
    if test.effects & UNSURE:
        code = f"ir.cpp.{word}_of({items.code}, lambda {variable.code}: {test.code})"
    else:
        code = f"{word}({test.code} for {variable.code} in {items.at(OR)})"
    return combine(code, BOOL, (items, test))


def mapped(items: Term, function: ForEach, context: Context) -> Term:
    variable, inner = context.fresh_variable(element(items))
    item = function(variable, inner)
    if item.nullable:
        raise Untranslatable
    code = f"tuple({item.code} for {variable.code} in {items.at(OR)})"
    return combine(code, tuple_of(item.kind), (items, item))


def filtered(items: Term, holds: ForEach, context: Context) -> Term:
    variable, inner = context.fresh_variable(element(items))
    test, name = holds(variable, inner), variable.code
    code = f"tuple({name} for {name} in {items.at(OR)} if {test.at(OR)})"
    return combine(code, tuple_of(variable.kind), (items, test))
