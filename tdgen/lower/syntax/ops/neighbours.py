"""Finds where an op's text could be misread, from the tokens that can come next.

Only those places get a check in `print`. The tokens are those of `ir.syntax.avoid`.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from tdgen.ir.text import lookahead
from tdgen.lower.syntax.ops.classes import FIRST_MARKS, Form, class_of
from tdgen.lower.syntax.ops.context import FormatContext
from tdgen.ods.formats import syntax
from tdgen.ods.formats.slots import Slot, SlotKind, unqualified
from tdgen.ods.formats.syntax import Element
from tdgen.ods.model import Arity, Property

Tokens = frozenset[str]

UNKNOWN = "<unknown>"  # whatever a hook prints
_CLASSES = {lookahead.TYPE_KEYWORD, lookahead.ANY_KEYWORD, lookahead.ANY_VALUE}
_SIGILS = {SlotKind.OPERAND: "%", SlotKind.REGION: "{", SlotKind.SUCCESSOR: "^"}
# Ops of other dialects that are written without their dialect's name.
_SHORT_NAMES = "module func call call_indirect return yield".split()
_PROPERTY_STARTS = {
    "int": lookahead.INTEGER,
    "bool": lookahead.INTEGER,
    "string": {'"'},
    "unit": {"unit", "unit_absent"},
    "array": {"["},
    "enum": {lookahead.ANY_KEYWORD, '"'},
}
_ATTRIBUTE_STARTS = {
    "IntegerAttr": lookahead.INTEGER,
    "BoolAttr": lookahead.INTEGER,
    "FloatAttr": lookahead.NUMBER,
    "TypeAttr": lookahead.TYPE | {"#"},
    "UnitAttr": {"unit"},
    "DictionaryAttr": {"{"},
    "AffineMapAttr": {"#", "affine_map"},
    # Dictionaries, arrays and symbols have no type.
    **dict.fromkeys(("TypedAttr", "ElementsAttr"), lookahead.ATTRIBUTE - set("{[@")),
}


def clash(taken: Iterable[str], following: Tokens) -> list[str]:
    """Those of the tokens at which a parser reads on that can be the next."""

    def can_follow(token: str) -> bool:
        if token in following or UNKNOWN in following:
            return True
        if token not in _CLASSES:
            sample = "0" if token == lookahead.DIGITS else token
            return bool(lookahead.next_is(following)(sample, 0))
        takes = lookahead.next_is(frozenset({token}))
        return bool(following & _CLASSES) or any(takes(other, 0) for other in following)

    return sorted(filter(can_follow, taken))


class Neighbours:
    def __init__(self, context: FormatContext) -> None:
        self.context = context
        self.bindings = context.bindings

    def after_op(self) -> Tokens:
        tokens = {"}", "^", "loc"}
        if not self.context.op.has_trait("IsTerminator"):
            tokens |= {"%", '"', *_SHORT_NAMES}
            for element in syntax.walk(self.context.elements):
                if isinstance(element, syntax.Literal) and self.names_op(element.text):
                    tokens.add(element.text)
        return frozenset(tokens)

    def names_op(self, word: str) -> bool:
        return "." in word or word in self.context.scope.mnemonics

    def following(self, elements: Sequence[Element], after: Tokens) -> list[Tokens]:
        """The tokens that can come before the first element, and after each."""
        found = [after]
        for element in reversed(elements):
            found.append(self.starts(element, found[-1]))
        return found[::-1]

    def starts(self, written: Element, after: Tokens) -> Tokens:
        """The tokens that open the element, with `after` if it can be blank."""
        element = unqualified(written)
        match element:
            case syntax.Literal(text):
                return frozenset({text})
            case syntax.Whitespace():
                return after
            case syntax.OptionalGroup(otherwise=otherwise):
                guard = self.starts(element.guard, frozenset())
                return guard | self.following(otherwise, after)[0]
            case syntax.OIList(clauses):
                return after | {clause.keyword.text for clause in clauses}
            case syntax.AttrDict(with_keyword):
                return after | {"attributes" if with_keyword else "{"}
            case syntax.PropDict():
                return after | {"<"}
            case syntax.Custom():
                return frozenset({UNKNOWN})
            case syntax.FunctionalType():
                return frozenset("(")
            case syntax.TypeOf(argument):
                return self.type_starts(self.bindings.subject(argument), written, after)
        subject = self.bindings.subject(element)
        if isinstance(subject, SlotKind):
            return after | {_SIGILS[subject]}
        if subject.kind is SlotKind.PROPERTY:
            return property_starts(subject.native)
        if subject.kind is SlotKind.ATTRIBUTE:
            return self.attribute_starts(subject, written)
        if subject.arity is Arity.VARIADIC_OF_VARIADIC:
            return after | {"("}
        sigil = frozenset({_SIGILS[subject.kind]})
        return sigil if subject.is_single else sigil | after

    def type_starts(
        self, subject: Slot | SlotKind, written: Element, after: Tokens
    ) -> Tokens:
        if isinstance(subject, SlotKind) or subject.arity is Arity.VARIADIC:
            return lookahead.TYPE
        if not subject.is_single:
            return lookahead.TYPE | after
        found = class_of(subject.value.constraint.cpp_type, self.context.scope)
        if found.form is Form.STRIPPED and isinstance(written, syntax.TypeOf):
            return frozenset({"!", found.first_token})
        return lookahead.TYPE

    def attribute_starts(self, slot: Slot, written: Element) -> Tokens:
        if enum := self.context.keyword_enum(slot, written):
            return frozenset({'"', *(case.spelling for case in enum.cases)})
        constraint = slot.attribute.constraint
        name = constraint.storage_type.removeprefix("mlir::")
        if "SymbolNameAttr" in constraint.ancestry:
            return frozenset("@")
        if known := FIRST_MARKS.get(name) or _ATTRIBUTE_STARTS.get(name):
            return frozenset(known)
        found = class_of(constraint.storage_type, self.context.scope)
        is_of_dialect = found.code and not found.code.startswith("ir.")
        if found.form is Form.STRIPPED and self.context.is_stripped(written):
            return frozenset({found.first_token, *("#" if is_of_dialect else "")})
        return frozenset("#") if is_of_dialect else lookahead.ATTRIBUTE

    def sought(self, written: Element) -> Tokens:
        """The tokens at which the parser takes an element that may be absent to be there."""
        slot = self.context.variable(written)
        if slot and slot.kind is SlotKind.ATTRIBUTE:
            tokens = self.attribute_starts(slot, written)
            storage = slot.attribute.constraint.storage_type.removeprefix("mlir::")
            is_exact = storage in FIRST_MARKS or self.context.keyword_enum(
                slot, written
            )
            return tokens if is_exact else lookahead.OPTIONAL_ATTRIBUTE
        return self.starts(written, frozenset()) - {UNKNOWN}


def property_starts(native: Property | None) -> Tokens:
    if native and native.kind == "optional":
        value = {"some"} if native.wraps_value else property_starts(native.element)
        return frozenset({"none", *value})
    if native and native.kind == "enum" and native.mnemonic:
        return frozenset({native.mnemonic})
    return frozenset(_PROPERTY_STARTS.get(native.kind, ()) if native else ())
