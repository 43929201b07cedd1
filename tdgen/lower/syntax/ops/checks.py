"""The checks by which `print` gives way to generic form, where its text would be misread."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from tdgen.ir.text import lookahead
from tdgen.lower.syntax.ops.context import undecided
from tdgen.lower.syntax.ops.neighbours import Neighbours, Tokens, clash
from tdgen.lower.syntax.ops.pieces import Pieces, accessor
from tdgen.ods.formats import syntax
from tdgen.ods.formats.slots import Slot, SlotKind, unqualified, value_type_builder
from tdgen.ods.formats.syntax import Element
from tdgen.ods.model import Arity
from tdgen.pysource.literals import quote
from tdgen.pysource.statements import Body, Evaluate, If


def avoidance(taken: Iterable[str], after: Tokens) -> Body:
    """Notes the tokens at which the parser would read on, if any of them can follow."""
    tokens = clash(taken, after)
    if len(tokens) > 4 and taken == lookahead.OPTIONAL_ATTRIBUTE:
        return (Evaluate("ir.syntax.avoid(printer, *ir.syntax.OPTIONAL_ATTRIBUTE)"),)
    arguments = ", ".join(map(quote, tokens))
    return (Evaluate(f"ir.syntax.avoid(printer, {arguments})"),) if tokens else ()


class Checks:
    def __init__(self, pieces: Pieces, neighbours: Neighbours) -> None:
        self.context = pieces.context
        self.bindings = pieces.bindings
        self.pieces = pieces
        self.neighbours = neighbours

    def of_op(self) -> Body:
        """For the properties and the types that the format has no place for."""
        op, op_format, checks = self.context.op, self.context.format, self._types()
        checks += self._refusal(list(dict.fromkeys(self.context.unreadable)))
        hooks = self.context.scope.hooks.members(op.python_name)
        if op_format.can_infer and "is_compatible_return_types" in hooks:
            checks += (Evaluate("ir.syntax.require_inferred_types(self)"),)
        if "prop-dict" in self.bindings.dictionaries:
            return checks
        natives = self.bindings.of_kind(SlotKind.PROPERTY)
        return checks + self._refusal(
            [s for s in natives if s not in self.bindings.bound]
        )

    def _types(self) -> Body:
        """`SameOperandsAndResultType` lets shapes differ, which the text cannot say."""
        if self.pieces.common_type or not self.context.op.has_trait(
            "SameOperandsAndResultType"
        ):
            return ()
        origins = self.context.format.origins.items()
        pairs = [
            (o.source, slot)
            for slot, o in origins
            if o.source and o.source.is_value and o.transformer == "$_self"
        ]
        slots = dict.fromkeys(slot for pair in pairs for slot in pair)
        call = f"ir.syntax.require_one_type({', '.join(map(self.pieces.types, slots))})"
        return (Evaluate(call),) if slots else ()

    def unplaced(self, skipped: Sequence[Element], anchors: list[Slot]) -> Body:
        """For what only the `skipped` elements can show."""
        slots = self.bindings.mentioned(skipped)
        return self._refusal([slot for slot in slots if slot not in anchors])

    def _refusal(self, slots: list[Slot]) -> Body:
        what = f"a place for {' or '.join(repr(slot.name) for slot in slots)}"
        return (If(self.pieces.any_present(slots), undecided(what)),) if slots else ()

    def guard(self, element: Element, anchors: list[Slot]) -> Body:
        """For the first element of a group that is printed, which must show."""
        slot = self.context.variable(element)
        if slot is None or slot.is_attribute or anchors == [slot]:
            return ()
        return _demand(slot)

    def absent(self, element: Element, after: Tokens) -> Body:
        return avoidance(self.neighbours.sought(element), after)

    def before(self, written: Element) -> Body:
        element, slot = unqualified(written), self.context.variable(written)
        if isinstance(element, syntax.TypeOf):
            # A list of types is never read as empty.
            subject = self.bindings.subject(element.argument)
            if isinstance(subject, SlotKind):
                if not any(slot.is_single for slot in self.bindings.of_kind(subject)):
                    return _demand(subject)
            elif subject.arity is Arity.VARIADIC and subject not in self.pieces.present:
                return _demand(subject)
        elif (
            slot and slot.kind is SlotKind.ATTRIBUTE and self.context.is_tried(written)
        ):
            unseen = lookahead.ATTRIBUTE - lookahead.OPTIONAL_ATTRIBUTE
            starts = self.neighbours.attribute_starts(slot, written)
            return avoidance(unseen, starts) if unseen <= starts else ()
        return ()

    def after(self, written: Element, after: Tokens) -> Body:
        match element := unqualified(written):
            case syntax.AttrDict():
                if checks := self.absent(element, after):
                    return _when(self.pieces.has_no_dictionary(), checks)
            case syntax.PropDict():
                names = self.context.dictionary_arguments()
                test = f"not ir.syntax.shown_properties(self, {names})"
                return _when(test, self.absent(element, after))
            case syntax.OIList():
                return self.absent(element, after)
            case syntax.TypeOf(argument):
                return self._values(self.bindings.subject(argument), written, after)
            case syntax.Variable() if (
                slot := self.bindings.slot(element)
            ).is_attribute:
                return self._attribute(slot, written, after)
            case (
                syntax.Variable()
                | syntax.Operands()
                | syntax.Regions()
                | syntax.Successors()
            ):
                return self._values(self.bindings.subject(element), written, after)
        return ()

    def _values(
        self, subject: Slot | SlotKind, written: Element, after: Tokens
    ) -> Body:
        """A list goes on at a comma; one that is empty, at anything like an item."""
        arity = Arity.VARIADIC if isinstance(subject, SlotKind) else subject.arity
        filled = (
            () if arity in (Arity.SINGLE, Arity.OPTIONAL) else avoidance(",", after)
        )
        is_operand = getattr(subject, "kind", subject) is SlotKind.OPERAND
        if (
            "#" in after
            and is_operand
            and not isinstance(unqualified(written), syntax.TypeOf)
        ):
            filled += (Evaluate("ir.syntax.end_operand(printer)"),)
        if arity is Arity.SINGLE:
            return filled
        is_type_list = arity is Arity.VARIADIC and isinstance(
            unqualified(written), syntax.TypeOf
        )
        if (
            is_type_list
            or subject in self.pieces.present
            or self.context.is_tried(written)
        ):
            return filled
        is_nested = arity is Arity.VARIADIC_OF_VARIADIC
        empty = avoidance("(", after) if is_nested else self.absent(written, after)
        return _when(_is_empty(subject), empty, filled)

    def _attribute(self, slot: Slot, written: Element, after: Tokens) -> Body:
        if slot.kind is SlotKind.PROPERTY or not clash(":", after):
            return ()
        if not self.pieces.shows_in_full(slot, written):
            return ()
        known = ", type_is_known=True" if value_type_builder(slot.attribute) else ""
        attribute = self.pieces.entry(slot)
        return (Evaluate(f"ir.syntax.end_attribute(printer, {attribute}{known})"),)


def _is_empty(subject: Slot | SlotKind) -> str:
    if isinstance(subject, SlotKind):
        return f"not self.{subject.value}s"
    code = accessor(subject)
    return f"{code} is None" if subject.arity is Arity.OPTIONAL else f"not {code}"


def _demand(subject: Slot | SlotKind) -> Body:
    what = f"{subject.value}s" if isinstance(subject, SlotKind) else repr(subject.name)
    return (If(_is_empty(subject), undecided(f"the syntax without {what}")),)


def _when(test: str, body: Body, otherwise: Body = ()) -> Body:
    return (If(test, body, otherwise),) if body or otherwise else ()
