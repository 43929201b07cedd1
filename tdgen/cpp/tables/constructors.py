"""The builtin types and attributes that C++ builds by `T::get`, and `T(...)`."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from tdgen.cpp import class_tests, conversions, hierarchy, integers, ranges
from tdgen.cpp.context import CallSite, Context
from tdgen.cpp.lookup import builtin
from tdgen.cpp.tables.overloads import FunctionRule, FunctionTable
from tdgen.cpp.terms import (
    INT64,
    PARTIAL,
    SIGNEDNESS_KIND,
    STRING,
    UNKNOWN,
    CppType,
    Term,
    Untranslatable,
    call,
    literal,
    tuple_of,
    tuple_term,
)

SIGNEDNESS = {
    name: literal(f"ir.Signedness.{name.upper()}", SIGNEDNESS_KIND)
    for name in ("Signless", "Signed", "Unsigned")
}


class Holding(NamedTuple):
    """The form of an attribute that holds one plain value."""

    value: Term


class KnownWidth(NamedTuple):
    """The form of an integer type that is known at generation."""

    kind: CppType


def construct(
    function: str, kind: CppType, arguments: Sequence[Term], may_fail: bool
) -> Term:
    if may_fail:
        return call(
            "ir.cpp.build", kind, literal(function), *arguments, effects=PARTIAL
        )
    return call(function, kind, *arguments)


def _plain(cls: str) -> FunctionRule:
    def rule(site: CallSite) -> Term:
        arguments = (conversions.present(term, site.context) for term in site.arguments)
        return call(f"ir.{cls}", builtin(cls), *arguments)

    return rule


def _holder(cls: str) -> FunctionRule:
    return lambda site: _plain(cls)(site)._replace(form=Holding(site.arguments[0]))


def _checked(cls: str) -> FunctionRule:
    """A constructor that refuses some arguments, where C++ would assert."""

    def rule(site: CallSite) -> Term:
        arguments = [*site.arguments]
        if cls == "VectorType" and arguments[-1].code == "()":
            arguments.pop()
        may_fail = not all(term.constant for term in arguments)
        return construct(f"ir.{cls}", builtin(cls), arguments, may_fail)

    return rule


def _constant(code: str, cls: str) -> FunctionRule:
    return lambda site: literal(code, builtin(cls))


def integer_type(width: Term, signedness: Term = SIGNEDNESS["Signless"]) -> Term:
    bits = integers.value_of(width)
    is_signless = signedness.code == SIGNEDNESS["Signless"].code
    arguments = [width] if is_signless else [width, signedness]
    if bits is None or not 0 <= bits < 2**24:
        return construct("ir.IntegerType", builtin("IntegerType"), arguments, True)
    type = call("ir.IntegerType", builtin("IntegerType"), *arguments)
    type = class_tests.signless_integer(bits) if is_signless else type
    if not (signedness.constant and 0 < bits <= 64):
        return type
    is_unsigned = signedness.code.endswith("UNSIGNED") or (is_signless and bits == 1)
    return type._replace(
        form=KnownWidth(CppType("int", bits=bits, signed=not is_unsigned))
    )


def _integer_attribute(site: CallSite) -> Term:
    type, number = site.arguments
    kind = builtin("IntegerAttr")
    if number.kind.name == "apint":
        number = conversions.apint_value(number, signed=False)
    if integers.value_of(number) in range(128) and re.fullmatch(
        r"ir\.(i8|i16|i32|i64|index)", type.code
    ):
        return call("ir.IntegerAttr", kind, number, type)._replace(form=Holding(number))
    # C++ cuts the value down to the width of the type.
    effects = 0 if type.constant else PARTIAL
    term = call("ir.cpp.integer_attribute", kind, number, type, effects=effects)
    if isinstance(type.form, KnownWidth):
        return term._replace(form=Holding(integers.convert(number, type.form.kind)))
    if type.code == "ir.index":
        return term._replace(form=Holding(integers.convert(number, INT64)))
    return term


def _float_attribute(site: CallSite) -> Term:
    type, number = site.arguments
    is_float = "FloatType" in hierarchy.lineage(type.kind.cls)
    term = construct("ir.FloatAttr", builtin("FloatAttr"), [number, type], not is_float)
    return term._replace(form=Holding(number))


def _dense(cls: str) -> FunctionRule:
    def rule(site: CallSite) -> Term:
        type, items = site.arguments
        items = items if items.kind.name == "range" else tuple_term([items])
        kind = ranges.element(items)
        if kind.name not in ("int", "float", "bool", "attribute", "apint", "string"):
            raise Untranslatable
        # C++ copies the bytes of numbers, which must be as wide as the elements.
        width = integers.integer(kind.bits if kind.name in ("int", "float") else 0)
        function = "ir.cpp.dense_elements"
        return call(function, builtin(cls), type, items, width, effects=PARTIAL)

    return rule


def _symbol_of(site: CallSite) -> Term:
    name = call("ir.cpp.symbol_name", STRING, *site.arguments, effects=PARTIAL)
    return call("ir.FlatSymbolRefAttr", builtin("FlatSymbolRefAttr"), name)


def _empty_dictionary(site: CallSite) -> Term:
    if any(term.code != "()" for term in site.arguments):
        raise Untranslatable
    return literal("ir.DictionaryAttr({})", builtin("DictionaryAttr"))


# Each is the `get` of the class of that name, without its context.
GET = FunctionTable(
    {
        **{
            f"{cls}()": _constant(hierarchy.CONSTANT_TYPES.get(cls, f"ir.{cls}()"), cls)
            for cls in hierarchy.FLOAT_CLASSES.values()
        },
        "IndexType()": _constant("ir.index", "IndexType"),
        "NoneType()": _constant("ir.none", "NoneType"),
        "TokenType()": _constant("ir.TokenType()", "TokenType"),
        "IntegerType(unsigned, SignednessSemantics?)": lambda site: integer_type(
            *site.arguments
        ),
        "ComplexType(Type)": _checked("ComplexType"),
        "TupleType(TypeRange)": _plain("TupleType"),
        "FunctionType(TypeRange, TypeRange)": _plain("FunctionType"),
        "RankedTensorType(ArrayRef<int64_t>, Type, Attribute?)": _checked(
            "RankedTensorType"
        ),
        "UnrankedTensorType(Type)": _checked("UnrankedTensorType"),
        "MemRefType(ArrayRef<int64_t>, Type, Attribute?, Attribute?)": _checked(
            "MemRefType"
        ),
        "UnrankedMemRefType(Type, Attribute)": _checked("UnrankedMemRefType"),
        "VectorType(ArrayRef<int64_t>, Type, ArrayRef<bool>?)": _checked("VectorType"),
        "UnitAttr()": _plain("UnitAttr"),
        "UnknownLoc()": _plain("UnknownLoc"),
        "BoolAttr(bool)": _holder("BoolAttr"),
        "IntegerAttr(Type, int64_t); IntegerAttr(Type, APInt)": _integer_attribute,
        "FloatAttr(Type, double)": _float_attribute,
        "StringAttr(StringRef)": _plain("StringAttr"),
        "TypeAttr(Type)": _plain("TypeAttr"),
        "ArrayAttr(ArrayRef<Attribute>)": _plain("ArrayAttr"),
        "DictionaryAttr(Range?)": _empty_dictionary,
        "FlatSymbolRefAttr(StringRef); SymbolRefAttr(StringRef)": _plain(
            "FlatSymbolRefAttr"
        ),
        "FlatSymbolRefAttr(Operation); SymbolRefAttr(Operation)": _symbol_of,
        "AffineMapAttr(AffineMap)": _plain("AffineMapAttr"),
        **{
            f"{cls}(ArrayRef<{element}>)": _holder(cls)
            for cls, element in hierarchy.DENSE_ARRAY_ELEMENTS.items()
        },
        **{
            f"{cls}(Type, auto)": _dense(cls)
            for cls in (
                "DenseElementsAttr",
                "DenseIntElementsAttr",
                "DenseFPElementsAttr",
            )
        },
    }
)


def get(cls: str, arguments: Sequence[Term], context: Context) -> Term:
    """`cls::get(arguments)`."""
    arguments = [term for term in arguments if term.kind.name != "context"]
    return GET.call(cls, CallSite(arguments, (), context))


def instantiate(kind: CppType, arguments: Sequence[Term], context: Context) -> Term:
    """`T(arguments)`, for a `T` that is not built by `get`."""
    if not arguments:
        return conversions.zero(kind, context)
    if kind.name == "apint" and len(arguments) in (2, 3):
        width, value = map(integers.value_of, arguments[:2])
        if value is None or not width or not 0 < width <= 64:
            raise Untranslatable
        type = class_tests.signless_integer(width)
        number = get("IntegerAttr", [type, arguments[1]], context)
        return number._replace(kind=kind, form=conversions.KnownInteger(value, width))
    if kind.name == "range" and not kind.optional:
        arguments = ranges.join_iterators(arguments)
        if arguments[0].kind.name == "int":
            return _repeated(kind.element or UNKNOWN, arguments, context)
    if kind.name == "pair" and len(arguments) == 2:
        return conversions.convert(tuple_term(arguments), kind, context)
    if len(arguments) != 1 or kind.name == "unknown":
        raise Untranslatable
    (argument,) = arguments
    if kind.name == "enum" and not kind.optional:
        return conversions.enum_member(argument, kind, context)
    return conversions.convert(argument, kind, context)


def _repeated(element: CppType, arguments: Sequence[Term], context: Context) -> Term:
    """`SmallVector<T>(count, item)`."""
    if len(arguments) != 2:
        raise Untranslatable
    item = conversions.convert(arguments[1], element, context)
    if item.nullable:
        raise Untranslatable
    count = integers.convert(arguments[0], INT64)
    return call("ir.cpp.repeat", tuple_of(item.kind), item, count, effects=PARTIAL)
