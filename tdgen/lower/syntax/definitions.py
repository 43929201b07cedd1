"""Compiles the format of a type or an attribute to the steps of `ir.steps`.

All spacing is settled here: a literal carries the spaces that are printed around it.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from tdgen.cpp import Subject
from tdgen.frozen import frozen
from tdgen.lower.scope import Scope
from tdgen.lower.syntax.parameter_kinds import LoweredKind
from tdgen.lower.syntax.spacing import End, Spacing
from tdgen.ods.formats import syntax
from tdgen.ods.formats.definitions import bound_parameters, checked_format
from tdgen.ods.formats.syntax import Element
from tdgen.ods.model import Definition, DefinitionParameter
from tdgen.ods.names import snake_case
from tdgen.pysource.literals import quote, tuple_of


@frozen
class CompiledSyntax:
    """`gaps` has what only C++ knows, with its hook; `code` is of use without any."""

    code: str
    gaps: tuple[tuple[str, str], ...]


@dataclass(slots=True)
class _Text:
    text: str


_Step = _Text | str  # a literal, or the source of any other step
_APART: list[_Step] = ["ir.steps.Apart()"]


def compile_syntax(
    definition: Definition, kinds: Mapping[str, LoweredKind], scope: Scope
) -> CompiledSyntax:
    compiler = _Compiler(definition, kinds, scope)
    code = tuple_of(compiler.sequence(checked_format(definition).elements))
    return CompiledSyntax(code, tuple(dict.fromkeys(compiler.gaps)))


def has_syntax_methods(parameter: DefinitionParameter, members: frozenset[str]) -> bool:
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
        self.spacing = Spacing(end=End.CLOSED)

    def bound(self, element: Element) -> list[DefinitionParameter]:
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
            case syntax.Literal():
                text, may_join = self.spacing.literal(element)
                return [*_APART * may_join, _Text(text)]
            case syntax.Whitespace(text):
                self.spacing.space_due = False
                self.spacing.after_punctuation |= not text
                if text:
                    self.spacing.end = End.CLOSED
                return [_Text(text)]
            case syntax.OptionalGroup():
                return [self.group(element)]
        bound = self.bound(element)
        if isinstance(element, syntax.Params | syntax.Struct) and not bound:
            return []
        is_present |= isinstance(element, syntax.Custom)
        is_present |= not all(parameter.default for parameter in bound)
        space, may_join = self.spacing.value(is_spaced_if_empty=is_present)
        code = self.value(element)
        if not space:
            return [*_APART * may_join, code]
        return [_Text(" "), code] if is_present else [f"ir.steps.Spaced({code})"]

    def value(self, element: Element) -> str:
        match element:
            case syntax.Custom():
                return self.custom(element)
            case syntax.Params():
                names = map(self.parameter, self.bound(element))
                return f"ir.steps.Params({', '.join(names)})"
            case syntax.Struct((syntax.Params(),)):
                return self.struct(
                    [syntax.Variable(p.name) for p in self.bound(element)]
                )
            case syntax.Struct(members):
                return self.struct(members)
        name = self.parameter(*self.bound(element))
        is_qualified = isinstance(element, syntax.Qualified)
        return f"ir.steps.Qualified({name})" if is_qualified else name

    def struct(self, members: Sequence[Element]) -> str:
        steps = []
        for member in members:
            code = self.value(member)
            is_case = (
                isinstance(member, syntax.Variable)
                and self.bound(member)[0].is_enum_attribute
            )
            steps.append(f"ir.steps.Case({code})" if is_case else code)
        return f"ir.steps.Struct({', '.join(steps)})"

    def parameter(self, parameter: DefinitionParameter) -> str:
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
        before = replace(self.spacing)
        then = self.sequence(group.then, group.anchor)
        end, self.spacing = self.spacing.end, before
        otherwise = self.sequence(group.otherwise, group.anchor)
        self.spacing.end |= end
        anchors = [parameter.python_name for parameter in self.bound(group.anchor)]
        arguments = [*then]
        if otherwise:
            arguments.append(f"otherwise={tuple_of(otherwise)}")
        keyword = "unless" if group.inverted else "when"
        arguments.append(f"{keyword}={tuple_of(anchors)}")
        return f"ir.steps.Group({', '.join(arguments)})"
