"""A file's passes as a module, with a class for each."""

from __future__ import annotations

import ast
import contextlib
import re
from dataclasses import replace

from tdgen.cpp import Subject
from tdgen.cpp.lookup import last_part, standard_type, unqualified
from tdgen.lower.descriptions import Constant, Gap, Module, PythonClass
from tdgen.lower.modules import assemble_module
from tdgen.lower.rules import TransformScope
from tdgen.ods.model import Op, Pass, PassOption
from tdgen.pysource.literals import paragraphs, quote

# The type of an option in Python, and the value that it has without a default.
_KINDS = {
    "bool": ("bool", "False"),
    "int": ("int", "0"),
    "float": ("float", "0.0"),
    "string": ("str", '""'),
}
_CASE = re.compile(r'clEnumVal(?:N\s*\(\s*([\w:]+)\s*,\s*"([^"]*)"|\s*\(\s*([\w:]+))')


def passes_module(scope: TransformScope) -> Module:
    gaps: list[Gap] = []
    module = assemble_module(
        scope.home.python_module,
        f"The passes of `{scope.home.stem}.td`.",
        [(_pass_class(item, scope, gaps),) for item in scope.home.passes],
        [scope.home.path],
        scope.hooks,
        scope.linkage,
    )
    return replace(module, gaps=tuple(gaps))


def _pass_class(item: Pass, scope: TransformScope, gaps: list[Gap]) -> PythonClass:
    hooks, name = scope.hooks, item.python_name
    hooked = hooks.members(name)

    def note_gap(what: str, hook: str) -> None:
        gaps.append(Gap(item.argument, name, item.place, what, hook, "pass"))

    if "run" not in hooked:
        note_gap("what it does", "def run(self, op: ir.Operation) -> None")
    constants = [Constant("NAME", quote(item.argument))]
    if item.anchor:
        constants.append(Constant("ANCHOR", quote(_anchor(item.anchor, scope))))
    for option in (each for each in item.options if each.python_name not in hooked):
        annotation, default, more = _typed(option, scope)
        given = f"default={default}"
        if default is None:
            cpp = " ".join(option.default.split()) or f"{option.cpp_type}()"
            given = f"undecided={quote(cpp)}"
            named = f"default=..., name={quote(option.argument)}"
            hook = f"{option.python_name}: {annotation} = ir.option({named})"
            note_gap(f"the default of '{option.argument}', `{cpp}`", hook)
        arguments = [given, *more]
        if option.argument != option.python_name.replace("_", "-"):
            arguments.append(f"name={quote(option.argument)}")
        if option.description:
            arguments.append(f"help={quote(' '.join(option.description.split()))}")
        call = f"ir.option({', '.join(arguments)})"
        constants.append(Constant(option.python_name, call, annotation))
    summary = item.summary or f"The `{item.argument}` pass."
    return PythonClass(
        name,
        bases=(*hooks.bases(name), "ir.Pass"),
        doc=paragraphs(summary, item.description, hooks.doc(name)),
        constants=tuple(each for each in constants if each.name not in hooked),
        hooks=tuple(hooks.fragments(name)),
    )


def _anchor(cpp_name: str, scope: TransformScope) -> str:
    """The op's name, if the inputs define it. Else the runtime goes by the C++ name."""
    entry = scope.catalog.find(cpp_name, "mlir")
    if entry and isinstance(entry.item, Op):
        return entry.item.name
    is_module = unqualified(cpp_name) == "ModuleOp"
    return "builtin.module" if is_module else cpp_name.removeprefix("::")


def _typed(
    option: PassOption, scope: TransformScope
) -> tuple[str, str | None, list[str]]:
    """The annotation, the default (None if only C++ knows it), and more arguments."""
    kind = standard_type(unqualified(option.cpp_type))
    more = []
    if cases := _cases(option.flags):
        annotation = f"Literal[{', '.join(map(quote, cases))}]"
        meant = (t for t, case in cases.items() if case == last_part(option.default))
        default = next(map(quote, meant), None)
    elif kind and kind.name in _KINDS and not kind.optional:
        annotation, default = _KINDS[kind.name]
        more = ["unsigned=True"] * (kind.name == "int" and not kind.signed)
        if option.default:
            default = _constant(option, annotation, scope)
    else:  # Its parser is C++, so the hook gets the text.
        annotation, default = "str", None
    if option.is_list:
        return f"Sequence[{annotation}]", "()", more
    return annotation, default, more


def _cases(flags: str) -> dict[str, str]:
    """The C++ constant for each spelling that `cl::values` lists."""
    return {
        spelling if named else bare: last_part(named or bare)
        for named, spelling, bare in _CASE.findall(flags)
    }


def _constant(option: PassOption, annotation: str, scope: TransformScope) -> str | None:
    """The default as a literal: nothing else is sure to exist when the class is made."""
    translator = scope.translator_in("mlir")
    found = translator.expression(option.default, Subject("none"), option.cpp_type)
    with contextlib.suppress(ValueError):
        if found and type(ast.literal_eval(found.code)).__name__ == annotation:
            return found.code
    return None
