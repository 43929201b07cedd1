"""The free functions of MLIR, LLVM and `std`, by unqualified name."""

from __future__ import annotations

import math
from collections.abc import Sequence

from tdgen.cpp import (
    casts,
    conversions,
    floats,
    hierarchy,
    integers,
    logic,
    operators,
    ranges,
)
from tdgen.cpp.context import CallSite, Context, function_term
from tdgen.cpp.lookup import builtin
from tdgen.cpp.tables import algorithms, constructors, mutators
from tdgen.cpp.tables.constants import DYNAMIC, SHAPED_CLASSES
from tdgen.cpp.tables.matchers import MATCHERS
from tdgen.cpp.tables.overloads import FunctionRule, FunctionTable, free
from tdgen.cpp.tables.types import is_dynamic
from tdgen.cpp.terms import (
    AFFINE_MAP,
    BOOL,
    FOLD_RESULT,
    HOOKED,
    INT64,
    PARTIAL,
    STRING,
    TYPE,
    UINT64,
    UNKNOWN,
    CppType,
    Term,
    Untranslatable,
    attribute,
    call,
    string,
    tuple_of,
    tuple_term,
)


def _comparator(symbol: str) -> FunctionRule:
    def rule(site: CallSite) -> Term:
        kind = site.template_kind() if site.template else UNKNOWN

        def apply(arguments: Sequence[Term], context: Context, _: bool) -> Term:
            left, right = (conversions.convert(t, kind, context) for t in arguments)
            return operators.compare(left, symbol, right, context)

        return function_term(apply, 2)

    return rule


def _helper(name: str, kind: CppType, effects: int = 0) -> FunctionRule:
    return lambda site: call(f"ir.cpp.{name}", kind, *site.arguments, effects=effects)


def _element_type(site: CallSite) -> Term:
    term = conversions.present(site.arguments[0], site.context)
    if term.kind.name == "value":
        term = attribute(term, "type", TYPE)
    return call("ir.cpp.element_type", TYPE, term, effects=PARTIAL)


def _extreme(function: str) -> FunctionRule:
    def choose(site: CallSite) -> Term:
        kind = (
            site.template_kind()
            if site.template
            else integers.common_kind(*site.arguments)
        )
        if kind.name != "int":
            raise Untranslatable
        return call(
            function, kind, *(integers.convert(t, kind) for t in site.arguments)
        )

    return choose


def _absolute(site: CallSite) -> Term:
    (number,) = site.arguments
    number = number if number.kind.name == "float" else integers.unary("+", number)
    return call("abs", number.kind, number)


def _decimal(site: CallSite) -> Term:
    (number,) = site.arguments
    if number.kind.name != "int":
        raise Untranslatable
    return call("str", STRING, call("int", number.kind, number))


def _limit(end: int) -> FunctionRule:
    def limit(site: CallSite) -> Term:
        kind = site.template_kind()
        if kind.name != "int":
            raise Untranslatable
        return integers.integer(integers.limits(kind)[end], kind)

    return limit


def _infinity(site: CallSite) -> Term:
    if site.template_kind().name != "float":
        raise Untranslatable
    return floats.constant(math.inf, site.template_kind())


def _fits(signed: bool) -> FunctionRule:
    """`isInt<8>(x)` and `isUIntN(8, x)`."""

    def fits(site: CallSite) -> Term:
        widths = [integers.number(node.path) for node in site.template]
        width, number = widths + list(site.arguments)
        bits = integers.value_of(width)
        if not bits or not 0 < bits <= 64:
            raise Untranslatable
        kind = INT64 if signed else UINT64
        low, high = integers.limits(CppType("int", bits=bits, signed=signed))
        return logic.conjunction(
            integers.compare(number, ">=", integers.integer(low, kind)),
            integers.compare(number, "<=", integers.integer(high, kind)),
        )

    return fits


def _has_flags(needs_all: bool) -> FunctionRule:
    def test(site: CallSite) -> Term:
        flags, wanted = (
            conversions.present(term, site.context) for term in site.arguments
        )
        shared = integers.binary("&", flags, wanted)
        return (
            operators.equal(shared, wanted, site.context)
            if needs_all
            else conversions.truth(shared)
        )

    return test


def _static_cast(site: CallSite) -> Term:
    return constructors.instantiate(site.template_kind(), site.arguments, site.context)


def _append_range(site: CallSite) -> Term:
    items, more = site.arguments
    if items.kind.cls != "list":
        raise Untranslatable
    return mutators.LIST["append(Range)"](items, site._replace(arguments=[more]))


def _array_ref(site: CallSite) -> Term:
    (only,) = site.arguments
    is_scalar = only.kind.name in (*integers.NUMERIC, "string", "attribute")
    return tuple_term([only]) if is_scalar else conversions.as_range(only, site.context)


def _is_dynamic(site: CallSite) -> Term:
    return is_dynamic(site.arguments[0])


def _has_dynamic(site: CallSite) -> Term:
    return logic.compare(DYNAMIC, "in", site.arguments[0])


def _test(site: CallSite) -> Term:
    return site.arguments[0] if site.arguments else logic.TRUE


def _negated(function: FunctionRule) -> FunctionRule:
    return lambda site: logic.negate(function(site))


def _float_type(cls: str) -> FunctionRule:
    return lambda site: constructors.get(cls, site.arguments, site.context)


_COMPARATORS = {
    "equal_to": "==",
    "not_equal_to": "!=",
    "less": "<",
    "less_equal": "<=",
    "greater": ">",
    "greater_equal": ">=",
}

FUNCTIONS = FunctionTable(
    {
        **free({**casts.RULES, **casts.PREDICATE_RULES}, "auto"),
        **free(algorithms.ALGORITHMS, "Range"),
        **MATCHERS,
        **{
            f"{n}(); {n}<T>()": _comparator(symbol)
            for n, symbol in _COMPARATORS.items()
        },
        "static_cast<T>(auto)": _static_cast,
        "ArrayRef(auto); makeArrayRef(auto)": _array_ref,
        "next(auto, Index?)": lambda site: ranges.advanced(
            *[*site.arguments, integers.integer(1)][:2]
        ),
        "make_pair(auto, auto)": lambda site: tuple_term(site.arguments)._replace(
            kind=CppType(
                "pair", element=site.arguments[0].kind, second=site.arguments[1].kind
            )
        ),
        "append_range(auto, Range)": _append_range,
        "getReassociationIndicesAttribute(Builder, ArrayRef<ReassociationIndices>)": (
            lambda site: call(
                "ir.cpp.index_groups", builtin("ArrayAttr"), site.arguments[1]
            )
        ),
        "AffineMap::getMultiDimIdentityMap(unsigned, MLIRContext)": lambda site: call(
            "ir.AffineMap.identity", AFFINE_MAP, site.arguments[0]
        ),
        "SymbolTable::getSymbolAttrName()": lambda _: string("sym_name"),
        "SymbolTable::getVisibilityAttrName()": lambda _: string("sym_visibility"),
        "getMixedValues(ArrayRef<int64_t>, ValueRange, Builder)": lambda site: call(
            "ir.cpp.mixed_values",
            tuple_of(FOLD_RESULT),
            *site.arguments[:2],
            effects=PARTIAL,
        ),
        "to_string(Number)": _decimal,
        "move(auto)": lambda site: site.arguments[0],
        "min(Number, Number); min<T>(Number, Number)": _extreme("min"),
        "max(Number, Number); max<T>(Number, Number)": _extreme("max"),
        "abs(Number)": _absolute,
        "numeric_limits::min<T>(); numeric_limits::lowest<T>()": _limit(0),
        "numeric_limits::max<T>()": _limit(1),
        "numeric_limits::infinity<T>()": _infinity,
        "isPowerOf2_32(uint32_t); isPowerOf2_64(uint64_t); has_single_bit(uint64_t)": _helper(
            "is_power_of_2", BOOL
        ),
        "isInt<N>(int64_t); isIntN(unsigned, int64_t)": _fits(signed=True),
        "isUInt<N>(uint64_t); isUIntN(unsigned, uint64_t)": _fits(signed=False),
        "succeeded(bool); success(bool?)": _test,
        "failed(bool); failure(bool?)": _negated(_test),
        "getElementTypeOrSelf(auto)": _element_type,
        "getFlattenedTypes(Type)": _helper("flattened_types", tuple_of(TYPE)),
        "isOpaqueTypeWithName(Type, StringRef, StringRef)": _helper(
            "is_opaque_type", BOOL
        ),
        "isStrided(Type)": _helper("is_strided", BOOL, HOOKED),
        "isLastMemrefDimUnitStride(Type)": _helper(
            "has_unit_last_stride", BOOL, HOOKED
        ),
        "isPermutationVector(ArrayRef<int64_t>)": _helper(
            "is_permutation_vector", BOOL
        ),
        "verifyCompatibleShape(Type, Type)": _helper("have_compatible_shapes", BOOL),
        "verifyCompatibleShape(ArrayRef<int64_t>, ArrayRef<int64_t>)": _helper(
            "have_compatible_shapes", BOOL
        ),
        **{f"{cls}::isDynamic(int64_t)": _is_dynamic for cls in SHAPED_CLASSES},
        **{
            f"{cls}::isStatic(int64_t)": _negated(_is_dynamic) for cls in SHAPED_CLASSES
        },
        "ShapedType::isDynamicShape(ArrayRef<int64_t>)": _has_dynamic,
        "ShapedType::isStaticShape(ArrayRef<int64_t>)": _negated(_has_dynamic),
        **{
            f"FloatType::get{short}(MLIRContext)": _float_type(cls)
            for short, cls in hierarchy.FLOAT_CLASSES.items()
        },
        # ODS generates these in the namespace of each bit enum.
        "bitEnumContains(Number, Number); bitEnumContainsAny(Number, Number)": _has_flags(
            False
        ),
        "bitEnumContainsAll(Number, Number)": _has_flags(True),
    }
)
ALIAS_CASTS = FunctionTable(free(casts.ALIAS_RULES, "auto"))
