"""What the variables of an op's format stand for."""

from __future__ import annotations

import enum
from collections.abc import Iterator
from dataclasses import dataclass

from tdgen.ods.formats.syntax import Element, EnumValue, Qualified
from tdgen.ods.model import Arity, AttributeField, BlockField, Op, Property, ValueField


class SlotKind(enum.Enum):
    OPERAND = "operand"
    RESULT = "result"
    ATTRIBUTE = "attribute"
    PROPERTY = "property"
    REGION = "region"
    SUCCESSOR = "successor"


@dataclass(slots=True, eq=False)
class Slot:
    """A field of an op, with its kind and its index among those of that kind."""

    kind: SlotKind
    index: int
    field: ValueField | AttributeField | BlockField

    @property
    def name(self) -> str:
        return self.field.name

    @property
    def is_value(self) -> bool:
        return isinstance(self.field, ValueField)

    @property
    def is_attribute(self) -> bool:
        """Whether it is an attribute or a native property."""
        return isinstance(self.field, AttributeField)

    @property
    def is_unit(self) -> bool:
        return isinstance(self.field, AttributeField) and self.field.is_flag

    @property
    def attribute(self) -> AttributeField:
        assert isinstance(self.field, AttributeField)
        return self.field

    @property
    def value(self) -> ValueField:
        assert isinstance(self.field, ValueField)
        return self.field

    @property
    def native(self) -> Property:
        native = self.attribute.constraint.native
        assert native
        return native

    @property
    def arity(self) -> Arity:
        """An attribute that is optional or has a default counts as `OPTIONAL`."""
        match self.field:
            case ValueField(arity=arity):
                return arity
            case BlockField(variadic=variadic):
                return Arity.VARIADIC if variadic else Arity.SINGLE
            case AttributeField(optional=optional, default=default):
                return Arity.OPTIONAL if optional or default else Arity.SINGLE

    @property
    def is_single(self) -> bool:
        return self.arity is Arity.SINGLE


def slots_of(op: Op) -> Iterator[Slot]:
    for index, attribute in enumerate(op.attributes):
        kind = SlotKind.PROPERTY if attribute.constraint.native else SlotKind.ATTRIBUTE
        yield Slot(kind, index, attribute)
    others: dict[SlotKind, tuple[ValueField | BlockField, ...]] = {
        SlotKind.OPERAND: op.operands,
        SlotKind.RESULT: op.results,
        SlotKind.REGION: op.regions,
        SlotKind.SUCCESSOR: op.successors,
    }
    for kind, fields in others.items():
        yield from (Slot(kind, index, field) for index, field in enumerate(fields))


def unqualified(element: Element) -> Element:
    """The element without the directives that only choose its spelling."""
    while isinstance(element, Qualified | EnumValue):
        element = element.argument
    return element


def value_type_builder(attribute: AttributeField) -> str:
    """The C++ that builds the attribute's type, which its text then leaves out."""
    value_type = attribute.constraint.value_type
    return value_type.builder_call if value_type else ""
