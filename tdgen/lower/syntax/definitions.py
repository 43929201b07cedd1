"""Compiles the format of a type or an attribute to the steps of `ir.steps`.

All spacing is settled here: a literal carries the spaces that are printed around it.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from tdgen.cpp import Subject
from tdgen.lower.scope import Scope
from tdgen.lower.syntax.parameter_kinds import LoweredKind
from tdgen.ods.formats import syntax
from tdgen.ods.formats.definitions import bound_parameters, checked_format
from tdgen.ods.formats.syntax import Element
from tdgen.ods.model import Definition, Parameter
from tdgen.ods.names import snake_case
from tdgen.pysource.literals import quote, tuple_of


@dataclass(frozen=True, slots=True)
class CompiledSyntax:
    """`gaps` has what only C++ knows, with its hook; `code` is of use without any."""

    code: str
    gaps: tuple[tuple[str, str], ...]


@dataclass(slots=True)
class _Text:
    text: str


_Step = _Text | str  # a literal, or the source of any other step


def compile_syntax(
    definition: Definition, kinds: Mapping[str, LoweredKind], scope: Scope
) -> CompiledSyntax:
    compiler = _Compiler(definition, kinds, scope)
    code = tuple_of(compiler.sequence(checked_format(definition).elements))
    return CompiledSyntax(code, tuple(dict.fromkeys(compiler.gaps)))


def has_syntax_methods(parameter: Parameter, members: frozenset[str]) -> bool:
    """Whether hooks parse and print this one parameter."""
    name = parameter.python_name
    return {f"parse_{name}", f"print_{name}"} <= members


class _Compiler:
    def __init__(
        self, definition: Definition, kinds: Mapping[str, LoweredKind], scope: Scope
    ) -> None:
        self.definition = definition
        self.kinds = kinds
        self.scope = scope
        self.members = scope.hooks.members(definition.python_name)
        self.gaps: list[tuple[str, str]] = []
        self.space_due = True
        self.after_punctuation = False

    def bound(self, element: Element) -> list[Parameter]:
        return bound_parameters(element, self.definition)

    def sequence(
        self, elements: Sequence[Element], present: Element | None = None
    ) -> list[str]:
        """`present` is an element that is known to print something."""
        steps: list[_Step] = []
        for element in elements:
            for step in self.steps(element, element is present):
                last = steps[-1] if steps else None
                if (
                    isinstance(step, _Text)
                    and isinstance(last, _Text)
                    and not (step.text.strip() and last.text.strip())
                ):
                    last.text += step.text
                elif step != _Text(""):
                    steps.append(step)
        return [quote(s.text) if isinstance(s, _Text) else s for s in steps]

    def steps(self, element: Element, is_present: bool) -> list[_Step]:
        match element:
            case syntax.Literal(text):
                space = self.space_due and syntax.space_before(
                    text, self.after_punctuation
                )
                self.space_due = syntax.space_after(text)
                self.after_punctuation = not element.is_keyword
                return [_Text(" " * space + text)]
            case syntax.Whitespace(text):
                self.space_due = False
                self.after_punctuation |= not text
                return [_Text(text)]
            case syntax.OptionalGroup():
                return [self.group(element)]
        if isinstance(element, syntax.Params | syntax.Struct):
            if not self.bound(element):
                return []
        space = self.space_due or not self.after_punctuation
        self.space_due, self.after_punctuation = True, False
        code = self.value(element)
        if not space:
            return [code]
        if is_present or isinstance(element, syntax.Custom):
            return [_Text(" "), code]
        if all(parameter.default for parameter in self.bound(element)):
            return [f"ir.steps.Spaced({code})"]
        return [_Text(" "), code]

    def value(self, element: Element) -> str:
        match element:
            case syntax.Custom():
                return self.custom(element)
            case syntax.Params():
                return f"ir.steps.Params({self.all_parameters(element)})"
            case syntax.Struct((syntax.Params(),)):
                return f"ir.steps.Struct({self.all_parameters(element)})"
            case syntax.Struct(members):
                return f"ir.steps.Struct({', '.join(map(self.value, members))})"
        name = self.parameter(*self.bound(element))
        is_qualified = isinstance(element, syntax.Qualified)
        return f"ir.steps.Qualified({name})" if is_qualified else name

    def all_parameters(self, element: Element) -> str:
        return ", ".join(map(self.parameter, self.bound(element)))

    def parameter(self, parameter: Parameter) -> str:
        """The name of a parameter that is parsed and printed by its own rules."""
        name = parameter.python_name
        is_known = self.kinds[parameter.name].has_syntax
        if parameter.has_cpp_syntax or not is_known:
            if not has_syntax_methods(parameter, self.members):
                self.gaps.append(
                    (
                        f"the syntax of parameter '{parameter.name}' "
                        f"({parameter.cpp_type})",
                        f"@classmethod def parse_{name}(cls, parser) and "
                        f"def print_{name}(self, printer)",
                    )
                )
        return name

    def custom(self, custom: syntax.Custom) -> str:
        stem = snake_case(custom.name)
        functions = f"parse_{stem}", f"print_{stem}"
        if not all(map(self.scope.hooks.has_function, functions)):
            self.gaps.append(
                (
                    f"custom<{custom.name}>",
                    f"def parse_{stem}(parser, ...) and def print_{stem}(printer, ...)",
                )
            )
        arguments = ", ".join(map(self.custom_argument, custom.arguments))
        return f"ir.steps.Custom(lambda: ({', '.join(functions)}), {arguments})"

    def custom_argument(self, argument: Element) -> str:
        match argument:
            case syntax.Ref(inner):
                return f"ir.steps.Ref({self.bound(inner)[0].python_name})"
            case syntax.String(code):
                value = self.scope.translator.expression(code, Subject("none", ""))
                if value is not None:
                    return f"ir.steps.Constant(lambda: {value.code})"
                hook = (
                    "@classmethod def parse(cls, parser) and def print(self, printer)"
                )
                self.gaps.append((f"the argument `{code}` of a custom directive", hook))
                return ""
        return self.bound(argument)[0].python_name

    def group(self, group: syntax.OptionalGroup) -> str:
        before = self.space_due, self.after_punctuation
        then = self.sequence(group.then, group.anchor)
        self.space_due, self.after_punctuation = before
        otherwise = self.sequence(group.otherwise, group.anchor)
        anchors = [parameter.python_name for parameter in self.bound(group.anchor)]
        arguments = [*then]
        if otherwise:
            arguments.append(f"otherwise={tuple_of(otherwise)}")
        keyword = "unless" if group.inverted else "when"
        arguments.append(f"{keyword}={tuple_of(anchors)}")
        return f"ir.steps.Group({', '.join(arguments)})"
