"""The function of one rule while it is written: its statements, locals and symbols."""

from __future__ import annotations

import contextlib
import itertools
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from tdgen.cpp import logic, terms
from tdgen.cpp.conditions import gap_of
from tdgen.cpp.lookup import kind_of_entry
from tdgen.cpp.rules import RuleBindings
from tdgen.cpp.terms import CppType, Gap, Term, Untranslatable
from tdgen.lower.rules.scope import TransformScope
from tdgen.ods.model import Arity, Op, Rule, ValueField
from tdgen.ods.model.rules import Use
from tdgen.ods.names import identifier, snake_case
from tdgen.ods.naming import BUILTINS, MODULE_GLOBALS
from tdgen.pysource import statements as py

_RESERVED = MODULE_GLOBALS | (BUILTINS - {"input", "type", "id"}) | {"op", "rewriter"}
_MAX_LOOP_DEPTH = 16  # Python allows few more.
_LONGEST_INLINED = 72
_VARIABLE = re.compile(r""""(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|\.\w+|\w+=(?!=)|(\w+)""")
_VALUE_KINDS = {
    Arity.VARIADIC: terms.range_of(terms.VALUE),
    Arity.VARIADIC_OF_VARIADIC: terms.range_of(terms.range_of(terms.VALUE)),
}


class RuleSymbol(NamedTuple):
    whole: Sequence[Term]  # for an op, its results if it has any
    parts: Sequence[Term] = ()  # by their `__N`


class RuleFrame:
    def __init__(self, rule: Rule, scope: TransformScope) -> None:
        self.rule = rule
        self.scope = scope
        self.translator = scope.translator(rule.source.op)
        self.root = Term("op", self.op_kind(rule.source.op))
        self.symbols: dict[str, RuleSymbol] = {}
        self.gaps: list[Gap] = []
        self.location: Term | None = None  # None while it is that of the root
        self.untyped: set[str] = set()  # the locals that mypy takes for anything
        self.statements: list[py.Statement] = []
        self._give_up: py.Statement = py.Return("False")
        self._locals: dict[str, bool] = {}  # whether its value must be computed
        self._depth = 0
        self._temporaries: set[str] = set()

    def op_kind(self, op: str) -> CppType:
        entry = self.scope.entry(op)
        return kind_of_entry(entry) if entry else terms.OP

    def variable(self, wish: str, kind: CppType) -> Term:
        plain = identifier(snake_case(wish).strip("_") or "value")
        plain += "_op" * (plain in _RESERVED and kind.name == "op")
        numbered = (f"{plain}{number}" for number in itertools.count(2))
        name = next(
            name
            for name in itertools.chain([plain], numbered)
            if name not in _RESERVED and name not in self._locals
            if not self.scope.hooks.has_function(name)
        )
        self._locals[name] = False
        return Term(name, kind)

    def assign(self, wish: str, value: Term, is_temporary: bool = False) -> Term:
        """A local for the value. A temporary one has just one user."""
        variable = self.variable(wish, value.kind)
        self._locals[variable.code] = bool(value.effects)
        self._temporaries.update([variable.code] * is_temporary)
        self.statements.append(py.Assign(variable.code, value.code))
        return variable._replace(nullable=value.nullable)

    def inline(self, code: str) -> str:
        """The call, with the last local in its place if that is short and only here."""
        match self.statements[-1:]:
            case [py.Assign(name, value)] if name in self._temporaries:
                places = [m for m in _VARIABLE.finditer(code) if m[1] == name]
                if len(places) == 1 and len(code + value) <= _LONGEST_INLINED:
                    start, end = places[0].span()
                    if code[start - 1] in "([ =" and code[end] in ",])":
                        self.statements.pop()
                        return code[:start] + value + code[end:]
        return code

    def keep_locals(self) -> None:
        """Inline none of them from now on: C++ may name each more than once."""
        self._temporaries.clear()

    def require(self, test: Term) -> None:
        if test.code != "True":
            self.statements.append(py.If(logic.negate(test).code, (self._give_up,)))

    @contextlib.contextmanager
    def attempts(self, targets: str, choices: str) -> Iterator[None]:
        """Inside, a failed test goes on to the next of the choices."""
        outer, give_up = self.statements, self._give_up
        self.statements, self._give_up = [], py.Evaluate("continue")
        self._depth += 1
        if self._depth > _MAX_LOOP_DEPTH:
            self.note_gap(f"`either` in no more than {_MAX_LOOP_DEPTH} levels")
        yield
        self._depth -= 1
        body = (*self.statements, py.Evaluate("break"))
        self.statements, self._give_up = outer, give_up
        outer.append(py.For(targets, choices, body, (give_up,)))

    def bind_op(self, symbol: str, op: str, term: Term) -> RuleSymbol:
        results = [value_field(term, field) for field in self.scope.op(op).results]
        bound = self.symbols[symbol] = RuleSymbol(results or [term], results)
        return bound

    def as_result(self, term: Term) -> Term:
        """An op with one result as that value, to which C++ would convert it."""
        op = term.kind.entry.item if term.kind.entry else None
        if isinstance(op, Op) and [r.arity for r in op.results] == [Arity.SINGLE]:
            return value_field(term, op.results[0])
        return term

    def use(self, use: Use) -> Sequence[Term]:
        symbol = self.symbols[use.symbol]
        if use.index is None or not symbol.parts:
            return symbol.whole
        return [symbol.parts[use.index]]

    def bindings(
        self,
        arguments: Sequence[Sequence[Term]] = (),
        subject: Sequence[Term] = (),
        more: Mapping[str, Term] | None = None,
    ) -> RuleBindings:
        # The C++ can also name the variables of the function that it is put into.
        others = {
            name: symbol.whole[0]
            for name, symbol in self.symbols.items()
            if not symbol.parts and symbol.whole[0].kind.name != "value"
        }
        others["op0"] = terms.retyped(self.root, terms.OP)
        others |= more or {}
        return RuleBindings(
            arguments, subject, others, {*self._locals, "op", "rewriter"}
        )

    def translated(
        self,
        cpp: str,
        translate: Callable[[], Term],
        hook: str,
        arguments: Iterable[Term],
        returns: str = "",
    ) -> Term:
        """The translation, or else a call of `hook`, the one for all of that C++."""
        arguments, count = list(arguments), len(self.statements)
        try:
            term = translate()
            gaps = term.gaps
        except Untranslatable as fault:
            gaps = (fault.gap if fault.gap.cpp else gap_of(cpp),)
        except RecursionError:
            gaps = (gap_of(cpp),)
        if not gaps:
            return term
        del self.statements[count:]
        if hook and self.scope.hooks.has_function(hook):
            return terms.call(hook, terms.UNKNOWN, *arguments, effects=terms.HOOKED)
        parameters = ", ".join(_parameters(arguments))
        whole = f"def {hook}({parameters})" if hook else ""
        for gap in gaps:
            signature = gap.hook or whole
            if signature and returns and (not gap.hook or returns.endswith("None")):
                signature = f"{signature.partition(' -> ')[0]} -> {returns}"
            self.note_gap(f"`{' '.join(gap.cpp.split())}`", signature)
        return Term("unknown", terms.UNKNOWN)

    def note_gap(self, what: str, hook: str = "") -> None:
        if Gap(what, hook) not in self.gaps:
            self.gaps.append(Gap(what, hook))

    def body(self) -> py.Body:
        body = tuple(self.statements)
        while (pruned := self._without_unused(body, _reads(body))) != body:
            body = pruned
        return body

    def _without_unused(self, body: py.Body, reads: Counter[str]) -> py.Body:
        kept: list[py.Statement] = []
        for statement in body:
            match statement:
                case py.Assign(name, value) if name in self._locals and not reads[name]:
                    kept += [py.Evaluate(value)] * self._locals[name]
                case py.For():
                    inner = self._without_unused(statement.body, reads)
                    names = statement.target.split(", ")
                    target = ", ".join(name if reads[name] else "_" for name in names)
                    kept.append(replace(statement, target=target, body=inner))
                case _:
                    kept.append(statement)
        return tuple(kept)


def value_field(owner: Term, field: ValueField) -> Term:
    kind = _VALUE_KINDS.get(field.arity, terms.VALUE)
    term = terms.attribute(owner, field.python_name, kind)
    return term._replace(nullable=field.arity is Arity.OPTIONAL)


def hook_name(prefix: str, record: str) -> str:
    """The hook that stands for all the C++ of a def; one without a name has none."""
    return f"{prefix}_{snake_case(record).strip('_')}" if record else ""


def _parameters(arguments: Sequence[Term]) -> Iterator[str]:
    names = {"range": "values", "unknown": "argument"}
    for position, term in enumerate(arguments):
        name = names.get(term.kind.name, term.kind.name)
        yield "loc" if term.kind.cls == "Location" else f"{name}{position}"


def _reads(body: py.Body) -> Counter[str]:
    return Counter(n for code in py.expressions(body) for n in _VARIABLE.findall(code))
