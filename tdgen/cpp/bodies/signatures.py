"""The parameters and the result of a C++ function, in Python."""

from __future__ import annotations

from tdgen.cpp.bodies import usage, variables
from tdgen.cpp.bodies.frame import Frame, annotation, may_be_null
from tdgen.cpp.context import Context
from tdgen.cpp.syntax import tree
from tdgen.cpp.syntax.class_bodies import CppFunction, CppParameter
from tdgen.cpp.terms import APINT, HOOKED, INT64, UNKNOWN, CppType, Term, Untranslatable
from tdgen.frozen import frozen
from tdgen.pysource import statements as py

IMPLICIT = ("context", "builder", "state")
_BY_REFERENCE = ("region", "block", "op", "use", *IMPLICIT)
NO_BODY = tree.Block(())


@frozen
class PythonParameter:
    name: str
    annotation: str
    default: str = ""


@frozen
class PythonFunction:
    """`parameters` are without `self`, and without a context or a builder."""

    parameters: tuple[PythonParameter, ...]
    returns: str
    body: py.Body
    slots: tuple[Term, ...]  # what each C++ parameter takes, for translated callers
    result: Term


def declare(function: CppFunction, context: Context) -> PythonFunction:
    """The signature that any implementation of the function fits."""
    frame = Frame(NO_BODY, UNKNOWN)
    parameters, slots = [], []
    for each in function.parameters:
        try:
            slot, default = parameter_slot(each, NO_BODY, context)
        except Untranslatable:
            slot, default = Term("", UNKNOWN), "None" if each.default else ""
        if slot.kind.name not in IMPLICIT:
            slot, context = frame.add(each.name, slot, context)
            hint = _hint(slot.kind, context, slot.nullable)
            parameters.append(PythonParameter(slot.code, hint, default))
        slots.append(slot)
    kind = context.kind_of_text(function.result)
    kind = kind._replace(cls="") if kind.name == "range" else kind
    returns = _hint(INT64 if kind.name == "apint" else kind, context, may_be_null(kind))
    result = Term("", kind, effects=HOOKED, nullable=may_be_null(kind))
    return PythonFunction(tuple(parameters), returns, (), tuple(slots), result)


def _hint(kind: CppType, context: Context, nullable: bool) -> str:
    try:
        return annotation(kind, context, nullable)
    except Untranslatable:
        # Only here: among overloads, it could not be told from an attribute.
        return "ir.IntegerAttr" if kind == APINT else "Any"


def parameter_slot(
    parameter: CppParameter,
    body: tree.Block,
    context: Context,
    is_optional: bool = False,
) -> tuple[Term, str]:
    """What the parameter takes, and its default."""
    type = context.type(parameter.type)
    kind = context.kind_of(type)
    if kind.name == "unknown" and parameter.name not in usage.mentioned(body):
        return Term("", UNKNOWN), "None" if parameter.default else ""
    is_output = "&" in type.qualifiers and not type.is_const
    if kind.name == "range":
        kind = kind._replace(cls="list" if is_output else "")
    if is_output and kind.cls != "list":
        if kind.name not in _BY_REFERENCE or parameter.name in usage.assigned(body):
            raise Untranslatable(f"the parameter `{parameter.type} {parameter.name}`")
    is_tested = may_be_null(kind) and (
        is_optional or parameter.name in usage.tested(body) | usage.assigned(body)
    )
    slot = Term("", kind, nullable=kind.optional or is_tested)
    if not parameter.default or kind.name in IMPLICIT:
        return slot, ""
    default = context.run(parameter.default, {}, None)
    default = variables.stored(
        default, slot._replace(nullable=may_be_null(kind)), context
    )
    if not default.constant and default.code != "()":
        raise Untranslatable(f"the default `{parameter.default}`")
    return slot._replace(nullable=slot.nullable or default.nullable), default.code
