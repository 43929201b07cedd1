"""A table maps C++ signatures to rules, and is the one place that checks a call.

A key holds signatures with `;` between them, such as `getAs<T>(StringRef)`.
`<T...>` stands for one or more template arguments, and `?` follows a parameter that
may be left out. Besides the builtin types a parameter may be `Range`, `Callable`,
`Number`, `auto`, or `Index`: an integer that is undefined outside of its range.
A rule gets the arguments converted to its parameters.
"""

from __future__ import annotations

import contextlib
import re
from collections.abc import Callable, Iterator, Mapping
from typing import Generic, NamedTuple, TypeVar

from tdgen.cpp import conversions, integers
from tdgen.cpp.context import CallSite, Context, Invocable
from tdgen.cpp.lookup import standard_type
from tdgen.cpp.terms import Term, Untranslatable

MemberRule = Callable[[Term, CallSite], Term]
FunctionRule = Callable[[CallSite], Term]
Rule = TypeVar("Rule")

_SIGNATURE = re.compile(r"([\w:]+)(?:<(.*?)>)?\((.*)\)")


class Signature(NamedTuple):
    name: str
    template: str
    parameters: tuple[str, ...]

    def bind(self, site: CallSite) -> CallSite:
        """The call with its arguments converted, if it is one of this signature."""
        required = sum(not each.endswith("?") for each in self.parameters)
        count = len(site.template)
        is_variadic = self.template.endswith("...") and count > 1
        if not required <= len(site.arguments) <= len(self.parameters) or (
            count != bool(self.template) and not is_variadic
        ):
            raise Untranslatable
        pairs = zip(site.arguments, self.parameters, strict=False)
        passed = [_passed(term, name.rstrip("?"), site.context) for term, name in pairs]
        return site._replace(arguments=passed)


def _passed(term: Term, parameter: str, context: Context) -> Term:
    if parameter == "auto":
        return term
    if parameter == "Range":
        return conversions.as_range(term, context)
    if parameter == "Callable" and isinstance(term.form, Invocable):
        return term
    if parameter == "Number" and term.kind.name in {*integers.NUMERIC, "unknown"}:
        return conversions.present(term, context)
    kind = standard_type("int64_t" if parameter == "Index" else parameter)
    if kind is None:
        raise Untranslatable
    return conversions.convert(term, kind, context)


class Table(Generic[Rule]):
    def __init__(self, rules: Mapping[str, Rule]) -> None:
        self._overloads: dict[str, list[tuple[Signature, Rule]]] = {}
        for key, rule in rules.items():
            for name, template, listed in map(_parts, key.split(";")):
                parameters = tuple(listed.split(", ")) if listed else ()
                signature = Signature(name, template, parameters)
                self._overloads.setdefault(name, []).append((signature, rule))

    def __contains__(self, name: str) -> bool:
        return name in self._overloads

    def __iter__(self) -> Iterator[Signature]:
        return (each for rows in self._overloads.values() for each, _ in rows)

    def resolve(self, name: str, site: CallSite) -> tuple[Rule, CallSite]:
        """The rule of the only overload that takes the call, and what it is given."""
        fitting = []
        for signature, rule in self._overloads.get(name, ()):
            with contextlib.suppress(Untranslatable):
                fitting.append((rule, signature.bind(site)))
        if len(fitting) != 1:
            raise Untranslatable
        return fitting[0]


class MemberTable(Table[MemberRule]):
    def call(self, owner: Term, name: str, site: CallSite) -> Term:
        rule, site = self.resolve(name, site)
        return rule(owner, site)


class FunctionTable(Table[FunctionRule]):
    def call(self, name: str, site: CallSite) -> Term:
        rule, site = self.resolve(name, site)
        return rule(site)


def _parts(signature: str) -> tuple[str, ...]:
    match = _SIGNATURE.fullmatch(signature.strip())
    assert match, signature
    return match.groups("")


def free(rules: Mapping[str, MemberRule], first: str) -> dict[str, FunctionRule]:
    """The members as functions that take their object first."""

    def function(rule: MemberRule) -> FunctionRule:
        return lambda site: rule(
            site.arguments[0], site._replace(arguments=site.arguments[1:])
        )

    return {
        key.replace("(", f"({first}, ").replace(", )", ")"): function(rule)
        for key, rule in rules.items()
    }
