"""The getters of attributes that mean what the accessor of the generated class gives."""

from __future__ import annotations

from tdgen.cpp import hierarchy, integers
from tdgen.cpp.context import Context
from tdgen.cpp.lookup import unqualified
from tdgen.cpp.terms import BOOL, CppType, Term, attribute, range_of, retyped
from tdgen.ods.model import AttributeField, cpp_text

_PLAIN = {
    "BoolAttr": "bool",
    "StringAttr": "string",
    "FlatSymbolRefAttr": "string",
    "AffineMapAttr": "affine_map",
}


def through_accessor(
    owner: Term, field: AttributeField, context: Context
) -> Term | None:
    """`self.stride` for `getStride()`, where the two are sure to agree."""
    kind = context.kind_of_text(field.constraint.return_type)._replace(optional=False)
    term = attribute(owner, field.python_name, kind)
    if field.is_flag:
        return retyped(term, BOOL)
    value = _value(term, field)
    if value is None or not field.optional or field.default:
        return value
    if value.code != term.code:  # A conversion would not let None through.
        return None
    return value._replace(kind=value.kind._replace(optional=True), nullable=True)


def _value(term: Term, field: AttributeField) -> Term | None:
    kind, constraint = term.kind, field.constraint
    storage = unqualified(constraint.storage_type)
    reading = "".join(constraint.convert_from_storage.split())
    if constraint.enum and kind.name == "enum":
        return term
    if reading == "$_self.getValue()" and _PLAIN.get(storage) == kind.name:
        return term
    if (
        reading == "$_self"
        and storage in hierarchy.DENSE_ARRAY_ELEMENTS
        and kind.element
    ):
        return retyped(term, range_of(kind.element))
    is_extension = reading in (f"$_self.getValue().get{x}ExtValue()" for x in "SZ")
    tests = cpp_text(constraint.predicate)
    if is_extension and kind.name == "int" and f"Integer({kind.bits})" in tests:
        held = CppType("int", bits=kind.bits, signed="isUnsignedInteger" not in tests)
        return integers.convert(retyped(term, held), kind)
    return None
