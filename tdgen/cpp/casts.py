"""`cast` and `dyn_cast`, and the signatures of these and of `isa`."""

from __future__ import annotations

import re
from collections.abc import Callable

from tdgen.cpp import conversions, hierarchy, logic, operators
from tdgen.cpp.class_tests import Promised, has_trait, is_a, python_class, unknown_class
from tdgen.cpp.context import CallSite, Context
from tdgen.cpp.hook_calls import function_name
from tdgen.cpp.logic import FALSE, TRUE
from tdgen.cpp.terms import (
    ATOM,
    BOOL,
    PARTIAL,
    UNKNOWN,
    UNSURE,
    CppType,
    Gap,
    Term,
    Untranslatable,
    call,
    literal,
    retyped,
)

_LEADING_CAST = re.compile(r"ir\.cpp\.cast\(([\w.]+), ([\w.]+)\)")


def leading_cast(term: Term) -> Term | None:
    """The checked cast with which the term's evaluation starts, as a test."""
    match = _LEADING_CAST.match(term.code)
    if match is None or term.level != ATOM:
        return None
    test = Term(f"ir.cpp.casts({match[1]}, {match[2]})", BOOL, effects=PARTIAL)
    return test._replace(form=logic.Guard(Term(match[1], UNKNOWN), match[2]))


def cast(term: Term, kind: CppType, context: Context) -> Term:
    if term.kind.name not in (
        *hierarchy.ROOTS.values(),
        "fold_result",
        "callee",
        "unknown",
        "null",
    ):
        raise Untranslatable
    _refuse_number(term, kind)
    if kind.name == "unknown":
        kind = kind._replace(name=term.kind.name)
    term = conversions.present(term, context)._replace(form=None)
    if term.kind == kind or (
        kind.cls in hierarchy.ROOTS and term.kind.name == kind.name
    ):
        return retyped(term, kind)
    this = context.this
    if this and this.kind.entry and term.code == this.code:
        own = context.names.catalog.interfaces_of(this.kind.entry.item)
        is_own = kind.interface in (*own, this.kind.entry.item) and context.in_body
        if is_own or kind.entry is this.kind.entry:
            return this
    if kind.name == term.kind.name == "value" and kind.element:
        return retyped(term, kind)  # Its type is cast where it is used.
    if kind.foreign:  # The hooks that take it from here see the value as it is.
        return retyped(term, kind)
    cls = python_class(kind, context).code
    if conversions.is_narrowable(term) and (
        logic.is_known_instance(context.facts, term, cls)
        or (not term.kind.entry and hierarchy.is_subclass(f"ir.{term.kind.cls}", cls))
    ):
        return retyped(term, kind)
    return call("ir.cpp.cast", kind, term, literal(cls), effects=PARTIAL)


def _refuse_number(term: Term, kind: CppType) -> None:
    if term.kind.name == "fold_result" and kind.name != "value":
        raise Untranslatable("the attribute of an OpFoldResult")


def dynamic_cast(term: Term, kind: CppType, context: Context) -> Term:
    _refuse_number(term, kind)
    if kind.name == "unknown":
        kind = kind._replace(name=term.kind.name)
    test = is_a(term, kind, context)
    value = term._replace(kind=kind, nullable=False, form=None)
    if test is TRUE:
        return value
    result = call("ir.cpp.only_if", kind, test, term)
    plain = test.code.removeprefix(f"isinstance({term.code}, ")
    if context.in_body and re.fullmatch(r"[\w.]+\)", plain):
        result = call("ir.cpp.dyn_cast", kind, term, literal(plain[:-1]))
    return result._replace(nullable=True, form=conversions.Narrowed(test, value))


def as_promised(term: Term, kind: CppType, context: Context) -> Term:
    """The term with the cast that Python needs where C++ knows its class."""
    is_class = kind.name == "type" and not kind.foreign and kind.cls != "Type"
    if isinstance(term.form, Promised) and is_class:
        return cast(term, kind._replace(optional=False), context)
    return term


def passed(term: Term, slot: Term, context: Context) -> Term:
    """The term as a value for a typed parameter, variable or result."""
    kind = slot.kind
    term = as_promised(term, kind, context)
    if kind.cls == "list" and term.kind.cls != "list":
        raise Untranslatable
    term = conversions.convert(term, kind, context)
    return term if slot.nullable else conversions.present(term, context)


def _isa(term: Term, site: CallSite) -> Term:
    kinds = [site.context.kind_of(node) for node in site.template]
    return logic.junction("or", (is_a(term, kind, site.context) for kind in kinds))


def _cast_if_present(term: Term, site: CallSite) -> Term:
    test = conversions.has_value(term) if term.nullable else TRUE
    kind = site.template_kind()
    result = cast(term, kind, site.context.given(True, test))
    return operators.choose(
        test, result, conversions.zero(kind, site.context), site.context
    )


def _has_trait(term: Term, site: CallSite) -> Term:
    if site.template[0].template:
        raise Untranslatable
    return has_trait(term, site.template[0].path)


def _has_promise(term: Term, site: CallSite) -> Term:
    """A dialect promises in its C++ what its `.td` does not declare."""
    kind = site.template_kind()
    test = is_a(term, kind, site.context)
    hook = function_name(kind.foreign, site.context, "isa_")
    if site.context.names.has_function(hook) or test.effects & UNSURE or test is FALSE:
        return test
    return logic.disjunction(test, unknown_class(term, kind.foreign, hook))


def _isa_or_alias(term: Term, site: CallSite) -> Term:
    may_be_alias = logic.is_instance(term, "ir.DialectType", "ir.OpaqueType")
    hook = "def type_isa(type: ir.Type, *classes: type) -> bool"
    unknown = logic.undecided(Gap("type_isa<>() of an alias", hook))
    return logic.disjunction(_isa(term, site), logic.conjunction(may_be_alias, unknown))


def _dyn_cast(term: Term, site: CallSite) -> Term:
    return dynamic_cast(term, site.template_kind(), site.context)


# Each is a function of LLVM today, and was a member of types and attributes once.
RULES: dict[str, Callable[[Term, CallSite], Term]] = {
    "isa<T...>(); isa_and_nonnull<T...>(); isa_and_present<T...>()": _isa,
    "cast<T>()": lambda term, site: cast(term, site.template_kind(), site.context),
    "cast_or_null<T>(); cast_if_present<T>()": _cast_if_present,
    "dyn_cast<T>(); dyn_cast_or_null<T>(); dyn_cast_if_present<T>()": _dyn_cast,
    "hasTrait<T>()": _has_trait,
    "hasPromiseOrImplementsInterface<T>()": _has_promise,
}
NAMES = frozenset(re.findall(r"(\w+)<", " ".join(RULES)))

# CIRCT's casts, which also see through the types that its dialects use as aliases.
ALIAS_RULES = {"type_isa<T...>()": _isa_or_alias, "type_cast<T>()": RULES["cast<T>()"]}
PREDICATE_RULES = {"IsaPred<T...>()": _isa, "CastTo<T>()": RULES["cast<T>()"]}
