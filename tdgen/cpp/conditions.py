"""Tests in which untranslated C++ is undecided, and what each part knows."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TypeVar

from tdgen.cpp import casts, conversions, logic, operators
from tdgen.cpp.context import Context
from tdgen.cpp.syntax import tree
from tdgen.cpp.terms import ATOM, Gap, Term, Untranslatable

T = TypeVar("T")
# What follows a test or a statement, given what is known there.
Rest = Callable[[Context], Term]

_MAX_GAP_LENGTH = 120


def gap_of(source: str) -> Gap:
    text = " ".join(source.split()) or "empty C++"
    return Gap(text if len(text) <= _MAX_GAP_LENGTH else f"{text[:_MAX_GAP_LENGTH]}...")


def condition(node: tree.Expression, context: Context) -> Term:
    """The node as a test. What cannot be translated becomes an undecided one."""
    try:
        return logic.assume(context.facts, conversions.truth(context.value(node, True)))
    except Untranslatable as error:
        return logic.undecided(error.gap if error.gap.cpp else gap_of(context.source))


def connect(
    operator: str,
    operands: Sequence[T],
    translate: Callable[[T, Context], Term],
    context: Context,
) -> Term:
    """`&&` or `||`: each operand knows how those before it came out."""
    terms = []
    inner = context
    for operand in operands:
        terms.append(translate(operand, inner))
        inner = inner.given(operator == "and", terms[-1])
    whole = logic.junction(operator, terms)
    if operator == "and" and (guard := _late_guard(whole)):
        rest = connect(operator, operands, translate, context.given(True, guard))
        return logic.conjunction(guard, rest)
    return whole


def _late_guard(conjunction: Term) -> Term | None:
    """The test that a cast needs, if it comes after it. Then no cast has to fail."""
    first, *others = logic.parts_of("and", conjunction)
    cast = casts.leading_cast(first._replace(level=ATOM))
    facts = logic.facts_if(True, cast) if cast else None
    calm = (test for test in others if not test.effects)
    return next((test for test in calm if logic.facts_if(True, test) == facts), None)


def branch(test: Term, then: Rest, otherwise: Rest, context: Context) -> Term:
    if test.code in ("True", "False"):
        return (then if test.code == "True" else otherwise)(context)
    first = then(context.given(True, test))
    second = otherwise(context.given(False, test))
    return operators.choose(test, first, second, context)
