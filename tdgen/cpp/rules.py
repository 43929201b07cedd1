"""The C++ of rewrite rules, whose placeholders stand for what a rule has bound."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from tdgen.cpp import conditions, conversions, evaluator, integers, resolution, terms
from tdgen.cpp.bodies import building
from tdgen.cpp.context import Context
from tdgen.cpp.lookup import last_part
from tdgen.cpp.syntax import tree
from tdgen.cpp.syntax.class_bodies import CppFunction
from tdgen.cpp.terms import CppType, Term, Untranslatable
from tdgen.cpp.translator import Subject, Translator
from tdgen.ods.catalog import Entry
from tdgen.ods.model import Leaf, Op, Predicate, cpp_text

# Is given an op's class, its location and the arguments of its builder.
Create = Callable[[Entry, Term, Sequence[Term]], Term]
_PLACEHOLDER = re.compile(r"\$(\d+|_self\b)(\.\.\.)?")
_ITSELF = tree.Placeholder("_self")
_FIRST_RESULT = tree.Call(
    tree.Member(_ITSELF, "getResult", (), True), (tree.Number("0"),)
)


class RuleBindings(NamedTuple):
    """An op with several results stands for all of them, with commas between."""

    arguments: Sequence[Sequence[Term]] = ()
    subject: Sequence[Term] = ()
    others: Mapping[str, Term] = {}  # such as `$_loc`
    taken: Iterable[str] = ()  # the Python names in use

    def spread(self, code: str) -> str:
        """The C++, with a placeholder for each term in `variables`."""

        def spell(found: re.Match[str]) -> str:
            keys = [key for key in self._groups() if _is_meant(key, *found.groups())]
            names = [n for key in keys for n in _names(key, self._groups()[key])]
            return ", ".join(names) if keys or found[2] else found[0]

        return _PLACEHOLDER.sub(spell, code)

    def variables(self) -> dict[str, Term]:
        found = dict(self.others)
        for key, group in self._groups().items():
            found.update(zip(_names(key, group), group, strict=True))
        return found

    def _groups(self) -> dict[str, Sequence[Term]]:
        groups = {str(index): group for index, group in enumerate(self.arguments)}
        return groups | ({"_self": self.subject} if self.subject else {})


def _is_meant(key: str, placeholder: str, and_later: str | None) -> bool:
    if and_later and key.isdigit() and placeholder.isdigit():
        return int(key) >= int(placeholder)
    return key == placeholder


def _names(key: str, group: Sequence[Term]) -> list[str]:
    return [f"${key}" + f"_{index}" * (index > 0) for index in range(len(group))]


class RuleTranslator(Translator):
    def kind(self, cpp_type: str) -> CppType:
        return self._scope(RuleBindings()).kind_of_text(cpp_type)

    def converted(self, term: Term, cpp_type: str) -> Term:
        """A number as C++ would pass it to a parameter of that type."""
        kind = self.kind(cpp_type)._replace(optional=False)
        if (
            term.kind.name == kind.name
            and kind.name in integers.NUMERIC
            and not term.nullable
        ):
            return conversions.convert(term, kind, self._scope(RuleBindings()))
        return term

    def enum_case(self, term: Term, enum: str) -> Term | None:
        """The member of the enum that a constant stands for, if it does."""
        kind, value = self.kind(enum), integers.value_of(term)
        cases = getattr(kind.entry.item, "cases", ()) if kind.entry else ()
        found = next((case for case in cases if case.value == value), None)
        return (
            self._names.case_term(kind.entry, found) if kind.entry and found else None
        )

    def own_builder(self, op: Entry, arguments: Sequence[Term]) -> CppFunction | None:
        """The op's builder that C++ would choose, unless ODS generates that one."""
        context = self._scope(RuleBindings()).inside(op)
        offered = building.candidates(len(arguments), context)
        # One of the op's own takes the place of a generated one with its parameters.
        own = [kinds for each, kinds in offered if isinstance(each, CppFunction)]
        left = [e for e in offered if isinstance(e[0], CppFunction) or e[1] not in own]
        try:
            chosen = resolution.choose(left, arguments, context)
        except Untranslatable:  # Only the run can tell, among the overloads of `build`.
            chosen = left[0][0]
        return chosen if isinstance(chosen, CppFunction) else None

    def test(self, predicate: Predicate, bindings: RuleBindings) -> Term:
        """What could not be translated is in the gaps of the term."""
        text = cpp_text(predicate)
        if (spread := bindings.spread(text)) != text:
            predicate = Leaf(spread)
        return self._whole_test(predicate, self._scope(bindings))

    def call(
        self, cpp: str, bindings: RuleBindings, create: Create | None = None
    ) -> Term:
        """The value of a `NativeCodeCall`. Raises `Untranslatable`."""
        context = self._scope(bindings)._replace(source=cpp)
        return _run(self._parse(bindings.spread(cpp)), context, create)

    def steps(
        self, cpp: str, bindings: RuleBindings, create: Create
    ) -> Iterator[tuple[Term, bool]]:
        """Each statement of one without a value, and whether it ends the rule if true."""
        context = self._scope(bindings)._replace(source=cpp)
        block = self._names.parser.body(bindings.spread(cpp).removesuffix(";") + "\n;")
        if block is None:
            raise Untranslatable
        for statement in block.statements:
            match statement:
                case tree.Evaluate(node):
                    yield _run(node, context, create), False
                case tree.If(None, test, then, None) if _is_failure(then):
                    yield _complete(conditions.condition(test, context)), True
                case tree.Block(()):
                    pass
                case _:
                    raise Untranslatable

    def match(
        self, cpp: str, operand: Term, bindings: RuleBindings, count: int
    ) -> Term:
        """A `NativeCodeCall` on the op that defines `operand`, with `count` outputs.

        Without outputs it is a test. Else it gives them, or None where it fails.
        """
        context = self._scope(bindings)._replace(source=cpp)
        node = self._parse(cpp)
        if not count:
            return _complete(conditions.condition(node, context))
        node = next(iter(_arguments_of(node, "success")), node)
        match _arguments_of(node, "matchPattern"):
            case (subject, matcher) if subject in (_ITSELF, _FIRST_RESULT):
                outputs = _arguments_of(matcher, "m_Constant")
                if count == len(outputs) == 1 and _is_output(outputs[0]):
                    return terms.call("ir.constant_value", terms.ATTRIBUTE, operand)
                raise Untranslatable
        if not isinstance(node, tree.Call):
            raise Untranslatable
        inputs = tuple(each for each in node.arguments if not _is_output(each))
        if len(node.arguments) - len(inputs) != count:
            raise Untranslatable
        term = _complete(evaluator.value(replace(node, arguments=inputs), context))
        if not term.effects & terms.HOOKED:  # Only a hook returns its outputs.
            raise Untranslatable
        return term

    def _parse(self, cpp: str) -> tree.Expression:
        node = self._names.parser.expression(cpp.strip().removesuffix(";"))
        if node is None:
            raise Untranslatable
        return node

    def _scope(self, bindings: RuleBindings) -> Context:
        context = self._context(Subject("none"))
        variables = {"rewriter": terms.BUILDER, **context.variables}
        return context._replace(
            variables=variables | bindings.variables(),
            taken=frozenset(bindings.taken),
            in_body=True,
        )


def _run(node: tree.Expression, context: Context, create: Create | None) -> Term:
    made: dict[str, Term] = {}
    node = _hoist_creations(node, context, create, made) if create else node
    inner = context._replace(variables={**context.variables, **made})
    return _complete(evaluator.action(node, inner))


def _is_failure(statement: tree.Statement) -> bool:
    match statement:
        case tree.Block((only,)):
            return _is_failure(only)
        case tree.Return(tree.Call(tree.Name(path), ())):
            return last_part(path) in ("failure", "matchFailure")
    return False


def _complete(term: Term) -> Term:
    for gap in term.gaps:
        raise Untranslatable(*gap)
    if not term.code:
        raise Untranslatable
    return term


def _arguments_of(node: tree.Expression, function: str) -> Sequence[tree.Expression]:
    match node:
        case tree.Call(tree.Name(path), arguments) if last_part(path) == function:
            return arguments
    return ()


def _is_output(node: tree.Expression) -> bool:
    node = (
        node.operand if isinstance(node, tree.Unary) and node.operator == "&" else node
    )
    return isinstance(node, tree.Placeholder) and node.name.isdigit()


def _hoist_creations(
    node: tree.Expression, context: Context, create: Create, made: dict[str, Term]
) -> tree.Expression:
    """Build the ops that the C++ is sure to build, and put placeholders for them."""

    def hoist(inner: tree.Expression) -> tree.Expression:
        return _hoist_creations(inner, context, create, made)

    if isinstance(node, tree.Member):
        return replace(node, owner=hoist(node.owner))
    if not isinstance(node, tree.Call):
        return node
    callee, arguments = hoist(node.callee), tuple(map(hoist, node.arguments))
    match callee:
        case tree.Member(builder, "create", (cls,)):
            given = (builder, *arguments)
        case tree.Name(path) if path.endswith("::create"):
            cls, given = tree.Name(path.removesuffix("::create")), arguments
        case _:
            return tree.Call(callee, arguments)
    entry = context.kind_of(cls).entry
    inner = context._replace(variables={**context.variables, **made})
    values = [inner.value(each) for each in given]
    if not entry or not isinstance(entry.item, Op) or len(values) < 2:
        raise Untranslatable
    if values[0].kind.name != "builder":
        raise Untranslatable
    name = f"_made{len(made)}"
    made[f"${name}"] = create(entry, values[1], list(map(_complete, values[2:])))
    return tree.Placeholder(name)
