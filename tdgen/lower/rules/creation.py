"""The call that builds an op of a result pattern."""

from __future__ import annotations

import re
from collections.abc import Sequence

from tdgen.cpp import conversions, terms
from tdgen.cpp.terms import Items, Term, Untranslatable
from tdgen.lower.descriptions import Constructor
from tdgen.lower.rules.frame import RuleFrame
from tdgen.lower.rules.matching import type_of
from tdgen.ods.catalog import Entry
from tdgen.ods.model import Arity, AttributeField, Op, ValueField

_VALUES = ("value", "op", "unknown")


def create(
    op: Op,
    arguments: Sequence[Sequence[Term]],
    types: Sequence[Term] | None,
    location: Term | None,
    frame: RuleFrame,
) -> Term:
    """`arguments` has the terms for each of the op's; without `types` they follow."""
    builders, cls = frame.scope.builders(op.name), frame.scope.op_class(op.name)
    ending = [f"loc={location.code}"] if location else []
    if types is None and not builders.infers:
        types = _same_types(op, arguments)
        if types is None:
            hook = f"def infer_result_types(self)  # in {op.python_name}"
            frame.note_gap(f"the result types of '{op.name}'", hook)
    constructor = builders.constructor
    parts = {
        field.python_name: (
            _attribute(field, group, constructor, frame)
            if isinstance(field, AttributeField)
            else _operand(op, field, group, frame)
        )
        for field, group in zip(op.arguments, arguments, strict=True)
        if all(operand.sizes_attribute != field.name for operand in op.operands)
        or not field.name
    }
    by_field = {} if types is None else _result_parts(op, types)
    flat = {"results": sequence(types or (), is_list=True)}
    if constructor:
        takes = dict(constructor.fills)
        given_parts = parts | {n: code for n, code in by_field.items() if n in takes}
        given_parts |= flat if types and "results" in takes else {}
        if (listed := _listed(constructor, given_parts)) is not None:
            if not types or by_field or "results" in takes:
                return _call(cls, [*listed, *ending], op, frame)
    parts |= by_field or (flat if types else {})
    named = (f"{name}={code}" for name, code in parts.items())
    return _call("ir.rules.create", [cls, *named, *ending], op, frame)


def by_own_builder(
    op: Op, arguments: Sequence[Term], location: Term | None, frame: RuleFrame
) -> Term | None:
    """The call of `build`, if C++ would choose one of the builders of the `.td` file."""
    entry = frame.scope.entry(op.name)
    values = list(map(frame.as_result, arguments))
    builder = entry and frame.translator.own_builder(entry, values)
    if not entry or not builder:
        return None
    if not frame.scope.has_build(entry, builder):
        # Any builder must agree with the inference, or the op would be invalid.
        if not frame.scope.builders(op.name).infers and not _has_types(op, arguments):
            hook = f"@classmethod def build(cls, ..., *, loc)  # in {op.python_name}"
            frame.note_gap(f"the builder of '{op.name}' that only C++ has", hook)
            return Term("unknown", frame.op_kind(op.name))
        return None
    given = [term.code for term in values]
    given += [f"loc={location.code}"] if location else []
    return _call(f"{frame.scope.op_class(op.name)}.build", given, op, frame)


def build_in_cpp(
    entry: Entry, location: Term, arguments: Sequence[Term], frame: RuleFrame
) -> Term:
    """`builder.create<Op>(...)`, with the builder that those arguments choose."""
    op = entry.item
    assert isinstance(op, Op)
    if (made := by_own_builder(op, arguments, location, frame)) is None:
        types = arguments[: len(op.results)] if _has_types(op, arguments) else None
        rest = arguments[len(types or ()) :]
        omitted = op.arguments[len(rest) :]
        if len(rest) > len(op.arguments) or not all(map(_may_be, rest, op.arguments)):
            raise Untranslatable
        if not all(isinstance(f, AttributeField) and f.default for f in omitted):
            raise Untranslatable
        groups = [[term] for term in (*rest, *[terms.NULL] * len(omitted))]
        made = create(op, groups, types, location, frame)
    return frame.assign(f"new_{op.mnemonic}", made)


def sequence(
    values: Sequence[Term], is_list: bool = False, any_count: bool = False
) -> str:
    """One argument for all. With `any_count`, what a hook gave may be several values."""
    if len(values) == 1 and not is_list:
        return _present(values[0])
    items = []
    for term in values:
        if any_count and term.kind.name == "unknown":
            items.append(f"*ir.as_values({term.code})")
        else:
            items.append("*" * (term.kind.name == "range") + _present(term))
    return f"[{', '.join(items)}]"


def _present(term: Term) -> str:
    is_value = term.kind.name in _VALUES
    return f"ir.cpp.present({term.code})" if term.nullable and is_value else term.code


def _call(function: str, arguments: Sequence[str], op: Op, frame: RuleFrame) -> Term:
    code = frame.inline(f"{function}({', '.join(arguments)})")
    return Term(code, frame.op_kind(op.name), effects=terms.HOOKED)


def _item_kind(term: Term) -> str:
    kind = term.kind
    return kind.element.name if kind.name == "range" and kind.element else kind.name


def _has_types(op: Op, arguments: Sequence[Term]) -> bool:
    """Whether the arguments of a builder start with the types of the results."""
    kinds = list(map(_item_kind, arguments[: len(op.results)]))
    return kinds == ["type"] * len(op.results)


def _may_be(term: Term, field: ValueField | AttributeField) -> bool:
    is_value = _item_kind(term) in _VALUES
    return term.kind.name == "unknown" or is_value == isinstance(field, ValueField)


def _same_types(op: Op, arguments: Sequence[Sequence[Term]]) -> list[Term] | None:
    """The result types, where the constructor cannot know that it has an operand."""
    if not op.results:
        return []
    pairs = zip(op.arguments, arguments, strict=True)
    operands = [group[0] for field, group in pairs if isinstance(field, ValueField)]
    if not operands or not op.has_trait("SameOperandsAndResultType"):
        return None
    first = operands[0]
    if isinstance(first.form, Items) and first.form.terms:
        first = first.form.terms[0]
    if first.kind.name == "range":
        first = Term(f"{first.at(terms.ATOM)}[0]", first.kind.element or terms.UNKNOWN)
    elif first.kind.name == "unknown":
        first = Term(f"ir.as_values({first.code})[0]", terms.VALUE)
    return [type_of(first)] * len(op.results)


def _result_parts(op: Op, types: Sequence[Term]) -> dict[str, str]:
    """The argument for each of its results; nothing if they don't pair up."""
    if [result.arity for result in op.results] == [Arity.VARIADIC]:
        is_range = len(types) == 1 and types[0].kind.name == "range"
        return {op.results[0].python_name: sequence(types, is_list=not is_range)}
    if len(types) != len(op.results):
        return {}
    parts = {}
    for result, term in zip(op.results, types, strict=True):
        is_range, is_group = term.kind.name == "range", result.arity is Arity.VARIADIC
        if is_range and not is_group:
            return {}
        if term.nullable and result.arity is Arity.SINGLE:
            term = terms.call("ir.cpp.present", term.kind, term)
        parts[result.python_name] = sequence([term], is_list=is_group and not is_range)
    return parts


def _operand(op: Op, field: ValueField, group: Sequence[Term], frame: RuleFrame) -> str:
    kind = group[0].kind
    if field.arity is Arity.VARIADIC_OF_VARIADIC:
        fits = kind.element is not None and kind.element.name == "range"
    elif field.arity is Arity.VARIADIC:
        fits = kind.name in (*_VALUES, "range")
    else:
        is_null = kind.name == "null" and field.arity is Arity.OPTIONAL
        fits = len(group) == 1 and kind.name in _VALUES or is_null
    made = kind.entry.item if kind.entry else None
    if isinstance(made, Op) and field.arity is not Arity.VARIADIC:
        fits &= len(made.results) == 1
    if not fits:
        frame.note_gap(f"a value that fits '{field.python_name}' of '{op.name}'")
    return group[0].code if field.arity is Arity.OPTIONAL else sequence(group)


def _attribute(
    field: AttributeField,
    group: Sequence[Term],
    constructor: Constructor | None,
    frame: RuleFrame,
) -> str:
    native = field.constraint.native
    cpp_type = native.storage_type if native else field.constraint.return_type
    term = frame.translator.converted(group[0], cpp_type)
    if term.kind.name in ("value", "op"):
        frame.note_gap(f"an attribute for '{field.python_name}'")
    if field.is_flag and term.code in ("None", "ir.UnitAttr()"):
        return str(term.code != "None")
    parameters = (*constructor.positional, *constructor.keywords) if constructor else ()
    accepts = next(
        (p.annotation for p in parameters if p.name == field.python_name), ""
    )
    if (
        term.kind.name != "attribute"
        or not accepts
        or _is_accepted(term, accepts, frame)
    ):
        return term.code
    # The constructor takes any attribute that fits, but tells mypy of fewer.
    return f"ir.cpp.untyped({term.code})"


def _is_accepted(term: Term, annotation: str, frame: RuleFrame) -> bool:
    if term.code in frame.untyped or conversions.starts_untyped(term.code):
        return True
    names = set(re.findall(r"\w+", annotation))
    if term.code == "None" or term.nullable and "None" not in names:
        return "None" in names
    cls = term.kind.entry.item.python_name if term.kind.entry else term.kind.cls
    return "AttributeLike" in names or cls in names


def _listed(constructor: Constructor, parts: dict[str, str]) -> list[str] | None:
    """The arguments of the constructor; None unless it takes just these parts."""
    accessors = {parameter: accessor for accessor, parameter in constructor.fills}
    positional = [accessors[parameter.name] for parameter in constructor.positional]
    if not parts.keys() >= set(positional):
        return None
    return [parts[accessor] for accessor in positional] + [
        f"{parameter.name}={code}"
        for parameter in constructor.keywords
        if (code := parts.get(accessors[parameter.name], "None")) != "None"
    ]
