"""The ways to state a member, and the members that several classes have."""

from __future__ import annotations

from tdgen.cpp import casts, conversions, integers, logic, ranges
from tdgen.cpp.context import CallSite
from tdgen.cpp.integers import integer
from tdgen.cpp.tables import algorithms
from tdgen.cpp.tables.overloads import MemberRule
from tdgen.cpp.terms import (
    ATTRIBUTE,
    CONTEXT,
    INT64,
    UNKNOWN,
    UNSIGNED,
    CppType,
    Term,
    attribute,
    call,
    method,
    nullable,
    retyped,
    tuple_of,
)
from tdgen.ods.model import Op

SHAPE = tuple_of(INT64)
ZERO = integer(0)


def field(path: str, kind: CppType, may_be_null: bool = False) -> MemberRule:
    def rule(owner: Term, site: CallSite) -> Term:
        return attribute(owner, path, kind)._replace(nullable=may_be_null)

    return rule


def helper(name: str, kind: CppType, effects: int = 0) -> MemberRule:
    """A function of `ir.cpp` that takes the object first."""
    return lambda owner, site: call(
        f"ir.cpp.{name}", kind, owner, *site.arguments, effects=effects
    )


def small(member: MemberRule) -> MemberRule:
    return lambda owner, site: integers.count(member(owner, site))


def same_as(kind: CppType) -> MemberRule:
    return lambda owner, _: retyped(owner, kind)


def negated(member: MemberRule) -> MemberRule:
    return lambda owner, site: logic.negate(member(owner, site))


def _whole(items: MemberRule, site: CallSite, owner: Term) -> Term:
    return items(owner, site._replace(arguments=()))


def collection(singular: str, plural: str, items: MemberRule) -> dict[str, MemberRule]:
    """`getResults()`, `getResult(i)` and `getNumResults()`."""
    return {
        f"get{plural}()": items,
        f"get{singular}(Index?)": lambda owner, site: ranges.at(
            _whole(items, site, owner), *(site.arguments or [ZERO])
        ),
        f"getNum{plural}()": lambda owner, site: integers.convert(
            ranges.size(items(owner, site)), UNSIGNED
        ),
    }


def ends(prefix: str, items: MemberRule) -> dict[str, MemberRule]:
    """`operand_begin()` and `operand_end()`."""
    return {
        f"{prefix}_{key}": then(items, algorithms.ENDS[key])
        for key in ("begin()", "end()")
    }


def then(first: MemberRule, second: MemberRule) -> MemberRule:
    return lambda owner, site: second(_whole(first, site, owner), site)


def items_of(owner: Term, site: CallSite) -> Term:
    return conversions.as_range(owner, site.context)


def lookup(owner: Term, site: CallSite) -> Term:
    """An entry of a dictionary, or an attribute of an op."""
    (name,) = site.arguments
    op = owner.kind.entry.item if owner.kind.entry else None
    if owner.kind.name != "op":
        found = method(owner, "get", ATTRIBUTE, name)
    elif isinstance(op, Op) and not any(a.constraint.native for a in op.attributes):
        found = method(attribute(owner, "attributes", UNKNOWN), "get", ATTRIBUTE, name)
    else:
        found = call("ir.cpp.attribute", ATTRIBUTE, owner, name)
    if not site.template:
        return nullable(found)
    return casts.dynamic_cast(nullable(found), site.template_kind(), site.context)


def has_entry(owner: Term, site: CallSite) -> Term:
    return conversions.has_value(lookup(owner, site))


def has_one(items: MemberRule) -> MemberRule:
    return lambda owner, site: integers.compare(
        ranges.size(items(owner, site)), "==", integer(1)
    )


HANDLE: dict[str, MemberRule] = {
    **casts.RULES,
    "getContext()": lambda owner, site: CONTEXT,
    "getDialect()": helper("dialect_name", CppType("dialect")),
    "getTypeID()": lambda owner, _: call("ir.cpp.type_id", CppType("type_id"), owner),
}
CONTAINER = {key: then(items_of, rule) for key, rule in algorithms.SEQUENCE.items()}
