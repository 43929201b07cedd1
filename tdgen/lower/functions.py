"""Translated C++ functions as methods: one, several of a name, or one that gives up."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from tdgen.cpp import CppFunction, PythonFunction, Untranslated
from tdgen.lower.descriptions import Function, FunctionParameter
from tdgen.lower.method_names import accessors
from tdgen.lower.scope import Scope
from tdgen.ods.catalog import Entry
from tdgen.ods.model import Definition, Op
from tdgen.pysource.literals import paragraphs, quote
from tdgen.pysource.statements import Raise

Outcome = tuple[CppFunction, PythonFunction | Untranslated]

_ANYTHING = FunctionParameter("*arguments", "Any"), FunctionParameter(
    "**keywords", "Any"
)
_DISPATCHED = "ir.builders.dispatched"
_NUMBERS = ("bool", "int", "float", "enum")
_MAX_REASON = 70


def described(name: str, method: CppFunction, function: PythonFunction) -> Function:
    own = (
        FunctionParameter(p.name, p.annotation, p.default) for p in function.parameters
    )
    return Function(
        name,
        (FunctionParameter("cls" if method.is_static else "self"), *own),
        function.returns,
        function.body,
        ("classmethod",) * method.is_static,
        paragraphs(method.doc),
    )


def hook_text(name: str, method: CppFunction, signature: PythonFunction) -> str:
    function = described(name, method, signature)
    first, *others = function.parameters
    listed = (
        f"{p.name}: {p.annotation}{p.default and ' = '}{p.default}" for p in others
    )
    start = "".join(f"@{decorator} " for decorator in function.decorators)
    return (
        f"{start}def {name}({', '.join([first.name, *listed])}) -> {function.returns}"
    )


def giving_up(name: str, method: CppFunction, signature: PythonFunction) -> Function:
    """A method that only C++ has, where leaving it out would let another answer."""
    first = "cls" if method.is_static else "self"
    error = f"ir.cpp.unsupplied({first}, {quote(name)})"
    return described(name, method, replace(signature, body=(Raise(error),)))


def why_not(what: str, why: Untranslated, hook: str) -> tuple[str, str]:
    """The report's line, and the hooks: those that the body lacks, or else `hook`."""
    causes = [gap.cpp for gap in why.gaps if gap.cpp]
    if why.gaps and all(gap.hook for gap in why.gaps):
        hooks = dict.fromkeys(gap.hook for gap in why.gaps)
        return f"{what} needs {', '.join(causes)}", "\n".join(hooks)
    if not causes:
        return what, hook
    cut = (
        causes[0] if len(causes[0]) <= _MAX_REASON else f"{causes[0][:_MAX_REASON]}..."
    )
    return f"{what} stops at: {cut}", hook


def overloaded(
    name: str,
    outcomes: Sequence[Outcome],
    entry: Entry,
    scope: Scope,
    keywords: Sequence[FunctionParameter] | None = None,
) -> list[Function]:
    """One method for all. A builder has `keywords`, and always checks its arguments."""
    working = [(m, f) for m, f in outcomes if isinstance(f, PythonFunction)]
    if len({method.is_static for method, _ in working}) > 1:
        working = [(m, f) for m, f in working if not m.is_static]
    functions = [described(name, *pair) for pair in working]
    for method, outcome in outcomes if working else ():
        if isinstance(outcome, Untranslated) and not method.is_generic:
            signature = scope.translator.signature(entry, method)
            if any(may_be_confused(signature, other) for _, other in working):
                if signature.returns == "None":
                    signature = replace(signature, returns=working[0][1].returns)
                method = replace(method, is_static=working[0][0].is_static)
                functions.append(giving_up(name, method, signature))
    functions = [
        replace(f, parameters=(*f.parameters, *(keywords or ())))
        for f in _distinct(functions, entry, scope)
    ]
    if len(functions) < 2:
        checked = (_DISPATCHED,) * (keywords is not None)
        return [replace(f, decorators=(*f.decorators, *checked)) for f in functions]
    first = functions[0]
    last = Function(
        name,
        (first.parameters[0], *_ANYTHING),
        "Any",
        (),
        (*first.decorators, _DISPATCHED),
        first.doc or "Runs the overload that takes these arguments.",
    )
    mark = "ir.builders.overload" if "overload" in accessors(entry.item) else "overload"
    return [*(replace(f, decorators=(mark, *f.decorators)) for f in functions), last]


def _distinct(functions: list[Function], entry: Entry, scope: Scope) -> list[Function]:
    """The narrowest first, since a type checker refuses one that it cannot reach."""
    kept: dict[object, Function] = {}
    for function in sorted(functions, key=_breadth):
        first = kept.setdefault(function.parameters, function)
        if first.body != function.body and not any(
            isinstance(s, Raise) for s in function.body[:1]
        ):
            assert isinstance(entry.item, Op | Definition)
            listed = ", ".join(parameter.name for parameter in function.parameters[1:])
            what = f"a second {function.name}({listed}), which Python cannot tell from the first"
            scope.note_gap(entry.item, what, f"def {function.name}(...)", "method")
    return list(kept.values())


def may_be_confused(one: PythonFunction, other: PythonFunction) -> bool:
    """Whether a call that C++ gives to `one` may fit `other` too."""
    first, second = ([s.kind for s in f.slots if s.code] for f in (one, other))
    count = max(
        sum(not p.default for p in f.parameters[: len(s)])
        for f, s in ((one, first), (other, second))
    )
    if count > min(len(first), len(second)):
        return False
    for mine, theirs in zip(first[:count], second, strict=False):
        while theirs.name == "range" and theirs.element:
            mine = mine.element if mine.name == "range" and mine.element else mine
            theirs = theirs.element
        names = {mine.name, theirs.name}
        is_mixed = theirs.name == "fold_result" and mine.name in (
            "value",
            "attribute",
            "int",
        )
        is_result = (mine.name, theirs.name) == ("op", "value")
        if len(names) > 1 and not (names <= set(_NUMBERS) or is_mixed or is_result):
            return False
    return True


def _breadth(function: Function) -> tuple[int, int]:
    broad = ("ir.Type", "ir.Attribute", "ir.Operation", "Any", "object", "int", "float")
    hints = [parameter.annotation for parameter in function.parameters]
    return len(hints), sum((h in broad) + (h == "float") + ("|" in h) for h in hints)
