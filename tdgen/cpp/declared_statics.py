"""The static members and the functions that ODS generates for a dialect's own classes."""

from __future__ import annotations

import re
from collections.abc import Sequence

from tdgen.cpp import class_tests, conversions, integers
from tdgen.cpp.context import CallSite, Context
from tdgen.cpp.declared import (
    PLACEHOLDERS,
    is_text_only,
    parameter_kind,
)
from tdgen.cpp.getters import attribute_name
from tdgen.cpp.lookup import kind_of_entry, last_part
from tdgen.cpp.tables import constructors
from tdgen.cpp.terms import (
    STRING,
    UNSURE,
    CppType,
    Term,
    Untranslatable,
    call,
    literal,
    nullable,
    retyped,
    string,
)
from tdgen.ods.model import (
    Definition,
    Enum,
    Op,
)


def from_parameters(
    kind: CppType, arguments: Sequence[Term], context: Context
) -> Term | None:
    """`T::get(arguments)`, if the arguments are the parameters of a declared class."""
    entry = kind.entry
    if entry is None:
        return None
    item = entry.item
    arguments = [term for term in arguments if term.kind.name != "context"]
    if isinstance(item, Enum) and kind.cls == "IntegerAttr" and len(arguments) == 1:
        type = class_tests.signless_integer(item.width)
        return retyped(constructors.get(kind.cls, [type, *arguments], context), kind)
    if not isinstance(item, Definition) or not item.mnemonic:
        return None
    inner = context._replace(namespace=entry.dialect.cpp_namespace)
    omitted = item.parameters[len(arguments) :]
    if len(arguments) > len(item.parameters) or not all(p.default for p in omitted):
        return None
    arguments += [inner.run(p.default, PLACEHOLDERS, None) for p in omitted]
    kinds = [parameter_kind(parameter, inner) for parameter in item.parameters]
    if any(kind.name == "unknown" for kind in kinds):
        return None
    try:
        pairs = zip(arguments, kinds, strict=True)
        arguments = [conversions.convert(term, kind, context) for term, kind in pairs]
    except Untranslatable:  # One of its own builders is meant.
        return None
    cls = context.names.reference(entry)
    if not arguments or item.enum:
        return call(cls, kind, *arguments)
    # In its own builder, an invalid argument is the caller's fault.
    is_own = context.in_body and context.owner is entry and context.this is None
    may_fail = not is_own and not all(term.constant for term in arguments)
    term = constructors.construct(f"{cls}.from_parameters", kind, arguments, may_fail)
    effects = UNSURE if is_text_only(entry, item, context) else 0
    return term._replace(form=conversions.Built(), effects=term.effects | effects)


def _spelling(name: str, site: CallSite) -> Term | None:
    entries = [term.kind.entry for term in site.arguments if term.kind.name == "enum"]
    enum = (
        entries[0].item
        if len(entries) == len(site.arguments) == 1 and entries[0]
        else None
    )
    if not isinstance(enum, Enum) or enum.is_flags or not site.context.in_body:
        return None
    is_own = name in ("Enum", last_part(enum.cpp_name))
    return (
        call("str", STRING, conversions.present(site.arguments[0], site.context))
        if is_own
        else None
    )


def enum_function(path: str, site: CallSite) -> Term | None:
    """`symbolizeKind(x)`, which ODS generates for each enum: its case, if any."""
    if last_part(path).startswith("stringify"):
        return _spelling(last_part(path).removeprefix("stringify"), site)
    name = re.sub(r"\bsymbolize(?=\w+$)", "", path)
    names = site.context.names
    entry = names.find(name, site.context.namespace) if name != path else None
    if entry is None or not isinstance(entry.item, Enum):
        return None
    if [term.kind.name for term in site.arguments] not in (["int"], ["string"]):
        raise Untranslatable
    (key,) = site.arguments
    if key.kind.name == "int":
        key = integers.convert(key, CppType("int", bits=entry.item.width))
    kind = kind_of_entry(entry)._replace(optional=True)
    enum = literal(names.reference(entry))
    return nullable(call("ir.cpp.symbolize", kind, enum, key))


def static_member(scope: CppType, name: str, site: CallSite) -> Term | None:
    """One that ODS generates, other than `get`."""
    item = scope.entry.item if scope.entry else None
    if isinstance(item, Op) and len(site.arguments) < 2:
        if term := attribute_name(item, name):
            return term
    if name == "getOperationName" and isinstance(item, Op) and not site.arguments:
        return string(item.name)
    if name == "getMnemonic" and isinstance(item, Definition) and not site.arguments:
        return string(item.mnemonic)
    return None
