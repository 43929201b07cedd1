"""The ways in which C++ gives an op's attribute or property its value."""

from __future__ import annotations

from tdgen.cpp import conversions, declared
from tdgen.cpp.accessors import through_accessor
from tdgen.cpp.context import CallSite, Context
from tdgen.cpp.tables.mutators import assignment, changing
from tdgen.cpp.terms import (
    ATTRIBUTE,
    BOOL,
    OP,
    VOID,
    CppType,
    Term,
    Untranslatable,
    call,
    method,
    retyped,
    string,
)
from tdgen.ods.model import AttributeField, Op, cpp_text


def value_kind(field: AttributeField, context: Context) -> CppType:
    """What the attribute's getter returns, and its setter takes."""
    native = field.constraint.native
    if field.is_flag:
        return BOOL
    return context.kind_of_text(
        native.storage_type if native else field.constraint.return_type
    )


def as_stored(field: AttributeField, term: Term, context: Context) -> Term:
    """A plain value as the accessor takes it: itself, or the attribute that ODS builds."""
    kind, constraint = value_kind(field, context), field.constraint
    if kind.name == "unknown":
        raise Untranslatable(f"the type {kind.foreign}")
    is_plain = constraint.native or through_accessor(Term("op", OP), field, context)
    is_signless = "isSignlessInteger" in cpp_text(constraint.predicate)
    if (
        is_plain
        and is_signless
        and (term.kind.name, term.kind.bits) == ("int", kind.bits)
    ):
        return term  # It has the same bits with either sign.
    value = conversions.convert(term, kind, context)
    if is_plain:
        return value
    if value.nullable or not constraint.const_builder_call:
        raise Untranslatable
    variables = {**declared.PLACEHOLDERS, "$0": value}
    return context.run(constraint.const_builder_call, variables, None)


def setter(owner: Term, name: str, site: CallSite) -> Term | None:
    """`setStride(value)` and `setStrideAttr(attribute)`, which ODS generates."""
    op = owner.kind.entry.item if owner.kind.entry else None
    if not isinstance(op, Op) or len(site.arguments) != 1:
        return None
    for field in op.attributes:
        stem = f"s{declared.getter_name(field.name)[1:]}"
        if name == f"{stem}Attr" and not field.constraint.native:
            return _set_attribute(owner, field, site.arguments[0], site.context)
        if name == stem:
            value = as_stored(field, site.arguments[0], site.context)
            if value.kind.name == "attribute":
                return _set_attribute(owner, field, value, site.context)
            return assignment(owner, field.python_name, value)
    return None


def _set_attribute(
    op: Term, field: AttributeField, term: Term, context: Context
) -> Term:
    value = conversions.convert(term, ATTRIBUTE, context)
    context.note_optional(value.code)
    return changing(call("ir.cpp.set_attribute", VOID, op, string(field.name), value))


def set_property(owner: Term, name: str, term: Term, context: Context) -> Term:
    """`getProperties().stride = term`, of an op or of a builder's state."""
    op = owner.kind.entry.item if owner.kind.entry else None
    field = declared.field_named(op, name) if isinstance(op, Op) else None
    if not isinstance(field, AttributeField) or not owner.kind.name.endswith(
        "properties"
    ):
        raise Untranslatable
    is_native = field.constraint.native is not None
    if owner.kind.name == "properties" and not is_native:
        return _set_attribute(retyped(owner, OP), field, term, context)
    value = (
        as_stored(field, term, context)
        if is_native
        else conversions.convert(term, ATTRIBUTE, context)
    )
    if owner.kind.name == "properties":
        return assignment(owner, field.python_name, value)
    return changing(method(owner, "set_part", VOID, string(field.python_name), value))
