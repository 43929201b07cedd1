"""Statements as one writes them in Python, where word for word they are clumsy.

Each rewrite keeps what is evaluated, and linters would ask for it.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from tdgen.cpp import conversions, logic, operators
from tdgen.cpp.terms import AND, BOOL, NOT, OR, Term, combine
from tdgen.pysource import statements as py

_NAME = re.compile(r"(?<![\w.])[A-Za-z_]\w*")
_TRUE, _FALSE = py.Return("True"), py.Return("False")


def idiomatic(body: Iterable[py.Statement], tests: dict[str, Term]) -> py.Body:
    """`tests` has the term for the code of each `if`."""
    whole = tuple(body)
    return _Rewriter(whole, tests).block(whole)


class _Rewriter:
    def __init__(self, whole: py.Body, tests: dict[str, Term]) -> None:
        self.tests = dict(tests)
        self.reads, self.writes = _reads(whole), _writes(whole)

    def block(self, body: py.Body) -> py.Body:
        done: list[py.Statement] = []
        for statement in body:
            match statement:
                case py.Assign(target, value, "", "=") if target == value:
                    continue
                case py.Assign(name, value, hint, "=") if self._is_unread(name):
                    statement = py.Assign(f"_{name}", value, hint)
                case py.If(test, then, otherwise):
                    branches = self.block(then), self.block(otherwise)
                    statement = self._branch(self.tests[test], *branches)
                case py.For(target, items, inner, otherwise):
                    loop = py.For(target, items, self.block(inner), otherwise)
                    statement = _extension(self._enumerated(loop, done))
                case py.While(test, inner):
                    statement = py.While(test, self.block(inner))
            match done[-1:]:
                case [py.If(test, (first,), ())] if (first, statement) in (
                    (_TRUE, _FALSE),
                    (_FALSE, _TRUE),
                ):
                    term = self.tests[test]
                    term = term if first == _TRUE else _opposite(term)
                    done[-1] = py.Return(_as_bool(term))
                case _:
                    done.append(statement)
        return tuple(done)

    def _is_unread(self, name: str) -> bool:
        return name.isidentifier() and not self.reads[name] + self.reads[f"_{name}"]

    def _branch(self, test: Term, then: py.Body, otherwise: py.Body) -> py.Statement:
        match then, otherwise:
            case (), (_, *_):
                return self._branch(_opposite(test), otherwise, ())
            case (py.If(inner, body, ()),), ():
                return self._branch(_joined("and", test, self.tests[inner]), body, ())
            case _, (py.If(other, body, rest),) if body == then:
                return self._branch(_joined("or", test, self.tests[other]), body, rest)
            case (py.Assign(target, value, "", "="),), ():
                if code := operators.extremum(test, value, target):
                    return py.Assign(target, code)
        self.tests[test.code] = test
        return py.If(test.code, then, otherwise)

    def _enumerated(self, loop: py.For, before: list[py.Statement]) -> py.For:
        """Takes the start of the counter out of `before`, if only the loop needs it."""
        match loop.body[-1:]:
            case (py.Assign(name, "1", "", "+="),) if (
                py.Assign(name, "0") in before
                and self.writes[name] == 2
                and self.reads[name] == _reads(loop.body)[name] > 1
                and "continue" not in py.expressions(loop.body)
            ):
                before.remove(py.Assign(name, "0"))
                item = f"({loop.target})" if "," in loop.target else loop.target
                items = f"enumerate({loop.items})"
                return py.For(f"{name}, {item}", items, loop.body[:-1], loop.otherwise)
        return loop


def _extension(loop: py.For) -> py.Statement:
    match loop.body:
        case (py.Evaluate(code),):
            if found := re.fullmatch(
                rf"(\w+)\.append\({re.escape(loop.target)}\)", code
            ):
                return py.Evaluate(f"{found[1]}.extend({loop.items})")
    return loop


def _joined(operator: str, *tests: Term) -> Term:
    """Unlike `logic.junction`, this runs each test where it stood."""
    level = AND if operator == "and" else OR
    codes = [test.code if test.level == level else test.at(NOT) for test in tests]
    if operator == "and":
        codes = logic.chained(codes)
    return combine(f" {operator} ".join(codes), BOOL, tests, level)


def _opposite(test: Term) -> Term:
    """`not (a is None or b != 1)` reads better as `a is not None and b == 1`."""
    if isinstance(test.form, logic.Junction) and not logic.may_give_up(test):
        parts = [logic.negate(part) for part in test.form.parts]
        if all(part.level != NOT for part in parts):
            return _joined("or" if test.form.operator == "and" else "and", *parts)
    return logic.negate(test)


def _as_bool(test: Term) -> str:
    """`mypy --strict` refuses to return what has no static type."""
    is_typed = test.level == NOT or not conversions.has_untyped(test)
    return test.code if is_typed else f"bool({test.code})"


def _assignments(body: py.Body) -> Iterator[py.Assign]:
    for statement in body:
        if isinstance(statement, py.Assign):
            yield statement
        elif isinstance(statement, py.If | py.For | py.While):
            yield from _assignments(
                statement.body + getattr(statement, "otherwise", ())
            )


def _writes(body: py.Body) -> Counter[str]:
    return Counter(each.target for each in _assignments(body))


def _reads(body: py.Body) -> Counter[str]:
    """At least as often as each name is read: a word in a string counts too."""
    updated = (
        each.target
        for each in _assignments(body)
        if each.operator != "=" or not each.target.isidentifier()
    )
    return Counter(_NAME.findall(" ".join([*py.expressions(body), *updated])))
