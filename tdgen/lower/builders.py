"""The builders of a `.td` file, as the overloads of the classmethod `build`."""

from __future__ import annotations

import functools
from collections.abc import Callable, Sequence

from tdgen.cpp import PythonFunction, Untranslated, builders_of
from tdgen.lower.descriptions import Constructor, Function, FunctionParameter
from tdgen.lower.functions import Outcome, may_be_confused, overloaded, why_not
from tdgen.lower.method_names import accessors
from tdgen.lower.scope import Scope
from tdgen.ods.model import Definition, Op
from tdgen.ods.names import unique
from tdgen.pysource.statements import Evaluate, Return

_PLACE = (
    FunctionParameter("*"),
    FunctionParameter("loc", "ir.Location | None", "None"),
    FunctionParameter("ip", "ir.InsertionPoint | None", "None"),
)


def op_builders(op: Op, constructor: Constructor, scope: Scope) -> list[Function]:
    repeats = functools.partial(repeats_constructor, constructor)
    return _builders(op, repeats, "__init__", _PLACE, scope)


def repeats_constructor(constructor: Constructor, builder: PythonFunction) -> bool:
    parts = [parameter.name for parameter in constructor.positional]
    if len(parts) != len(builder.parameters) or any(
        p.default for p in builder.parameters
    ):
        return False
    pairs = zip(parts, builder.parameters, strict=True)
    listed = ", ".join(f"{part}={parameter.name}" for part, parameter in pairs)
    return builder.body[1:-1] == (Evaluate(f"state.add_parts({listed})"),)


def definition_builders(definition: Definition, scope: Scope) -> list[Function]:
    def repeats(builder: PythonFunction) -> bool:
        listed = ", ".join(parameter.name for parameter in builder.parameters)
        call = f"{definition.python_name}.from_parameters({listed})"
        return builder.body == (Return(call),) and not any(
            parameter.default for parameter in builder.parameters
        )

    return _builders(definition, repeats, "__new__", (), scope)


def _builders(
    item: Op | Definition,
    repeats: Callable[[PythonFunction], bool],
    constructor: str,
    keywords: Sequence[FunctionParameter],
    scope: Scope,
) -> list[Function]:
    entry, hooks, name = scope.entry_of(item), scope.hooks, item.python_name
    builders, hooked = builders_of(entry), hooks.members(name)
    if "build" in hooked and not hooks.extends(name, "build"):
        scope.count("builder", builders, True)
        return []
    outcomes: list[Outcome] = [
        (b, scope.translator.function(entry, b)) for b in builders
    ]
    repeating, others = [], []
    for builder, outcome in outcomes:
        scope.count("builder", [builder], isinstance(outcome, PythonFunction))
        if isinstance(outcome, Untranslated):
            if "build" not in hooked:
                _leave_out(item, (builder, outcome), scope)
        elif constructor not in hooked and repeats(outcome):
            repeating.append(outcome)
        else:
            others.append(outcome)
    # Without it, another overload could take the calls that are meant for it.
    needless = [r for r in repeating if not any(may_be_confused(r, o) for o in others)]
    kept = [(b, f) for b, f in outcomes if f not in needless]
    return overloaded(unique("build", accessors(item)), kept, entry, scope, keywords)


def _leave_out(item: Op | Definition, outcome: Outcome, scope: Scope) -> None:
    builder, why = outcome
    assert isinstance(why, Untranslated)
    signature = scope.translator.signature(scope.entry_of(item), builder)
    what = f"build({', '.join(parameter.name for parameter in signature.parameters)})"
    hook = "@classmethod def build(cls, ...) -> Self"
    scope.note_gap(item, *why_not(what, why, hook), "builder")
