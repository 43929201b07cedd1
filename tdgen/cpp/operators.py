"""Comparison, `+` and `?:`, for values of any kind."""

from __future__ import annotations

from tdgen.cpp import floats, hierarchy, integers, logic, ranges
from tdgen.cpp.context import Context
from tdgen.cpp.conversions import (
    Built,
    apint_value,
    as_range,
    as_text,
    as_tuple,
    convert,
    has_value,
    present,
)
from tdgen.cpp.logic import TRUE
from tdgen.cpp.terms import (
    ATOM,
    BOOL,
    CHANGES,
    COMPARISON,
    CONDITIONAL,
    HANDLES,
    HOOKED,
    INT64,
    OR,
    SUM,
    UINT64,
    UNKNOWN,
    CppType,
    Term,
    Untranslatable,
    call,
    combine,
    tuple_of,
)


def compare(left: Term, symbol: str, right: Term, context: Context) -> Term:
    """Any of C++'s six comparisons."""
    if symbol == "!=":
        return logic.negate(compare(left, "==", right, context))
    if left.kind.name == "iterator" and symbol == "==":
        return ranges.equal_iterators(left, right)
    if symbol == "==":
        return equal(left, right, context)
    if left.kind.optional or right.kind.optional:
        raise Untranslatable
    return integers.compare(left, symbol, right)


def binary(symbol: str, left: Term, right: Term) -> Term:
    if symbol == "+" and left.kind.name == right.kind.name == "string":
        return combine(
            f"{left.at(SUM)} + {right.at(SUM + 1)}", left.kind, (left, right), SUM
        )
    return integers.binary(symbol, left, right)


def equal(left: Term, right: Term, context: Context) -> Term:
    if left.kind.name == "null":
        left, right = right, left
    names = {left.kind.name, right.kind.name}
    if right.kind.name == "null":
        return logic.negate(has_value(left))
    if "range" in names:
        return _equal_ranges(left, right, context)
    if "apint" in names:
        first, second = (_unsigned(present(term, context)) for term in (left, right))
        return integers.compare(first, "==", second)
    is_built = Built in (type(left.form), type(right.form))
    if is_built or ("unknown" in names and names <= {"unknown", "type", "attribute"}):
        if not is_built and (left.constant or right.constant):
            return logic.compare(left, "is", right)
        return call("ir.cpp.equal", BOOL, left, right, effects=HOOKED)
    names.discard("unknown")
    if names <= integers.NUMERIC:
        if left.nullable or right.nullable:
            return logic.compare(left, "==", right)
        return integers.compare(left, "==", right)
    if "string" in names:
        return logic.compare(as_text(left, context), "==", as_text(right, context))
    if names in ({"affine_map"}, {"use"}):
        return logic.compare(left, "==", right)
    if len(names) > 1 or not names <= HANDLES:
        raise Untranslatable
    if left.code == right.code and not left.effects:
        return TRUE
    return logic.compare(left, "is", right)


def _equal_ranges(left: Term, right: Term, context: Context) -> Term:
    left, right = as_range(left, context), as_range(right, context)
    names = {(term.kind.element or UNKNOWN).name for term in (left, right)}
    if names == {"type", "value"}:
        left, right = (
            convert(t, tuple_of(CppType("type")), context) for t in (left, right)
        )
    elif len(names - {"unknown"}) > 1 and not names <= integers.NUMERIC:
        raise Untranslatable
    left, right = as_tuple(left, context), as_tuple(right, context)
    return logic.compare(left, "==", right)


def _unsigned(term: Term) -> Term:
    if term.kind.name != "apint":
        return integers.convert(term, UINT64)
    return apint_value(term, signed=False)


def choose(test: Term, then: Term, otherwise: Term, context: Context) -> Term:
    if test.code in ("True", "False"):
        return then if test.code == "True" else otherwise
    kinds = then.kind, otherwise.kind
    if all(kind.name == "bool" and not kind.optional for kind in kinds):
        if then.code in ("True", "False"):
            if then.code == "True":
                return logic.disjunction(test, otherwise)
            return logic.conjunction(logic.negate(test), otherwise)
        if otherwise.code == "False":
            return logic.conjunction(test, then)
        if otherwise.code == "True":
            return logic.disjunction(logic.negate(test), then)
    is_nullable = then.nullable or otherwise.nullable
    kind = _common_kind(then, otherwise)
    if kind.name == "int" and not is_nullable:
        kind = integers.common_kind(then, otherwise)
        then, otherwise = (integers.convert(term, kind) for term in (then, otherwise))
    elif kind.name == "float" and not is_nullable:
        then, otherwise = (convert(term, kind, context) for term in (then, otherwise))
    elif kind.name == "range" and not is_nullable:
        then, otherwise = as_tuple(then, context), as_tuple(otherwise, context)
        kind = tuple_of(kind.element or UNKNOWN)
    code = f"{then.at(OR)} if {test.at(OR)} else {otherwise.code}"
    level = CONDITIONAL
    if then.code == otherwise.code and not test.effects:
        code, level = then.code, then.level
    elif shorter := extremum(test, then.code, otherwise.code):
        code, level = shorter, ATOM
    term = combine(code, kind, (test, then, otherwise), level)
    return term._replace(nullable=is_nullable)


def extremum(test: Term, then: str, otherwise: str) -> str:
    """The call of `min` or `max` that makes the same choice, if there is one."""
    if test.level != COMPARISON or test.effects & CHANGES:
        return ""
    # Both keep their first argument on a tie or a NaN, as only a strict test does.
    is_total = test.opposite or isinstance(test.form, logic.Negation)
    for equal in ("", "=") if is_total else ("",):
        for function, ahead, behind in (("min", "<", ">"), ("max", ">", "<")):
            if test.code in (
                f"{then} {ahead}{equal} {otherwise}",
                f"{otherwise} {behind}{equal} {then}",
            ):
                return f"{function}({otherwise}, {then})"
    return ""


def _common_kind(then: Term, otherwise: Term) -> CppType:
    first, second = then.kind, otherwise.kind
    if first.name == "null" or second.name == "null":
        kind = second if first.name == "null" else first
        return kind._replace(optional=kind.optional or kind.name not in HANDLES)
    if first == second or "unknown" in (first.name, second.name):
        return second if first.name == "unknown" else first
    if {first.name, second.name} <= {"int", "bool", "enum"}:
        return INT64
    if {first.name, second.name} <= integers.NUMERIC:
        return floats.common_kind(then, otherwise)
    if first.name != second.name:
        raise Untranslatable
    if first.name == "range":
        return second if first.element == UNKNOWN else first
    bases = [*hierarchy.lineage(second.cls)]
    cls = next((cls for cls in hierarchy.lineage(first.cls) if cls in bases), "")
    return CppType(first.name, cls, optional=first.optional or second.optional)
