"""The members of builtin types."""

from __future__ import annotations

from tdgen.cpp import (
    class_tests,
    conversions,
    hierarchy,
    integers,
    logic,
    operators,
    ranges,
)
from tdgen.cpp.context import CallSite, Context
from tdgen.cpp.logic import TRUE
from tdgen.cpp.lookup import builtin
from tdgen.cpp.tables.common import (
    CONTAINER,
    HANDLE,
    SHAPE,
    collection,
    field,
    helper,
    items_of,
    negated,
    small,
    then,
)
from tdgen.cpp.tables.overloads import MemberRule
from tdgen.cpp.terms import (
    ATTRIBUTE,
    BOOL,
    HOOKED,
    INT64,
    NULL,
    PARTIAL,
    SIGNEDNESS_KIND,
    TYPE,
    UINT64,
    UNSIGNED,
    CppType,
    Term,
    attribute,
    call,
    literal,
    tuple_of,
)

_TYPES = tuple_of(TYPE)


def _of_width(owner: Term, site: CallSite, test: Term) -> Term:
    if not site.arguments:
        return test
    width = integers.count(attribute(owner, "width", UNSIGNED))
    return logic.conjunction(test, integers.compare(width, "==", *site.arguments))


def _is_integer(signedness: str) -> MemberRule:
    def rule(owner: Term, site: CallSite) -> Term:
        width = integers.value_of(site.arguments[0]) if site.arguments else None
        if signedness == "signless" and width and 0 < width < 2**24:
            return logic.compare(owner, "is", class_tests.signless_integer(width))
        if not conversions.is_narrowable(owner):
            owner = call("ir.cpp.untyped", owner.kind, owner)
        test = logic.is_instance(owner, "ir.IntegerType")
        if signedness:
            test = logic.conjunction(test, attribute(owner, f"is_{signedness}", BOOL))
        return _of_width(owner, site, test)

    return rule


def _is_one_of(*names: str) -> MemberRule:
    """`Signless` stands for a signless integer."""

    def rule(owner: Term, site: CallSite) -> Term:
        return logic.junction(
            "or",
            (
                (
                    _is_integer("signless")(owner, site)
                    if name == "Signless"
                    else class_tests.is_builtin(owner, name)
                )
                for name in names
            ),
        )

    return rule


def _is_known_ranked(owner: Term, context: Context) -> bool:
    return (
        any(
            f"ir.{cls}" in hierarchy.RANKED for cls in hierarchy.lineage(owner.kind.cls)
        )
        or logic.is_known_instance(context.facts, owner, *hierarchy.RANKED)
        or f"{owner.code}.has_rank" in context.facts
        or f"{owner.code}.has_static_shape" in context.facts
    )


def _ranked(path: str, kind: CppType) -> MemberRule:
    def rule(owner: Term, site: CallSite) -> Term:
        if not _is_known_ranked(owner, site.context):
            owner = call("ir.cpp.ranked", owner.kind, owner, effects=PARTIAL)
        return attribute(owner, path, kind)

    return rule


def _shape(owner: Term, site: CallSite) -> Term:
    if _is_known_ranked(owner, site.context):
        return attribute(owner, "shape", SHAPE)
    # Through the interface, and only so, an unranked type has an empty shape.
    if owner.kind.cls == "ShapedType":
        return call("ir.cpp.shape", SHAPE, owner)
    return call("ir.cpp.ranked_shape", SHAPE, owner, effects=PARTIAL)


def _dimension(owner: Term, site: CallSite) -> Term:
    return ranges.at(_ranked("shape", SHAPE)(owner, site), *site.arguments)


def is_dynamic(size: Term) -> Term:
    return logic.compare(size, "==", literal("ir.DYNAMIC", INT64))


def _is_vector(owner: Term, context: Context) -> bool:
    return "VectorType" in hierarchy.lineage(owner.kind.cls) or logic.is_known_instance(
        context.facts, owner, "ir.VectorType"
    )


def element_count(owner: Term, site: CallSite) -> Term:
    is_static = f"{owner.code}.has_static_shape" in site.context.facts
    if not is_static and not _is_vector(owner, site.context):
        owner = call("ir.cpp.static", owner.kind, owner, effects=PARTIAL)
    return attribute(owner, "num_elements", INT64)._replace(bounds=(0, 2**63 - 1))


def _has_static_shape(owner: Term, site: CallSite) -> Term:
    test = attribute(owner, "has_static_shape", BOOL)
    if not site.arguments:
        return test
    shape = attribute(owner, "shape", SHAPE)
    return logic.conjunction(
        test, operators.equal(shape, site.arguments[0], site.context)
    )


def _clone(owner: Term, shape: Term, element: Term) -> Term:
    kind = owner.kind
    if shape.code == "None":
        shape = NULL
    elif kind.name != "shape_builder":
        kind = builtin("ShapedType")
    return call("ir.cpp.clone", kind, owner, shape, element, effects=PARTIAL)


def _with_element(owner: Term, site: CallSite) -> Term:
    return _clone(owner, NULL, *site.arguments)


def _with_shape(owner: Term, site: CallSite) -> Term:
    shape, element, *_ = *site.arguments, NULL
    return _clone(owner, shape, element)


def _rebuilt(name: str) -> MemberRule:
    return lambda owner, site: helper(name, owner.kind, PARTIAL)(owner, site)


ELEMENT_TYPE = field("element_type", TYPE)
_WIDTH = small(field("width", UNSIGNED))
_BIT_WIDTH = small(helper("bit_width", UNSIGNED, effects=PARTIAL))

RULES: dict[str, dict[str, MemberRule]] = {
    "Type": {
        **HANDLE,
        **{
            f"is{short}()": _is_one_of(cls)
            for short, cls in hierarchy.FLOAT_CLASSES.items()
        },
        "isIndex()": _is_one_of("IndexType"),
        "isInteger(unsigned?)": _is_integer(""),
        "isSignlessInteger(unsigned?)": _is_integer("signless"),
        "isSignedInteger(unsigned?)": _is_integer("signed"),
        "isUnsignedInteger(unsigned?)": _is_integer("unsigned"),
        "isFloat(unsigned?)": lambda owner, site: _of_width(
            owner, site, logic.is_instance(owner, "ir.FloatType")
        ),
        "isIntOrIndex()": _is_one_of("IntegerType", "IndexType"),
        "isIntOrFloat()": _is_one_of("IntegerType", "FloatType"),
        "isIntOrIndexOrFloat()": _is_one_of("IntegerType", "FloatType", "IndexType"),
        "isSignlessIntOrIndex()": _is_one_of("Signless", "IndexType"),
        "isSignlessIntOrFloat()": _is_one_of("Signless", "FloatType"),
        "isSignlessIntOrIndexOrFloat()": _is_one_of(
            "Signless", "IndexType", "FloatType"
        ),
        "getIntOrFloatBitWidth()": _BIT_WIDTH,
    },
    "IntegerType": {
        "getWidth()": _WIDTH,
        "isSignless()": field("is_signless", BOOL),
        "isSigned()": field("is_signed", BOOL),
        "isUnsigned()": field("is_unsigned", BOOL),
        "getSignedness()": field("signedness", SIGNEDNESS_KIND),
        "scaleElementBitwidth(unsigned)": _rebuilt("scale_width"),
    },
    "FloatType": {
        "getWidth()": _WIDTH,
        "scaleElementBitwidth(unsigned)": _rebuilt("scale_width"),
    },
    "ComplexType": {"getElementType()": ELEMENT_TYPE},
    "TupleType": {**CONTAINER, **collection("Type", "Types", items_of)},
    "FunctionType": {
        **collection("Input", "Inputs", field("inputs", _TYPES)),
        **collection("Result", "Results", field("results", _TYPES)),
    },
    "ShapedType": {
        "getElementType()": ELEMENT_TYPE,
        "getElementTypeBitWidth()": then(ELEMENT_TYPE, _BIT_WIDTH),
        "hasRank()": lambda owner, site: (
            TRUE
            if _is_known_ranked(owner, site.context) and not owner.effects
            else attribute(owner, "has_rank", BOOL)
        ),
        "getRank()": small(_ranked("rank", INT64)),
        "getShape()": _shape,
        "getDimSize(Index)": _dimension,
        "isDynamicDim(Index)": lambda owner, site: is_dynamic(_dimension(owner, site)),
        "isStaticDim(Index)": negated(
            lambda owner, site: is_dynamic(_dimension(owner, site))
        ),
        "getNumDynamicDims()": small(_ranked("num_dynamic_dims", UINT64)),
        "hasStaticShape(ArrayRef<int64_t>?)": _has_static_shape,
        "getNumElements()": element_count,
        "clone(Type)": _with_element,
        "clone(ArrayRef<int64_t>, Type?)": _with_shape,
        "cloneWith(optional<ArrayRef<int64_t>>, Type)": _with_shape,
    },
    "RankedTensorType": {"getEncoding()": field("encoding", ATTRIBUTE, True)},
    "BaseMemRefType": {
        "getMemorySpace()": field("memory_space", ATTRIBUTE, True),
        "getMemorySpaceAsInt()": helper("memory_space", UNSIGNED, effects=PARTIAL),
    },
    "MemRefType": {
        "getLayout()": field("layout", CppType("attribute", "layout")),
        "isStrided()": helper("is_strided", BOOL, effects=HOOKED),
        "isLastDimUnitStride()": helper("has_unit_last_stride", BOOL, effects=HOOKED),
    },
    "layout": {"isIdentity()": helper("is_identity", BOOL, effects=HOOKED)},
    "VectorType": {
        "getScalableDims()": field("scalable_dims", tuple_of(BOOL)),
        "isScalable()": field("is_scalable", BOOL),
        "allDimsScalable()": lambda owner, site: logic.conjunction(
            attribute(owner, "is_scalable", BOOL),
            call("all", BOOL, attribute(owner, "scalable_dims", BOOL)),
        ),
        "getNumScalableDims()": lambda owner, _: integers.count(
            call("sum", UINT64, attribute(owner, "scalable_dims", BOOL))
        ),
        "scaleElementBitwidth(unsigned)": _rebuilt("scale_width"),
    },
    "shape_builder": {
        "setElementType(Type)": _with_element,
        "setShape(ArrayRef<int64_t>, ArrayRef<bool>?)": _rebuilt("set_shape"),
        "setDim(Index, int64_t)": _rebuilt("set_dimension"),
        "dropDim(Index)": _rebuilt("drop_dimension"),
    },
}
