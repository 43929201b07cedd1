"""The first half of a rule's function, which returns False unless the rule applies."""

from __future__ import annotations

from collections.abc import Sequence

from tdgen.cpp import conversions, integers, logic, ranges, terms
from tdgen.cpp.lookup import builtin
from tdgen.cpp.rules import RuleBindings
from tdgen.cpp.terms import BOOL, TYPE, VALUE, Term
from tdgen.lower.rules.frame import RuleFrame, RuleSymbol, hook_name, value_field
from tdgen.ods.model import AttributeField, Constraint, ValueField, cpp_text
from tdgen.ods.model.rules import (
    Capture,
    Condition,
    Either,
    Match,
    NativeMatch,
    OpMatch,
    VariadicMatch,
    count_ops,
)
from tdgen.pysource import statements as py
from tdgen.pysource.literals import quote

_OUTPUTS = {"value": "ir.Value", "attribute": "ir.Attribute", "property": "object"}
_LONGEST_INLINED_TEST = 50


def match(frame: RuleFrame) -> None:
    source, matcher = frame.rule.source, _Matcher(frame)
    matcher.op(source, frame.root)
    for first, second in matcher.repeated:
        frame.require(_equal(first, second))
    for condition in frame.rule.conditions:
        _check(condition, frame)
    matcher.fuse_locations(count_ops(source))


class _Matcher:
    """MLIR fuses the locations of the first ops that it matched, as many as the pattern
    names. Inner ones come first, and those of native calls and of an `either` that
    failed halfway count too."""

    def __init__(self, frame: RuleFrame) -> None:
        self._frame = frame
        self.repeated: list[tuple[Term, Term]] = []
        self._matched = [frame.root]
        self._trail: Term | None = None  # the same list, where only the run can tell

    def fuse_locations(self, count: int) -> None:
        ops = ", ".join(term.code for term in self._matched[:count])
        ops = f"*{self._trail.code}[:{count}]" if self._trail else ops
        if count > 1:
            fused = Term(f"ir.fuse({ops})", builtin("Location"))
            self._frame.location = self._frame.assign("loc", fused)

    def _note(self, matched: Term | None) -> None:
        if matched and self._trail:
            append = f"{self._trail.code}.append({matched.code})"
            self._frame.statements.append(py.Evaluate(append))
        elif matched:
            self._matched.append(matched)

    def op(self, pattern: OpMatch, term: Term) -> None:
        self._frame.bind_op(pattern.symbol, pattern.op, term)
        fields = iter(self._frame.scope.op(pattern.op).arguments)
        for argument in pattern.arguments:
            field = next(fields)
            if isinstance(field, AttributeField):
                assert isinstance(argument, Capture)
                self._attribute(argument, term, field)
            elif isinstance(argument, Either):
                other = next(fields)
                assert isinstance(other, ValueField)
                self._either(argument, *(value_field(term, f) for f in (field, other)))
            elif isinstance(argument, VariadicMatch):
                self._variadic(argument, value_field(term, field))
            else:
                self._note(self._operand(argument, value_field(term, field)))

    def _operand(self, pattern: Match, value: Term) -> Term | None:
        """Gives what has the location of the op that was matched, if one was."""
        frame = self._frame
        if isinstance(pattern, Capture):
            self._capture(pattern, value)
            return None
        if isinstance(pattern, NativeMatch):
            self._native(pattern, value)
            return value
        wish = pattern.symbol or frame.scope.op(pattern.op).mnemonic
        kind = frame.op_kind(pattern.op)
        op = frame.assign(wish, terms.attribute(value, "defining_op", kind))
        frame.require(logic.is_instance(op, frame.scope.op_class(pattern.op)))
        self.op(pattern, op)
        return op

    def _either(self, pattern: Either, left: Term, right: Term) -> None:
        frame, sides = self._frame, (pattern.first, pattern.second)
        if not self._trail and any(map(_has_nested_ops, sides)):
            self._trail = frame.variable("matched", terms.UNKNOWN)
            items = f"[{', '.join(term.code for term in self._matched)}]"
            annotation = "list[ir.Operation | ir.Value]"
            frame.statements.append(py.Assign(self._trail.code, items, annotation))
        may_be_null = left.nullable or right.nullable
        values = [
            frame.variable(name, left.kind)._replace(nullable=may_be_null)
            for name in ("first", "second")
        ]
        orders = f"({left.code}, {right.code}), ({right.code}, {left.code})"
        with frame.attempts(", ".join(value.code for value in values), orders):
            for index, side in enumerate(sides):
                if isinstance(side, Capture) and side.symbol:
                    values[index] = frame.assign(side.symbol, values[index])
            matched = list(map(self._operand, sides, values))
        for op in matched:
            self._note(op)

    def _variadic(self, pattern: VariadicMatch, values: Term) -> None:
        count = integers.integer(len(pattern.items))
        self._frame.require(logic.compare(ranges.size(values), "==", count))
        self._bind(pattern.symbol, values)
        for index, item in enumerate(pattern.items):
            self._note(self._operand(item, Term(f"{values.code}[{index}]", VALUE)))

    def _attribute(self, pattern: Capture, op: Term, field: AttributeField) -> None:
        frame, constraint = self._frame, field.constraint
        if not pattern.symbol and not pattern.constraint:
            return
        if native := constraint.native:
            kind = frame.translator.kind(native.storage_type)
            kind = BOOL if native.kind == "unit" else kind
            kind = kind._replace(cls="") if kind.name == "range" else kind
            term = terms.attribute(op, field.python_name, kind)
            self._capture(pattern, term._replace(nullable=kind.optional))
            return
        kind = frame.translator.kind(constraint.storage_type)
        if kind.name != "attribute":
            kind = terms.ATTRIBUTE._replace(foreign=kind.foreign)
        stored = Term(f"ir.rules.attribute({op.code}, {quote(field.name)})", kind)
        term = frame.assign(pattern.symbol or field.python_name, stored)
        frame.untyped.add(term.code)
        may_be_null = field.is_flag or field.default in ("{}", "nullptr")
        may_be_null |= field.optional and not field.default
        test = cpp_text(pattern.constraint.predicate) if pattern.constraint else ""
        # So MLIR tells whether a constraint is meant for an absent attribute.
        if may_be_null and "$_self" in test and "!$_self" not in test:
            frame.require(logic.is_present(term))
            may_be_null = False
        self._capture(pattern, term._replace(nullable=may_be_null))

    def _native(self, pattern: NativeMatch, value: Term) -> None:
        frame, native, outputs = self._frame, pattern.native, pattern.outputs
        op = frame.assign("defining", terms.attribute(value, "defining_op", terms.OP))
        frame.require(logic.is_present(op))
        given = frame.bindings(subject=[op])
        kinds = ", ".join(_OUTPUTS[output.kind] for output in outputs)
        returns = f"tuple[{kinds}]" if len(outputs) > 1 else kinds
        found = frame.translated(
            native.code,
            lambda: frame.translator.match(native.code, value, given, len(outputs)),
            hook_name("native", native.record),
            [op],
            f"{returns} | None" if outputs else "bool",
        )
        if not outputs:
            frame.require(conversions.truth(found))
            return
        if op.code not in found.code:  # A constant has an op that defines it.
            del frame.statements[-2:]
        wish = outputs[0].symbol if len(outputs) == 1 else ""
        found = frame.assign(wish or "found", found)
        frame.require(logic.is_present(found))
        for index, output in enumerate(outputs):
            kind = {"value": VALUE, "attribute": terms.ATTRIBUTE}.get(output.kind)
            term = terms.retyped(found, kind or frame.translator.kind(output.cpp_type))
            if len(outputs) > 1:
                item = term._replace(code=f"{found.code}[{index}]")
                term = frame.assign(output.symbol or "output", item)
            self._capture(output, term)

    def _capture(self, pattern: Capture, term: Term) -> None:
        self._bind(pattern.symbol, term)
        if pattern.constraint:
            subject = type_of(term) if pattern.kind == "value" else term
            self._frame.require(_satisfies(subject, pattern.constraint, self._frame))

    def _bind(self, symbol: str, term: Term) -> None:
        symbols = self._frame.symbols
        if symbol and symbol in symbols:
            self.repeated.append((symbols[symbol].whole[0], term))
        else:
            symbols[symbol] = RuleSymbol([term])


def _has_nested_ops(pattern: Match) -> bool:
    def is_op(part: object) -> bool:
        if isinstance(part, Either):
            return is_op(part.first) or is_op(part.second)
        if isinstance(part, VariadicMatch):
            return any(map(is_op, part.items))
        return not isinstance(part, Capture)

    return isinstance(pattern, OpMatch) and any(map(is_op, pattern.arguments))


def _equal(first: Term, second: Term) -> Term:
    """Of variadic operands with one name, MLIR compares just the first values."""
    left, right = (
        Term(f"next(iter({t.code}), None)", VALUE) if t.kind.name == "range" else t
        for t in (first, second)
    )
    return logic.compare(left, "is", right)


def type_of(value: Term) -> Term:
    if value.kind.name in ("op", "unknown"):
        value = terms.call("ir.as_value", VALUE, value)
    elif value.nullable:
        value = terms.call("ir.cpp.present", value.kind, value)
    if value.kind.name == "range":
        return conversions.types_of(value)
    if value.kind.name == "attribute":
        return terms.call("ir.cpp.attribute_type", TYPE, value)
    return terms.attribute(value, "type", TYPE)


def _satisfies(subject: Term, constraint: Constraint, frame: RuleFrame) -> Term:
    """A long test of a type or an attribute is written once, above the rules."""

    def test(term: Term, taken: Sequence[str] = ()) -> Term:
        given = RuleBindings(subject=[term], taken=[term.code, *taken])
        return frame.translator.test(constraint.predicate, given)

    def translate() -> Term:
        if subject.kind.name == "attribute":  # Its C++ is given just an `Attribute`.
            inline = terms.retyped(subject, terms.ATTRIBUTE)
        else:
            inline = subject
        direct = test(inline, list(frame.bindings().taken))
        is_plain = inline.kind.name not in ("type", "attribute")
        if direct.gaps or is_plain or len(direct.code) <= _LONGEST_INLINED_TEST:
            return direct
        name = inline.kind.name[0]
        shared = test(Term(name, inline.kind, nullable=inline.nullable))
        return terms.call(
            frame.scope.shared(constraint, name, shared.code), BOOL, subject
        )

    hook = hook_name("satisfies", constraint.name)
    source = cpp_text(constraint.predicate)
    return conversions.truth(
        frame.translated(source, translate, hook, [subject], "bool")
    )


def _check(condition: Condition, frame: RuleFrame) -> None:
    entities, constraint = (
        list(map(frame.use, condition.entities)),
        condition.constraint,
    )
    if condition.is_on_type:
        # Of several results, C++'s comma leaves the last.
        frame.require(_satisfies(type_of(entities[0][-1]), constraint, frame))
        return
    subject = frame.use(condition.subject) if condition.subject else ()
    test = frame.translated(
        cpp_text(constraint.predicate),
        lambda: frame.translator.test(
            constraint.predicate, frame.bindings(entities, subject)
        ),
        hook_name("satisfies", condition.record),
        (term for group in (subject, *entities) for term in group),
        "bool",
    )
    frame.require(conversions.truth(test))
