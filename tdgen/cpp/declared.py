"""The parts of a dialect's own ops, types and attributes, as C++ sees them."""

from __future__ import annotations

import re

from tdgen.cpp import class_tests, conversions, integers, operators
from tdgen.cpp.accessors import through_accessor
from tdgen.cpp.context import Context
from tdgen.cpp.lookup import last_part
from tdgen.cpp.terms import (
    ATTRIBUTE,
    BLOCK,
    BOOL,
    BUILDER,
    CONTEXT,
    HANDLES,
    HOOKED,
    NULL,
    PARTIAL,
    REGION,
    UNKNOWN,
    UNSURE,
    VALUE,
    CppType,
    Term,
    Untranslatable,
    attribute,
    call,
    combine,
    literal,
    nullable,
    range_of,
    retyped,
    string,
)
from tdgen.ods.catalog import Entry
from tdgen.ods.model import (
    Arity,
    AttributeField,
    BlockField,
    Definition,
    DefinitionParameter,
    InterfaceTrait,
    Op,
    Property,
    ValueField,
)
from tdgen.ods.names import snake_case

Field = ValueField | AttributeField | BlockField

PLACEHOLDERS = {"$_builder": BUILDER, "$_ctxt": CONTEXT, "$_ctx": CONTEXT}

# The interfaces for which the runtime has a base class.
_BASES = ("ShapedType", "FloatType", "TypedAttr")
_STORED_KINDS = HANDLES | integers.NUMERIC | {"string", "range", "affine_map"}


def getter_name(name: str) -> str:
    """`lhs_mask` gives `getLhsMask`."""
    camel = re.sub(r"_([a-z])", lambda match: match[1].upper(), name)
    return f"get{camel[:1].upper()}{camel[1:]}"


def field_named(op: Op, name: str) -> Field | None:
    return next((field for field in op.fields if field.name == name), None)


def field_term(owner: Term, op: Op, field: Field, context: Context, raw: bool) -> Term:
    """What the field's getter returns or, if `raw`, the attribute that it reads."""
    if isinstance(field, AttributeField):
        if field.constraint.native:
            return _property(owner, field, field.constraint.native, context)
        if (
            context.in_body
            and not raw
            and (term := through_accessor(owner, field, context))
        ):
            return term
        stored = _stored_attribute(owner, field, context)
        return stored if raw else _converted(stored, field, context)
    if isinstance(field, BlockField):
        kind = REGION if field in op.regions else BLOCK
        return attribute(
            owner, field.python_name, range_of(kind) if field.variadic else kind
        )
    if field.arity is Arity.VARIADIC:
        kind = range_of(VALUE)
    elif field.arity is Arity.VARIADIC_OF_VARIADIC:
        kind = range_of(range_of(VALUE))
    else:  # A getter gives a `TypedValue`, whose `getType()` needs no cast.
        kind = VALUE._replace(element=context.kind_of_text(field.constraint.cpp_type))
    term = attribute(owner, field.python_name, kind)
    return term._replace(nullable=field.arity is Arity.OPTIONAL)


def _stored_attribute(owner: Term, field: AttributeField, context: Context) -> Term:
    kind = context.kind_of_text(field.constraint.storage_type)
    if kind.name != "attribute":
        kind = ATTRIBUTE._replace(foreign=kind.foreign)
    table, name = attribute(owner, "attributes", UNKNOWN), string(field.name)
    if context.in_body:
        cls = (
            literal("ir.Attribute")
            if kind.foreign
            else class_tests.python_class(kind, context)
        )
        stored = nullable(
            call("ir.cpp.stored", kind, owner, name, cls, effects=PARTIAL)
        )
        return (
            stored
            if field.optional or field.default
            else conversions.present(stored, context)
        )
    if field.optional or field.default or owner.code != context.verified_op:
        return nullable(combine(f"{table.code}.get({name.code})", kind, (owner,)))
    return combine(f"{table.code}[{name.code}]", kind, (owner,))


def _converted(stored: Term, field: AttributeField, context: Context) -> Term:
    test = conversions.has_value(stored)
    if field.is_flag:
        return test
    constraint = field.constraint
    must_exist = not field.optional and not field.default
    known = context if must_exist else context.given(True, test)
    variables = {**PLACEHOLDERS, "$_self": conversions.present(stored, known)}
    value = known.run(constraint.convert_from_storage or "$_self", variables, None)
    result = context.kind_of_text(constraint.return_type)
    value = (
        conversions.convert(value, result, known) if result.name != "apint" else value
    )
    if must_exist:
        return value
    if field.default:
        default = context.run(field.default, PLACEHOLDERS, None)
        default = conversions.convert(default, value.kind, context)
        return operators.choose(test, value, default, context)
    kind = value.kind._replace(optional=True)
    if value.code == stored.code:
        return retyped(stored, kind)
    term = retyped(operators.choose(test, value, NULL, context), kind)
    return term._replace(form=conversions.Narrowed(test, value))


def _property(
    owner: Term, field: AttributeField, native: Property, context: Context
) -> Term:
    kind = BOOL if native.kind == "unit" else context.kind_of_text(native.storage_type)
    if kind.name not in _STORED_KINDS:
        raise Untranslatable
    if kind.name == "range":
        kind = range_of(kind.element or UNKNOWN)
    return attribute(owner, field.python_name, kind)._replace(nullable=kind.optional)


def parameter_kind(parameter: DefinitionParameter, context: Context) -> CppType:
    kind = context.kind_of_text(parameter.cpp_type)
    inner = kind.element if kind.name == "range" and kind.element else kind
    return kind if inner.name in _STORED_KINDS else UNKNOWN


def parameter_term(
    owner: Term,
    entry: Entry,
    definition: Definition,
    parameter: DefinitionParameter,
    context: Context,
) -> Term | None:
    kind = parameter_kind(parameter, context)
    if kind.name == "unknown":
        return None
    is_text = is_text_only(entry, definition, context)
    effects = UNSURE if is_text else 0 if definition.enum else HOOKED
    term = attribute(owner, parameter.python_name, kind, effects)
    may_be_null = kind.optional or (bool(parameter.default) and kind.name in HANDLES)
    # The runtime's base class may have a member of that name, which fits anything.
    form = conversions.Untyped() if runtime_base(owner.kind) else None
    return term._replace(nullable=may_be_null, form=form)


def is_text_only(entry: Entry, definition: Definition, context: Context) -> bool:
    """Whether its syntax is only in C++, so that values are text without parameters."""
    if context.names.has_member(entry, "parse"):
        return False
    directives = re.findall(r"\bcustom\s*<\s*(\w+)", definition.assembly_format or "")
    return (
        definition.has_cpp_syntax
        or any(parameter.has_cpp_syntax for parameter in definition.parameters)
        or not all(
            context.names.has_function(f"parse_{snake_case(name)}")
            for name in directives
        )
    )


def runtime_base(kind: CppType) -> str:
    """The builtin class whose members a declared type or attribute has too."""
    item = kind.entry.item if kind.entry else None
    for trait in item.traits if isinstance(item, Definition) else ():
        if isinstance(trait, InterfaceTrait) and last_part(trait.cpp_name) in _BASES:
            return last_part(trait.cpp_name)
    return ""
