"""Decides what a name, a call or a member means: declared, builtin or a hook."""

from __future__ import annotations

import contextlib

from tdgen.cpp import (
    casts,
    class_tests,
    conversions,
    declared,
    declared_statics,
    hook_calls,
    own_members,
    ranges,
    type_builders,
)
from tdgen.cpp.class_members import known_member
from tdgen.cpp.context import CallSite, Context, function_term
from tdgen.cpp.lookup import kind_of_entry, last_part, unqualified
from tdgen.cpp.syntax import tree
from tdgen.cpp.syntax.class_bodies import CppFunction
from tdgen.cpp.tables import constants, constructors, functions, members, state
from tdgen.cpp.tables.builders import BUILDER_METHODS
from tdgen.cpp.terms import (
    ATOM,
    BLOCK,
    CONTEXT,
    OP,
    UNKNOWN,
    CppType,
    Term,
    Untranslatable,
    attribute,
    combine,
    literal,
    retyped,
)
from tdgen.ods.catalog import Entry
from tdgen.ods.model import Op


def name(node: tree.Name, context: Context) -> Term:
    """A variable, a constant, or a function that is passed as a value."""
    path = node.path
    if path in context.variables:
        return context.variables[path]
    if path == "new Block":
        return Term("ir.Block()", BLOCK)
    if path == "this" and context.this:
        return context.this
    if constant := context.names.enum_case(path, context.namespace):
        return constant
    owner, _, member = path.rpartition("::")
    entry = context.names.find(owner, context.namespace) if owner else context.owner
    if entry and (constant := own_members.constant(entry, member, context)):
        return constant
    if constant := constants.CONSTANTS.get(unqualified(path)):
        return constant
    return function_term(
        lambda arguments, inner, test: function(
            node, CallSite(arguments, node.template, inner), test
        )
    )


def function(node: tree.Name, site: CallSite, as_test: bool) -> Term:
    """A call of a name: of a member of `this`, a function or a constructor."""
    path, context, this = node.path, site.context, site.context.this
    owner, _, member = path.rpartition("::")
    if "::" not in path and (path == "hasTrait" or path not in casts.NAMES):
        if this and (term := known_member(this, path, site, as_test)):
            return term
        if context.owner and (term := _own_static(context.owner, path, site, as_test)):
            return term
    hook = hook_calls.function_name(path, context)
    has_hook = context.names.has_function(hook)
    short = member if member.startswith("bitEnumContains") else unqualified(path)
    if short in functions.FUNCTIONS and not (short == "ArrayRef" and site.template):
        try:
            joined = site._replace(arguments=ranges.join_iterators(site.arguments))
            return functions.FUNCTIONS.call(short, joined)
        except Untranslatable:  # It may be another overload, which a hook supplies.
            if not has_hook:
                raise
    elif member[:1].isupper() or not context.kind_of(node).foreign:
        kind = context.kind_of(node)
        if kind.name != "unknown":
            return constructors.instantiate(kind, site.arguments, context)
    elif owner:
        scope = context.kind_of(tree.Name(owner))
        if scope.name != "unknown" or context.names.find(owner, context.namespace):
            return _static_member(scope, owner, member, site, as_test)
    if not has_hook and (term := declared_statics.enum_function(path, site)):
        return term
    if site.template:
        return _template_function(hook, path.removeprefix("::"), site)
    if this and this.kind.entry and not (owner or has_hook or site.arguments):
        return hook_calls.hook_member(this, path, (), context)
    return hook_calls.hook_function(
        hook, path.removeprefix("::"), site.arguments, context
    )


def _template_function(hook: str, path: str, site: CallSite) -> Term:
    """The hook of a function template gets the classes after its arguments."""
    context = site.context
    if last_part(path) in functions.ALIAS_CASTS and not context.names.has_function(
        hook
    ):
        return functions.ALIAS_CASTS.call(last_part(path), site)
    classes = [
        class_tests.python_class(context.kind_of(n), context) for n in site.template
    ]
    return hook_calls.hook_function(hook, path, [*site.arguments, *classes], context)


def _own_static(entry: Entry, name: str, site: CallSite, as_test: bool) -> Term | None:
    """A static member that is called from inside its class."""
    is_generated = name == "get" or declared_statics.static_member(
        kind_of_entry(entry), name, site
    )
    if not is_generated and not _declared_method(entry, name, site):
        return None
    owner = f"::{entry.item.cpp_name}"
    return _static_member(kind_of_entry(entry), owner, name, site, as_test)


def _declared_method(entry: Entry, name: str, site: CallSite) -> CppFunction | None:
    own = own_members.overload(entry, name, site)
    return own or own_members.inherited(entry, name, site)


def _static_member(
    scope: CppType, owner: str, member: str, site: CallSite, as_test: bool
) -> Term:
    context = site.context
    if site.template:
        raise Untranslatable
    if member == "classof" and len(site.arguments) == 1:
        return class_tests.is_a(site.arguments[0], scope, context)
    if scope.cls and not scope.entry:
        if member != "get":
            raise Untranslatable
        return constructors.get(scope.cls, site.arguments, context)
    if not hook_calls.has_class_function(owner, member, context):
        entry = scope.entry or context.names.find(owner, context.namespace)
        method = entry and _declared_method(entry, member, site)
        if member == "get":
            term = type_builders.get(scope, site)
        else:
            term = declared_statics.static_member(scope, member, site)
        if term:
            return term
        if entry and method:
            if context.names.has_member(entry, hook_calls.python_name(member)):
                cls = literal(context.names.reference(entry), kind_of_entry(entry))
                return hook_calls.hook_method(cls, member, method, site)
            if term := own_members.call(entry, None, method, site, as_test):
                return term
    owner = owner.removeprefix("::")
    term = hook_calls.class_function(owner, member, site.arguments, context)
    if member in ("get", "getLiteral") and scope.name != "unknown":
        return retyped(term, scope)._replace(form=conversions.Built())
    return term


def member(owner: Term, name: str, site: CallSite, as_test: bool) -> Term:
    context = site.context
    if owner.kind.name == "builder":
        return _builder_member(name, site)
    if owner.kind.optional and name in members.TABLES["optional"]:
        return members.TABLES["optional"].call(owner, name, site)
    if not name.endswith(("or_null", "if_present", "and_nonnull")):
        owner = conversions.present(owner, context)
    if term := known_member(owner, name, site, as_test):
        return term
    if isinstance(owner.form, class_tests.Promised):
        return member(casts.cast(owner, owner.form.kind, context), name, site, as_test)
    kind = owner.kind
    if site.template or not (kind.entry or kind.foreign or kind.name == "unknown"):
        raise Untranslatable
    return hook_calls.hook_member(owner, name, site.arguments, context)


def field(owner: Term, name: str, context: Context) -> Term:
    """A data member."""
    if owner.kind.name == "state" and name in state.FIELDS:
        return attribute(owner, *state.FIELDS[name])
    if owner.kind.name == "pair" and name in ("first", "second") and not owner.kind.cls:
        kind = owner.kind.element if name == "first" else owner.kind.second
        pair = conversions.present(owner, context)
        return combine(
            f"{pair.at(ATOM)}[{int(name == 'second')}]", kind or UNKNOWN, (pair,)
        )
    op = owner.kind.entry.item if owner.kind.entry else None
    if owner.kind.name == "properties" and isinstance(op, Op):
        if found := declared.field_named(op, name):
            return declared.field_term(retyped(owner, OP), op, found, context, raw=True)
    raise Untranslatable


def _builder_member(name: str, site: CallSite) -> Term:
    if name in ("getType", "getAttr") and len(site.template) == 1:
        scope, owner = site.template_kind(), site.template[0].path
        site = site._replace(template=())
        with contextlib.suppress(Untranslatable):  # Most builders take the context.
            given = site._replace(arguments=[CONTEXT, *site.arguments])
            return _static_member(scope, owner, "get", given, False)
        return _static_member(scope, owner, "get", site, False)
    return BUILDER_METHODS.call(name, site)
