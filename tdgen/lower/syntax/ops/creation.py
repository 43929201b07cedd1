"""The end of a generated `parse`: the types that the text leaves out, and the op."""

from __future__ import annotations

from itertools import groupby

from tdgen.cpp import Subject
from tdgen.lower.syntax.ops.context import (
    PARSE_HOOK,
    SEGMENT_SIZES,
    FormatContext,
    OnlyCpp,
)
from tdgen.lower.syntax.ops.locals import Local, Locals
from tdgen.ods.formats.ops import TypeOrigin
from tdgen.ods.formats.slots import Slot, SlotKind
from tdgen.ods.model import Arity
from tdgen.pysource.literals import quote
from tdgen.pysource.statements import (
    Assign,
    Return,
    Statement,
)

# A statement longer than this would be spread over several lines.
_LINE = 80


class Creation:
    """Types are given as `Local`s, whose name may be any expression."""

    def __init__(self, context: FormatContext, locals: Locals) -> None:
        self.context = context
        self.bindings = context.bindings
        self.locals = locals
        self.body: list[Statement] = []
        self._checked: dict[Slot, str] = {}
        self._types: dict[Slot, Local] = {}

    def statements(self, attributes: str) -> list[Statement]:
        """`attributes` is the expression for the op's dictionary."""
        operands, results = self._operands(), self._results()
        self._segment_sizes(results is None)
        # Inference can look at where the operands come from.
        self.context.is_repeatable &= results is not None
        arguments = [operands, results or "None", attributes]
        if self.context.op.successors:
            arguments.append(self._blocks(SlotKind.SUCCESSOR))
        if self.context.op.regions:
            arguments.append(f"regions={self._blocks(SlotKind.REGION)}")
        if operands != "()" and len(", ".join(arguments)) > _LINE - 19:
            self.body.append(Assign("resolved", operands))
            arguments[0] = "resolved"
        return [*self.body, Return(f"cls.create({', '.join(arguments)})")]

    def _blocks(self, kind: SlotKind) -> str:
        if kind in self.locals.values:
            return self.locals.values[kind].name
        return _joined([self.locals.values[s] for s in self.bindings.of_kind(kind)])

    def _operands(self) -> str:
        slots = self.bindings.of_kind(SlotKind.OPERAND)
        values, types = self.locals.values, self.locals.types
        if SlotKind.OPERAND in values or SlotKind.OPERAND in types:
            if SlotKind.OPERAND in types:
                given = types[SlotKind.OPERAND].name
            elif len(slots) == 1:
                given = self._argument(self._type(slots[0]))
            else:
                given = _joined([self._type(slot) for slot in slots])
            return f"parser.resolve_all({self._blocks(SlotKind.OPERAND)}, {given})"
        parts = []
        typed = [(values[slot], self._operand_type(slot)) for slot in slots]
        for type, group in groupby(typed, lambda pair: pair[1]):
            run = [value for value, _ in group]
            # One type serves any number of operands; a list serves each group alone.
            for operands in [[value] for value in run] if type.depth else [run]:
                parts.append(self._resolved(operands, type))
        return _joined(parts)

    def _resolved(self, operands: list[Local], type: Local) -> Local:
        if len(operands) == 1 and not operands[0].depth and not type.depth:
            return Local(f"parser.resolve({operands[0].name}, {type.name})", 0)
        arguments = f"{_joined(operands)}, {self._argument(type)}"
        return Local(f"parser.resolve_all({arguments})", 1)

    def _argument(self, type: Local) -> str:
        return type.items if type.depth else type.name

    def _operand_type(self, slot: Slot) -> Local:
        """An absent operand needs no type, and there may be none to derive it from."""
        origin = self.context.format.origins.get(slot)
        if slot.is_single or origin is None:
            return self._type(slot)
        operands = self.locals.values[slot].name
        try:
            type = self._type(slot)
        except OnlyCpp as gap:
            self.context.gaps[gap.what] = gap.hook
            self.context.unreadable.append(slot)
            type = Local(f"ir.syntax.undecided({quote(gap.what)})", 1)
        else:
            if not origin.source or origin.source.arity is not Arity.OPTIONAL:
                return type
        return Local(f"{self._argument(type)} if {operands} else ()", 1)

    def _results(self) -> str | None:
        """The list of result types, or None to have the op infer them."""
        if SlotKind.RESULT in self.locals.types:
            return self.locals.types[SlotKind.RESULT].name
        slots = self.bindings.of_kind(SlotKind.RESULT)
        if not self.context.format.can_infer:
            return _joined([self._type(slot) for slot in slots])
        op, origins = self.context.op, self.context.format.origins
        scope = self.context.scope
        hooked = scope.hooks.members(op.python_name)
        has_hook = "infer_result_types" in hooked or op.name in scope.inferring
        # A trait settles the number of variadic results only by spreading a shape.
        if all(s in origins and (s.is_single or origins[s].spreads) for s in slots):
            before = len(self.body)
            try:
                return _joined([self._type(slot) for slot in slots])
            except OnlyCpp:
                if op.infers_results and not has_hook:
                    raise
                del self.body[before:]
        self.context.needs_cpp_inference = not has_hook and not op.infers_results
        return None

    def _segment_sizes(self, infers_results: bool) -> None:
        for kind in self.context.segmented():
            if kind is SlotKind.RESULT and infers_results:
                continue
            slots = self.bindings.of_kind(kind)
            find = (
                self._type
                if kind is SlotKind.RESULT
                else self.locals.values.__getitem__
            )
            sizes = (local.items if local.depth else "1" for local in map(find, slots))
            self._set_sizes(SEGMENT_SIZES[kind], ", ".join(sizes))
        for slot, local in self.locals.values.items():
            if isinstance(slot, Slot) and local.depth == 2:
                self._set_sizes(slot.value.sizes_attribute, f"*{local.name}")

    def _set_sizes(self, name: str, arguments: str) -> None:
        self.body.append(
            Assign(f"attrs[{quote(name)}]", f"ir.syntax.sizes({arguments})")
        )

    def _type(self, slot: Slot) -> Local:
        if slot in self.locals.types:
            return self.locals.types[slot]
        if slot not in self._types:
            self._types[slot] = self._derived(slot, self.context.format.origins[slot])
        return self._types[slot]

    def _derived(self, slot: Slot, origin: TypeOrigin) -> Local:
        source = origin.source
        if source is None:
            return Local(self._translated(slot, origin, None), 0)
        given = self._source_type(source)
        if origin.spreads:
            return Local(f"ir.syntax.element_types(parser, {given.name})", 1)
        if origin.transformer == "$_self":
            return given
        code = given.name
        if source.is_value:
            field = f"cls.{source.field.python_name}, {quote(source.name)}"
            code = f"ir.syntax.checked(parser, {field}, {code})"
        kind = "types" if given.depth else "type"
        if source.arity is Arity.OPTIONAL:
            return self._sized(
                slot, self._translated(slot, origin, Subject(kind, code))
            )
        name = self._checked.get(source) or self.locals.fresh("known")
        derived = self._translated(slot, origin, Subject(kind, name))
        if source not in self._checked:
            self._checked[source] = name
            self.body.append(Assign(name, code))
        return self._sized(slot, derived)

    def _sized(self, slot: Slot, code: str) -> Local:
        """A transformer gives one type or several, which `resolve_all` takes alike."""
        if slot.is_single:
            return Local(code, 0)
        if slot.kind is SlotKind.RESULT:
            return Local(f"ir.syntax.type_list({code})", 1)
        return Local(code, 1)

    def _source_type(self, source: Slot) -> Local:
        name = quote(source.name)
        if source.is_attribute:
            return Local(f"ir.syntax.type_of(parser, attrs, {name})", 0)
        local = self.locals.types[source]
        if not local.depth:
            return local
        if source.is_single or source.arity is Arity.OPTIONAL:
            what = quote(f"the type of '{source.name}'")
            return Local(f"ir.syntax.only(parser, {local.name}, {what})", 0)
        return Local(local.items, 1)

    def _translated(
        self, slot: Slot, origin: TypeOrigin, subject: Subject | None
    ) -> str:
        code = self.context.translated(origin.transformer, subject)
        if code is None:
            cpp = " ".join(origin.transformer.split())
            raise OnlyCpp(f"the type of '{slot.name}', `{cpp}`", PARSE_HOOK)
        return code


def _joined(parts: list[Local]) -> str:
    """An expression for the list of all their items."""
    if len(parts) == 1:
        return parts[0].items
    spliced = (
        f"*({part.name})" if " if " in part.name and part.depth else part.spliced
        for part in parts
    )
    return f"[{', '.join(spliced)}]" if parts else "()"
