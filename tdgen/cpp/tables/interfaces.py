"""The methods of those op interfaces that the runtime implements."""

from __future__ import annotations

from tdgen.cpp import integers, logic, ranges
from tdgen.cpp.context import CallSite
from tdgen.cpp.lookup import builtin
from tdgen.cpp.tables.common import ZERO, collection, field, helper, then
from tdgen.cpp.tables.overloads import MemberRule, MemberTable
from tdgen.cpp.terms import (
    BOOL,
    FOLD_RESULT,
    HOOKED,
    INT64,
    PARTIAL,
    REGION,
    STRING,
    TYPE,
    USE,
    VALUE,
    CppType,
    Term,
    attribute,
    call,
    method,
    range_of,
    tuple_of,
)


def _asked(name: str, kind: CppType) -> MemberRule:
    def rule(op: Term, site: CallSite) -> Term:
        term = method(op, name, kind)
        return term._replace(effects=term.effects | HOOKED)

    return rule


def _count(items: MemberRule) -> MemberRule:
    return then(items, lambda whole, _: integers.convert(ranges.size(whole), INT64))


def _item(items: MemberRule) -> MemberRule:
    return then(items, lambda whole, site: ranges.at(whole, *site.arguments))


def _is_among(uses: MemberRule) -> MemberRule:
    return then(uses, lambda whole, site: logic.compare(site.arguments[0], "in", whole))


def _body(op: Term, site: CallSite) -> Term:
    return ranges.at(attribute(op, "regions", range_of(REGION)), ZERO)


_INITS = helper("init_uses", tuple_of(USE), HOOKED)
_INPUTS = helper("input_uses", tuple_of(USE), HOOKED)
_ARGUMENT_TYPES = _asked("get_argument_types", range_of(TYPE))
_ARGUMENTS = then(_body, helper("arguments", tuple_of(builtin("BlockArgument"))))

TABLES = {
    f"mlir::{name}": MemberTable(rules)
    for name, rules in {
        "DestinationStyleOpInterface": {
            "getDpsInits()": _asked("get_dps_inits", range_of(VALUE)),
            "getDpsInputs()": _asked("get_dps_inputs", range_of(VALUE)),
            "getDpsInitsMutable()": _INITS,
            "getDpsInputOperands()": _INPUTS,
            "getNumDpsInits()": _count(_asked("get_dps_inits", range_of(VALUE))),
            "getNumDpsInputs()": _count(_asked("get_dps_inputs", range_of(VALUE))),
            "getDpsInitOperand(Index)": _item(_INITS),
            "getDpsInputOperand(Index)": _item(_INPUTS),
            "isDpsInit(OpOperand)": _is_among(_INITS),
            "isDpsInput(OpOperand)": _is_among(_INPUTS),
        },
        "OffsetSizeAndStrideOpInterface": {
            f"getMixed{part.title()}()": _asked(
                f"get_mixed_{part}", range_of(FOLD_RESULT)
            )
            for part in ("offsets", "sizes", "strides")
        },
        "FunctionOpInterface": {
            "isExternal()": field("is_external", BOOL),
            "getFunctionBody()": _body,
            "getArguments()": _ARGUMENTS,
            "getArgument(Index)": _item(_ARGUMENTS),
            "getNumResults()": collection(
                "", "", _asked("get_result_types", range_of(TYPE))
            )["getNum()"],
            "getNumArguments()": collection("", "", _ARGUMENT_TYPES)["getNum()"],
        },
        "SymbolOpInterface": {
            "getName()": helper("symbol_name", STRING, PARTIAL),
            "getNameAttr()": lambda op, site: call(
                "ir.StringAttr",
                builtin("StringAttr"),
                helper("symbol_name", STRING, PARTIAL)(op, site),
            ),
        },
        "CallableOpInterface": {
            "getArgumentTypes()": _ARGUMENT_TYPES,
            # It hides that of `Operation`, which gives the types of the op's own results.
            "getResultTypes()": _asked("get_result_types", range_of(TYPE)),
        },
    }.items()
}
NAMES = frozenset(each.name for table in TABLES.values() for each in table)
