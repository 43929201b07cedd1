"""`T::get(...)` of a declared type or attribute, which one of its builders may take."""

from __future__ import annotations

from collections.abc import Sequence

from tdgen.cpp import own_members, resolution
from tdgen.cpp.classes import builders_of
from tdgen.cpp.context import CallSite, Context, function_term
from tdgen.cpp.declared import PLACEHOLDERS
from tdgen.cpp.declared_statics import from_parameters
from tdgen.cpp.lookup import kind_of_entry
from tdgen.cpp.syntax.class_bodies import CppFunction
from tdgen.cpp.terms import CONTEXT, CppType, Term, Untranslatable
from tdgen.ods.catalog import Entry
from tdgen.ods.model import Definition


def placeholders(entry: Entry) -> dict[str, Term]:
    """What the body of a builder can use."""

    def get(arguments: Sequence[Term], context: Context, _: bool) -> Term:
        term = from_parameters(kind_of_entry(entry), arguments, context)
        if term is None:
            raise Untranslatable("a parameter whose type only C++ has")
        return term

    return PLACEHOLDERS | dict.fromkeys(("$_get", "Base::get"), function_term(get))


def get(kind: CppType, site: CallSite) -> Term | None:
    """None if a builder that only C++ has is meant."""
    entry, context = kind.entry, site.context
    definition = entry.item if entry else None
    if not (entry and isinstance(definition, Definition) and definition.builders):
        return from_parameters(kind, site.arguments, context)
    try:
        term = _by_builder(entry, definition, site)
    except Untranslatable:
        term = None
    if term is None and not context.in_body:
        # A constraint's builder call has always meant the parameters, if it fits them.
        return from_parameters(kind, site.arguments, context)
    return term


def _by_builder(entry: Entry, definition: Definition, site: CallSite) -> Term | None:
    inner = site.context.inside(entry)
    arguments = list(site.arguments)
    candidates: list[tuple[CppFunction | str, list[CppType]]] = [
        (builder, [inner.kind_of_text(p.type) for p in builder.parameters])
        for builder in builders_of(entry)
        if builder.takes(len(arguments)) and builder not in inner.expanding
    ]
    kinds = [inner.kind_of_text(p.cpp_type) for p in definition.parameters]
    if len(kinds) + 1 == len(arguments) and not definition.skips_default_builders:
        candidates.append(("default", [CONTEXT.kind, *kinds]))
    chosen = resolution.choose(candidates, arguments, inner)
    if not isinstance(chosen, CppFunction):
        return (
            from_parameters(kind_of_entry(entry), arguments, inner) if chosen else None
        )
    if chosen.body is None:
        return None
    given = own_members.with_defaults(entry, chosen, site)
    term = own_members.expanded(
        entry, None, chosen, given, site.context, False, placeholders(entry)
    )
    return None if term.gaps else term
