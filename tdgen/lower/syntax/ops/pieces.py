"""The code that prints each variable and directive of an op's format."""

from __future__ import annotations

from tdgen.frozen import frozen
from tdgen.lower.syntax.ops.classes import Form, class_of
from tdgen.lower.syntax.ops.context import (
    SEGMENT_SIZES,
    FormatContext,
    names_tuple,
)
from tdgen.ods.formats import syntax
from tdgen.ods.formats.slots import Slot, SlotKind, unqualified, value_type_builder
from tdgen.ods.formats.syntax import Element
from tdgen.ods.model import Arity
from tdgen.pysource.literals import quote

# With these traits, `{}` can stand for a block as well as for none.
_BLANK_BLOCKS = ("SingleBlock", "SingleBlockImplicitTerminator", "NoTerminator")


@frozen
class Shown:
    """A piece that can be part of an f-string: its text, and the call that prints it."""

    text: str
    call: str


class Pieces:
    def __init__(self, context: FormatContext) -> None:
        self.context = context
        self.bindings = context.bindings
        self.present: set[Slot] = set()  # as the enclosing branches have tested
        self.common_type = self._common_type()
        self.uses_attrs = False

    def attrs(self) -> str:
        """The local with the attributes that do not have their default."""
        self.uses_attrs = True
        return "attrs"

    def entry(self, slot: Slot) -> str:
        """An attribute that is known to be there."""
        holder = "self.attributes" if _has_default(slot) else self.attrs()
        return f"{holder}[{quote(slot.name)}]"

    def _common_type(self) -> Slot | None:
        """The only value with a stated type, where the others' need just be compatible."""
        if not self.context.op.has_trait("SameOperandsAndResultType"):
            return None
        match list(self.bindings.typed):
            case [Slot(is_single=True) as slot]:
                return slot if len(self.context.op.fields) > 1 else None
        return None

    def any_present(self, slots: list[Slot]) -> str:
        return " or ".join(map(self.is_present, slots))

    def is_present(self, slot: Slot) -> str:
        if slot.is_attribute:
            if not (slot.kind is SlotKind.PROPERTY and slot.is_unit):
                return f"{quote(slot.name)} in {self.attrs()}"
        elif slot.arity is Arity.OPTIONAL:
            return f"{accessor(slot)} is not None"
        return accessor(slot)

    def elided(self) -> list[str]:
        """The attributes that `attr-dict` leaves out."""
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
        return list(dict.fromkeys(elided + hidden))

    def attr_dict(self, with_keyword: bool) -> str:
        method = "print_attr_dict_with_keyword" if with_keyword else "print_attr_dict"
        elided = f", {names_tuple(names)}" if (names := self.elided()) else ""
        return f"printer.{method}({self.attrs()}{elided})"

    def has_no_dictionary(self) -> str:
        if not (names := self.elided()):
            return f"not {self.attrs()}"
        return f"{self.attrs()}.keys() <= {{{', '.join(map(quote, names))}}}"

    def piece(self, written: Element) -> str | Shown:
        element = unqualified(written)
        match element:
            case syntax.Variable():
                return self.variable(self.bindings.slot(element), written)
            case syntax.TypeOf(argument):
                return self.type(
                    self.bindings.subject(argument), element is not written
                )
            case syntax.FunctionalType():
                sides = (self.types(self.bindings.subject(e)) for e in element.children)
                return f"printer.print_functional_type({', '.join(sides)})"
            case syntax.Custom(arguments=arguments):
                hook = self.context.custom_hook(element, "print")
                return (
                    f"{hook}(printer, self, {', '.join(map(self.argument, arguments))})"
                )
            case syntax.Operands():
                return _operands("self.operands")
            case syntax.Regions():
                return "ir.syntax.print_regions(printer, *self.regions)"
        return "printer.print_list(self.successors, printer.print_successor)"

    def joined(self, items: list[str | Shown]) -> list[str | Shown]:
        """The items, with one for all operands where they stand in order between commas."""
        slots = self.bindings.of_kind(SlotKind.OPERAND)
        if len(slots) > 1 and all(slot.is_single for slot in slots):
            run = [part for slot in slots for part in (", ", _operand(slot))][1:]
            for start in range(len(items)):
                if items[start : (end := start + len(run))] == run:
                    return [*items[:start], _operands("self.operands"), *items[end:]]
        return items

    def variable(self, slot: Slot, written: Element) -> str | Shown:
        code = accessor(slot)
        match slot.kind, slot.arity:
            case SlotKind.ATTRIBUTE, _:
                return self.attribute(slot, written)
            case SlotKind.PROPERTY, _:
                return f"{self.context.property_syntax(slot)}.print(printer, {code})"
            case SlotKind.REGION, Arity.SINGLE:
                if not any(map(self.context.op.has_trait, _BLANK_BLOCKS)):
                    return f"printer.print_region({code})"
                optional = ", optional=True" if self.context.is_tried(written) else ""
                return f"ir.syntax.print_regions(printer, {code}{optional})"
            case SlotKind.REGION, _:
                return f"ir.syntax.print_regions(printer, *{code})"
            case SlotKind.SUCCESSOR, Arity.SINGLE:
                return f"printer.print_successor({code})"
            case SlotKind.SUCCESSOR, _:
                return f"printer.print_list({code}, printer.print_successor)"
            case _, Arity.VARIADIC_OF_VARIADIC:
                return f"ir.syntax.print_groups(printer, {code})"
        if self.is_one_value(slot):
            return _operand(slot)
        is_list = slot.arity is Arity.VARIADIC
        return _operands(code if is_list else f"ir.syntax.listed({code})")

    def attribute(self, slot: Slot, written: Element) -> str:
        constraint = slot.attribute.constraint
        if self.context.keyword_enum(slot, written):
            bare = ", bare=True" if isinstance(written, syntax.EnumValue) else ""
            return f"ir.syntax.print_enum(printer, {accessor(slot)}{bare})"
        code = f"ir.syntax.stored(self, {quote(slot.name)})"
        if "SymbolNameAttr" in constraint.ancestry:
            return f"printer.print_symbol_name({code}.value)"
        if slot.is_single or slot in self.present:
            code = self.entry(slot)
        if value_type_builder(slot.attribute):
            return f"printer.print_attribute_without_type({code})"
        cls = class_of(constraint.storage_type, self.context.scope)
        if cls.form is Form.STRIPPED and self.context.is_stripped(written):
            if cls.code.startswith("ir.") or "EnumAttr" in constraint.ancestry:
                return f"printer.print_stripped({code})"
            return f"ir.syntax.print_short_form(printer, {code})"
        return f"printer.print_attribute({code})"

    def shows_in_full(self, slot: Slot, written: Element) -> bool:
        """Whether the attribute may be printed as a string or as `#dialect.name`."""
        constraint = slot.attribute.constraint
        if (
            self.context.keyword_enum(slot, written)
            or "SymbolNameAttr" in constraint.ancestry
        ):
            return False
        cls = class_of(constraint.storage_type, self.context.scope)
        if value_type_builder(slot.attribute):
            return cls.form is not Form.FULL or not cls.code.startswith("ir.")
        if cls.form is Form.FULL and cls.code.startswith("ir."):
            return cls.code == "ir.StringAttr"
        return not (cls.form is Form.STRIPPED and self.context.is_stripped(written))

    def type(self, subject: Slot | SlotKind, qualified: bool) -> str | Shown:
        if isinstance(subject, Slot):
            code = accessor(subject)
            if subject.arity is Arity.VARIADIC_OF_VARIADIC:
                return f"ir.syntax.print_groups(printer, {code}, as_types=True)"
            if subject.is_single and not qualified:
                cpp_type = subject.value.constraint.cpp_type
                if class_of(cpp_type, self.context.scope).form is Form.STRIPPED:
                    return f"printer.print_stripped({self.type_of(subject)})"
            if self.is_one_value(subject):
                code = self.type_of(subject)
                return Shown(
                    f"printer.type_text({code})", f"printer.print_type({code})"
                )
        return f"printer.print_types({self.types(subject)})"

    def type_of(self, slot: Slot) -> str:
        if slot is self.common_type:
            return "ir.syntax.common_type(self)"
        return f"{accessor(slot)}.type"

    def is_one_value(self, slot: Slot) -> bool:
        return slot.is_single or slot.arity is Arity.OPTIONAL and slot in self.present

    def types(self, subject: Slot | SlotKind) -> str:
        if isinstance(subject, SlotKind):
            return f"self.{subject.value}_types"
        code = accessor(subject)
        if subject.is_single:
            return f"[{self.type_of(subject)}]"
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
        return accessor(subject)

    def type_argument(self, subject: Slot | SlotKind) -> str:
        if isinstance(subject, Slot):
            code = accessor(subject)
            if self.is_one_value(subject):
                return self.type_of(subject)
            if subject.arity is Arity.OPTIONAL:
                return f"ir.syntax.first(ir.syntax.types({code}))"
            if subject.arity is Arity.VARIADIC_OF_VARIADIC:
                return f"list(map(ir.syntax.types, {code}))"
        return self.types(subject)


def _operand(slot: Slot) -> Shown:
    return Shown(f"names[{accessor(slot)}]", f"printer.print_operand({accessor(slot)})")


def _operands(code: str) -> Shown:
    return Shown(f"printer.operands_text({code})", f"printer.print_operands({code})")


def _has_default(slot: Slot) -> bool:
    return bool(slot.attribute.default) or slot.kind is SlotKind.PROPERTY


def accessor(slot: Slot) -> str:
    return f"self.{slot.field.python_name}"
