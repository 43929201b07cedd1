"""Chooses among overloads as C++ does, or not at all where its types may differ."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TypeVar

from tdgen.cpp import class_tests, conversions, hierarchy, integers
from tdgen.cpp.context import Context
from tdgen.cpp.terms import UNKNOWN, CppType, Items, Term, Untranslatable

T = TypeVar("T")

# How well an argument fits a parameter. The last is for what only C++ can tell.
EXACT, STANDARD, CONSTRUCTED, DOUBTFUL = range(4)


def choose(
    candidates: Iterable[tuple[T, Sequence[CppType]]],
    arguments: Sequence[Term],
    context: Context,
) -> T | None:
    """The best of those that take this many arguments; None if none of them fits."""
    viable: list[tuple[T, list[int]]] = []
    for candidate, kinds in candidates:
        ranks = [_rank(t, k, context) for t, k in zip(arguments, kinds, strict=False)]
        if None not in ranks:
            viable.append((candidate, [rank for rank in ranks if rank is not None]))
    if len(viable) < 2:
        return viable[0][0] if viable else None
    for candidate, mine in viable if all(DOUBTFUL not in r for _, r in viable) else ():
        others = (ranks for other, ranks in viable if other is not candidate)
        if all(r != mine and all(map(int.__le__, mine, r)) for r in others):
            return candidate
    raise Untranslatable("a call that several overloads may take")


def _rank(term: Term, kind: CppType, context: Context) -> int | None:
    source = (
        term.form.kind if isinstance(term.form, class_tests.Promised) else term.kind
    )
    if kind.name == "unknown" or source.name == "unknown":
        is_same = kind.foreign and kind.foreign == source.foreign
        return (
            EXACT if is_same else CONSTRUCTED if source.name != "unknown" else DOUBTFUL
        )
    try:
        conversions.convert(term, kind, context)
    except Untranslatable:
        return None
    if isinstance(term.form, Items) and kind.name != "range":
        if term.form.terms and kind.name != "named_attributes":
            return _rank(term.form.terms[0], kind, context)
        is_plain = kind.name in integers.NUMERIC and not kind.optional
        return EXACT if is_plain else CONSTRUCTED
    if source.name == "null" and source.cls:  # `nullopt`
        return (
            CONSTRUCTED
            if kind.optional or kind.name in ("range", "named_attributes")
            else None
        )
    if source.name == "null" and kind.name not in conversions.NULLABLE:
        return None
    if source.name == "null" or isinstance(term.form, Items):
        return CONSTRUCTED
    if source.optional and not kind.optional:
        return None
    # A variable's type is stated; that of a call may be narrower in C++.
    rank = _of_kinds(source, kind, is_stated=term.code.isidentifier() or term.constant)
    return (
        rank
        if rank is None or source.optional == kind.optional
        else max(rank, CONSTRUCTED)
    )


def _of_kinds(source: CppType, kind: CppType, is_stated: bool) -> int | None:
    if kind.name in integers.NUMERIC:
        if source.name not in integers.NUMERIC:
            return None
        if kind.name == "enum":
            return (
                EXACT if source.name == "enum" and source.entry is kind.entry else None
            )
        alike = (source.name, source.bits, source.signed) == (
            kind.name,
            kind.bits,
            kind.signed,
        )
        return EXACT if alike else STANDARD
    if kind.name == "range":
        element = kind.element or UNKNOWN
        if source.name != "range":
            is_array = source.cls in hierarchy.DENSE_ARRAY_ELEMENTS
            is_one = source.name == element.name or source.name == "op"
            return CONSTRUCTED if is_array or is_one else None
        # `ArrayRef<Value>` and `ValueRange` are one kind here, so neither is exact.
        return (
            STANDARD
            if (source.element or UNKNOWN).name == element.name
            else CONSTRUCTED
        )
    if kind.name == "string" and source.cls == "SymbolRefAttr":
        return None
    if source.name != kind.name:
        return CONSTRUCTED
    if kind.name not in hierarchy.ROOTS.values():
        return EXACT
    mine, theirs = _class_of(source), _class_of(kind)
    if mine == theirs:
        return EXACT
    if not theirs or (kind.cls in hierarchy.lineage(source.cls) and not kind.entry):
        return STANDARD
    is_wider = not mine or (
        source.cls in hierarchy.lineage(kind.cls) and not source.entry
    )
    if is_wider and not source.foreign:
        return None if is_stated else DOUBTFUL
    # A class that only C++ declares, or an interface, may be a base of the other.
    may_be_base = kind.foreign or kind.cls in (
        "TypedAttr",
        "ShapedType",
        "ElementsAttr",
    )
    return CONSTRUCTED if may_be_base or source.foreign else None


def _class_of(kind: CppType) -> object:
    """Nothing for the root of a hierarchy."""
    if kind.entry:
        return kind.entry.item.cpp_name
    name = kind.foreign.rpartition("::")[2] or kind.cls
    return "" if name in hierarchy.ROOTS else name
