"""Checks the `assemblyFormat` of a type or an attribute, with MLIR's wording."""

from __future__ import annotations

from collections.abc import Sequence

from tdgen.diagnostics import did_you_mean
from tdgen.ods.formats import syntax
from tdgen.ods.formats.parser import parse_format
from tdgen.ods.formats.syntax import Element
from tdgen.ods.model import Definition, DefinitionParameter


def checked_format(definition: Definition) -> syntax.Format:
    """The format of `definition`. A faulty one raises `InputError`."""
    source = parse_format(definition.assembly_format or "", definition.format_place)
    _Checker(definition, source).check()
    return source


def bound_parameters(
    element: Element, definition: Definition
) -> list[DefinitionParameter]:
    """The parameters to which parsing `element` gives a value."""
    match element:
        case syntax.Variable(name):
            return [p for p in definition.parameters if p.name == name]
        case syntax.Params():
            return [p for p in definition.parameters if not p.is_self_type]
        case syntax.Ref():
            return []
    return [p for e in element.children for p in bound_parameters(e, definition)]


class _Checker:
    def __init__(self, definition: Definition, source: syntax.Format) -> None:
        self.definition = definition
        self.error = source.error
        self.elements = source.elements
        self.parameters = {p.name: p for p in definition.parameters}
        self.bound: set[str] = set()

    def check(self) -> None:
        self.sequence(self.elements)
        for name, parameter in self.parameters.items():
            if parameter.default or parameter.is_self_type:
                continue
            if name not in self.bound:
                raise self.error(f"format is missing reference to parameter: {name}")

    def sequence(self, elements: Sequence[Element]) -> None:
        for element in elements:
            self.element(element)
        for element, following in zip(elements, elements[1:], strict=False):
            if (
                isinstance(element, syntax.Struct)
                and following == syntax.Literal(",")
                and any(p.default for p in bound_parameters(element, self.definition))
            ):
                raise self.error(
                    "`struct` directive with optional parameters cannot be followed "
                    "by a comma literal",
                    following,
                )

    def element(self, element: Element) -> None:
        match element:
            case syntax.Literal() | syntax.Whitespace():
                pass
            case syntax.Variable() | syntax.Qualified():
                self.bind(element)
            case syntax.Params():
                self.params(element)
            case syntax.Struct():
                self.struct(element)
            case syntax.Custom():
                self.custom(element)
            case syntax.OptionalGroup():
                self.group(element)
            case syntax.Ref():
                message = "'ref' is only valid within a `custom` directive"
                raise self.error(message, element)
            case syntax.String():
                message = "strings may only be used as 'custom' directive arguments"
                raise self.error(message, element)
            case _:
                raise self.error("unsupported directive kind", element)

    def parameter(self, element: Element) -> DefinitionParameter:
        if isinstance(element, syntax.Qualified):
            element = element.argument
        if not isinstance(element, syntax.Variable):
            raise self.error("expected a parameter", element)
        if element.name not in self.parameters:
            raise self.error(
                f"{self.definition.record} has no parameter named '{element.name}'",
                element,
                *did_you_mean(element.name, self.parameters),
            )
        return self.parameters[element.name]

    def bind(self, element: Element) -> None:
        parameter = self.parameter(element)
        if parameter.name in self.bound:
            raise self.error(f"duplicate parameter '{parameter.name}'", element)
        if parameter.is_self_type and not parameter.default:
            message = "unexpected self type parameter in assembly format"
            raise self.error(message, element)
        self.bound.add(parameter.name)

    def params(self, element: syntax.Params) -> None:
        for parameter in bound_parameters(element, self.definition):
            if parameter.name in self.bound:
                message = f"`params` captures duplicate parameter: {parameter.name}"
                raise self.error(message, element)
            self.bound.add(parameter.name)

    def struct(self, struct: syntax.Struct) -> None:
        for member in struct.arguments:
            match member:
                case syntax.Variable() | syntax.Qualified():
                    self.bind(member)
                case syntax.Params() if len(struct.arguments) == 1:
                    self.params(member)
                case syntax.Custom(_, (argument,)):
                    self.bind(argument)
                case syntax.Custom():
                    raise self.error(
                        "`struct` can only contain `custom` directives with a single "
                        "argument",
                        member,
                    )
                case _:
                    raise self.error(
                        "expected a parameter, custom directive or params directive "
                        "in `struct` arguments list",
                        member,
                    )

    def custom(self, custom: syntax.Custom) -> None:
        for argument in custom.arguments:
            if isinstance(argument, syntax.Ref):
                name = self.parameter(argument.argument).name
                if name not in self.bound:
                    raise self.error(
                        f"parameter '{name}' must be bound before it is referenced",
                        argument,
                    )
            elif not isinstance(argument, syntax.String):
                self.bind(argument)

    def group(self, group: syntax.OptionalGroup) -> None:
        self.sequence(group.then)
        self.sequence(group.otherwise)
        for element in group.children:
            if isinstance(element, syntax.Custom | syntax.OptionalGroup):
                continue
            if not all(p.default for p in bound_parameters(element, self.definition)):
                message = "parameters in an optional group must be optional"
                raise self.error(message, element)
        anchor = group.anchor
        if isinstance(anchor, syntax.Custom):
            if not bound_parameters(anchor, self.definition):
                raise self.error(
                    "`custom` directive with no bound parameters cannot be used as "
                    "optional group anchor",
                    anchor,
                )
        elif isinstance(
            anchor, syntax.Literal | syntax.Whitespace | syntax.OptionalGroup
        ):
            message = "optional group anchor must be a parameter or directive"
            raise self.error(message, anchor)
        if isinstance(group.guard, syntax.OptionalGroup):
            message = "an optional group cannot start with another"
            raise self.error(message, group.guard)
