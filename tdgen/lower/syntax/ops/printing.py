"""Compiles an op's format into the body of `print`."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from tdgen.lower.syntax.ops.classes import Form, class_of
from tdgen.lower.syntax.ops.context import (
    SEGMENT_SIZES,
    Context,
    names_tuple,
    undecided,
)
from tdgen.ods.formats import syntax
from tdgen.ods.formats.slots import Slot, SlotKind, unqualified, value_type_builder
from tdgen.ods.formats.syntax import Element
from tdgen.ods.model import Arity
from tdgen.pysource.literals import quote
from tdgen.pysource.statements import (
    Body,
    Evaluate,
    If,
    Statement,
)

# What a line has room for between `ir.syntax.write(printer, ` and `)`.
_ROOM = 54


@dataclass(frozen=True, slots=True)
class _Shown:
    """An expression for `ir.syntax.write`, as opposed to a statement."""

    code: str


def print_body(context: Context) -> Body:
    return context.block(_PrintCompiler(context).compile)


class _PrintCompiler:
    def __init__(self, context: Context) -> None:
        self.context = context
        self.bindings = context.bindings
        self.lines: list[Statement] = []
        # What is not yet written, so that neighbours share one call.
        self.pending: list[str | _Shown] = []
        self.depth = 0
        # As in MLIR, the spacing runs through the format without regard to branches.
        self.space_due = True
        self.after_punctuation = False
        self.present: set[Slot] = set()

    def compile(self) -> list[Statement]:
        lines = self.statements(self.context.elements)
        if "prop-dict" in self.bindings.dictionaries:
            return lines
        natives = self.bindings.of_kind(SlotKind.PROPERTY)
        unstated = [slot for slot in natives if slot not in self.bindings.bound]
        return self.refusal(unstated) + lines

    def statements(self, elements: Iterable[Element]) -> list[Statement]:
        outer, self.lines = self.lines, []
        try:
            for element in elements:
                self.element(element)
            self.flush()
            return self.lines
        finally:
            self.lines, self.pending = outer, []

    def text(self, text: str) -> None:
        if self.pending and isinstance(last := self.pending[-1], str):
            self.pending[-1] = last + text
        elif text:
            self.pending.append(text)

    def flush(self) -> None:
        calls: list[list[str | _Shown]] = []
        for item in self.pending:
            if calls and len(_arguments([*calls[-1], item])) <= _ROOM - 4 * self.depth:
                calls[-1].append(item)
            else:
                calls.append([item])
        for items in calls:
            is_text = len(items) == 1 and isinstance(items[0], str)
            start = "printer.write(" if is_text else "ir.syntax.write(printer, "
            self.lines.append(Evaluate(f"{start}{_arguments(items)})"))
        self.pending = []

    def emit(self, step: str | Statement) -> None:
        self.flush()
        self.lines.append(Evaluate(step) if isinstance(step, str) else step)

    def element(self, element: Element) -> None:
        match element:
            case syntax.Literal(text):
                if self.space_due and syntax.space_before(text, self.after_punctuation):
                    self.text(" ")
                self.text(text)
                self.space_due = syntax.space_after(text)
                self.after_punctuation = not element.is_keyword
            case syntax.Whitespace("\n"):
                self.emit("printer.newline()")
            case syntax.Whitespace(text):
                self.text(text)
                self.space_due, self.after_punctuation = False, not text
            case syntax.OptionalGroup():
                self.group(element)
            case syntax.OIList(clauses):
                for clause in clauses:
                    self.clause(clause)
            case syntax.AttrDict(with_keyword):
                self.emit(self.attr_dict(with_keyword))
                self.after_punctuation = False
            case syntax.PropDict():
                stated = names_tuple(self.context.stated_attributes())
                self.emit(f"ir.syntax.print_prop_dict(printer, self, {stated})")
                self.after_punctuation = False
            case _:
                if self.space_due or not self.after_punctuation:
                    self.text(" ")
                self.space_due, self.after_punctuation = True, False
                piece = self.piece(element)
                if isinstance(piece, _Shown):
                    self.pending.append(piece)
                else:
                    self.emit(piece)

    # Groups

    def group(self, group: syntax.OptionalGroup) -> None:
        self.flush()
        anchors = self.anchors(group.anchor)
        silent = self.context.silent_unit(group)
        branches = {}
        for elements, is_anchored in (
            (group.then, not group.inverted),
            (group.otherwise, group.inverted),
        ):
            shown = [e for e in elements if not (silent and e is group.anchor)]
            lines = self.branch(shown, anchors if is_anchored else [])
            other = group.otherwise if elements is group.then else group.then
            lost = [slot for slot in self.stated(other) if slot not in anchors]
            branches[is_anchored] = (*self.refusal(lost), *lines)
        self.emit(If(self.any_present(anchors), branches[True], branches[False]))

    def clause(self, clause: syntax.Clause) -> None:
        self.flush()
        slots = self.bindings.mentioned(clause.elements)
        optional = [s for s in slots if not s.is_single or s.kind is SlotKind.REGION]
        shown = () if self.context.silent_unit(clause) else clause.elements
        lines = self.branch([clause.keyword, *shown], optional)
        if optional:
            self.emit(If(self.any_present(optional), lines))

    def branch(self, elements: Sequence[Element], anchors: list[Slot]) -> Body:
        outer = self.present
        self.present = outer | set(anchors if len(anchors) == 1 else ())
        self.depth += 1
        lines = self.context.block(lambda: self.statements(elements))
        self.depth -= 1
        self.present = outer
        return lines

    def anchors(self, anchor: Element) -> list[Slot]:
        if isinstance(anchor, syntax.FunctionalType):
            anchor = anchor.inputs
        return self.bindings.mentioned([anchor])

    def stated(self, elements: Sequence[Element]) -> list[Slot]:
        """The slots that only these elements can show. A hook answers for its own."""
        direct = (e for e in syntax.walk(elements) if isinstance(e, syntax.Custom))
        hooked = self.bindings.mentioned(direct)
        return [s for s in self.bindings.mentioned(elements) if s not in hooked]

    def refusal(self, slots: list[Slot]) -> list[Statement]:
        """Gives way to generic form where MLIR would drop a part of the op."""
        if not slots:
            return []
        what = f"a place for {' or '.join(repr(slot.name) for slot in slots)}"
        return [If(self.any_present(slots), undecided(what))]

    def any_present(self, slots: list[Slot]) -> str:
        return " or ".join(map(self.is_present, slots))

    def is_present(self, slot: Slot) -> str:
        if slot.is_attribute:
            if slot.attribute.default and not slot.is_unit:
                return f"ir.syntax.is_set(self, {quote(slot.name)})"
            if not (slot.kind is SlotKind.PROPERTY and slot.is_unit):
                return f"{quote(slot.name)} in self.attributes"
        elif slot.arity is Arity.OPTIONAL:
            return f"{_accessor(slot)} is not None"
        return _accessor(slot)

    # Pieces

    def attr_dict(self, with_keyword: bool) -> str:
        elided = self.context.stated_attributes()
        hidden = [slot.name for slot in self.bindings.of_kind(SlotKind.PROPERTY)]
        attributes = self.bindings.of_kind(SlotKind.ATTRIBUTE)
        if "prop-dict" in self.bindings.dictionaries:
            hidden += (slot.name for slot in attributes)
            hidden += (
                name
                for kind, name in SEGMENT_SIZES.items()
                if self.context.op.has_trait(f"AttrSized{kind.value.title()}Segments")
            )
        elided = list(dict.fromkeys(elided + hidden))
        names = names_tuple(elided)
        defaults = (s for s in attributes if s.attribute.default and not s.is_unit)
        if any(slot.name not in elided for slot in defaults):
            keyword = ", with_keyword=True" if with_keyword else ""
            return f"ir.syntax.print_attr_dict(printer, self, {names}{keyword})"
        method = "print_attr_dict_with_keyword" if with_keyword else "print_attr_dict"
        return f"printer.{method}(self.attributes{f', {names}' if elided else ''})"

    def piece(self, written: Element) -> str | _Shown:
        element = unqualified(written)
        qualified = element is not written
        match element:
            case syntax.Variable():
                return self.variable(self.bindings.slot(element), qualified)
            case syntax.TypeOf(argument):
                return self.type(self.bindings.subject(argument), qualified)
            case syntax.FunctionalType():
                sides = (self.types(self.bindings.subject(e)) for e in element.children)
                return f"printer.print_functional_type({', '.join(sides)})"
            case syntax.Custom(arguments=arguments):
                hook = self.context.custom_hook(element, "print")
                return (
                    f"{hook}(printer, self, {', '.join(map(self.argument, arguments))})"
                )
            case syntax.Operands():
                return _Shown("self.operands")
            case syntax.Regions():
                return "ir.syntax.print_regions(printer, *self.regions)"
        return "printer.print_list(self.successors, printer.print_successor)"

    def variable(self, slot: Slot, qualified: bool) -> str | _Shown:
        code = _accessor(slot)
        match slot.kind, slot.arity:
            case SlotKind.ATTRIBUTE, _:
                return self.attribute(slot, qualified)
            case SlotKind.PROPERTY, _:
                return f"{self.context.property_syntax(slot)}.print(printer, {code})"
            case SlotKind.REGION, Arity.SINGLE:
                if not self.context.op.has_trait("SingleBlockImplicitTerminator"):
                    return f"printer.print_region({code})"
                return f"ir.syntax.print_regions(printer, {code})"
            case SlotKind.REGION, _:
                return f"ir.syntax.print_regions(printer, *{code})"
            case SlotKind.SUCCESSOR, Arity.SINGLE:
                return f"printer.print_successor({code})"
            case SlotKind.SUCCESSOR, _:
                return f"printer.print_list({code}, printer.print_successor)"
            case _, Arity.VARIADIC_OF_VARIADIC:
                return f"ir.syntax.print_groups(printer, {code})"
        return _Shown(code)

    def attribute(self, slot: Slot, qualified: bool) -> str | _Shown:
        constraint = slot.attribute.constraint
        if self.context.keyword_enum(slot):
            return f"ir.syntax.print_enum(printer, {_accessor(slot)})"
        code = f"ir.syntax.stored(self, {quote(slot.name)})"
        if "SymbolNameAttr" in constraint.ancestry:
            return f"printer.print_symbol_name({code}.value)"
        if slot.is_single or slot in self.present:
            code = f"self.attributes[{quote(slot.name)}]"
        if value_type_builder(slot.attribute):
            return f"printer.print_attribute_without_type({code})"
        cls = class_of(constraint.storage_type, self.context.scope)
        # Where the attribute may be absent, MLIR cannot read its short form back.
        if cls.form is Form.STRIPPED and not qualified and not self.is_tried(slot):
            if cls.code.startswith("ir.") or "EnumAttr" in constraint.ancestry:
                return f"printer.print_stripped({code})"
            return f"ir.syntax.print_short_form(printer, {code})"
        return _Shown(code)

    def is_tried(self, slot: Slot) -> bool:
        """Whether the parser looks for the attribute, and does not demand it."""
        elements = self.context.elements
        groups = (
            e for e in syntax.walk(elements) if isinstance(e, syntax.OptionalGroup)
        )
        tried = [group.guard for group in groups]
        tried += elements if slot.attribute.optional else ()
        return slot in map(self.context.variable, tried)

    def type(self, subject: Slot | SlotKind, qualified: bool) -> str | _Shown:
        if isinstance(subject, Slot):
            code = _accessor(subject)
            if subject.arity is Arity.VARIADIC_OF_VARIADIC:
                return f"ir.syntax.print_groups(printer, {code}, as_types=True)"
            if subject.is_single and not qualified:
                cpp_type = subject.value.constraint.cpp_type
                if class_of(cpp_type, self.context.scope).form is Form.STRIPPED:
                    return f"printer.print_stripped({code}.type)"
            if self.is_one_value(subject):
                return _Shown(f"{code}.type")
        return _Shown(self.types(subject))

    def is_one_value(self, slot: Slot) -> bool:
        return slot.is_single or slot.arity is Arity.OPTIONAL and slot in self.present

    def types(self, subject: Slot | SlotKind) -> str:
        if isinstance(subject, SlotKind):
            return f"self.{subject.value}_types"
        code = _accessor(subject)
        if subject.is_single:
            return f"[{code}.type]"
        if subject.arity is Arity.VARIADIC_OF_VARIADIC:
            code = f"ir.syntax.flat({code})"
        return f"ir.syntax.types({code})"

    def argument(self, element: Element) -> str:
        """What a custom directive's hook is given."""
        match element:
            case syntax.String():
                return self.context.string_argument(element)
            case syntax.AttrDict():
                return "ir.syntax.without_properties(self)"
            case syntax.PropDict():
                return "ir.syntax.properties_of(self)"
            case syntax.TypeOf(argument):
                return self.type_argument(self.bindings.subject(argument))
            case syntax.Wrapper(argument):
                return self.argument(argument)
        subject = self.bindings.subject(element)
        if isinstance(subject, SlotKind):
            return f"self.{subject.value}s"
        if subject.is_attribute:
            return f"ir.syntax.raw(self, {quote(subject.name)})"
        return _accessor(subject)

    def type_argument(self, subject: Slot | SlotKind) -> str:
        if isinstance(subject, Slot):
            code = _accessor(subject)
            if self.is_one_value(subject):
                return f"{code}.type"
            if subject.arity is Arity.OPTIONAL:
                return f"ir.syntax.first(ir.syntax.types({code}))"
            if subject.arity is Arity.VARIADIC_OF_VARIADIC:
                return f"list(map(ir.syntax.types, {code}))"
        return self.types(subject)


def _arguments(items: list[str | _Shown]) -> str:
    return ", ".join(quote(i) if isinstance(i, str) else i.code for i in items)


def _accessor(slot: Slot) -> str:
    return f"self.{slot.field.python_name}"
