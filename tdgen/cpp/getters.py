"""The getters that ODS generates for a dialect's own classes."""

from __future__ import annotations

import re

from tdgen.cpp import class_tests, conversions, integers, ranges
from tdgen.cpp.context import CallSite, Context
from tdgen.cpp.declared import Field, field_term, getter_name, parameter_term
from tdgen.cpp.lookup import builtin, kind_of_entry
from tdgen.cpp.syntax.class_bodies import CppFunction
from tdgen.cpp.terms import (
    BLOCK,
    PARTIAL,
    REGION,
    UNSIGNED,
    USE,
    VALUE,
    CppType,
    Term,
    Untranslatable,
    attribute,
    call,
    range_of,
    retyped,
    string,
    tuple_of,
    tuple_term,
)
from tdgen.ods.catalog import Entry
from tdgen.ods.model import (
    Arity,
    AttributeField,
    Definition,
    Enum,
    Op,
    ValueField,
)


def member(owner: Term, name: str, site: CallSite) -> Term | None:
    """The member that ODS generates under that name, if there is one."""
    entry = owner.kind.entry
    if entry and isinstance(entry.item, Op) and len(site.arguments) == 1:
        return _by_position(owner, entry.item, name, site.arguments[0], site.context)
    if entry is None or site.arguments or site.template:
        return None
    item = entry.item
    context = site.context._replace(namespace=entry.dialect.cpp_namespace)
    if isinstance(item, Op):
        return _op_getter(owner, item, name, context)
    if isinstance(item, Enum) and name == "getValue" and owner.kind.name == "attribute":
        if item.is_string:
            return None
        number = attribute(owner, "unsigned_value", CppType("int", bits=item.width))
        return conversions.enum_member(number, kind_of_entry(entry), context)
    if isinstance(item, Definition):
        for parameter in item.parameters:
            if name == f"get{parameter.name[:1].upper()}{parameter.name[1:]}" or (
                name == getter_name(parameter.name)
            ):
                return parameter_term(owner, entry, item, parameter, context)
    return None


def generates(entry: Entry, method: CppFunction) -> bool:
    """Whether ODS gives the class a getter or a setter of that name."""
    item = entry.item
    parts = item.fields if isinstance(item, Op) else getattr(item, "parameters", ())
    stem = re.sub(r"^[gs]et|(Attr(Name)?|Mutable)$", "", method.name)
    is_shaped = len(method.parameters) == method.name.startswith("set")
    names = {f"get{stem}", f"g{method.name[1:]}"}
    return is_shaped and any(getter_name(part.name) in names for part in parts)


def _op_getter(owner: Term, op: Op, name: str, context: Context) -> Term | None:
    for field in op.fields:
        spellings = (getter_name(field.name), field.name) if field.name else ()
        if name in spellings:
            return field_term(owner, op, field, context, raw=False)
        if isinstance(field, AttributeField) and name in [
            f"{s}Attr" for s in spellings
        ]:
            return field_term(owner, op, field, context, raw=True)
        if field in op.operands and name in [f"{s}Mutable" for s in spellings]:
            return _uses(owner, op, field, context)
    if term := attribute_name(op, name):
        return term
    if name in ("getBody", "getBodyRegion") and _has_single_blocks(op):
        body = field_term(owner, op, op.regions[0], context, raw=False)
        return (
            body
            if name == "getBodyRegion"
            else call("ir.cpp.at", BLOCK, body, integers.integer(0), effects=PARTIAL)
        )
    if name == "getResult" and [result.arity for result in op.results] == [
        Arity.SINGLE
    ]:
        return attribute(owner, op.results[0].python_name, builtin("OpResult"))
    if name == "getProperties":
        return retyped(owner, owner.kind._replace(name="properties"))
    if name == "getType" and [result.arity for result in op.results] == [Arity.SINGLE]:
        return class_tests.type_of(field_term(owner, op, op.results[0], context, False))
    return None


def _by_position(
    owner: Term, op: Op, name: str, index: Term, context: Context
) -> Term | None:
    if name == "getBody" and _has_single_blocks(op):
        region = ranges.at(attribute(owner, "regions", range_of(REGION)), index)
        return ranges.at(retyped(region, range_of(BLOCK)), integers.integer(0))
    position = integers.value_of(index) if name.startswith("getODSOperand") else None
    if position is None or not 0 <= position < len(op.operands):
        return None
    field = op.operands[position]
    if name == "getODSOperands":
        uses = conversions.as_range(_uses(owner, op, field, context), context)
        return conversions.convert(uses, range_of(VALUE), context)
    kind = CppType("pair", element=UNSIGNED, second=UNSIGNED)
    span = call("ir.cpp.operand_span", kind, owner, string(field.python_name))
    return span if name == "getODSOperandIndexAndLength" else None


def attribute_name(op: Op, getter: str) -> Term | None:
    """`getStrideAttrName()`, and the like for the sizes of segments."""
    names = {
        f"{getter_name(field.name)}AttrName": field.name for field in op.attributes
    }
    for kind in "Operand", "Result":
        if op.has_trait(f"AttrSized{kind}Segments"):
            spellings = f"get{kind}SegmentSizeAttr", f"get{kind}SegmentSizesAttrName"
            names |= dict.fromkeys(spellings, f"{kind.lower()}SegmentSizes")
    if getter not in names:
        return None
    name = string(names[getter])
    return (
        call("ir.StringAttr", builtin("StringAttr"), name)
        if getter.endswith("Name")
        else name
    )


def _uses(owner: Term, op: Op, field: Field, context: Context) -> Term:
    """`getItemsMutable()`."""
    assert isinstance(field, ValueField)
    if field.arity is Arity.VARIADIC_OF_VARIADIC:
        raise Untranslatable
    name, values = field.python_name, field_term(owner, op, field, context, raw=False)
    uses = call("ir.cpp.operand_uses", tuple_of(USE), owner, string(name))
    if field.arity is Arity.OPTIONAL:
        values = call("ir.cpp.used_values", tuple_of(VALUE), uses)
    elif field.arity is Arity.SINGLE:
        uses, values = ranges.at(uses, integers.integer(0)), tuple_term([values])
    return uses._replace(form=conversions.Operands(owner, name, values))


def _has_single_blocks(op: Op) -> bool:
    names = (getattr(trait, "cpp_name", "") for trait in op.traits)
    is_plain = bool(op.regions) and not op.regions[0].variadic
    return is_plain and any("OpTrait::SingleBlock" in name for name in names)
