"""Finds a member as C++ would: in the class, then its interfaces, then its bases."""

from __future__ import annotations

from tdgen.cpp import (
    casts,
    declared,
    getters,
    hook_calls,
    own_members,
    ranges,
    setters,
)
from tdgen.cpp.classes import interface_body
from tdgen.cpp.context import CallSite, Context
from tdgen.cpp.lookup import builtin, kind_of_entry, last_part
from tdgen.cpp.syntax.class_bodies import CppFunction
from tdgen.cpp.tables import interfaces, members
from tdgen.cpp.terms import PARTIAL, Term, Untranslatable, call, literal
from tdgen.ods.catalog import Entry
from tdgen.ods.model import Interface

# Members of `Operation` whose names interfaces use for something else.
_OFTEN_HIDDEN = ("getName", "getNumResults", "getResultTypes")


def known_member(owner: Term, name: str, site: CallSite, as_test: bool) -> Term | None:
    kind, context = owner.kind, site.context
    if kind.entry and kind.name != "state":
        if term := _of_entry(kind.entry, owner, name, site, as_test):
            return term
    elif (
        kind.interface
        and _is_of_class(owner, context)
        and _has(kind.interface, name, context)
    ):
        return _through_interface(kind.interface, owner, name, site, as_test)
    table = members.table_with(kind, name)
    if table is None:
        return None
    is_generic = table is members.TABLES["Operation"]
    if is_generic and kind.foreign and not kind.interface and name in _OFTEN_HIDDEN:
        return None
    joined = site._replace(arguments=ranges.join_iterators(site.arguments))
    return table.call(owner, name, joined)


def _is_of_class(owner: Term, context: Context) -> bool:
    """The `$_op` of a predicate is an `Operation`, which interfaces add nothing to."""
    return context.in_body or bool(context.expanding) or owner is not context.this


def _has(interface: Interface, name: str, context: Context) -> bool:
    all_of = (interface, *context.names.catalog.interfaces_of(interface))
    return any(interface_body(each).overloads(name) for each in all_of)


def _through_interface(
    interface: Interface, owner: Term, name: str, site: CallSite, as_test: bool
) -> Term | None:
    """None leaves it to a hook."""
    context, catalog = site.context, site.context.names.catalog
    if not context.in_body or hook_calls.has_class_function(
        owner.kind.foreign, name, context
    ):
        return None
    entry = catalog.class_of(interface)
    for each in (interface, *catalog.interfaces_of(interface)) if entry is None else ():
        if name in interfaces.TABLES.get(each.cpp_name, ()):
            cls = literal(f"ir.{last_part(each.cpp_name)}")
            op = call("ir.cpp.implementer", owner.kind, owner, cls, effects=PARTIAL)
            return interfaces.TABLES[each.cpp_name].call(op, name, site)
    if entry is None:
        return None
    # C++ may attach the interface to what does not have its class.
    cls = literal(context.names.reference(entry))
    implementer = call(
        "ir.cpp.implementer", kind_of_entry(entry), owner, cls, effects=PARTIAL
    )
    return _of_entry(entry, implementer, name, site, as_test)


def _of_entry(
    entry: Entry, owner: Term, name: str, site: CallSite, as_test: bool
) -> Term | None:
    """A member that a class of the inputs has beyond those of all ops or types."""
    context = site.context
    is_hooked = context.names.has_member(entry, hook_calls.python_name(name))
    method = own_members.overload(entry, name, site)
    if method is None:
        if not is_hooked and (term := _generated(owner, name, site)):
            return term
        if _is_of_class(owner, context) and (
            term := _of_runtime(entry, owner, name, site)
        ):
            return term
        method = _inherited(entry, owner, name, site)
    if not is_hooked:
        if method and (term := own_members.call(entry, owner, method, site, as_test)):
            return term
        if method is None or (term := _of_builtin_base(owner, name, site)):
            return term if method else None
    if site.template:
        raise Untranslatable
    hook = hook_calls.function_name(name, context)
    if owner is context.this and context.names.has_function(hook) and not is_hooked:
        return hook_calls.hook_function(hook, name, site.arguments, context)
    return hook_calls.hook_method(owner, name, method, site)


def _generated(owner: Term, name: str, site: CallSite) -> Term | None:
    term = getters.member(owner, name, site) or setters.setter(owner, name, site)
    return term or _of_builtin_base(owner, name, site)


def _of_builtin_base(owner: Term, name: str, site: CallSite) -> Term | None:
    base = declared.runtime_base(owner.kind)
    if not base or name not in members.TABLES[base]:
        return None
    as_base = casts.cast(owner, builtin(base), site.context)
    return members.TABLES[base].call(as_base, name, site)


def _of_runtime(entry: Entry, owner: Term, name: str, site: CallSite) -> Term | None:
    catalog = site.context.names.catalog
    for each in catalog.interfaces_of(entry.item) if name in interfaces.NAMES else ():
        if name in interfaces.TABLES.get(each.cpp_name, ()):
            return interfaces.TABLES[each.cpp_name].call(owner, name, site)
    return None


def _inherited(
    entry: Entry, owner: Term, name: str, site: CallSite
) -> CppFunction | None:
    method = own_members.inherited(entry, name, site)
    if method and members.table_with(owner.kind, name):
        # Without a default, it asks for the member that every op or type has.
        is_asked = method.body is None and not isinstance(entry.item, Interface)
        return None if is_asked or not _is_of_class(owner, site.context) else method
    return method
