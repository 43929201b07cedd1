"""Finds what each element of an op's format binds, and refuses misplaced ones."""

from __future__ import annotations

import enum
from collections.abc import Iterable

from tdgen.diagnostics import Note, did_you_mean
from tdgen.ods.formats import syntax
from tdgen.ods.formats.slots import Slot, SlotKind, slots_of, unqualified
from tdgen.ods.formats.syntax import Element, Format
from tdgen.ods.model import Op

# The directives that stand for all fields of one kind.
WHOLE: dict[type[Element], SlotKind] = {
    syntax.Operands: SlotKind.OPERAND,
    syntax.Results: SlotKind.RESULT,
    syntax.Regions: SlotKind.REGION,
    syntax.Successors: SlotKind.SUCCESSOR,
}
_CUSTOM_ARGUMENTS = (
    syntax.AttrDict,
    syntax.PropDict,
    syntax.Ref,
    syntax.String,
    syntax.TypeOf,
    syntax.Variable,
)


class _Context(enum.Enum):
    TOP = enum.auto()
    CUSTOM = enum.auto()
    REF = enum.auto()


class FormatBindings:
    """`bound` and `typed` hold the slots, or whole kinds, that the text gives."""

    def __init__(self, op: Op, source: Format) -> None:
        self.op = op
        self.source = source
        self.slots = tuple(slots_of(op))
        self.by_name = {slot.name: slot for slot in self.slots if slot.name}
        self.bound: set[Slot | SlotKind] = set()
        self.typed: set[Slot | SlotKind] = set()
        self.dictionaries: set[str] = set()
        self._bind_all(source.elements, _Context.TOP)
        self._check_complete()

    def of_kind(self, *kinds: SlotKind) -> list[Slot]:
        return [slot for slot in self.slots if slot.kind in kinds]

    def slot(self, variable: syntax.Variable) -> Slot:
        if variable.name not in self.by_name:
            raise self.source.error(
                "expected variable to refer to an argument, region, result, or successor",
                variable,
                *did_you_mean(variable.name, self.by_name),
            )
        return self.by_name[variable.name]

    def subject(self, element: Element) -> Slot | SlotKind:
        """What a variable, or a directive such as `operands`, stands for."""
        if isinstance(element, syntax.Variable):
            return self.slot(element)
        return WHOLE[type(element)]

    def mentioned(self, elements: Iterable[Element]) -> list[Slot]:
        """The slots that these elements bind or give a type."""
        found: list[Slot] = []
        for element in elements:
            if isinstance(element, syntax.Variable):
                found.append(self.slot(element))
            elif not isinstance(element, syntax.Ref):
                found += self.mentioned(element.children)
        return list(dict.fromkeys(found))

    def _bind_all(self, elements: Iterable[Element], context: _Context) -> None:
        for element in elements:
            self._bind(element, context)

    def _bind(self, element: Element, context: _Context) -> None:
        match element:
            case syntax.Variable():
                self._bind_variable(element, context)
            case syntax.Operands() | syntax.Regions() | syntax.Successors():
                self._bind_whole(element, context)
            case syntax.AttrDict():
                self._bind_dictionary("attr-dict", element, context)
            case syntax.PropDict():
                self._bind_dictionary("prop-dict", element, context)
            case syntax.TypeOf(argument):
                self._bind_type(argument, context)
            case syntax.Qualified(argument):
                self._bind(argument, context)
                self._check_qualified(element)
            case syntax.EnumValue(argument) if context is _Context.TOP:
                self._bind(argument, context)
                self._check_enum(element)
            case syntax.Ref(argument) if context is _Context.CUSTOM:
                self._bind(argument, _Context.REF)
            case syntax.String() if context is _Context.CUSTOM:
                pass
            case syntax.Custom() if context is _Context.TOP:
                self._bind_custom(element)
            case syntax.FunctionalType() if context is _Context.TOP:
                for side in element.children:
                    self._bind_type(side, context)
            case (
                syntax.Literal()
                | syntax.Whitespace()
                | syntax.OptionalGroup()
                | syntax.OIList()
                | syntax.Clause()
            ) if (context is _Context.TOP):
                self._bind_all(element.children, context)
            case _:
                raise self.source.error(_misplaced(element), element)

    def _bind_variable(self, variable: syntax.Variable, context: _Context) -> None:
        slot = self.slot(variable)
        what = f"{slot.kind.value} '{slot.name}'"
        if slot.kind is SlotKind.RESULT:
            fault = "result variables can only be used as a child to a 'type' directive"
        elif context is _Context.REF:
            if slot in self.bound:
                return
            fault = f"{what} must be bound before it is referenced"
        elif slot in self.bound or slot.kind in self.bound:
            fault = f"{what} is already bound"
        else:
            self.bound.add(slot)
            return
        raise self.source.error(fault, variable)

    def _bind_whole(self, directive: Element, context: _Context) -> None:
        kind = WHOLE[type(directive)]
        name = f"'{kind.value}s'"
        if context is _Context.REF:
            if kind not in self.bound:
                fault = f"'ref' of {name} is not bound by a prior {name} directive"
                raise self.source.error(fault, directive)
        elif self.bound & {kind, *self.of_kind(kind)}:
            fault = f"{name} directive creates overlap in format"
            raise self.source.error(fault, directive)
        self.bound.add(kind)

    def _bind_dictionary(self, name: str, at: Element, context: _Context) -> None:
        if context is _Context.REF:
            if name not in self.dictionaries:
                fault = f"'ref' of '{name}' is not bound by a prior '{name}' directive"
                raise self.source.error(fault, at)
        elif name in self.dictionaries:
            raise self.source.error(f"'{name}' directive has already been seen", at)
        self.dictionaries.add(name)

    def _bind_type(self, argument: Element, context: _Context) -> None:
        subject = self._typed_subject(argument)
        if isinstance(subject, Slot):
            name, overlap = f"${subject.name}", {subject, subject.kind}
            again = f"'type' of '{subject.name}' is already bound"
        else:
            name, overlap = f"{subject.value}s", {subject, *self.of_kind(subject)}
            again = f"'{name}' 'type' is already bound"
        if context is not _Context.REF:
            if self.typed & overlap:
                raise self.source.error(again, argument)
            self.typed.add(subject)
        elif subject not in self.typed:
            fault = f"'ref' of 'type({name})' is not bound by a prior 'type' directive"
            raise self.source.error(fault, argument)

    def _typed_subject(self, argument: Element) -> Slot | SlotKind:
        match argument:
            case syntax.Operands() | syntax.Results():
                return WHOLE[type(argument)]
            case syntax.Variable() if self.slot(argument).is_value:
                return self.slot(argument)
            case syntax.Variable():
                kind = self.slot(argument).kind
                kinds = "properties" if kind is SlotKind.PROPERTY else f"{kind.value}s"
                fault = f"{kinds} cannot be used as children to a `type` directive"
            case syntax.TypeOf():
                fault = "'type' cannot be used as a child of another `type`"
            case _:
                fault = "'type' directive operand expects variable or directive operand"
        raise self.source.error(fault, argument)

    def _bind_custom(self, custom: syntax.Custom) -> None:
        for written in custom.arguments:
            self._bind(written, _Context.CUSTOM)
            argument = unqualified(written)
            if not isinstance(argument, _CUSTOM_ARGUMENTS):
                raise self.source.error(
                    "only variables and types may be used as parameters to a custom "
                    "directive",
                    argument,
                )
            if isinstance(argument, syntax.TypeOf) and type(argument.argument) in WHOLE:
                raise self.source.error(
                    "type directives within a custom directive may only refer to "
                    "variables",
                    argument,
                )

    def _check_qualified(self, directive: Element) -> None:
        match unqualified(directive):
            case syntax.TypeOf():
                return
            case syntax.Variable() as variable if self.slot(variable).is_attribute:
                return
        fault = "'qualified' directive expects an attribute or a `type` directive"
        raise self.source.error(fault, directive)

    def _check_enum(self, directive: syntax.EnumValue) -> None:
        if isinstance(directive.argument, syntax.Variable):
            slot = self.slot(directive.argument)
            if slot.kind is SlotKind.ATTRIBUTE and slot.attribute.constraint.enum:
                return
        raise self.source.error("'enum' directive expects an enum attribute", directive)

    def _check_complete(self) -> None:
        if "attr-dict" not in self.dictionaries:
            fault = "'attr-dict' directive not found in custom assembly format"
            raise self.source.error(fault)
        for slot in self.of_kind(SlotKind.OPERAND, SlotKind.REGION, SlotKind.SUCCESSOR):
            if slot not in self.bound and slot.kind not in self.bound:
                directive = f"${slot.name}" if slot.name else f"{slot.kind.value}s"
                raise self.source.error(
                    f"{slot.kind.value} #{slot.index}, named '{slot.name}', not found",
                    0,
                    Note(
                        f"suggest adding a '{directive}' directive to the custom "
                        "assembly format"
                    ),
                )


def _misplaced(element: Element) -> str:
    match element:
        case syntax.Literal() | syntax.Whitespace():
            return "literals may only be used in the top-level section of the format"
        case syntax.String():
            return "strings may only be used as 'custom' directive arguments"
        case syntax.Ref():
            return "'ref' is only valid within a `custom` directive"
        case syntax.Results():
            return (
                "'results' directive can only be used as a child to a 'type' directive"
            )
        case syntax.OptionalGroup():
            return "optional groups can only be used as top-level elements"
        case syntax.FunctionalType():
            return "'functional-type' is only valid as a top-level directive"
        case syntax.Custom():
            return "'custom' is only valid as a top-level directive"
        case syntax.EnumValue():
            return "'enum' is only valid as a top-level directive"
        case syntax.OIList():
            return "'oilist' is only valid as a top-level directive"
    return "unsupported directive kind: 'params' and 'struct' are not for ops"
