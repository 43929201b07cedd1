"""The members of builtin attributes."""

from __future__ import annotations

from tdgen.cpp import (
    casts,
    conversions,
    floats,
    getters,
    integers,
    logic,
    ranges,
)
from tdgen.cpp.context import CallSite, Context
from tdgen.cpp.lookup import builtin
from tdgen.cpp.tables import algorithms
from tdgen.cpp.tables.common import (
    CONTAINER,
    HANDLE,
    SHAPE,
    ZERO,
    field,
    has_entry,
    helper,
    items_of,
    lookup,
    same_as,
    small,
    then,
)
from tdgen.cpp.tables.overloads import MemberRule
from tdgen.cpp.tables.plain import STRING_MEMBERS, apint
from tdgen.cpp.tables.types import ELEMENT_TYPE, element_count
from tdgen.cpp.terms import (
    AFFINE_MAP,
    APFLOAT,
    APINT,
    ATTRIBUTE,
    BOOL,
    DOUBLE,
    INT64,
    PARTIAL,
    STRING,
    TYPE,
    UNKNOWN,
    UNSIGNED,
    Term,
    Untranslatable,
    attribute,
    literal,
    tuple_of,
)

_TRUE_ATTRIBUTE = literal("ir.BoolAttr(True)", ATTRIBUTE)
_DENSE = builtin("DenseElementsAttr")
_SHAPED_TYPE = field("type", builtin("ShapedType"))
_TEXT = field("value", STRING)


def _float(owner: Term, site: CallSite) -> Term:
    return attribute(owner, "value", APFLOAT)._replace(form=floats.Stored(owner))


def _values_of(items: Term, site: CallSite) -> Term:
    kind, plain = site.template_kind(), site._replace(template=())
    rules = RULES.get(kind.cls, {}) if not kind.entry else {}
    rule = next((r for k, r in rules.items() if "getValue()" in k), None)

    def value(item: Term, context: Context) -> Term:
        holder = casts.cast(item, kind, context)
        held = (
            rule(holder, plain) if rule else getters.member(holder, "getValue", plain)
        )
        if held is None:
            raise Untranslatable
        wanted = (context.kind_of(node) for node in site.template[1:])
        return conversions.convert(held, next(wanted, UNKNOWN), context)

    return ranges.mapped(items, value, site.context)


RULES: dict[str, dict[str, MemberRule]] = {
    # Up to MLIR 14 every attribute had a type.
    "Attribute": {**HANDLE, "getType()": helper("attribute_type", TYPE)},
    "TypedAttr": {"getType()": field("type", TYPE)},
    "IntegerAttr": {
        "getValue()": same_as(APINT),
        "getInt(); getSInt()": apint(signed=True),
        "getUInt()": apint(signed=False),
    },
    "BoolAttr": {
        "getValue()": lambda owner, _: logic.compare(owner, "is", _TRUE_ATTRIBUTE)
    },
    "FloatAttr": {"getValue()": _float, "getValueAsDouble()": field("value", DOUBLE)},
    "StringAttr": {
        **{name: then(_TEXT, member) for name, member in STRING_MEMBERS.items()},
        "getValue(); strref()": _TEXT,
    },
    "TypeAttr": {"getValue()": field("value", TYPE)},
    "ArrayAttr": {
        **CONTAINER,
        "getValue()": items_of,
        "getAsValueRange<T...>()": then(items_of, _values_of),
        "getAsRange<T>()": then(items_of, algorithms.cast_each),
    },
    "DictionaryAttr": {
        "size()": lambda owner, _: ranges.size(owner),
        "empty()": algorithms.ENDS["empty()"],
        "get(StringRef); getAs<T>(StringRef)": lookup,
        "contains(StringRef)": has_entry,
    },
    "SymbolRefAttr": {
        "getRootReference()": helper("root_reference", builtin("StringAttr")),
        "getLeafReference()": helper("leaf_reference", builtin("StringAttr")),
        "getNestedReferences()": helper(
            "nested_references", tuple_of(builtin("FlatSymbolRefAttr"))
        ),
    },
    "FlatSymbolRefAttr": {
        "getValue()": _TEXT,
        "getAttr()": helper("root_reference", builtin("StringAttr")),
    },
    "DenseArrayAttr": {
        "size(); getSize()": then(
            field("values", SHAPE),
            lambda items, _: integers.convert(ranges.size(items), INT64),
        ),
        "empty()": then(field("values", SHAPE), algorithms.ENDS["empty()"]),
        "getElementType()": ELEMENT_TYPE,
        "asArrayRef()": items_of,
    },
    "ElementsAttr": {
        "getType(); getShapedType()": _SHAPED_TYPE,
        "isSplat()": helper("is_splat", BOOL, PARTIAL),
        "getElementType()": then(_SHAPED_TYPE, ELEMENT_TYPE),
        "size(); getNumElements()": then(_SHAPED_TYPE, element_count),
        "empty()": then(
            then(_SHAPED_TYPE, element_count),
            lambda count, _: integers.compare(count, "==", ZERO),
        ),
        "getValues<T>()": lambda owner, site: conversions.elements(
            owner, site.template_kind()
        ),
    },
    "DenseElementsAttr": {
        "isSplat()": field("is_splat", BOOL),
        "reshape(ShapedType)": helper("reshape", _DENSE, PARTIAL),
        "resizeSplat(ShapedType)": helper("resize_splat", _DENSE, PARTIAL),
        "getSplatValue<T>()": lambda owner, site: ranges.at(
            conversions.elements(owner, site.template_kind()), ZERO
        ),
        **{key: CONTAINER[key] for key in ("begin()", "end()")},
    },
    "AffineMapAttr": {"getValue(); getAffineMap()": field("value", AFFINE_MAP)},
    "affine_map": {
        "getNumDims()": small(field("num_dims", UNSIGNED)),
        "getNumSymbols()": small(field("num_symbols", UNSIGNED)),
        "getNumResults()": small(field("num_results", UNSIGNED)),
        "getNumInputs()": small(field("num_inputs", UNSIGNED)),
        "isMinorIdentity()": field("is_minor_identity", BOOL),
        "isIdentity()": field("is_identity", BOOL),
        "isPermutation()": field("is_permutation", BOOL),
        "isProjectedPermutation()": field("is_projected_permutation", BOOL),
    },
}
