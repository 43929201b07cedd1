"""Ranges, places in them, and loops over them that are expressions."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from tdgen.cpp import integers, logic
from tdgen.cpp.context import Context
from tdgen.cpp.conversions import Untyped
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
    offset: Term | None = None  # from the beginning


def iterator(items: Term, place: str, found: Term | None = None) -> Term:
    return Term("", CppType("iterator"), form=Iterator(items, place, found))


def equal_iterators(left: Term, right: Term) -> Term:
    if not isinstance(left.form, Iterator) or not isinstance(right.form, Iterator):
        raise Untranslatable
    first, last = sorted((left.form, right.form), key=lambda it: it.place == "end")
    if (
        last.place != "end"
        or first.offset
        or first.place == "end"
        or first.range.code != last.range.code
    ):
        raise Untranslatable
    return logic.negate(first.found) if first.found else is_empty(first.range)


def dereference(term: Term) -> Term:
    if not isinstance(term.form, Iterator) or term.form.place != "begin":
        raise Untranslatable
    return at(term.form.range, term.form.offset or integers.integer(0))


def advanced(term: Term, distance: Term) -> Term:
    place = term.form
    if not isinstance(place, Iterator) or place.place != "begin":
        raise Untranslatable
    offset = integers.convert(distance, INT64)
    offset = integers.binary("+", place.offset, offset) if place.offset else offset
    return term._replace(form=place._replace(offset=offset))


def join_iterators(arguments: Sequence[Term]) -> list[Term]:
    """Put a range in place of each two iterators that enclose one."""
    joined: list[Term] = []
    for term in arguments:
        if joined and (items := _between(joined[-1].form, term.form)):
            joined[-1] = items
        else:
            joined.append(term)
    return joined


def _between(first: object, last: object) -> Term | None:
    if not isinstance(first, Iterator) or not isinstance(last, Iterator):
        return None
    if first.place != "begin" or first.range.code != last.range.code:
        return None
    items, start = first.range, first.offset or integers.integer(0)
    if last.place == "end" and not first.offset:
        return items
    if last.place != "end" and not last.offset:
        return None
    ends = (start, last.offset) if last.offset else (start,)
    return call(
        "ir.cpp.between", tuple_of(element(items)), items, *ends, effects=PARTIAL
    )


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
    item = call("ir.cpp.at", element(items), items, index, effects=PARTIAL)
    return item._replace(form=items.form) if isinstance(items.form, Untyped) else item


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
