"""The members of strings, numbers and optionals."""

from __future__ import annotations

from tdgen.cpp import conversions, floats, integers, logic, operators
from tdgen.cpp.context import CallSite
from tdgen.cpp.integers import integer
from tdgen.cpp.tables.common import (
    ZERO,
    helper,
    negated,
    same_as,
    small,
    then,
)
from tdgen.cpp.tables.overloads import MemberRule
from tdgen.cpp.terms import (
    ATOM,
    BOOL,
    DOUBLE,
    INT64,
    SINGLE,
    STRING,
    UINT64,
    UNSIGNED,
    Term,
    Untranslatable,
    call,
    combine,
    literal,
)


def _apint_comparison(symbol: str, signed: bool) -> MemberRule:
    def rule(owner: Term, site: CallSite) -> Term:
        (other,) = site.arguments
        if other.kind.name == "apint":
            other = conversions.apint_value(other, signed)
        other = integers.convert(other, INT64 if signed else UINT64)
        return integers.compare(conversions.apint_value(owner, signed), symbol, other)

    return rule


def _apint_is(symbol: str, value: int, signed: bool = True) -> MemberRule:
    member = _apint_comparison(symbol, signed)
    return lambda owner, site: member(owner, site._replace(arguments=[integer(value)]))


def apint(signed: bool) -> MemberRule:
    return lambda owner, _: conversions.apint_value(owner, signed)


def _limited(owner: Term, site: CallSite) -> Term:
    limit = site.arguments[0] if site.arguments else integer(-1, UINT64)
    return call("min", UINT64, conversions.apint_value(owner, signed=False), limit)


def _is_zero(owner: Term, site: CallSite) -> Term:
    return logic.compare(owner, "==", ZERO)


def _is_exactly(owner: Term, site: CallSite) -> Term:
    """C++ rounds the argument to the precision of the number, and compares bits."""
    if not isinstance(owner.form, floats.Stored):
        raise Untranslatable
    return call("ir.cpp.is_exactly", BOOL, owner.form.attribute, *site.arguments)


def _string_test(method: str) -> MemberRule:
    def rule(owner: Term, site: CallSite) -> Term:
        other = site.arguments[0]
        if not method:
            return logic.compare(other, "in", owner)
        return combine(f"{owner.at(ATOM)}.{method}({other.code})", BOOL, (owner, other))

    return rule


STRING_MEMBERS: dict[str, MemberRule] = {
    "empty()": lambda owner, _: logic.compare(owner, "==", literal('""')),
    "size(); length()": small(helper("byte_count", UINT64)),
    "str(); data(); getStringRef()": same_as(STRING),
    "starts_with(StringRef); startswith(StringRef)": _string_test("startswith"),
    "ends_with(StringRef); endswith(StringRef)": _string_test("endswith"),
    "contains(StringRef)": _string_test(""),
    "equals(StringRef)": lambda owner, site: operators.equal(
        owner, site.arguments[0], site.context
    ),
}

RULES: dict[str, dict[str, MemberRule]] = {
    "string": STRING_MEMBERS,
    "align": {"value()": same_as(UINT64)},
    "dialect": {"getNamespace()": same_as(STRING)},
    "apint": {
        "getSExtValue()": apint(signed=True),
        "getZExtValue()": apint(signed=False),
        "getLimitedValue(uint64_t?)": _limited,
        "getBitWidth()": small(helper("storage_width", UNSIGNED)),
        "eq(APInt)": _apint_comparison("==", signed=True),
        "ne(APInt)": negated(_apint_comparison("==", signed=True)),
        **{
            f"{sign}{name}(APInt); {sign}{name}({number})": _apint_comparison(
                symbol, signed=sign == "s"
            )
            for sign, number in (("s", "int64_t"), ("u", "uint64_t"))
            for name, symbol in (("lt", "<"), ("le", "<="), ("gt", ">"), ("ge", ">="))
        },
        "isNegative()": _apint_is("<", 0),
        "isNonNegative()": _apint_is(">=", 0),
        "isStrictlyPositive()": _apint_is(">", 0),
        "isNonPositive()": _apint_is("<=", 0),
        "isZero(); isNullValue()": _apint_is("==", 0),
        "getBoolValue()": negated(_apint_is("==", 0)),
        "isOne(); isOneValue()": _apint_is("==", 1, signed=False),
        "isAllOnes(); isAllOnesValue()": _apint_is("==", -1),
        "isPowerOf2()": then(apint(signed=False), helper("is_power_of_2", BOOL)),
    },
    "float": {
        "convertToDouble()": same_as(DOUBLE),
        "convertToFloat()": lambda owner, _: floats.convert(owner, SINGLE),
        "isExactlyValue(double)": _is_exactly,
        "isZero()": _is_zero,
        "isNonZero()": negated(_is_zero),
        "isNegative()": helper("is_negative", BOOL),
        "isNaN()": helper("is_nan", BOOL),
        "isFinite()": helper("is_finite", BOOL),
    },
}


def _value_or(owner: Term, site: CallSite) -> Term:
    test = conversions.has_value(owner)
    value = conversions.present(owner, site.context.given(True, test))
    default = conversions.convert(site.arguments[0], value.kind, site.context)
    return operators.choose(test, value, default, site.context)


RULES["optional"] = {
    "has_value(); hasValue()": lambda owner, _: conversions.has_value(owner),
    "value(); getValue()": lambda owner, site: conversions.present(owner, site.context),
    "value_or(auto); getValueOr(auto)": _value_or,
}
