"""The members that change a list or an op. Only a statement can call one."""

from __future__ import annotations

from tdgen.cpp import casts, conversions, ranges
from tdgen.cpp.context import CallSite
from tdgen.cpp.tables.overloads import MemberRule
from tdgen.cpp.terms import (
    CHANGES,
    NULL,
    PARTIAL,
    VOID,
    Term,
    call,
    method,
    retyped,
    tuple_of,
)


def changing(term: Term) -> Term:
    return term._replace(effects=term.effects | CHANGES)


def _append(items: Term, site: CallSite) -> Term:
    kind = ranges.element(items)
    item = casts.passed(
        site.arguments[0], Term("", kind, nullable=kind.optional), site.context
    )
    if kind.name == "range":
        item = conversions.as_tuple(item, site.context)
    return changing(method(items, "append", VOID, item))


def _extend(items: Term, site: CallSite) -> Term:
    more = conversions.convert(
        site.arguments[0], tuple_of(ranges.element(items)), site.context
    )
    return changing(method(items, "extend", VOID, more))


def _helper(name: str) -> MemberRule:
    return lambda owner, site: call(
        f"ir.cpp.{name}", VOID, owner, *site.arguments, effects=PARTIAL | CHANGES
    )


LIST: dict[str, MemberRule] = {
    "push_back(auto); emplace_back(auto)": _append,
    "append(Range)": _extend,
    "reserve(size_t)": lambda items, _: retyped(NULL, VOID),
    "clear()": lambda items, _: changing(method(items, "clear", VOID)),
    "pop_back()": _helper("pop_back"),
}
OPERATION: dict[str, MemberRule] = {
    "setAttr(StringRef, Attribute)": _helper("set_attribute"),
    "removeAttr(StringRef)": _helper("remove_attribute"),
    "setOperand(Index, Value)": _helper("set_operand"),
}
