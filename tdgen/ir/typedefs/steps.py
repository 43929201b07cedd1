"""The steps of which the `SYNTAX` of a declared type or attribute is made.

A plain string is a literal, printed with the spaces around it and parsed without them.
A plain `Parameter` is parsed and printed by the rules of its kind.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any

from ..text import lookahead
from .brackets import is_balanced
from .kinds import Enum
from .kinds.base import Tokens, is_next
from .parameters import Default, Parameter

if TYPE_CHECKING:
    from ..data.printer import AttributePrinter
    from ..text.parsing.attribute_parser import AttributeParser

Parsed = dict[Parameter[Any], Any]


class Shown:
    """The type or attribute that is printed, and which of its parameters show.

    With `defaults`, so do those that have their default, if they have any text.
    """

    def __init__(self, owner: Any, defaults: bool = False) -> None:
        self.owner = owner
        self.defaults = defaults

    def has(self, parameter: Parameter[Any]) -> bool:
        if self.defaults and parameter.has_text(self.owner):
            return True
        return parameter.is_present(self.owner)


class Step:
    """One element of a format."""

    parameters: tuple[Parameter[Any], ...] = ()
    # Its text with `x` for each value, which shows how its brackets nest.
    outline = "x"

    def parse(self, parser: AttributeParser, parsed: Parsed) -> None:
        raise NotImplementedError

    def parse_optional(self, parser: AttributeParser, parsed: Parsed) -> bool:
        """Parses the first step of a group, and says whether it was there."""
        position = parser.position
        self.parse(parser, parsed)
        return parser.position != position

    def print(self, printer: AttributePrinter, shown: Shown) -> None:
        raise NotImplementedError

    def omit(self, printer: AttributePrinter, shown: Shown) -> None:
        """Leaves the step out, though `parse_optional` will look for it."""

    def shows(self, shown: Shown) -> bool:
        return any(map(shown.has, self.parameters))

    def starts(self) -> Tokens:
        """The tokens with which a text that starts with this step can begin."""
        return frozenset({lookahead.ANY_VALUE})


Element = Step | Parameter[Any] | str


def steps_of(elements: Iterable[Element]) -> tuple[Step, ...]:
    return tuple(map(_step, elements))


def _step(element: Element) -> Step:
    if isinstance(element, str):
        return _Literal(element)
    return _Variable(element) if isinstance(element, Parameter) else element


class _Literal(Step):
    def __init__(self, text: str) -> None:
        self.text = self.outline = text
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

    def print(self, printer: AttributePrinter, shown: Shown) -> None:
        printer.write(self.text)

    def omit(self, printer: AttributePrinter, shown: Shown) -> None:
        lookahead.avoid(printer, self.token)

    def starts(self) -> Tokens:
        return frozenset({self.token})


class Apart(Step):
    """Stands between two steps whose texts may run together, as no space parts them."""

    outline = ""

    def parse(self, parser: AttributeParser, parsed: Parsed) -> None:
        pass

    def print(self, printer: AttributePrinter, shown: Shown) -> None:
        lookahead.keep_apart(printer)


class _Variable(Step):
    is_qualified = False

    def __init__(self, parameter: Parameter[Any]) -> None:
        self.parameter = parameter
        self.parameters = (parameter,)
        # As a member of a struct or the anchor of a group, it is never left out.
        self.may_be_absent = parameter.is_optional and not parameter.own_syntax

    def parse(self, parser: AttributeParser, parsed: Parsed) -> None:
        kind = self.parameter.kind
        if not self.may_be_absent or kind.holds_none or is_next(parser, kind.starts):
            parsed[self.parameter] = self.parameter.parse(parser)

    def print(self, printer: AttributePrinter, shown: Shown) -> None:
        if self.shows(shown):
            self.parameter.print(printer, shown.owner, self.is_qualified)
        else:
            self.omit(printer, shown)

    def omit(self, printer: AttributePrinter, shown: Shown) -> None:
        if not self.parameter.is_implied(shown.owner):
            printer.avoid(lookahead.anything)
        elif not self.parameter.own_syntax:
            lookahead.avoid(printer, *self.parameter.kind.starts)

    def shows(self, shown: Shown) -> bool:
        parameter = self.parameter
        if not self.may_be_absent:
            return shown.has(parameter)
        is_needed = shown.defaults or not parameter.is_implied(shown.owner)
        return is_needed and parameter.has_text(shown.owner)

    def starts(self) -> Tokens:
        parameter = self.parameter
        is_known = not (parameter.is_optional or parameter.own_syntax)
        return parameter.kind.starts if is_known else super().starts()


def _demand(step: Step) -> None:
    if isinstance(step, _Variable):
        step.may_be_absent = False


class Qualified(_Variable):
    """A parameter that is printed with its dialect and mnemonic."""

    is_qualified = True


class Case(_Variable):
    """A parameter that is an `EnumAttr`, written as its case alone."""

    def parse(self, parser: AttributeParser, parsed: Parsed) -> None:
        kind: Any = self.parameter.kind
        attribute = getattr(kind, "kind", kind).cls
        parsed[self.parameter] = attribute(self._kind(attribute).parse(parser))

    def print(self, printer: AttributePrinter, shown: Shown) -> None:
        attribute: Any = getattr(shown.owner, self.parameter.python_name)
        self._kind(attribute).print(printer, attribute.value, False)

    @staticmethod
    def _kind(attribute: Any) -> Enum[Any]:
        return Enum(attribute.PARAMETERS[0].kind.enum)


class Spaced(Step):
    """A step with a space before it, unless it prints nothing."""

    def __init__(self, element: Element) -> None:
        self.step = _step(element)
        self.parameters = self.step.parameters

    def parse(self, parser: AttributeParser, parsed: Parsed) -> None:
        self.step.parse(parser, parsed)

    def print(self, printer: AttributePrinter, shown: Shown) -> None:
        if self.step.shows(shown):
            printer.write(" ")
        self.step.print(printer, shown)

    def omit(self, printer: AttributePrinter, shown: Shown) -> None:
        self.step.omit(printer, shown)

    def shows(self, shown: Shown) -> bool:
        return self.step.shows(shown)


class Params(Step):
    """Parameters in order, with commas between them."""

    def __init__(self, *parameters: Parameter[Any]) -> None:
        self.parameters = parameters
        self.steps = steps_of(parameters)

    def parse(self, parser: AttributeParser, parsed: Parsed) -> None:
        comma_due = False
        for index, step in enumerate(self.steps):
            if comma_due and not parser.accept(","):
                if all(rest.is_optional for rest in self.parameters[index:]):
                    return
                parser.expect(",")
            is_there = step.parse_optional(parser, parsed)
            comma_due = is_there or not self.parameters[index].is_optional

    def print(self, printer: AttributePrinter, shown: Shown) -> None:
        count = len(self.steps)
        while count and not shown.has(self.parameters[count - 1]):
            count -= 1
        # A default before other values stays, or the next would be read in its place.
        listed = Shown(shown.owner, defaults=True)
        comma_due = False
        for step in self.steps[:count]:
            if comma_due:
                printer.write(", ")
            step.print(printer, listed)
            comma_due = step.shows(listed)
        if not comma_due:
            for step in self.steps[count:]:
                step.omit(printer, shown)
        elif count < len(self.steps):
            lookahead.avoid(printer, ",")

    def omit(self, printer: AttributePrinter, shown: Shown) -> None:
        for step in self.steps:
            step.omit(printer, shown)


class Struct(Step):
    """`key = value` pairs, which are read in any order."""

    def __init__(self, *members: Element) -> None:
        steps = steps_of(members)
        self.parameters = tuple(step.parameters[0] for step in steps)
        self.members = {step.parameters[0].name: step for step in steps}
        self.required = [p.name for p in self.parameters if not p.is_optional]
        for step in steps:
            _demand(step)

    def parse(self, parser: AttributeParser, parsed: Parsed) -> None:
        required = self.required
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

    def print(self, printer: AttributePrinter, shown: Shown) -> None:
        separator = ""
        for name, step in self.members.items():
            if step.shows(shown):
                printer.write(f"{separator}{name} = ")
                step.print(printer, shown)
                separator = ", "
        if not separator:
            self.omit(printer, shown)
        elif len(self.required) < len(self.parameters):
            lookahead.avoid(printer, ",")

    def omit(self, printer: AttributePrinter, shown: Shown) -> None:
        lookahead.avoid(printer, lookahead.ANY_KEYWORD)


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
        self.anchors = when or unless
        self.is_inverted = bool(unless)
        self.guard, *self.rest = (step for step in self.then if step.outline.strip())
        steps = self.then + self.otherwise
        self.parameters = tuple(p for step in steps for p in step.parameters)
        outlines = outline_of(self.then), outline_of(self.otherwise)
        self.outline = "".join(o if is_balanced(o) else ")" for o in outlines)
        for step in (*self.rest, *self.otherwise):
            if step.parameters == self.anchors:
                _demand(step)

    def parse(self, parser: AttributeParser, parsed: Parsed) -> None:
        is_there = self.guard.parse_optional(parser, parsed)
        for step in self.rest if is_there else self.otherwise:
            step.parse(parser, parsed)

    def print(self, printer: AttributePrinter, shown: Shown) -> None:
        is_taken = any(map(shown.has, self.anchors)) != self.is_inverted
        if not is_taken:
            self.guard.omit(printer, shown)
        elif self.guard.parameters and not self.guard.shows(shown):
            printer.avoid(lookahead.anything)
        for step in self.otherwise if is_taken else self.then:
            if any(parameter.is_present(shown.owner) for parameter in step.parameters):
                printer.avoid(lookahead.anything)
        for step in self.then if is_taken else self.otherwise:
            step.print(printer, shown)


def outline_of(steps: Iterable[Step]) -> str:
    return "".join(step.outline for step in steps)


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

    def print(self, printer: AttributePrinter, shown: Shown) -> None:
        values = (self._value(argument, shown.owner) for argument in self.arguments)
        self.functions()[1](printer, *values)

    @staticmethod
    def _value(argument: Parameter[Any] | Ref | Constant, owner: object) -> object:
        if isinstance(argument, Constant):
            return argument.value()
        parameter = argument.parameter if isinstance(argument, Ref) else argument
        return parameter.__get__(owner)
