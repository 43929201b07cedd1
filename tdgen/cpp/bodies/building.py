"""A builder's call of `build`: of one that ODS generates, or of another in the `.td`."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from tdgen.cpp import casts, conversions, default_builders, resolution
from tdgen.cpp.bodies import usage, variables
from tdgen.cpp.bodies.frame import Frame, forget
from tdgen.cpp.classes import builders_of
from tdgen.cpp.context import Context
from tdgen.cpp.declared import PLACEHOLDERS
from tdgen.cpp.default_builders import DefaultBuilder
from tdgen.cpp.syntax import tree
from tdgen.cpp.syntax.class_bodies import CppFunction
from tdgen.cpp.terms import CppType, Term, Untranslatable
from tdgen.ods.model import Op
from tdgen.pysource import statements as py

Flow = tuple[list[py.Statement], Context | None]
Translate = Callable[[Sequence[tree.Statement], Frame, Context], Flow]


def is_delegation(node: tree.Call, context: Context) -> bool:
    owner = context.owner.item.cpp_name if context.owner else ""
    path = getattr(node.callee, "path", "").removeprefix("::")
    return "$_state" in context.variables and f"::{owner}::build".endswith(f"::{path}")


def delegate(node: tree.Call, frame: Frame, context: Context, block: Translate) -> Flow:
    given = [context.value(argument) for argument in node.arguments]
    if [term.kind.name for term in given[:2]] != ["builder", "state"]:
        raise Untranslatable
    state, arguments = given[1], given[2:]
    chosen = resolution.choose(candidates(len(arguments), context), arguments, context)
    if chosen is None:
        raise Untranslatable("a call that no known builder takes")
    if isinstance(chosen, DefaultBuilder):
        term = default_builders.call(chosen, state, arguments, context)
        return [py.Evaluate(frame.code(term))], forget(context)
    code, after = _spelled_out(chosen, given, frame, context, block)
    return code, after and forget(context)._replace(taken=after.taken)


def candidates(
    count: int, context: Context
) -> list[tuple[CppFunction | DefaultBuilder, list[CppType]]]:
    entry = context.owner
    assert entry and isinstance(entry.item, Op)
    found: list[tuple[CppFunction | DefaultBuilder, list[CppType]]] = [
        (builder, [context.kind_of_text(p.type) for p in builder.parameters[2:]])
        for builder in builders_of(entry)
        if builder.takes(count + 2) and builder not in context.expanding
    ]
    # Those that read these arguments alike are one.
    defaults = {
        tuple((part.name, part.kind) for part in default.parts[:count]): default
        for default in default_builders.default_builders(entry.item, context)
        if default.required <= count <= len(default.parts)
    }
    return found + [(each, [p.kind for p in each.parts]) for each in defaults.values()]


def _spelled_out(
    builder: CppFunction,
    given: Sequence[Term],
    frame: Frame,
    context: Context,
    block: Translate,
) -> Flow:
    body = context.names.parser.body(builder.body) if builder.body else None
    if body is None:
        raise Untranslatable("a call of a builder that only C++ has")
    match body.statements:
        case [*before, tree.Return(last)] if last:
            body = tree.Block((*before, tree.Evaluate(last)))
    if usage.returns(body):
        raise Untranslatable("a builder that returns early")
    frame.assigned |= usage.assigned(body)
    inner = context.deeper()._replace(
        variables={**PLACEHOLDERS, "$_state": given[1]},
        expanding=(*context.expanding, builder),
    )
    code: list[py.Statement] = []
    for index, parameter in enumerate(builder.parameters):
        is_given = index < len(given)
        term = given[index] if is_given else inner.run(parameter.default, {}, None)
        kind = inner.kind_of_text(parameter.type)
        term = conversions.convert(casts.as_promised(term, kind, inner), kind, inner)
        is_simple = term.constant or term.code.isidentifier() or not term.code
        if is_simple and parameter.name not in usage.assigned(body):
            inner = inner.bind(parameter.name, term)
        else:
            type = (
                tree.Name("auto")
                if term.kind.name != "null"
                else inner.type(parameter.type)
            )
            variable = tree.Declare(type, parameter.name, tree.Placeholder("0"))
            added, inner = variables.declare(variable, frame, inner.bind("$0", term))
            code += added
    rest, after = block(body.statements, frame, inner)
    return code + rest, after
