"""The steps of which the `SYNTAX` of a declared type or attribute is made.

A plain string is a literal, printed with the spaces around it and parsed without them.
A plain `Parameter` is parsed and printed by the rules of its kind.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any

from .parameters import Default, Parameter

if TYPE_CHECKING:
    from ..text.parsing.attribute_parser import AttributeParser
    from ..text.printing.attribute_printer import AttributePrinter

Parsed = dict[Parameter[Any], Any]


class Step:
    """One element of a format. `owner` is the type or attribute that is printed."""

    parameters: tuple[Parameter[Any], ...] = ()

    def parse(self, parser: AttributeParser, parsed: Parsed) -> None:
        raise NotImplementedError

    def parse_optional(self, parser: AttributeParser, parsed: Parsed) -> bool:
        """Parses the first step of a group, and says whether it was there."""
        self.parse(parser, parsed)
        return any(parsed.get(parameter) is not None for parameter in self.parameters)

    def print(self, printer: AttributePrinter, owner: Any) -> None:
        raise NotImplementedError

    def is_present(self, owner: Any) -> bool:
        return any(parameter.is_present(owner) for parameter in self.parameters)


Element = Step | Parameter[Any] | str


def steps_of(elements: Iterable[Element]) -> tuple[Step, ...]:
    return tuple(map(_step, elements))


def _step(element: Element) -> Step:
    if isinstance(element, str):
        return _Literal(element)
    return _Variable(element) if isinstance(element, Parameter) else element


class _Literal(Step):
    def __init__(self, text: str) -> None:
        self.text = text
        self.token = text.strip()
        self.is_keyword = self.token[:1].isidentifier()

    def parse(self, parser: AttributeParser, parsed: Parsed) -> None:
        if self.is_keyword:
            parser.expect_keyword(self.token)
        elif self.token:
            parser.expect(self.token)

    def parse_optional(self, parser: AttributeParser, parsed: Parsed) -> bool:
        if self.is_keyword:
            return parser.accept_keyword(self.token)
        return parser.accept(self.token)

    def print(self, printer: AttributePrinter, owner: Any) -> None:
        printer.write(self.text)


class _Variable(Step):
    is_qualified = False

    def __init__(self, parameter: Parameter[Any]) -> None:
        self.parameter = parameter
        self.parameters = (parameter,)

    def parse(self, parser: AttributeParser, parsed: Parsed) -> None:
        parsed[self.parameter] = self.parameter.parse(parser)

    def print(self, printer: AttributePrinter, owner: Any) -> None:
        if self.parameter.is_present(owner):
            self.parameter.print(printer, owner, self.is_qualified)


class Qualified(_Variable):
    """A parameter that is printed with its dialect and mnemonic."""

    is_qualified = True


class Spaced(Step):
    """A step with a space before it, unless it prints nothing."""

    def __init__(self, element: Element) -> None:
        self.step = _step(element)
        self.parameters = self.step.parameters

    def parse(self, parser: AttributeParser, parsed: Parsed) -> None:
        self.step.parse(parser, parsed)

    def print(self, printer: AttributePrinter, owner: Any) -> None:
        if self.is_present(owner):
            printer.write(" ")
            self.step.print(printer, owner)


class Params(Step):
    """Parameters in order, with commas between them."""

    def __init__(self, *parameters: Parameter[Any]) -> None:
        self.parameters = parameters

    def parse(self, parser: AttributeParser, parsed: Parsed) -> None:
        comma_due = False
        for index, parameter in enumerate(self.parameters):
            if comma_due and not parser.accept(","):
                if all(rest.is_optional for rest in self.parameters[index:]):
                    return
                parser.expect(",")
            parsed[parameter] = parameter.parse(parser)
            comma_due = parsed[parameter] is not None

    def print(self, printer: AttributePrinter, owner: Any) -> None:
        listed = [p for p in self.parameters if p.has_text(owner)]
        # A default before other values stays, or the next would be read in its place.
        while listed and not listed[-1].is_present(owner):
            listed.pop()
        for index, parameter in enumerate(listed):
            if index:
                printer.write(", ")
            parameter.print(printer, owner)


class Struct(Step):
    """`key = value` pairs, which are read in any order."""

    def __init__(self, *members: Element) -> None:
        steps = steps_of(members)
        self.parameters = tuple(step.parameters[0] for step in steps)
        self.members = {step.parameters[0].name: step for step in steps}

    def parse(self, parser: AttributeParser, parsed: Parsed) -> None:
        required = [p.name for p in self.parameters if not p.is_optional]
        if not required and parser.peek_keyword() is None:
            return
        # With nothing optional the count is known, so a comma may follow the struct.
        is_counted = len(required) == len(self.members)
        pending = dict(self.members)
        while True:
            key = parser.parse_optional_keyword()
            if key is None:
                raise parser.error("expected a parameter name in struct")
            parser.expect("=")
            if key not in pending:
                raise parser.error(f"duplicate or unknown struct parameter name: {key}")
            pending.pop(key).parse(parser, parsed)
            if is_counted and pending:
                parser.expect(",")
            elif is_counted or not parser.accept(","):
                break
        for name in required:
            if name in pending:
                raise parser.error(f"struct is missing required parameter: {name}")

    def print(self, printer: AttributePrinter, owner: Any) -> None:
        separator = ""
        for name, step in self.members.items():
            if step.is_present(owner):
                printer.write(f"{separator}{name} = ")
                step.print(printer, owner)
                separator = ", "


class Group(Step):
    """An optional group. Its first step decides the parse, and its anchors the print."""

    def __init__(
        self,
        *then: Element,
        otherwise: Iterable[Element] = (),
        when: tuple[Parameter[Any], ...] = (),
        unless: tuple[Parameter[Any], ...] = (),
    ) -> None:
        self.then = steps_of(then)
        self.otherwise = steps_of(otherwise)
        self.parameters = when or unless
        self.is_inverted = bool(unless)
        self.guard, *self.rest = (
            step for step in self.then if not isinstance(step, _Literal) or step.token
        )

    def parse(self, parser: AttributeParser, parsed: Parsed) -> None:
        is_there = self.guard.parse_optional(parser, parsed)
        for step in self.rest if is_there else self.otherwise:
            step.parse(parser, parsed)

    def print(self, printer: AttributePrinter, owner: Any) -> None:
        is_taken = self.is_present(owner) != self.is_inverted
        for step in self.then if is_taken else self.otherwise:
            step.print(printer, owner)


class Ref:
    """An argument of `Custom` that an earlier step has parsed."""

    def __init__(self, parameter: Parameter[Any]) -> None:
        self.parameter = parameter


class Constant:
    """An argument of `Custom` that the format itself states."""

    def __init__(self, value: Callable[[], object]) -> None:
        self.value = value


class Custom(Step):
    """A `custom<>` directive. `functions` gives its parse and print hooks."""

    def __init__(
        self,
        functions: Callable[[], tuple[Callable[..., Any], Callable[..., object]]],
        *arguments: Parameter[Any] | Ref | Constant,
    ) -> None:
        self.functions = functions
        self.arguments = arguments
        self.parameters = tuple(a for a in arguments if isinstance(a, Parameter))

    def parse(self, parser: AttributeParser, parsed: Parsed) -> None:
        position = parser.position
        self.parse_optional(parser, parsed)
        for parameter in self.parameters:
            if parsed.get(parameter) is None and not parameter.takes_none:
                message = f"custom parser failed to parse parameter '{parameter.name}'"
                raise parser.error(message, position)

    def parse_optional(self, parser: AttributeParser, parsed: Parsed) -> bool:
        inputs = []
        for argument in self.arguments:
            if isinstance(argument, Constant):
                inputs.append(argument.value())
            elif isinstance(argument, Ref):
                parameter = argument.parameter
                value = parameter.convert(parsed.get(parameter, Default.STATED))
                inputs.append(parameter.known(value))
        result = self.functions()[0](parser, *inputs)
        if result is None:
            return False
        if self.parameters:
            values = result if len(self.parameters) > 1 else (result,)
            parsed.update(zip(self.parameters, values, strict=True))
        return True

    def print(self, printer: AttributePrinter, owner: Any) -> None:
        values = (self._value(argument, owner) for argument in self.arguments)
        self.functions()[1](printer, *values)

    @staticmethod
    def _value(argument: Parameter[Any] | Ref | Constant, owner: object) -> object:
        if isinstance(argument, Constant):
            return argument.value()
        parameter = argument.parameter if isinstance(argument, Ref) else argument
        return parameter.__get__(owner)
