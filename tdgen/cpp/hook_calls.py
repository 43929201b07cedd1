"""Calls of the hooks that stand in for C++ functions and members."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from tdgen.cpp import conversions, hierarchy
from tdgen.cpp.context import CallSite, Context
from tdgen.cpp.lookup import last_part
from tdgen.cpp.syntax import tree
from tdgen.cpp.syntax.class_bodies import CppFunction
from tdgen.cpp.terms import (
    ATOM,
    BOOL,
    CHANGES,
    HOOKED,
    UNKNOWN,
    UNSURE,
    CppType,
    Gap,
    Term,
    Untranslatable,
    attribute,
    call,
    combine,
    string,
)
from tdgen.ods.names import identifier, snake_case

_QUESTION = re.compile(r"(?:is|isa|has|are|supports|can)_")
_PARAMETERS = {
    "type": "type: ir.Type",
    "attribute": "attribute: ir.Attribute",
    "op": "op: ir.Operation",
    "value": "value: ir.Value",
    "region": "region: ir.Region",
    "block": "block: ir.Block",
    "bool": "flag: bool",
    "int": "number: int",
    "enum": "case: int",
    "float": "number: float",
    "string": "text: str",
    "range": "items: Sequence",
    "class": "cls: type",
    "op_class": "cls: type[ir.Operation]",
    "parser": "parser: ir.Parser",
    "printer": "printer: ir.Printer",
    "state": "state: ir.cpp.OperationState",
    "use": "use: ir.Use",
}


class Blank(NamedTuple):
    """The form of a variable that a function may be meant to fill in."""


def as_variable(term: Term, variable: tree.Declare) -> Term:
    """A hook cannot assign to its argument, so it must not be given a blank one."""
    is_blank = variable.value is None or (term.constant and term.form is None)
    if is_blank and not variable.type.is_const:
        return term._replace(form=Blank())
    return term


def python_name(cpp_name: str) -> str:
    return identifier(snake_case(last_part(cpp_name)))


def function_name(
    cpp_name: str, context: Context, prefix: str = "", member: str = ""
) -> str:
    """The hook for a function or a class. It may start with their namespace's name."""
    name = python_name(cpp_name) + (f"_{snake_case(member)}" if member else "")
    namespace = cpp_name.rpartition("::")[0] or context.namespace
    qualified = f"{prefix}{python_name(namespace)}_{name}"
    # `snake_case` takes the `Op` of `parseNoIOOp` for the end of an acronym.
    parted = (
        re.sub(r"(?<!_)op$", "_op", name) if re.search("[A-Z]Op$", cpp_name) else name
    )
    known = filter(context.names.has_function, (qualified, prefix + name))
    return next(known, prefix + parted)


def hook_function(
    name: str, cpp_name: str, arguments: Sequence[Term], context: Context
) -> Term:
    arguments = _python_arguments(arguments)
    kind = _result_kind(python_name(cpp_name))
    if not context.names.has_function(name):
        raise Untranslatable(f"{cpp_name}()", _signature(name, [], arguments, kind))
    return call(name, kind, *arguments, effects=_effects(arguments))


def class_function(
    cls: str, member: str, arguments: Sequence[Term], context: Context
) -> Term:
    """A member of a class that has no Python class: `FooType::getBar`."""
    name = function_name(cls, context, member=member)
    return hook_function(name, f"{cls}::{member}", arguments, context)


def has_class_function(cls: str, member: str, context: Context) -> bool:
    return context.names.has_function(function_name(cls, context, member=member))


def hook_member(
    owner: Term, member: str, arguments: Sequence[Term], context: Context
) -> Term:
    """A method that a hook may have given to the class of `owner`."""
    entry, names, name = owner.kind.entry, context.names, python_name(member)
    kind = _result_kind(name)
    foreign = owner.kind.foreign
    cls = entry.item.cpp_name if entry else foreign
    has_function = cls and has_class_function(cls, member, context)
    if has_function or (foreign and not owner.kind.interface):
        return class_function(cls, member, [owner, *arguments], context)
    arguments = _python_arguments(arguments)
    if entry and names.has_member(entry, name):
        method = attribute(owner, name, UNKNOWN).code
        is_read = not arguments and names.is_property(entry, name)
        code = method if is_read else call(method, kind, *arguments).code
        return combine(code, kind, (owner, *arguments), ATOM, _effects(arguments))
    # What a hook returned is of a class that only the run can tell.
    if not entry and not foreign:
        return call(
            "ir.cpp.call",
            kind,
            owner,
            string(name),
            *arguments,
            effects=_effects(arguments),
        )
    term = call("ir.cpp.call", kind, owner, string(name), *arguments, effects=UNSURE)
    holder = entry.item.python_name if entry else f"each {last_part(foreign)}"
    signature = _signature(name, ["self"], arguments, kind)
    gap = Gap(f"{cls}::{member}()", f"{signature}  # in {holder}")
    return term._replace(gaps=(*term.gaps, gap))


def hook_method(
    owner: Term, name: str, method: CppFunction | None, site: CallSite
) -> Term:
    """A hook in the place of a method, with the types that its declaration has."""
    entry, context = owner.kind.entry, site.context
    if not (entry and method and context.in_body) or method.is_generic:
        return hook_member(owner, name, site.arguments, context)
    inner = context.inside(entry, method)
    arguments = []
    for index, parameter in enumerate(method.parameters):
        type, is_given = inner.type(parameter.type), index < len(site.arguments)
        term = (
            site.arguments[index]
            if is_given
            else inner.run(parameter.default, {}, None)
        )
        kind = inner.kind_of(type)
        is_output = "&" in type.qualifiers and not type.is_const
        if is_output and kind.name not in (
            "range",
            "region",
            "block",
            "builder",
            "op",
            "use",
        ):
            raise Untranslatable
        arguments.append(conversions.convert(term, kind, context))
    term = hook_member(owner, name, arguments, context)
    kind = inner.kind_of_text(method.result)
    if kind.name in ("unknown", "apint", "context", "builder"):
        return term
    kind = kind._replace(cls="") if kind.name == "range" else kind
    is_nullable = kind.optional or kind.name in conversions.NULLABLE
    return term._replace(kind=kind, nullable=is_nullable)


def _effects(arguments: Sequence[Term]) -> int:
    return HOOKED | CHANGES * any(term.kind.cls == "list" for term in arguments)


def _python_arguments(arguments: Sequence[Term]) -> list[Term]:
    if any(isinstance(term.form, Blank) for term in arguments):
        raise Untranslatable
    return [
        (
            conversions.apint_value(term, signed=True)
            if term.kind.name == "apint"
            else term
        )
        for term in arguments
        if term.kind.name not in ("context", "builder")
    ]


def _result_kind(name: str) -> CppType:
    return BOOL if _QUESTION.match(name) else UNKNOWN


def _signature(
    name: str, parameters: list[str], arguments: Sequence[Term], result: CppType
) -> str:
    kinds = [term.kind for term in arguments]
    labels = [_PARAMETERS.get(kind.name, "argument").split(":")[0] for kind in kinds]
    for position, kind in enumerate(kinds, 1):
        label, _, annotation = _PARAMETERS.get(kind.name, "argument").partition(": ")
        if kind.cls and hierarchy.root_of(kind.cls):
            annotation = f"ir.{hierarchy.REFINEMENTS.get(kind.cls, kind.cls)}"
        label = "loc" if kind.cls == "Location" else label
        label += str(position) * (labels.count(label) > 1)
        parameters.append(f"{label}: {annotation}" if annotation else label)
    arrow = " -> bool" if result is BOOL else ""
    return f"def {name}({', '.join(parameters)}){arrow}"
