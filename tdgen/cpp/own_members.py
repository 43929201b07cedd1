"""Calls of the methods and constants that a class declares in its own C++."""

from __future__ import annotations

import contextlib
from collections.abc import Mapping, Sequence

from tdgen.cpp import casts, resolution
from tdgen.cpp.classes import class_body
from tdgen.cpp.context import CallSite, Context, invoke
from tdgen.cpp.lambdas import closure
from tdgen.cpp.syntax import tree
from tdgen.cpp.syntax.class_bodies import CppFunction
from tdgen.cpp.terms import ATOM, Term, Untranslatable, combine, literal
from tdgen.ods.catalog import Entry
from tdgen.ods.model import Interface


def overload(entry: Entry, name: str, site: CallSite) -> CppFunction | None:
    """The method that a call means, or None if the class has none that could be."""
    return _chosen(entry, class_body(entry).overloads(name), site)


def inherited(entry: Entry, name: str, site: CallSite) -> CppFunction | None:
    """The same among the methods that the class has from its interfaces."""
    return _chosen(entry, site.context.names.inherited(entry, name), site)


def _chosen(
    entry: Entry, methods: Sequence[CppFunction], site: CallSite
) -> CppFunction | None:
    candidates = [method for method in methods if method.takes(len(site.arguments))]
    if len(candidates) < 2:
        return next(iter(candidates), None)
    kinds = (
        [
            site.context.inside(entry, method).kind_of_text(p.type)
            for p in method.parameters
        ]
        for method in candidates
    )
    with contextlib.suppress(Untranslatable):
        pairs = zip(candidates, kinds, strict=True)
        if chosen := resolution.choose(pairs, site.arguments, site.context):
            return chosen
    if (
        all(method.interface for method in candidates)
        and len({m.parameters for m in candidates}) == 1
    ):
        return candidates[0]  # An interface's trait repeats what its class has.
    return CppFunction(
        methods[0].name, "auto", is_generic=True
    )  # Only a hook can choose.


def with_defaults(entry: Entry, method: CppFunction, site: CallSite) -> list[Term]:
    omitted = method.parameters[len(site.arguments) :]
    inner = site.context.inside(entry, method)
    return [*site.arguments, *(inner.run(p.default, {}, None) for p in omitted)]


def call(
    entry: Entry, this: Term | None, method: CppFunction, site: CallSite, as_test: bool
) -> Term | None:
    """A call of a method whose body is in the `.td`, if all of that can be translated."""
    if method.is_generic or site.template:
        return None
    if this is None and not method.is_static:
        return None
    context = site.context
    arguments = with_defaults(entry, method, site)
    is_dispatched = method.body is None or isinstance(entry.item, Interface)
    if context.in_body or method.interface or is_dispatched:
        term = _by_name(entry, this, method, arguments, context)
        if term or method.body is None or (is_dispatched and method.is_virtual):
            return term
    try:
        term = expanded(entry, this, method, arguments, context, as_test)
    except Untranslatable as error:
        if error.gap.hook:
            raise
        return _by_name(entry, this, method, arguments, context)
    if all(gap.hook for gap in term.gaps):
        return term
    return _by_name(entry, this, method, arguments, context)


def constant(entry: Entry, name: str, context: Context) -> Term | None:
    found = class_body(entry).constants.get(name)
    if found is None:
        return None
    if found.is_generic:
        raise Untranslatable
    return expanded(entry, None, found, (), context, False)


def expanded(
    entry: Entry,
    this: Term | None,
    method: CppFunction,
    arguments: Sequence[Term],
    context: Context,
    as_test: bool,
    variables: Mapping[str, Term] | None = None,
) -> Term:
    """The body of the method, in the place of its call."""
    body = context.names.parser.body(method.body or "")
    if body is None or method in context.expanding:
        raise Untranslatable
    parameters = (tree.Declare(context.type(p.type), p.name) for p in method.parameters)
    function = tree.Lambda("[]", tuple(parameters), context.type(method.result), body)
    inner = context._replace(
        variables=variables or {}, expanding=(*context.expanding, method)
    )
    inner = inner.inside(entry, method).as_this(this)
    return invoke(closure(function, inner), arguments, inner, as_test)


def _by_name(
    entry: Entry,
    this: Term | None,
    method: CppFunction,
    arguments: Sequence[Term],
    context: Context,
) -> Term | None:
    """A call of the Python method that the generated class has for it, if any."""
    callee = context.names.callee(entry, method)
    if callee is None:
        return None
    owner = this or literal(context.names.reference(entry))
    if this is None and context.owner is entry and isinstance(entry.item, Interface):
        owner = context.this or literal("cls")
    with contextlib.suppress(Untranslatable):
        passed = [
            casts.passed(term, slot, context)
            for term, slot in zip(arguments, callee.parameters, strict=True)
            if slot.code
        ]
        code = f"{owner.at(ATOM)}.{callee.name}({', '.join(t.code for t in passed)})"
        result = callee.result
        term = combine(code, result.kind, (owner, *passed), ATOM, result.effects)
        return term._replace(
            nullable=result.nullable, constant=False, bounds=result.bounds
        )
    return None
