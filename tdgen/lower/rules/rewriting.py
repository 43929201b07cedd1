"""The second half of a rule's function, which builds and replaces."""

from __future__ import annotations

import functools
import re
from collections.abc import Sequence

from tdgen.cpp import logic, terms
from tdgen.cpp.lookup import builtin
from tdgen.cpp.rules import RuleBindings
from tdgen.cpp.terms import Term, Untranslatable
from tdgen.lower.rules.creation import build_in_cpp, by_own_builder, create, sequence
from tdgen.lower.rules.frame import RuleFrame, RuleSymbol, hook_name, value_field
from tdgen.lower.rules.matching import type_of
from tdgen.ods.inference import deduces_types
from tdgen.ods.model import AttributeField, ValueField
from tdgen.ods.model.rules import (
    Fixed,
    LocationSpec,
    Native,
    NativeCall,
    NewOp,
    Pack,
    Result,
    Use,
)
from tdgen.pysource import statements as py
from tdgen.pysource.literals import quote

_LOCATION = builtin("Location")


def rewrite(frame: RuleFrame) -> None:
    rule = frame.rule
    for pattern in rule.auxiliary:
        _values(pattern, frame)
    values = [t for pattern in rule.replacements for t in _values(pattern, frame)]
    for pattern in rule.supplemental:
        _values(pattern, frame)
    values = [term for term in values if term.kind.name != "void"]
    if any(t.kind.name not in ("value", "op", "range", "unknown") for t in values):
        frame.note_gap("values to replace its op by")
    last = (
        f"replace_op(op, {sequence(values, any_count=True)})"
        if values
        else "erase_op(op)"
    )
    frame.statements.append(py.Evaluate(f"rewriter.{frame.inline(last)}"))
    frame.statements.append(py.Return("True"))


def _values(pattern: Result, frame: RuleFrame) -> Sequence[Term]:
    match pattern:
        case Use():
            return frame.use(pattern)
        case Fixed(code):
            given = frame.bindings()
            translate = functools.partial(frame.translator.call, code, given)
            return [frame.translated(code, translate, "", ())]
        case Pack(items):
            values = [term for item in items for term in _values(item, frame)]
            code, kind = sequence(values, is_list=True), terms.range_of(terms.VALUE)
            return [Term(code, kind, form=terms.Items(tuple(values)))]
        case NativeCall():
            return _call(pattern, frame)
        case NewOp():
            return _new_op(pattern, frame)


def _new_op(pattern: NewOp, frame: RuleFrame) -> Sequence[Term]:
    op = frame.scope.op(pattern.op)
    is_typed = pattern.types is not None or pattern.replaces is not None
    # The kinds of the arguments then choose a builder, so they must stay as in C++.
    may_choose = bool(op.builders) and not is_typed and not deduces_types(op)
    arguments: dict[int, Sequence[Term]] = {}
    # C++ evaluates what is written `Call:$name` after all that is nested.
    for index, each in sorted(enumerate(pattern.arguments), key=_is_leaf_call):
        case = None if may_choose else _enum_case(each, op.arguments[index], frame)
        arguments[index] = [case] if case else _values(each, frame)
    types: list[Term] | None = None
    if pattern.types is not None:
        types = [
            type_of(term) if isinstance(each, Use) else term
            for each in pattern.types
            for term in _values(each, frame)
        ]
    elif pattern.replaces is not None:
        replaced = frame.scope.op(frame.rule.source.op).results[pattern.replaces :]
        values = [value_field(frame.root, f) for f in replaced[: len(op.results)]]
        types = list(map(_types_of_result, values))
    location = _location(pattern.location, frame)
    given = [arguments[index] for index in sorted(arguments)]
    symbol = pattern.binds.symbol
    made = None
    if may_choose:
        flat = [terms.tuple_term(g) if len(g) > 1 else g[0] for g in given]
        made = by_own_builder(op, flat, location, frame)
    made = made or create(op, given, types, location, frame)
    term = frame.assign(symbol or f"new_{op.mnemonic}", made, not symbol)
    bound = frame.bind_op(symbol, op.name, term)
    return [term] if pattern.binds.index is None else [bound.parts[pattern.binds.index]]


def _types_of_result(value: Term) -> Term:
    if value.nullable:
        code = f"[] if {value.code} is None else [{value.code}.type]"
        return Term(f"({code})", terms.range_of(terms.TYPE))
    return type_of(value)


def _is_leaf_call(entry: tuple[int, Result]) -> bool:
    return isinstance(entry[1], NativeCall) and entry[1].subject is not None


def _enum_case(
    pattern: Result, field: ValueField | AttributeField, frame: RuleFrame
) -> Term | None:
    """A constant as the member of its enum, which reads better than its attribute."""
    if not isinstance(field, AttributeField) or not field.constraint.enum:
        return None
    if not isinstance(pattern, Fixed) or not pattern.value:
        return None
    try:
        term = frame.translator.call(pattern.value, frame.bindings())
    except Untranslatable:
        return None
    return frame.translator.enum_case(term, field.constraint.enum)


def _call(pattern: NativeCall, frame: RuleFrame) -> Sequence[Term]:
    native, symbol = pattern.native, pattern.binds.symbol
    arguments = [list(_values(each, frame)) for each in pattern.arguments]
    subject = frame.use(pattern.subject) if pattern.subject else ()
    root = terms.attribute(frame.root, "location", _LOCATION)
    location = _location(pattern.location, frame) or root
    others = {"$_loc": location, "odsLoc": frame.location or root}
    frame.keep_locals()
    as_values = [list(map(frame.as_result, group)) for group in arguments]

    def translate() -> Term:
        """Hooks get values. Only C++ that asks for an op's own members gets the op."""
        count = len(frame.statements)
        try:
            return _run(native, frame.bindings(as_values, subject, others), frame)
        except Untranslatable as fault:
            if fault.gap.hook or as_values == arguments:
                raise
        del frame.statements[count:]
        return _run(native, frame.bindings(arguments, subject, others), frame)

    passed = [term for group in (subject, *as_values) for term in group]
    passed += [location] * ("$_loc" in native.code)
    hook = hook_name("native", native.record)
    term = frame.translated(native.code, translate, hook, passed)
    if not native.returns or term.kind.name == "void":
        frame.statements += [py.Evaluate(term.code)] * bool(term.effects)
        return [terms.retyped(term, terms.VOID)]
    if not term.constant and not term.code.isidentifier():
        is_temporary = not symbol and native.returns == 1
        term = frame.assign(symbol or native.record or "native", term, is_temporary)
    element = term.kind.element or terms.UNKNOWN
    parts = [Term(f"{term.code}[{index}]", element) for index in range(native.returns)]
    frame.symbols[symbol] = RuleSymbol([term], parts if native.returns > 1 else ())
    return frame.use(pattern.binds)


def _run(native: Native, given: RuleBindings, frame: RuleFrame) -> Term:
    build = functools.partial(build_in_cpp, frame=frame)
    is_statement = re.match(r"if\b", native.code)  # In 2019 any call could be one.
    if native.returns and not is_statement:
        return frame.translator.call(native.code, given, build)
    for term, is_failure in frame.translator.steps(native.code, given, build):
        if is_failure:
            frame.require(logic.negate(term))
        elif term.effects:
            frame.statements.append(py.Evaluate(term.code))
    return terms.retyped(terms.NULL, terms.VOID)


def _location(spec: LocationSpec | None, frame: RuleFrame) -> Term | None:
    if spec is None:
        return frame.location
    places = [term for use in spec.symbols for term in frame.use(use)]
    if spec.name is not None and not places:
        return Term(f"ir.NameLoc({quote(spec.name)})", _LOCATION)
    first = places[0]
    if spec.name is None and len(places) == 1 and not first.nullable:
        if first.kind.name in ("value", "op"):
            return terms.attribute(first, "location", _LOCATION)
    arguments = sequence(places, is_list=True)[1:-1]
    if spec.name is not None:
        arguments += f", metadata=ir.StringAttr({quote(spec.name)})"
    return Term(f"ir.fuse({arguments})", _LOCATION)
