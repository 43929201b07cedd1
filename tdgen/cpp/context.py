"""What is in scope, and what is known, at one point of a C++ expression."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from tdgen.cpp.classes import class_body
from tdgen.cpp.logic import NO_FACTS, Facts, facts_if
from tdgen.cpp.lookup import Names, kind_of_entry
from tdgen.cpp.syntax import tree
from tdgen.cpp.syntax.class_bodies import CppFunction
from tdgen.cpp.terms import UNKNOWN, CppType, Term, Untranslatable
from tdgen.ods.catalog import Entry

MAX_STEPS = 50_000
MAX_CALL_DEPTH = 24
# What the C++ of an interface calls the class that has it.
_CONCRETE = ("ConcreteOp", "ConcreteType", "ConcreteAttr")


class Budget:
    """Lambdas are expanded where they are called, which could take any time."""

    def __init__(self) -> None:
        self._steps = MAX_STEPS

    def spend(self) -> None:
        self._steps -= 1
        if self._steps < 0:
            raise Untranslatable


class Context(NamedTuple):
    names: Names
    evaluate: Callable[[tree.Expression, Context, bool], Term]
    budget: Budget
    namespace: str
    source: str = ""  # the C++ being translated, to name a gap by
    variables: Mapping[str, Term] = {}  # placeholders have their `$`
    this: Term | None = None  # whose members an unqualified name can mean
    owner: Entry | None = None  # the class whose static members are in scope
    facts: Facts = NO_FACTS
    taken: frozenset[str] = frozenset()  # Python names in use
    depth: int = 0
    verified_op: str = ""  # the code of an op whose fields are known to be valid
    raw_attributes: bool = False  # whether `$name` is an attribute or its value
    in_body: bool = False  # whether the code is for people to read, as a method is
    expanding: tuple[CppFunction, ...] = ()  # the methods that are being spelled out
    # It is told of each variable that is passed where a null may stand.
    note_optional: Callable[[str], object] = id

    def value(self, node: tree.Expression, as_test: bool = False) -> Term:
        return self.evaluate(node, self, as_test)

    def inside(self, entry: Entry, method: CppFunction | None = None) -> Context:
        """In a class, or in the interface from which it has the method."""
        namespace = entry.dialect.cpp_namespace
        if method and method.interface:
            namespace = method.interface.rpartition("::")[0] or namespace
        return self._replace(namespace=namespace, owner=entry)

    def as_this(self, this: Term | None) -> Context:
        names = ("$_self", "$_op", "$_type", "$_attr")
        variables = dict.fromkeys(names, this) if this else {}
        return self._replace(this=this, variables={**self.variables, **variables})

    def given(self, outcome: bool, test: Term) -> Context:
        facts = facts_if(outcome, test)
        return self._replace(facts=self.facts | facts) if facts else self

    def bind(self, name: str, term: Term) -> Context:
        return self._replace(variables={**self.variables, name: term})

    def type(self, text: str) -> tree.Name:
        node = self.names.parser.type(text)
        if node is None:
            raise Untranslatable
        return node

    def kind_of(self, type: tree.Name) -> CppType:
        if self.owner and type.path in _CONCRETE and not type.template:
            return kind_of_entry(self.owner)
        aliases = class_body(self.owner).types if self.owner else {}
        return self.names.kind_of(type, self.namespace, aliases)

    def kind_of_text(self, cpp_type: str) -> CppType:
        node = self.names.parser.type(cpp_type) if cpp_type else None
        return self.kind_of(node) if node else UNKNOWN

    def fresh_variable(self, kind: CppType) -> tuple[Term, Context]:
        names = itertools.chain("xyz", (f"x{number}" for number in itertools.count(4)))
        name = next(name for name in names if name not in self.taken)
        return Term(name, kind), self._replace(taken=self.taken | {name})

    def deeper(self) -> Context:
        if self.depth >= MAX_CALL_DEPTH:
            raise Untranslatable
        return self._replace(depth=self.depth + 1)

    def run(self, cpp: str, variables: Mapping[str, Term], this: Term | None) -> Term:
        """Translate other C++, such as a getter's, in a scope of its own."""
        node = self.names.parser.expression(cpp)
        if node is None:
            raise Untranslatable
        return self.deeper()._replace(variables=variables, this=this).value(node)


# It takes the arguments, and whether the result is used as a test.
Apply = Callable[[Sequence[Term], Context, bool], Term]


class Invocable(NamedTuple):
    """The form of a lambda or a function."""

    apply: Apply
    arity: int | None


def function_term(apply: Apply, arity: int | None = None) -> Term:
    return Term("", CppType("function"), form=Invocable(apply, arity))


def invoke(
    function: Term, arguments: Sequence[Term], context: Context, as_test: bool
) -> Term:
    form = function.form
    if not isinstance(form, Invocable) or form.arity not in (None, len(arguments)):
        raise Untranslatable
    return form.apply(arguments, context, as_test)


class CallSite(NamedTuple):
    """A call of a member or a function, with its arguments translated."""

    arguments: Sequence[Term]
    template: Sequence[tree.Name]
    context: Context

    def template_kind(self) -> CppType:
        return self.context.kind_of(self.template[0])
