"""Finds the table that has a member of one of MLIR's or LLVM's classes."""

from __future__ import annotations

from collections.abc import Iterable

from tdgen.cpp import hierarchy
from tdgen.cpp.tables import (
    algorithms,
    attributes,
    mutators,
    operations,
    plain,
    state,
    types,
)
from tdgen.cpp.tables.common import CONTAINER
from tdgen.cpp.tables.overloads import MemberTable
from tdgen.cpp.terms import CppType

# By the name of a class, or of a kind that has no classes.
TABLES = {
    name: MemberTable(rules)
    for name, rules in {
        **types.RULES,
        **attributes.RULES,
        **operations.RULES,
        **plain.RULES,
        "range": {**algorithms.MEMBERS, **mutators.OPERANDS},
        "list": mutators.LIST,
        "use": {
            **operations.RULES["use"],
            "set(Value); assign(Value)": mutators.set_use,
        },
        "state": state.MEMBERS,
        "region": {**operations.RULES["region"], **mutators.REGION_MEMBERS},
        "block": {**operations.RULES["block"], **mutators.BLOCK_MEMBERS},
        "Value": {**operations.RULES["Value"], "setType(Type)": mutators.set_type},
        "Operation": {**operations.RULES["Operation"], **mutators.OPERATION},
        # What a hook has returned: only types answer `isF32()`, and ranges `size()`.
        "unknown": {**types.RULES["Type"], **CONTAINER},
    }.items()
}

_ROOT_CLASSES = {kind: cls for cls, kind in hierarchy.ROOTS.items()}


def table_with(kind: CppType, name: str) -> MemberTable | None:
    """That of the nearest class with a member of that name, which hides the others."""
    classes: Iterable[str] = (
        () if kind.name == "shape_builder" else hierarchy.lineage(kind.cls)
    )
    if kind.foreign.removeprefix("mlir::") == "FuncOp":  # It was builtin up to MLIR 14.
        classes = ("FuncOp",)
    for cls in *classes, _ROOT_CLASSES.get(kind.name, kind.name):
        if cls in TABLES and name in TABLES[cls]:
            return TABLES[cls]
    return None
