"""The members of ops, values, regions and blocks."""

from __future__ import annotations

from tdgen.cpp import casts, class_tests, conversions, integers
from tdgen.cpp.context import CallSite
from tdgen.cpp.lookup import builtin
from tdgen.cpp.tables import algorithms
from tdgen.cpp.tables.common import (
    CONTAINER,
    HANDLE,
    collection,
    ends,
    field,
    has_entry,
    has_one,
    helper,
    items_of,
    lookup,
    same_as,
    small,
    then,
)
from tdgen.cpp.tables.overloads import MemberRule
from tdgen.cpp.terms import (
    BLOCK,
    BOOL,
    OP,
    PARTIAL,
    REGION,
    STRING,
    UNSIGNED,
    USE,
    VALUE,
    Term,
    attribute,
    combine,
    nullable,
    range_of,
    tuple_of,
)


def _ancestor(owner: Term, site: CallSite) -> Term:
    kind = site.template_kind()
    variable, inner = site.context.fresh_variable(OP)
    test = class_tests.is_a(variable, kind, inner)
    code = f"ir.cpp.ancestor({owner.code}, lambda {variable.code}: {test.code})"
    return nullable(combine(code, kind, (owner, test)))


def _defining_op(owner: Term, site: CallSite) -> Term:
    op = nullable(attribute(owner, "defining_op", OP))
    if not site.template:
        return op
    return casts.dynamic_cast(op, site.template_kind(), site.context)


def _has_uses(count: int) -> MemberRule:
    return lambda owner, _: integers.compare(
        attribute(owner, "use_count", UNSIGNED), "==", integers.integer(count)
    )


_ARGUMENT = builtin("BlockArgument")
_USES = helper("uses", tuple_of(USE))
_OPERANDS = helper("operand_uses", tuple_of(USE))
_USERS: dict[str, MemberRule] = {
    "hasOneUse()": has_one(_USES),
    "use_empty()": then(_USES, algorithms.ENDS["empty()"]),
    "getUses()": _USES,
    **ends("use", _USES),
    "getUsers()": helper("users", tuple_of(OP)),
}

RULES: dict[str, dict[str, MemberRule]] = {
    "Operation": {
        **HANDLE,
        **_USERS,
        **collection("Operand", "Operands", field("operands", range_of(VALUE))),
        **collection(
            "Result", "Results", field("results", range_of(builtin("OpResult")))
        ),
        **collection("Region", "Regions", field("regions", range_of(REGION))),
        **collection("Successor", "Successors", field("successors", range_of(BLOCK))),
        "getOperandTypes()": then(field("operands", range_of(VALUE)), algorithms.types),
        "getResultTypes()": then(field("results", range_of(VALUE)), algorithms.types),
        **ends("operand", field("operands", range_of(VALUE))),
        **ends("result", field("results", range_of(VALUE))),
        **ends(
            "operand_type", then(field("operands", range_of(VALUE)), algorithms.types)
        ),
        **ends(
            "result_type", then(field("results", range_of(VALUE)), algorithms.types)
        ),
        "getOpOperands()": _OPERANDS,
        "getOpOperand(Index)": then(_OPERANDS, algorithms.MEMBERS["at(Index)"]),
        "getOpResult(Index)": then(
            field("results", range_of(builtin("OpResult"))),
            algorithms.MEMBERS["at(Index)"],
        ),
        "getOperation()": same_as(OP),
        "getLoc()": field("location", builtin("Location")),
        "getParentRegion()": helper("parent_region", REGION, PARTIAL),
        "getName()": field("name", STRING),
        "getParentOp()": field("parent", OP, True),
        "getParentOfType<T>()": _ancestor,
        "getBlock()": field("parent_block", BLOCK, True),
        "getNextNode()": field("next_op", OP, True),
        "getPrevNode()": field("prev_op", OP, True),
        "getAttr(StringRef); getAttrOfType<T>(StringRef)": lookup,
        "hasAttr(StringRef); hasAttrOfType<T>(StringRef)": has_entry,
    },
    "Value": {
        **HANDLE,
        **_USERS,
        "hasOneUse()": _has_uses(1),
        "use_empty()": _has_uses(0),
        "getNumUses()": field("use_count", UNSIGNED),
        "getType()": lambda owner, _: class_tests.type_of(owner),
        "getLoc()": field("location", builtin("Location")),
        "getParentBlock()": field("parent_block", BLOCK, True),
        "getParentRegion()": then(
            lambda value, site: conversions.present(
                nullable(attribute(value, "parent_block", BLOCK)), site.context
            ),
            field("parent", REGION, True),
        ),
        "getDefiningOp(); getDefiningOp<T>()": _defining_op,
    },
    "use": {
        "get()": helper("used_value", VALUE, PARTIAL),
        "getOperandNumber()": small(field("index", UNSIGNED)),
        "getOwner()": field("owner", OP),
    },
    "FuncOp": {
        "getType(); getFunctionType()": helper(
            "function_type", builtin("FunctionType"), PARTIAL
        ),
        "getName()": helper("symbol_name", STRING, PARTIAL),
    },
    "BlockArgument": {
        "getArgNumber()": small(field("index", UNSIGNED)),
        "getOwner()": field("owner", BLOCK),
    },
    "OpResult": {
        "getResultNumber()": small(field("index", UNSIGNED)),
        "getOwner()": field("owner", OP),
    },
    "region": {
        **CONTAINER,
        **ends("args", helper("arguments", tuple_of(_ARGUMENT))),
        "getBlocks()": items_of,
        "isAncestor(Region)": helper("is_inside", BOOL),
        "getRegionNumber()": small(field("index", UNSIGNED)),
        "hasOneBlock()": has_one(items_of),
        "getParentOp()": field("parent", OP, True),
        "getOps(); getOps<T>()": then(
            helper("operations", tuple_of(OP)), algorithms.of_class
        ),
        **collection("Argument", "Arguments", helper("arguments", tuple_of(_ARGUMENT))),
        "getArgumentTypes()": then(
            helper("arguments", tuple_of(_ARGUMENT)), algorithms.types
        ),
    },
    "block": {
        **CONTAINER,
        **ends("args", field("arguments", range_of(_ARGUMENT))),
        "getOperations()": items_of,
        "getOps(); getOps<T>()": then(items_of, algorithms.of_class),
        "without_terminator()": helper("without_terminator", tuple_of(OP)),
        "getTerminator()": then(items_of, algorithms.back),
        "getParent()": field("parent", REGION, True),
        "getParentOp()": field("parent_op", OP, True),
        **collection("Argument", "Arguments", field("arguments", range_of(_ARGUMENT))),
        "getArgumentTypes()": then(
            field("arguments", range_of(_ARGUMENT)), algorithms.types
        ),
    },
}
