"""What the compilers of `parse` and of `print` both need to know of an op."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from tdgen.cpp import Subject
from tdgen.lower.scope import Scope
from tdgen.ods.formats import syntax
from tdgen.ods.formats.ops import OpFormat
from tdgen.ods.formats.slots import Slot, SlotKind, unqualified
from tdgen.ods.formats.syntax import Element
from tdgen.ods.model import Enum, Property
from tdgen.ods.names import snake_case
from tdgen.pysource.literals import quote, tuple_of
from tdgen.pysource.statements import (
    Body,
    If,
    Raise,
    Statement,
)

PARSE_HOOK = "@classmethod def parse(cls, parser: ir.Parser) -> Self"
SEGMENT_SIZES = {
    SlotKind.OPERAND: "operandSegmentSizes",
    SlotKind.RESULT: "resultSegmentSizes",
}

_PLAIN_PROPERTIES = {
    "int": "INTEGER",
    "bool": "BOOLEAN",
    "string": "STRING",
    "unit": "UNIT",
}


class OnlyCpp(Exception):
    """The piece of syntax that is being compiled exists only as C++."""

    def __init__(self, what: str, hook: str) -> None:
        super().__init__(what)
        self.what = what
        self.hook = hook


class FormatContext:
    def __init__(self, op_format: OpFormat, scope: Scope) -> None:
        self.format = op_format
        self.bindings = op_format.bindings
        self.op = op_format.bindings.op
        self.elements = op_format.bindings.source.elements
        # By identity, since equal elements may stand in several places.
        self._top_level = set(map(id, self.elements))
        groups = (
            e for e in syntax.walk(self.elements) if isinstance(e, syntax.OptionalGroup)
        )
        self._guards = {id(group.guard) for group in groups}
        self.scope = scope
        self.gaps: dict[str, str] = {}  # the hook for each piece that is only C++
        self.needs_cpp_inference = False
        # The parts that only C++ can read, though the op can be read without them.
        self.unreadable: list[Slot] = []
        # Whether the op follows from its text alone, and that fits on a line.
        self.is_repeatable = not (self.op.regions or self.op.successors)

    def block(self, compile: Callable[[], Iterable[Statement]]) -> Body:
        """The compiled statements; or a `raise`, if only C++ knows one of them."""
        try:
            return tuple(compile())
        except OnlyCpp as gap:
            self.gaps[gap.what] = gap.hook
            return undecided(gap.what)

    def variable(self, element: Element) -> Slot | None:
        element = unqualified(element)
        if isinstance(element, syntax.Variable):
            return self.bindings.slot(element)
        return None

    def silent_unit(self, element: syntax.OptionalGroup | syntax.Clause) -> Slot | None:
        """The unit attribute that has no text, since the group or clause implies it."""
        if isinstance(element, syntax.Clause):
            candidates = element.elements if len(element.elements) == 1 else ()
        else:
            starts = (element.guard, *element.otherwise[:1])
            is_start = any(element.anchor is start for start in starts)
            candidates = () if is_start else (element.anchor,)
        slot = self.variable(candidates[0]) if candidates else None
        return slot if slot and slot.is_unit else None

    def segmented(self) -> list[SlotKind]:
        """The kinds whose segment sizes follow from the text."""
        whole = {
            SlotKind.OPERAND: self.bindings.bound,
            SlotKind.RESULT: self.bindings.typed,
        }
        return [
            kind
            for kind, stated in whole.items()
            if kind not in stated
            and self.op.has_trait(f"AttrSized{kind.value.title()}Segments")
        ]

    def stated_attributes(self) -> list[str]:
        """The attributes and properties that no dictionary needs to hold."""
        bound = [slot for slot in self.bindings.slots if slot in self.bindings.bound]
        names = [slot.name for slot in bound if slot.is_attribute]
        names += (slot.value.sizes_attribute for slot in bound if slot.is_value)
        names += (SEGMENT_SIZES[kind] for kind in self.segmented())
        return list(dict.fromkeys(filter(None, names)))

    def unstated(self) -> list[Slot]:
        """The attributes and properties that only a dictionary can hold."""
        stated = self.stated_attributes()
        return [
            s for s in self.bindings.slots if s.is_attribute and s.name not in stated
        ]

    def dictionary_arguments(self) -> str:
        """The names that `prop-dict` must not hold, and then those that it must."""
        required = [s.name for s in self.unstated() if s.is_single and not s.is_unit]
        return f"{names_tuple(self.stated_attributes())}, {names_tuple(required)}"

    def keys(self) -> list[Slot] | None:
        """What `prop-dict` lists as `<key = value>`, unless it is a dictionary."""
        return None if self.scope.dialect.strict_properties is None else self.unstated()

    def note_hidden_gaps(self, verb: str) -> None:
        """Notes the pieces of C++ that come after one at which compiling stopped."""
        for element in syntax.walk(self.elements):
            if isinstance(element, syntax.Custom):
                try:
                    self.custom_hook(element, verb)
                except OnlyCpp as gap:
                    self.gaps[gap.what] = gap.hook

    def custom_hook(self, custom: syntax.Custom, verb: str) -> str:
        """The name of the function that parses or prints a custom directive."""
        name = snake_case(custom.name)
        if self.scope.hooks.has_function(f"{verb}_{name}"):
            self.is_repeatable &= self.scope.hooks.is_repeatable(f"{verb}_{name}")
            return f"{verb}_{name}"
        given, read = [], []
        for argument in custom.arguments:
            given.append(_argument_name(argument))
            if isinstance(argument, syntax.Ref | syntax.String):
                read.append(given[-1])
        signatures = (
            f"def parse_{name}({', '.join(['parser', *read])})",
            f"def print_{name}({', '.join(['printer', 'op', *given])})",
        )
        missing = (
            signature
            for prefix, signature in zip(("parse", "print"), signatures, strict=True)
            if not self.scope.hooks.has_function(f"{prefix}_{name}")
        )
        raise OnlyCpp(f"custom<{custom.name}>", " and ".join(missing))

    def string_argument(self, argument: syntax.String) -> str:
        """Its value; or its text, for the hook to make sense of."""
        return self.translated(argument.code) or quote(argument.code)

    def translated(self, cpp: str, subject: Subject | None = None) -> str | None:
        found = self.scope.translator.expression(cpp, subject or Subject("none", ""))
        return found.code if found else None

    def keyword_enum(self, slot: Slot, written: Element) -> Enum | None:
        """The enum of an attribute that is written as a keyword or a string."""
        constraint = slot.attribute.constraint
        is_plain = (
            "EnumAttrInfo" in constraint.ancestry and constraint.const_builder_call
        )
        if is_plain or isinstance(written, syntax.EnumValue):
            entry = self.scope.find(f"::{constraint.enum}")
            return entry.item if entry and isinstance(entry.item, Enum) else None
        return None

    def is_tried(self, written: Element) -> bool:
        """Whether the parser looks for this variable, and does not demand it."""
        slot = self.variable(written)
        if slot and slot.is_attribute and slot.attribute.optional:
            if id(written) in self._top_level:
                return True
        return id(written) in self._guards

    def is_stripped(self, written: Element) -> bool:
        """Whether a variable is printed in its short form, if its class has one."""
        # Where the attribute may be absent, MLIR cannot read its short form back.
        return isinstance(written, syntax.Variable) and not self.is_tried(written)

    def property_syntax(self, slot: Slot) -> str:
        def build(native: Property | None) -> str:
            if native is None or native.has_own_syntax or native.kind == "other":
                raise OnlyCpp(f"the syntax of the property '{slot.name}'", PARSE_HOOK)
            if native.kind == "enum":
                mnemonic = f", {quote(native.mnemonic)}" if native.mnemonic else ""
                return f"ir.syntax.EnumOf({self.enum_class(native.enum)}{mnemonic})"
            if native.kind == "array":
                return f"ir.syntax.ArrayOf({build(native.element)})"
            if native.kind == "optional":
                wrapped = ", wrapped=True" if native.wraps_value else ""
                return f"ir.syntax.OptionalOf({build(native.element)}{wrapped})"
            return f"ir.syntax.{_PLAIN_PROPERTIES[native.kind]}"

        return build(slot.native)

    def enum_class(self, cpp_name: str) -> str:
        entry = self.scope.find(f"::{cpp_name}")
        if entry is None or not isinstance(entry.item, Enum):
            raise OnlyCpp(f"the enum {cpp_name}", PARSE_HOOK)
        return self.scope.reference(entry)


def undecided(what: str) -> Body:
    return (Raise(f"ir.Undecided({quote(what)})"),)


def choice(local: str, cases: Iterable[tuple[str, Body]]) -> Body:
    """Runs the body for the text in `local`. Texts with one body share a branch."""
    texts: dict[Body, list[str]] = {}
    for text, body in cases:
        texts.setdefault(body, []).append(text)
    chain: Body = ()
    for body, words in reversed(texts.items()):
        test = f"in {names_tuple(words)}" if words[1:] else f"== {quote(words[0])}"
        chain = (If(f"{local} {test}", body, chain),)
    return chain


def names_tuple(names: Iterable[str]) -> str:
    return tuple_of(list(map(quote, names)))


def _argument_name(argument: Element) -> str:
    match argument:
        case syntax.Variable(name):
            return snake_case(name)
        case syntax.TypeOf(inner):
            return f"{_argument_name(inner)}_type"
        case syntax.Wrapper(inner):
            return _argument_name(inner)
    return snake_case(type(argument).__name__)
