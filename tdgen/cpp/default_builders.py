"""The builders that ODS gives every op, as calls that fill an `OperationState`."""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tdgen.cpp import conversions, declared, setters
from tdgen.cpp.classes import class_body
from tdgen.cpp.context import Context
from tdgen.cpp.tables.mutators import changing
from tdgen.cpp.terms import (
    BLOCK,
    NAMED_ATTRIBUTES,
    NULL,
    TYPE,
    UNSIGNED,
    VALUE,
    VOID,
    CppType,
    Term,
    Untranslatable,
    combine,
    method,
    range_of,
)
from tdgen.ods.catalog import Entry
from tdgen.ods.model import Arity, AttributeField, Op, ValueField

_SELF_INFERRING = ("SameOperandsAndResultType", "FirstAttrDerivedResultType")


class Part(NamedTuple):
    """A parameter, and the accessor that it fills."""

    name: str
    kind: CppType
    may_be_null: bool = False
    plain: AttributeField | None = None  # the attribute, if it is given as its value


class DefaultBuilder(NamedTuple):
    parts: Sequence[Part]
    required: int
    infers: bool = False
    is_collective: bool = False


def default_builders(op: Op, context: Context) -> Iterator[DefaultBuilder]:
    if op.skips_default_builders:
        return
    can_infer = any(map(op.has_trait, ("InferTypeOpInterface", *_SELF_INFERRING)))
    all_types = Part("results", range_of(TYPE))
    heads = [[_value_part(result, TYPE) for result in op.results]]
    if [result.arity for result in op.results] != [Arity.VARIADIC]:
        heads.append([all_types])
    if can_infer and op.results:
        heads.append([])
    has_values = any(_takes_value(field, context) for field in op.attributes)
    for by_value in (False, True)[: 1 + has_values]:
        tail, optional = _arguments(op, by_value, context)
        if has_values and not by_value:  # ODS keeps the two apart by one attribute.
            optional = max(optional - 1, 0)
        for head in heads:
            count = len(head) + len(tail) - optional
            yield DefaultBuilder([*head, *tail], count, bool(op.results) and not head)
    if not op.successors and not any(region.variadic for region in op.regions):
        together = Part("operands", range_of(VALUE)), Part(
            "attributes", NAMED_ATTRIBUTES
        )
        # With nothing but one variadic operand, those above take the same calls.
        is_lone = [a.arity for a in op.operands] == [
            Arity.VARIADIC
        ] and not op.attributes
        yield DefaultBuilder([all_types, *together], 2 + is_lone, is_collective=True)
        if can_infer and op.results:
            yield DefaultBuilder(together, 1 + is_lone, True, True)


def _value_part(field: ValueField, single: CppType) -> Part:
    kind = single if field.arity in (Arity.SINGLE, Arity.OPTIONAL) else range_of(single)
    kind = range_of(kind) if field.arity is Arity.VARIADIC_OF_VARIADIC else kind
    return Part(field.python_name, kind, field.arity is Arity.OPTIONAL)


def _takes_value(field: AttributeField, context: Context) -> bool:
    constraint = field.constraint
    is_converted = constraint.return_type.lstrip(":") != constraint.storage_type
    is_absent = field.optional and not field.default and not field.is_flag
    return bool(constraint.const_builder_call) and is_converted and not is_absent


def _arguments(op: Op, by_value: bool, context: Context) -> tuple[list[Part], int]:
    """The parameters after the result types, and how many of the last have defaults."""
    derived = {operand.sizes_attribute for operand in op.operands}
    fields = [field for field in op.arguments if field.name not in derived - {""}]
    parts = []
    for field in fields:
        if isinstance(field, ValueField):
            parts.append(_value_part(field, VALUE))
        elif field.constraint.native or (by_value and _takes_value(field, context)):
            kind = setters.value_kind(field, context)
            parts.append(Part(field.python_name, kind, kind.optional, field))
        else:
            kind = context.kind_of_text(field.constraint.storage_type)
            parts.append(
                Part(field.python_name, kind, field.optional or bool(field.default))
            )
    for successor in op.successors:
        kind = range_of(BLOCK) if successor.variadic else BLOCK
        parts.append(Part(successor.python_name, kind))
    parts += (Part(r.python_name, UNSIGNED) for r in op.regions if r.variadic)
    if len(parts) > len(fields):
        return parts, 0
    defaults = (
        isinstance(f, AttributeField) and (f.default or f.is_flag) for f in fields[::-1]
    )
    return parts, len(list(itertools.takewhile(bool, defaults)))


def call(
    builder: DefaultBuilder, state: Term, arguments: Sequence[Term], context: Context
) -> Term:
    entry = state.kind.entry
    assert entry and isinstance(entry.item, Op)
    if builder.infers and not _can_infer(entry, entry.item, context):
        hook = "def infer_result_types(self) -> Sequence[ir.Type]"
        raise Untranslatable("the inference of the result types", hook)
    pairs = zip(builder.parts, arguments, strict=False)
    given = {part.name: _given(part, term, context) for part, term in pairs}
    if builder.is_collective:
        attributes = given.get("attributes", conversions.NO_ATTRIBUTES)
        parts = given.get("results", NULL), given["operands"], attributes
        return changing(method(state, "add_all", VOID, *parts))
    for part in builder.parts[len(arguments) :]:
        # The runtime stores the other defaults itself.
        if part.plain and part.plain.optional and not part.plain.is_flag:
            default = context.run(part.plain.default, declared.PLACEHOLDERS, None)
            given[part.name] = _given(part, default, context)
    optional = {field.python_name for field in entry.item.arguments}
    shown = {
        name: term
        for name, term in given.items()
        if not (name in optional and _is_absent(term, name, entry.item))
    }
    listed = ", ".join(f"{name}={term.code}" for name, term in shown.items())
    code = f"{state.code}.add_parts({listed})"
    return changing(combine(code, VOID, (state, *shown.values())))


def _is_absent(term: Term, name: str, op: Op) -> bool:
    if term.code == "False":
        return any(
            field.is_flag for field in op.attributes if field.python_name == name
        )
    return term.code == "None" or (
        term.code == "()" and any(field.python_name == name for field in op.operands)
    )


def _given(part: Part, term: Term, context: Context) -> Term:
    if part.plain:
        return setters.as_stored(part.plain, term, context)
    if part.kind.name == "unknown":
        raise Untranslatable(f"the type {part.kind.foreign}")
    term = conversions.convert(term, part.kind, context)
    if part.may_be_null:
        context.note_optional(term.code)
    return term


def _can_infer(entry: Entry, op: Op, context: Context) -> bool:
    return (
        op.infers_results
        or any(map(op.has_trait, _SELF_INFERRING))
        or context.names.has_member(entry, "infer_result_types")
        or any(
            method.body for method in class_body(entry).overloads("inferReturnTypes")
        )
    )
