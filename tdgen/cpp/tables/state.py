"""The members of `OperationState`, which a builder fills."""

from __future__ import annotations

from tdgen.cpp import conversions
from tdgen.cpp.context import CallSite
from tdgen.cpp.lookup import builtin
from tdgen.cpp.tables.mutators import changing
from tdgen.cpp.tables.overloads import MemberRule
from tdgen.cpp.terms import (
    BLOCK,
    CONTEXT,
    NULL,
    REGION,
    STRING,
    TYPE,
    VALUE,
    VOID,
    CppType,
    Items,
    Term,
    attribute,
    method,
    retyped,
)

FIELDS = {
    "location": ("location", builtin("Location")),
    "name": ("cls.OPERATION_NAME", STRING),
    "operands": ("operands", CppType("range", "list", VALUE)),
    "types": ("types", CppType("range", "list", TYPE)),
    "successors": ("successors", CppType("range", "list", BLOCK)),
    "regions": ("regions", CppType("range", "", REGION)),
}


def _adder(name: str) -> MemberRule:
    def rule(state: Term, site: CallSite) -> Term:
        (items,), whole = site.arguments, attribute(state, *FIELDS[name])
        if items.code == "()":
            return retyped(NULL, VOID)
        if isinstance(items.form, Items) and len(items.form.terms) == 1:
            item = conversions.present(items.form.terms[0], site.context)
            return changing(method(whole, "append", VOID, item))
        return changing(method(whole, "extend", VOID, items))

    return rule


def _call(name: str, kind: CppType = VOID) -> MemberRule:
    def rule(state: Term, site: CallSite) -> Term:
        arguments = (conversions.present(t, site.context) for t in site.arguments)
        return changing(method(state, name, kind, *arguments))

    return rule


MEMBERS: dict[str, MemberRule] = {
    "addOperands(ValueRange)": _adder("operands"),
    "addTypes(TypeRange)": _adder("types"),
    "addSuccessors(BlockRange)": _adder("successors"),
    "addSuccessor(Block, ValueRange)": _call("add_successor"),
    "addAttribute(StringRef, Attribute)": _call("add_attribute"),
    "addAttributes(NamedAttrList)": _call("attributes.update"),
    "addRegion()": _call("add_region", REGION),
    "getContext()": lambda state, _: CONTEXT,
    "getOrAddProperties<T>()": lambda state, _: retyped(
        state, state.kind._replace(name="new_properties")
    ),
}
