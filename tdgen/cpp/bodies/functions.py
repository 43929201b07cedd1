"""A C++ function as a Python one: exactly, or not at all."""

from __future__ import annotations

from collections.abc import Container

from tdgen.cpp import conversions, integers
from tdgen.cpp.bodies import flow, idioms, usage
from tdgen.cpp.bodies.frame import Frame, annotation
from tdgen.cpp.bodies.signatures import (
    IMPLICIT,
    PythonFunction,
    PythonParameter,
    parameter_slot,
)
from tdgen.cpp.conditions import gap_of
from tdgen.cpp.context import Context
from tdgen.cpp.syntax import tree
from tdgen.cpp.syntax.class_bodies import CppFunction
from tdgen.cpp.terms import (
    BOOL,
    INT64,
    UNKNOWN,
    VOID,
    CppType,
    Gap,
    Term,
    Untranslatable,
)
from tdgen.frozen import frozen
from tdgen.pysource import statements as py


@frozen
class Untranslated:
    """What stands in the way. A gap without a hook needs one for the whole function."""

    gaps: tuple[Gap, ...]


def translate(
    function: CppFunction, context: Context, like: PythonFunction | None = None
) -> PythonFunction | Untranslated:
    """With `like`, the function can stand wherever one of that signature can."""
    source = function.body or ""
    try:
        return _translate(function, context._replace(source=source), like)
    except Untranslatable as error:
        return Untranslated((error.gap if error.gap.cpp else gap_of(source),))
    except RecursionError:
        return Untranslated((gap_of(source),))


def _translate(
    function: CppFunction, context: Context, like: PythonFunction | None
) -> PythonFunction | Untranslated:
    kind = context.kind_of(context.type(function.result))
    if kind.name == "unknown" and kind.foreign:
        raise Untranslatable(f"the type {kind.foreign}")
    body = context.names.parser.body(context.source)
    if body is None:
        raise Untranslatable
    # A parameter that only goes where a null may stand takes None, as in C++.
    optional: set[str] = set()
    context = context._replace(note_optional=optional.add)
    outcome = _with_body(function, body, kind, context, like, ())
    slots = outcome.slots if isinstance(outcome, PythonFunction) else ()
    if more := [
        n for n, s in enumerate(slots) if s.code in optional and not s.nullable
    ]:
        return _with_body(function, body, kind, context, like, more)
    return outcome


def _with_body(
    function: CppFunction,
    body: tree.Block,
    kind: CppType,
    context: Context,
    like: PythonFunction | None,
    optional: Container[int],
) -> PythonFunction | Untranslated:
    is_verifier = like is not None and kind == BOOL and like.result.kind == VOID
    frame = Frame(body, VOID if is_verifier else kind)
    frame.promised, frame.is_verifier = like.result if like else None, is_verifier
    start: list[py.Statement] = []
    if function.name == "build":
        state = Term("state", CppType("state", entry=context.owner))
        context = context.bind("$_state", state)._replace(
            taken=context.taken | {"state", "loc", "ip"}, expanding=(function,)
        )
        start = [py.Assign("state", "ir.cpp.OperationState(cls, loc, ip)")]
        frame.exit = py.Return("state.create()")
    parameters, slots, context = _parameters(
        function, body, frame, context, like, optional
    )
    code, after = flow.block(body.statements, frame, context)
    if frame.gaps:
        return Untranslated(tuple(frame.gaps))
    if after:
        is_void = kind.name == "void"
        code.append(
            frame.exit if is_void else flow.undefined("ends without a result", frame)
        )
    result = _result(frame)
    shown = INT64 if kind.name == "apint" else result.kind
    returns = "Self" if start else annotation(shown, context, result.nullable)
    code = start + (code[:-1] if code[-1:] == [py.Return()] else code)
    statements = idioms.idiomatic(code, frame.tests)
    return PythonFunction(tuple(parameters), returns, statements, tuple(slots), result)


def _parameters(
    function: CppFunction,
    body: tree.Block,
    frame: Frame,
    context: Context,
    like: PythonFunction | None,
    optional: Container[int],
) -> tuple[list[PythonParameter], list[Term], Context]:
    parameters, slots = (list(like.parameters), list(like.slots)) if like else ([], [])
    context = context._replace(taken=context.taken | {slot.code for slot in slots})
    for index, each in enumerate(function.parameters):
        slot, default = parameter_slot(each, body, context, index in optional)
        if like and index < len(like.slots):
            given = conversions.convert(like.slots[index], slot.kind, context)
            if like.slots[index].kind.name == "unknown" and slot.kind != UNKNOWN:
                raise Untranslatable(f"the type {each.type}")
            context = context.bind(each.name, given)
            continue
        if slot.kind.name == "state":
            if "$_state" not in context.variables:
                raise Untranslatable(f"the type {each.type}")
            context = context.bind(each.name, context.variables["$_state"])
        elif slot.kind.name in IMPLICIT:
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
    return parameters, slots, context


def _result(frame: Frame) -> Term:
    kind = frame.result
    if kind.name == "unknown":  # `auto`, or a class that only C++ declares
        kinds = {term.kind for term in frame.returned}
        kind = kinds.pop() if len(kinds) == 1 else CppType("unknown")
    promised = frame.promised.kind if frame.promised else UNKNOWN
    if promised.name != "unknown" and (
        promised.name != kind.name or kind.name == "int" or kind.foreign
    ):
        kind = promised
    is_nullable = any(term.nullable for term in frame.returned)
    result = Term("", kind, effects=frame.effects, nullable=is_nullable)
    if kind.name == "int" and frame.returned and not (is_nullable or frame.promised):
        lows, highs = zip(*map(integers.bounds_of, frame.returned), strict=True)
        # Equal bounds would make it a constant, which a subclass could not change.
        return result._replace(bounds=(min(lows), max(*highs, min(lows) + 1)))
    return result
