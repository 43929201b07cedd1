"""Boolean terms: their simplification, and what they reveal when they hold or fail."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from tdgen.cpp.hierarchy import is_subclass
from tdgen.cpp.terms import (
    AND,
    ATOM,
    BOOL,
    COMPARISON,
    HOOKED,
    NOT,
    OR,
    PARTIAL,
    UNSURE,
    Gap,
    Term,
    combine,
    literal,
    string,
    tuple_term,
)

TRUE = literal("True", BOOL)
FALSE = literal("False", BOOL)

# A fact is the code of a true condition, or says that an expression is an instance
# of one of some classes.
Fact = str | tuple[str, tuple[str, ...]]
Facts = frozenset[Fact]
NO_FACTS: Facts = frozenset()

_OPPOSITES = {"==": "!=", "is": "is not", "in": "not in", "<": ">=", ">": "<="}
_OPPOSITES |= {second: first for first, second in _OPPOSITES.items()}
# The chain of `not a < b` would go on inside the `not`.
_LAST_COMPARED = re.compile(r"^(?!not |.* and not ).* ([<>])=? ([a-z_]\w*)$")


class Junction(NamedTuple):
    operator: str  # `and` or `or`
    parts: tuple[Term, ...]


class Negation(NamedTuple):
    term: Term


class OneOf(NamedTuple):
    """A test that can be merged with others of the same subject."""

    test: str  # `isinstance`, `is` or `==`
    subject: Term
    options: tuple[Term, ...]


class Equality(NamedTuple):
    left: str
    right: str


class Guard(NamedTuple):
    """A test other than `isinstance` that reveals the class of its subject."""

    subject: Term
    cls: str


def boolean(value: bool) -> Term:
    return TRUE if value else FALSE


def undecided(gap: Gap) -> Term:
    arguments = ", ".join(string(text).code for text in gap if text)
    return Term(f"ir.cpp.undecided({arguments})", BOOL, ATOM, UNSURE, (gap,))


def compare(left: Term, operator: str, right: Term) -> Term:
    if operator in ("is", "==") and left.constant != right.constant:
        subject, option = (right, left) if left.constant else (left, right)
        return one_of(operator, subject, (option,))
    term = _comparison(left, operator, right)
    if operator in ("is", "==") and term.opposite:
        return term._replace(form=Equality(left.code, right.code))
    return term


def _comparison(left: Term, operator: str, right: Term) -> Term:
    first, second = left.at(COMPARISON + 1), right.at(COMPARISON + 1)
    term = combine(f"{first} {operator} {second}", BOOL, (left, right), COMPARISON)
    if operator[0] in "<>" and "float" in (left.kind.name, right.kind.name):
        return term  # NaN fails such a test both ways.
    return term._replace(opposite=f"{first} {_OPPOSITES[operator]} {second}")


def is_present(term: Term) -> Term:
    return _comparison(term, "is not", literal("None"))


def one_of(test: str, subject: Term, options: Iterable[Term]) -> Term:
    options = tuple({option.code: option for option in options}.values())
    if not options:
        return FALSE
    choices = options[0] if len(options) == 1 else tuple_term(options)
    if test == "isinstance":
        code = f"isinstance({subject.code}, {choices.code})"
        term = combine(code, BOOL, (subject,))
    elif len(options) == 1:
        term = _comparison(subject, test, choices)
    else:
        term = _comparison(subject, "in", _as_range(options) or choices)
    return term._replace(form=OneOf(test, subject, options))


def _as_range(options: Sequence[Term]) -> Term | None:
    if len(options) < 5 or not all(option.code.isdigit() for option in options):
        return None
    values = sorted(int(option.code) for option in options)
    if values[-1] - values[0] >= len(values):
        return None
    start = f"{values[0]}, " if values[0] else ""
    return literal(f"range({start}{values[-1] + 1})")


def is_instance(subject: Term, *classes: str) -> Term:
    return one_of("isinstance", subject, map(literal, classes))


def negate(term: Term) -> Term:
    if term.code in ("True", "False"):
        return boolean(term.code == "False")
    if isinstance(term.form, Negation):
        return term.form.term
    if term.opposite:
        code, level = term.opposite, COMPARISON
    else:
        code, level = f"not {term.at(NOT)}", NOT
    return combine(code, BOOL, (term,), level)._replace(form=Negation(term))


def parts_of(operator: str, term: Term) -> tuple[Term, ...]:
    if isinstance(term.form, Junction) and term.form.operator == operator:
        return term.form.parts
    return (term,)


def conjunction(*terms: Term) -> Term:
    return junction("and", terms)


def disjunction(*terms: Term) -> Term:
    return junction("or", terms)


def junction(operator: str, terms: Iterable[Term]) -> Term:
    neutral, decisive = (TRUE, FALSE) if operator == "and" else (FALSE, TRUE)
    unique: dict[str, Term] = {}
    for term in terms:
        for part in parts_of(operator, term):
            unique.setdefault(part.code, part)
    if decisive.code in unique:
        return decisive
    unique.pop(neutral.code, None)
    parts = list(unique.values())
    if operator == "or" and len(parts) > 1:
        parts = _factor_tails(_merge_tests(_factor(parts)))
    elif operator == "and":
        parts = _without_implied_equalities(parts)
    parts = _certain_first(parts)
    if len(parts) < 2:
        return parts[0] if parts else neutral
    code, level = _spell(operator, parts)
    term = combine(code, BOOL, parts, level)
    return term._replace(form=Junction(operator, tuple(parts)))


def _factor(alternatives: list[Term]) -> list[Term]:
    """`(a and b) or (a and c)` gives `a and (b or c)`."""
    groups: list[list[Term]] = []
    places: dict[str, int] = {}
    for term in alternatives:
        head = parts_of("and", term)[0].code
        place = places.get(head)
        if place is None or (term.effects & PARTIAL and place != len(groups) - 1):
            place = places[head] = len(groups)
            groups.append([])
        groups[place].append(term)
        if facts_if(False, term):  # What follows may rely on its having failed.
            places.clear()
    return [_factored(group) if len(group) > 1 else group[0] for group in groups]


def _factored(group: list[Term]) -> Term:
    rows = [parts_of("and", term) for term in group]
    rest = junction("or", (junction("and", row[1:]) for row in rows))
    return conjunction(rows[0][0], rest)


def _merge_tests(alternatives: list[Term]) -> list[Term]:
    """`(x == 1 and b) or (x == 2 and b)` gives `x in (1, 2) and b`."""
    groups: list[list[Term]] = []
    places: dict[tuple[str, ...], int] = {}
    for term in alternatives:
        head, *rest = parts_of("and", term)
        place = len(groups)
        if isinstance(head.form, OneOf):
            key = (head.form.test, head.form.subject.code, *(t.code for t in rest))
            place = places.setdefault(key, place)
        if place == len(groups):
            groups.append([])
        groups[place].append(term)
        if facts_if(False, term):
            places.clear()
    return [_merged(group) if len(group) > 1 else group[0] for group in groups]


def _merged(group: list[Term]) -> Term:
    head, *rest = parts_of("and", group[0])
    options = [o for term in group for o in parts_of("and", term)[0].form.options]
    return conjunction(one_of(head.form.test, head.form.subject, options), *rest)


def _factor_tails(alternatives: list[Term]) -> list[Term]:
    """`(a and c) or (b and c)` gives `(a or b) and c`."""
    factored = []
    for _, group in groupby(alternatives, lambda term: parts_of("and", term)[-1].code):
        terms = list(group)
        if len(terms) > 1 and not any(term.effects for term in terms):
            rows = [parts_of("and", term) for term in terms]
            heads = junction("or", (junction("and", row[:-1]) for row in rows))
            terms = [conjunction(heads, rows[0][-1])]
        factored += terms
    return factored


def _without_implied_equalities(parts: list[Term]) -> list[Term]:
    """ODS closes its chains: `a == b && b == c && c == a`."""
    kept = []
    equals: dict[str, frozenset[str]] = {}
    for part in parts:
        if isinstance(part.form, Equality):
            first, second = (equals.get(code, frozenset([code])) for code in part.form)
            if first is second:
                continue
            equals |= dict.fromkeys(first | second, first | second)
        kept.append(part)
    return kept


def _certain_first(parts: list[Term]) -> list[Term]:
    """Move what cannot give up before what can, so that it decides if it is able to."""
    ordered: list[Term] = []
    for part in parts:
        place = len(ordered)
        while place and not part.effects and may_give_up(ordered[place - 1]):
            place -= 1
        ordered.insert(place, part)
    return ordered


def may_give_up(term: Term) -> bool:
    return bool(term.effects & (HOOKED | UNSURE))


def _spell(operator: str, parts: Sequence[Term]) -> tuple[str, int]:
    if len(parts) == 1:
        return parts[0].code, parts[0].level
    unsure = [bool(part.effects & UNSURE) for part in parts[:-1]]
    start = unsure.index(True) if True in unsure else len(parts)
    codes = [part.at(NOT) for part in parts[:start]]
    if start < len(parts):
        end = start
        while end < len(unsure) and unsure[end]:
            end += 1
        lazy = [part.code for part in parts[start:end]]
        lazy.append(_spell(operator, parts[end:])[0])
        function = "both" if operator == "and" else "either"
        codes.append(f"ir.cpp.{function}({', '.join(f'lambda: {c}' for c in lazy)})")
    level = ATOM if len(codes) == 1 else AND if operator == "and" else OR
    return f" {operator} ".join(chained(codes) if operator == "and" else codes), level


def chained(tests: Iterable[str]) -> list[str]:
    """Of the operands of an `and`, `a < b` and `b < c` become `a < b < c`."""
    codes: list[str] = []
    for test in tests:
        end = _LAST_COMPARED.search(codes[-1]) if codes else None
        if end and test.startswith((f"{end[2]} {end[1]} ", f"{end[2]} {end[1]}= ")):
            codes[-1] += test.removeprefix(end[2])
        else:
            codes.append(test)
    return codes


def facts_if(outcome: bool, term: Term) -> Facts:
    """What later code may rely on, once `term` had that outcome."""
    form = term.form
    if isinstance(form, Junction) and (form.operator == "and") == outcome:
        return NO_FACTS.union(*(facts_if(outcome, part) for part in form.parts))
    if may_give_up(term):
        return NO_FACTS
    if isinstance(form, Negation):
        return facts_if(not outcome, form.term)
    if not outcome:
        return NO_FACTS
    if isinstance(form, Junction) and form.operator == "or":
        return _common([facts_if(True, part) for part in form.parts]) | {term.code}
    if isinstance(form, OneOf) and form.test == "isinstance":
        return frozenset({(form.subject.code, tuple(o.code for o in form.options))})
    if isinstance(form, Guard):
        return frozenset({(form.subject.code, (form.cls,))})
    return frozenset({term.code})


def _common(alternatives: list[Facts]) -> Facts:
    classes = [
        dict(sorted(fact for fact in facts if isinstance(fact, tuple)))
        for facts in alternatives
    ]
    return frozenset.intersection(*alternatives) | {
        (subject, tuple(cls for known in classes for cls in known[subject]))
        for subject in classes[0]
        if all(subject in known for known in classes)
    }


def is_known_instance(facts: Facts, subject: Term, *classes: str) -> bool:
    return any(
        isinstance(fact, tuple)
        and fact[0] == subject.code
        and all(any(is_subclass(known, c) for c in classes) for known in fact[1])
        for fact in facts
    )


def assume(facts: Facts, term: Term) -> Term:
    """The term without the tests that the facts settle."""
    if not facts:
        return term
    form = term.form
    if term.code in facts:
        return TRUE
    if isinstance(form, OneOf) and form.test == "isinstance":
        classes = (option.code for option in form.options)
        return TRUE if is_known_instance(facts, form.subject, *classes) else term
    if isinstance(form, Guard) and is_known_instance(facts, form.subject, form.cls):
        return TRUE
    if isinstance(form, Junction) and form.operator == "and":
        parts = tuple(assume(facts, part) for part in form.parts)
        return conjunction(*parts) if any(part is TRUE for part in parts) else term
    return term
