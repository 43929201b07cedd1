"""The methods of `mlir::Builder`."""

from __future__ import annotations

from tdgen.cpp import conversions, hierarchy, integers, operators, ranges
from tdgen.cpp.context import CallSite, Context
from tdgen.cpp.lookup import builtin, standard_type
from tdgen.cpp.tables.constructors import SIGNEDNESS, get, integer_type
from tdgen.cpp.tables.overloads import FunctionRule, FunctionTable
from tdgen.cpp.terms import (
    AFFINE_MAP,
    ATTRIBUTE,
    CONTEXT,
    UNKNOWN,
    Items,
    Term,
    call,
    literal,
    nullable,
    tuple_term,
)

# The C++ type of the number that a method with this in its name takes.
_NUMBERS = {
    **{f"I{width}": f"int{width}_t" for width in (8, 16, 32, 64)},
    "SI32": "int32_t",
    "UI32": "uint32_t",
    "Index": "int64_t",
    "F16": "float",
    "F32": "float",
    "F64": "double",
}
_ITEMS = {"Bool": "bool", "Str": "StringRef", "Type": "Type", "AffineMap": "AffineMap"}
_ITEMS |= {short: _NUMBERS[short] for short in ("I32", "I64", "Index", "F32", "F64")}


def _type(short: str, context: Context) -> Term:
    """The type that a method calls `I32`, `SI32`, `Index` or `BF16`."""
    sign, _, width = short.partition("I")
    if not width.isdigit():
        return get(hierarchy.FLOAT_CLASSES.get(short, f"{short}Type"), (), context)
    name = {"S": "Signed", "U": "Unsigned", "": "Signless"}[sign]
    return integer_type(integers.integer(int(width)), SIGNEDNESS[name])


def _attribute(short: str, value: Term, context: Context) -> Term:
    if short not in _NUMBERS:
        return get("StringAttr" if short == "Str" else f"{short}Attr", [value], context)
    cls = "FloatAttr" if short.startswith("F") else "IntegerAttr"
    return get(cls, [_type(short, context), value], context)


def _getter(cls: str) -> FunctionRule:
    return lambda site: get(cls, site.arguments, site.context)


def _type_getter(short: str) -> FunctionRule:
    return lambda site: _type(short, site.context)


def _number_getter(short: str) -> FunctionRule:
    return lambda site: _attribute(short, site.arguments[0], site.context)


def _array_getter(short: str) -> FunctionRule:
    def rule(site: CallSite) -> Term:
        (items,), context = site.arguments, site.context
        if isinstance(items.form, Items):
            each = [_attribute(short, item, context) for item in items.form.terms]
            items = tuple_term(each, ATTRIBUTE)
        else:
            items = ranges.mapped(items, lambda x, c: _attribute(short, x, c), context)
        return get("ArrayAttr", [items], context)

    return rule


def _elements_getter(short: str, cls: str) -> FunctionRule:
    def rule(site: CallSite) -> Term:
        context = site.context
        items = conversions.as_tuple(site.arguments[0], context)
        element = _type("I1" if short == "Bool" else short, context)
        type = get(cls, [tuple_term([ranges.size(items)]), element], context)
        dense = "DenseFPElementsAttr" if short[0] == "F" else "DenseIntElementsAttr"
        return get(dense, [type, items], context)

    return rule


def _integer_type(site: CallSite) -> Term:
    width, is_signed = site.arguments
    signed, unsigned = SIGNEDNESS["Signed"], SIGNEDNESS["Unsigned"]
    return integer_type(
        width, operators.choose(is_signed, signed, unsigned, site.context)
    )


def _map(code: str) -> FunctionRule:
    return lambda site: literal(code, AFFINE_MAP)


_MAPS = {
    "EmptyAffineMap": "ir.AffineMap.identity(0)",
    "DimIdentityMap": "ir.AffineMap.identity(1)",
}
_SAME_AS_GET = """IntegerType(unsigned); FunctionType(TypeRange, TypeRange);
    TupleType(TypeRange); UnknownLoc(); UnitAttr(); BoolAttr(bool); StringAttr(StringRef);
    IntegerAttr(Type, auto); FloatAttr(Type, double); ArrayAttr(ArrayRef<Attribute>);
    DictionaryAttr(Range)"""
# Builders had these up to MLIR 14.
_ONCE_SAME_AS_GET = "TypeAttr(Type); SymbolRefAttr(StringRef); AffineMapAttr(AffineMap)"

BUILDER_METHODS = FunctionTable(
    {
        "getContext()": lambda site: CONTEXT,
        "getZeroAttr(Type)": lambda site: nullable(
            call("ir.cpp.zero_attribute", builtin("TypedAttr"), *site.arguments)
        ),
        "getIntegerType(unsigned, bool)": _integer_type,
        "getNamedAttr(StringRef, Attribute)": lambda site: conversions.convert(
            tuple_term(site.arguments),
            standard_type("NamedAttribute") or UNKNOWN,
            site.context,
        ),
        "getSymbolRefAttr(Operation)": _getter("SymbolRefAttr"),
        **{f"get{name}()": _map(code) for name, code in _MAPS.items()},
        "getMultiDimIdentityMap(unsigned)": lambda site: call(
            "ir.AffineMap.identity", AFFINE_MAP, *site.arguments
        ),
        **{
            f"get{signature.strip()}": _getter(signature.strip().partition("(")[0])
            for signature in f"{_SAME_AS_GET}; {_ONCE_SAME_AS_GET}".split(";")
        },
        **{
            f"get{short}Type()": _type_getter(short)
            for short in [*hierarchy.FLOAT_CLASSES, "Index", "None"]
            + [f"I{width}" for width in (1, 2, 4, 8, 16, 32, 64)]
        },
        "getIndexAttr(int64_t)": _number_getter("Index"),
        **{
            f"get{short}{'Float' if short[0] == 'F' else 'Integer'}Attr({number})": (
                _number_getter(short)
            )
            for short, number in _NUMBERS.items()
            if short != "Index"
        },
        **{
            f"get{short}ArrayAttr(ArrayRef<{item}>)": _array_getter(short)
            for short, item in _ITEMS.items()
        },
        **{
            f"get{cls}(ArrayRef<{item}>)": _getter(cls)
            for cls, item in hierarchy.DENSE_ARRAY_ELEMENTS.items()
        },
        **{
            f"get{short}{word}Attr(ArrayRef<{_ITEMS[short]}>)": _elements_getter(
                short, cls
            )
            for word, cls, shorts in (
                ("Tensor", "RankedTensorType", "I32 I64 Index"),
                ("Vector", "VectorType", "Bool I32 I64 Index F32 F64"),
            )
            for short in shorts.split()
        },
    }
)
