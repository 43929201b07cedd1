"""The members that change a list or an op. Only a statement can call one."""

from __future__ import annotations

from typing import NamedTuple

from tdgen.cpp import casts, conversions, ranges
from tdgen.cpp.context import CallSite
from tdgen.cpp.lookup import builtin
from tdgen.cpp.tables.overloads import MemberRule
from tdgen.cpp.terms import (
    ATOM,
    BLOCK,
    CHANGES,
    NULL,
    PARTIAL,
    VOID,
    Term,
    Untranslatable,
    attribute,
    call,
    combine,
    method,
    retyped,
    string,
    tuple_of,
    tuple_term,
)


class Assignment(NamedTuple):
    target: Term
    value: Term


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


def _assign(items: Term, site: CallSite) -> Term:
    more = conversions.convert(
        site.arguments[0], tuple_of(ranges.element(items)), site.context
    )
    return changing(call("ir.cpp.refill", VOID, items, more))


def assignment(owner: Term, name: str, value: Term) -> Term:
    """`owner.name = value`, which a statement can spell that way."""
    term = changing(call("ir.cpp.assign", VOID, owner, string(name), value))
    return term._replace(form=Assignment(attribute(owner, name, value.kind), value))


def set_type(value: Term, site: CallSite) -> Term:
    return assignment(
        value, "type", conversions.present(site.arguments[0], site.context)
    )


def set_use(use: Term, site: CallSite) -> Term:
    value = conversions.present(site.arguments[0], site.context)
    if isinstance(use.form, conversions.Operands):
        return assignment(use.form.op, use.form.accessor, value)
    return changing(call("ir.cpp.set_use", VOID, use, value))


def _regrouped(values: MemberRule) -> MemberRule:
    def rule(uses: Term, site: CallSite) -> Term:
        group = uses.form
        if not isinstance(group, conversions.Operands):
            raise Untranslatable
        new = values(group.values, site)
        name = string(group.accessor)
        return changing(
            call("ir.cpp.set_operands", VOID, group.op, name, new, effects=PARTIAL)
        )

    return rule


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
    "assign(Range)": _assign,
}
OPERATION: dict[str, MemberRule] = {
    "setAttr(StringRef, Attribute)": _helper("set_attribute"),
    "removeAttr(StringRef)": _helper("remove_attribute"),
    "setOperand(Index, Value)": _helper("set_operand"),
    "setOperands(ValueRange)": lambda op, site: assignment(
        op, "operands", *site.arguments
    ),
    "setLoc(Location)": lambda op, site: assignment(op, "location", *site.arguments),
}
REGION_MEMBERS: dict[str, MemberRule] = {
    "emplaceBlock()": lambda region, _: changing(method(region, "add_block", BLOCK)),
    "push_back(Block)": lambda region, site: changing(
        method(region, "append", VOID, *site.arguments)
    ),
}
BLOCK_MEMBERS: dict[str, MemberRule] = {
    "addArgument(Type, Location)": lambda block, site: changing(
        method(block, "add_argument", builtin("BlockArgument"), *site.arguments)
    ),
}
# Of `getItemsMutable()`, and of one operand.
OPERANDS: dict[str, MemberRule] = {
    "assign(ValueRange)": _regrouped(lambda old, site: site.arguments[0]),
    "erase(unsigned, unsigned?)": _regrouped(
        lambda old, site: call("ir.cpp.without", old.kind, old, *site.arguments)
    ),
    "clear()": _regrouped(lambda old, site: tuple_term(())),
    "append(ValueRange)": _regrouped(
        lambda old, site: combine(
            f"(*{old.at(ATOM)}, *{site.arguments[0].at(ATOM)})",
            old.kind,
            (old, *site.arguments),
        )
    ),
}
