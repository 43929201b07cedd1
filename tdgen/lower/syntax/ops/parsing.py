"""Compiles an op's format into the body of `parse`."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from tdgen.frozen import frozen
from tdgen.lower.syntax.ops.classes import FIRST_MARKS, Form, class_of
from tdgen.lower.syntax.ops.context import (
    PARSE_HOOK,
    FormatContext,
    OnlyCpp,
    choice,
)
from tdgen.lower.syntax.ops.creation import Creation
from tdgen.lower.syntax.ops.locals import Local, Locals
from tdgen.ods.formats import syntax
from tdgen.ods.formats.slots import Slot, SlotKind, unqualified, value_type_builder
from tdgen.ods.formats.syntax import Element
from tdgen.ods.model import Arity
from tdgen.pysource.literals import quote
from tdgen.pysource.statements import (
    Assign,
    Body,
    Evaluate,
    For,
    If,
    Statement,
)

_READERS = {
    (SlotKind.OPERAND, Arity.SINGLE): "parser.parse_operand()",
    (SlotKind.OPERAND, Arity.OPTIONAL): "ir.syntax.optional_operand(parser)",
    (SlotKind.OPERAND, Arity.VARIADIC): "parser.parse_operand_list()",
    (SlotKind.OPERAND, Arity.VARIADIC_OF_VARIADIC): "ir.syntax.operand_groups(parser)",
    (SlotKind.REGION, Arity.SINGLE): "ir.syntax.region(parser, cls)",
    (SlotKind.REGION, Arity.VARIADIC): "ir.syntax.regions(parser, cls)",
    (SlotKind.SUCCESSOR, Arity.SINGLE): "parser.parse_successor()",
    (SlotKind.SUCCESSOR, Arity.VARIADIC): "ir.syntax.successors(parser)",
}
_TYPE_READERS = {
    Arity.OPTIONAL: "ir.syntax.optional_type(parser)",
    Arity.VARIADIC: "parser.parse_type_list()",
    Arity.VARIADIC_OF_VARIADIC: "ir.syntax.type_groups(parser)",
}


@frozen
class _Attempt:
    """Reads what may be absent. It is there if `read` gives something true, or, with a
    `local` that `may_be_false`, anything but None; `then` stores it."""

    read: str
    then: Body = ()
    local: str = ""
    may_be_false: bool = True

    @property
    def test(self) -> str:
        if not self.local:
            return self.read
        stored = f"{self.local} := {self.read}"
        return f"({stored}) is not None" if self.may_be_false else stored


def parse_body(context: FormatContext) -> Body:
    return context.block(_ParseCompiler(context).compile)


class _ParseCompiler:
    """`attrs` collects the attributes. `extra` holds `attr-dict`, which overrides
    them, if it comes before the last of them."""

    def __init__(self, context: FormatContext) -> None:
        self.context = context
        self.bindings = context.bindings
        self.locals = Locals(context)
        self.stated = context.stated_attributes()
        self.has_properties = "prop-dict" in self.bindings.dictionaries
        self.dictionary = "attrs" if self.dictionary_comes_last() else "extra"
        self.may_hold_none = False

    def dictionary_comes_last(self) -> bool:
        elements = list(syntax.walk(self.context.elements))
        at = next(i for i, e in enumerate(elements) if isinstance(e, syntax.AttrDict))
        bound = self.bindings.mentioned(elements[at:])
        return not (
            any(slot.is_attribute for slot in bound)
            or syntax.PropDict() in elements[at:]
            or set(self.stated) - self.bindings.by_name.keys()
            or any(operand.sizes_attribute for operand in self.context.op.operands)
            or not any(isinstance(e, syntax.AttrDict) for e in self.context.elements)
        )

    def compile(self) -> list[Statement]:
        lines = self.statements(self.context.elements, top=True)
        parts = []
        if self.stated or self.has_properties:
            lines.insert(0, Assign("attrs", "{}", "dict[str, Any]"))
            parts.append("ir.syntax.present(attrs)" if self.may_hold_none else "attrs")
        if self.dictionary == "extra" or not parts:
            parts.append(self.dictionary)
        ending = Creation(self.context, self.locals).statements(" | ".join(parts))
        return self.locals.declarations() + lines + ending

    def statements(
        self, elements: Iterable[Element], top: bool = False
    ) -> list[Statement]:
        return [line for element in elements for line in self.element(element, top)]

    def element(self, written: Element, top: bool) -> list[Statement]:
        element = unqualified(written)
        match element:
            case syntax.Whitespace():
                return []
            case syntax.Literal(text):
                method = "expect_keyword" if element.is_keyword else "expect"
                return [Evaluate(f"parser.{method}({quote(text)})")]
            case syntax.OptionalGroup():
                return [self.group(element)]
            case syntax.OIList():
                return [self.oilist(element)]
            case syntax.AttrDict(with_keyword):
                merges = self.dictionary == "attrs" and (
                    self.stated or self.has_properties
                )
                keyword = ", with_keyword=True" if with_keyword else ""
                strict = ", strict=True" if self.is_strict() else ""
                code = f"ir.syntax.attr_dict(parser, cls{keyword}{strict})"
                return [Assign(self.dictionary, code, operator="|=" if merges else "=")]
            case syntax.PropDict():
                return [self.prop_dict()]
            case syntax.Custom():
                return self.custom(element, self.call(element))
            case syntax.TypeOf(argument):
                return [
                    self.type(self.bindings.subject(argument), element is not written)
                ]
            case syntax.FunctionalType():
                inputs, results = (
                    self.locals.type(self.bindings.subject(side), as_list=True).name
                    for side in element.children
                )
                return [
                    Assign("signature", "parser.parse_type_of(ir.FunctionType)"),
                    Assign(
                        f"{inputs}, {results}", "signature.inputs, signature.results"
                    ),
                ]
        subject = self.bindings.subject(element)
        if not isinstance(subject, Slot) or not subject.is_attribute:
            return [Assign(self.locals.value(subject).name, self.reader(subject))]
        if subject.kind is SlotKind.PROPERTY:
            return [Evaluate(f"ir.syntax.parse_property({self.property(subject)})")]
        if top and subject.attribute.optional:
            attempt = self.tried_attribute(subject, written)
            return [If(attempt.test, attempt.then)]
        return [Assign(_entry(subject), self.attribute(subject, written))]

    def reader(self, subject: Slot | SlotKind) -> str:
        if isinstance(subject, SlotKind):
            return _READERS[subject, Arity.VARIADIC]
        return _READERS[subject.kind, subject.arity]

    # Dictionaries

    def is_strict(self) -> bool:
        """Whether `attr-dict` refuses inherent attributes, as all have another place."""
        if not (
            self.context.scope.dialect.strict_properties and self.context.op.attributes
        ):
            return False
        return self.has_properties or not self.context.unstated()

    def prop_dict(self) -> Statement:
        names, keys = self.context.dictionary_arguments(), self.context.keys()
        if keys is None:
            code = f"ir.syntax.prop_dict(parser, cls, {names})"
            return Assign("attrs", code, operator="|=")
        values = [
            (slot.name, self.branch([syntax.Variable(slot.name)]))
            for slot in keys
            if not slot.is_unit
        ]
        code = f"ir.syntax.parse_keys(parser, cls, attrs, {names})"
        return For("key", code, choice("key", values))

    # Groups

    def group(self, group: syntax.OptionalGroup) -> Statement:
        silent = self.context.silent_unit(group)
        guard = self.guard(group.guard)
        branches = []
        for elements, start in (group.then, guard.then), (group.otherwise, ()):
            rest = [e for e in elements if e is not group.guard]
            shown = [e for e in rest if not (silent and e is group.anchor)]
            implied = _set_unit(silent) if silent and len(shown) < len(rest) else ()
            branches.append(self.branch(shown, start + implied))
        then, otherwise = branches
        if not then and not otherwise and guard.local:
            return Assign(guard.local, guard.read)
        if not then and otherwise and not guard.local:
            return If(f"not {guard.test}", otherwise)
        return If(guard.test, then, otherwise)

    def branch(self, elements: Sequence[Element], start: Body = ()) -> Body:
        outer, self.locals.in_branch = self.locals.in_branch, True
        body = self.context.block(lambda: (*start, *self.statements(elements)))
        self.declare_rest(elements)
        self.locals.in_branch = outer
        return body

    def declare_rest(self, elements: Iterable[Element]) -> None:
        """Gives locals to what a branch would have read after an `Undecided`."""
        for element in elements:
            if isinstance(element, syntax.TypeOf | syntax.FunctionalType):
                for subject in map(self.bindings.subject, element.children):
                    if subject not in self.locals.types:
                        self.locals.type(subject)
            elif isinstance(element, syntax.Variable):
                slot = self.bindings.slot(element)
                if not slot.is_attribute and slot not in self.locals.values:
                    self.locals.value(slot)
            elif not isinstance(element, syntax.Ref):
                self.declare_rest(element.children)

    def guard(self, element: Element) -> _Attempt:
        if isinstance(element, syntax.Literal):
            method = "accept_keyword" if element.is_keyword else "accept"
            return _Attempt(f"parser.{method}({quote(element.text)})")
        if isinstance(element, syntax.Custom):
            name, call = self.locals.fresh("found"), self.call(element)
            outer, self.locals.in_branch = self.locals.in_branch, True
            lines = self.custom(element, name)
            self.locals.in_branch = outer
            return _Attempt(call, tuple(lines), name)
        slot = self.context.variable(element)
        assert slot
        if slot.kind is SlotKind.ATTRIBUTE:
            return self.tried_attribute(slot, element)
        if slot.kind is SlotKind.PROPERTY:
            return _Attempt(f"ir.syntax.parse_optional_property({self.property(slot)})")
        code = self.reader(slot)
        if slot.is_single:
            code = "ir.syntax.optional_region(parser, cls)"
        return _Attempt(code, local=self.locals.value(slot).name, may_be_false=False)

    def oilist(self, oilist: syntax.OIList) -> Statement:
        cases = []
        for clause in oilist.clauses:
            silent = self.context.silent_unit(clause)
            body = _set_unit(silent) if silent else self.branch(clause.elements)
            cases.append((clause.keyword.text, body))
        arguments = [quote(keyword) for keyword, _ in cases]
        if oilist.separator:
            arguments.append(f"separator={quote(oilist.separator.text)}")
        code = f"ir.syntax.clauses(parser, {', '.join(arguments)})"
        return For("clause", code, choice("clause", cases))

    # Attributes and types

    def property(self, slot: Slot) -> str:
        kind = self.context.property_syntax(slot)
        return f"parser, attrs, cls.{slot.field.python_name}, {kind}"

    def enum(self, slot: Slot, written: Element) -> str:
        """The arguments for an attribute that is read as a case, if it is one."""
        if not self.context.keyword_enum(slot, written):
            return ""
        cls = self.context.enum_class(slot.attribute.constraint.enum)
        bare = ", bare=True" if isinstance(written, syntax.EnumValue) else ""
        return f"parser, cls.{slot.field.python_name}, {cls}{bare}"

    def attribute(self, slot: Slot, written: Element) -> str:
        constraint = slot.attribute.constraint
        qualified = isinstance(written, syntax.Qualified)
        if enum := self.enum(slot, written):
            return f"ir.syntax.parse_enum({enum})"
        if "SymbolNameAttr" in constraint.ancestry:
            return "ir.StringAttr(parser.parse_symbol_name())"
        type = self.value_type(slot)
        tail = f", {type}" if type else ""
        found = class_of(constraint.storage_type, self.context.scope)
        if found.form is Form.STRIPPED and not qualified:
            return f"parser.parse_stripped_attribute({found.code}{tail})"
        if found.form is Form.FOREIGN and not qualified:
            name = quote(constraint.storage_type)
            return f"ir.syntax.foreign_attribute(parser, {name}{tail})"
        if found.form is Form.INTERFACE:
            return f"ir.syntax.attribute_like(parser, {found.code}{tail})"
        if found.form in (Form.STRIPPED, Form.FULL):
            return f"parser.parse_attribute_of({found.code}{tail})"
        return f"parser.parse_attribute({type})"

    def tried_attribute(self, slot: Slot, written: Element) -> _Attempt:
        constraint = slot.attribute.constraint
        mark = FIRST_MARKS.get(constraint.storage_type.removeprefix("mlir::"))
        if enum := self.enum(slot, written):
            code = f"ir.syntax.parse_optional_enum({enum})"
        elif mark:
            mark = "@" if "SymbolNameAttr" in constraint.ancestry else mark
            store = Assign(
                _entry(slot), self.attribute(slot, syntax.Qualified(written))
            )
            return _Attempt(f"parser.peek({quote(mark)})", (store,))
        else:
            code = f"parser.parse_optional_attribute({self.value_type(slot)})"
        name = self.locals.fresh(slot.field.python_name)
        return _Attempt(code, (Assign(_entry(slot), name),), name)

    def value_type(self, slot: Slot) -> str:
        builder_call = value_type_builder(slot.attribute)
        code = self.context.translated(builder_call) if builder_call else ""
        if code is None:
            self.context.unreadable.append(slot)
            raise OnlyCpp(f"the type of '{slot.name}', `{builder_call}`", PARSE_HOOK)
        return code

    def type(self, subject: Slot | SlotKind, qualified: bool) -> Statement:
        local = self.locals.type(subject)
        if isinstance(subject, SlotKind):
            return Assign(local.name, "parser.parse_type_list()")
        if not subject.is_single:
            return Assign(local.name, _TYPE_READERS[subject.arity])
        cpp_type = subject.value.constraint.cpp_type
        found = class_of(cpp_type, self.context.scope)
        code = "parser.parse_type()"
        if not qualified:
            code = {
                Form.ANY: code,
                Form.INTERFACE: f"ir.syntax.type_like(parser, {found.code})",
                Form.FULL: f"parser.parse_type_of({found.code})",
                Form.STRIPPED: f"parser.parse_stripped_type({found.code})",
                Form.FOREIGN: f"ir.syntax.foreign_type(parser, {quote(cpp_type)})",
            }[found.form]
        return Assign(local.name, Local(code, 0).items if local.depth else code)

    # Custom directives

    def call(self, custom: syntax.Custom) -> str:
        hook = self.context.custom_hook(custom, "parse")
        arguments = ["parser"]
        for argument in custom.arguments:
            if isinstance(argument, syntax.String):
                arguments.append(self.context.string_argument(argument))
            elif isinstance(argument, syntax.Ref):
                arguments.append(self.referenced(unqualified(argument.argument)))
        if self.context.scope.hooks.takes_keyword(hook, "outputs"):
            kinds = filter(None, map(self.output_kind, custom.arguments))
            arguments.append(f"outputs={quote(' '.join(kinds))}")
        if self.context.scope.hooks.takes_keyword(hook, "names"):
            slots = self.bindings.mentioned(custom.arguments)
            names = dict.fromkeys(slot.name for slot in slots)
            arguments.append(f"names={quote(' '.join(names))}")
        return f"{hook}({', '.join(arguments)})"

    def output_kind(self, argument: Element) -> str:
        """What a hook must return for this argument; C++ tells it by overloading."""
        match unqualified(argument):
            case syntax.Ref() | syntax.String():
                return ""
            case syntax.AttrDict() | syntax.PropDict():
                return "dictionary"
            case syntax.TypeOf():
                return "type"
        slot = self.bindings.mentioned([argument])[0]
        return "attribute" if slot.is_attribute else slot.kind.name.lower()

    def referenced(self, element: Element) -> str:
        if isinstance(element, syntax.AttrDict):
            return self.dictionary
        if isinstance(element, syntax.PropDict):
            return "attrs"
        known = self.locals.values
        if isinstance(element, syntax.TypeOf):
            known, element = self.locals.types, element.argument
        subject = self.bindings.subject(element)
        if isinstance(subject, Slot) and subject.is_attribute:
            return f"{_entry(subject)}" if subject.is_single else _lookup(subject)
        if subject not in known:
            # The directive that is being called binds it itself.
            return "None"
        local = known[subject]
        if isinstance(subject, Slot) and local.depth:
            if subject.arity is Arity.OPTIONAL:
                return f"ir.syntax.first({local.name})"
            if subject.is_single:
                return f"ir.syntax.only(parser, {local.name}, {quote(subject.name)})"
        return local.name

    def custom(self, custom: syntax.Custom, call: str) -> list[Statement]:
        """Takes apart what a hook returns."""
        targets, conversions = [], []
        for argument in map(unqualified, custom.arguments):
            if isinstance(argument, syntax.Ref | syntax.String):
                continue
            if isinstance(argument, syntax.AttrDict):
                targets.append("extra")
                continue
            if isinstance(argument, syntax.PropDict):
                targets.append(self.locals.fresh("properties"))
                conversions.append(Assign("attrs", targets[-1], operator="|="))
                continue
            slot = self.bindings.mentioned([argument])[0]
            if slot.is_attribute:
                targets.append(_entry(slot))
                self.may_hold_none = True
                continue
            is_type = isinstance(argument, syntax.TypeOf)
            local = self.locals.type(slot) if is_type else self.locals.value(slot)
            if local.depth and slot.arity in (Arity.SINGLE, Arity.OPTIONAL):
                targets.append(self.locals.fresh(f"given_{local.name}"))
                conversions.append(
                    Assign(local.name, f"ir.syntax.listed({targets[-1]})")
                )
            else:
                targets.append(local.name)
        return [
            Assign(", ".join(targets), call) if targets else Evaluate(call),
            *conversions,
        ]


def _entry(slot: Slot) -> str:
    return f"attrs[{quote(slot.name)}]"


def _lookup(slot: Slot) -> str:
    return f"attrs.get({quote(slot.name)})"


def _set_unit(slot: Slot) -> Body:
    return (Assign(_entry(slot), "ir.UnitAttr()"),)
