"""A C++ function as a Python one: exactly, or not at all."""

from __future__ import annotations

from dataclasses import dataclass

from tdgen.cpp.bodies import flow, usage, variables
from tdgen.cpp.bodies.frame import Frame, annotation, may_be_null
from tdgen.cpp.conditions import gap_of
from tdgen.cpp.context import Context
from tdgen.cpp.syntax import tree
from tdgen.cpp.syntax.class_bodies import CppFunction, CppParameter
from tdgen.cpp.terms import INT64, UNKNOWN, CppType, Gap, Term, Untranslatable
from tdgen.pysource import statements as py

_IMPLICIT = ("context", "builder")
_BY_REFERENCE = ("region", "block", "op", *_IMPLICIT)


@dataclass(frozen=True, slots=True)
class PythonParameter:
    name: str
    annotation: str
    default: str = ""


@dataclass(frozen=True, slots=True)
class PythonFunction:
    """`parameters` are without `self`, and without a context or a builder."""

    parameters: tuple[PythonParameter, ...]
    returns: str
    body: py.Body
    slots: tuple[Term, ...]  # what each C++ parameter takes, for translated callers
    result: Term


@dataclass(frozen=True, slots=True)
class Untranslated:
    """What stands in the way. A gap without a hook needs one for the whole function."""

    gaps: tuple[Gap, ...]


def translate(function: CppFunction, context: Context) -> PythonFunction | Untranslated:
    source = f"{function.name}()" if function.body is None else function.body
    context = context._replace(source=source, in_body=True)
    try:
        return _translate(function, context)
    except Untranslatable as error:
        return Untranslated((error.gap if error.gap.cpp else gap_of(source),))
    except RecursionError:
        return Untranslated((gap_of(source),))


def _translate(
    function: CppFunction, context: Context
) -> PythonFunction | Untranslated:
    if function.body is None or function.is_generic:
        raise Untranslatable
    body = context.names.parser.body(function.body)
    if body is None:
        raise Untranslatable
    kind = context.kind_of(context.type(function.result))
    if kind.name == "unknown" and kind.foreign:
        raise Untranslatable(f"the type {kind.foreign}")
    frame = Frame(body, kind)
    parameters, slots = [], []
    for each in function.parameters:
        slot, default = _parameter(each, body, context)
        if slot.kind.name in _IMPLICIT:
            context = context.bind(each.name, slot)
        else:
            slot, context = frame.add(each.name, slot, context)
            is_ignored = slot.kind == UNKNOWN and each.name not in usage.mentioned(body)
            hint = (
                "object"
                if is_ignored
                else annotation(slot.kind, context, slot.nullable)
            )
            parameters.append(PythonParameter(slot.code, hint, default))
        slots.append(slot)
    code, after = flow.block(body.statements, frame, context)
    if frame.gaps:
        return Untranslated(tuple(frame.gaps))
    if after and kind.name != "void":
        code.append(flow.undefined("ends without a result", frame))
    result = _result(frame)
    shown = INT64 if kind.name == "apint" else result.kind
    returns = annotation(shown, context, result.nullable)
    code = code[:-1] if code[-1:] == [py.Return()] else code
    return PythonFunction(tuple(parameters), returns, tuple(code), tuple(slots), result)


def _parameter(
    parameter: CppParameter, body: tree.Block, context: Context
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
            raise Untranslatable
    may_change = usage.tested(body) | usage.assigned(body)
    is_tested = may_be_null(kind) and parameter.name in may_change
    slot = Term("", kind, nullable=kind.optional or is_tested)
    if not parameter.default or kind.name in _IMPLICIT:
        return slot, ""
    default = context.run(parameter.default, {}, None)
    default = variables.stored(
        default, slot._replace(nullable=may_be_null(kind)), context
    )
    if not default.constant:
        raise Untranslatable
    return slot._replace(nullable=slot.nullable or default.nullable), default.code


def _result(frame: Frame) -> Term:
    kind = frame.result
    if kind.name == "unknown":  # `auto`, or a class that only C++ declares
        kinds = {term.kind for term in frame.returned}
        kind = kinds.pop() if len(kinds) == 1 else CppType("unknown")
    is_nullable = any(term.nullable for term in frame.returned)
    return Term("", kind, effects=frame.effects, nullable=is_nullable)
