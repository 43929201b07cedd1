"""The entry to the translation: predicates and expressions of one module."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from dataclasses import field

from tdgen.cache import Cache
from tdgen.cpp import (
    conditions,
    conversions,
    declared,
    evaluator,
    integers,
    logic,
    terms,
)
from tdgen.cpp.context import Budget, Context
from tdgen.cpp.lookup import Callee, Names, kind_of_entry
from tdgen.cpp.syntax.class_bodies import CppFunction
from tdgen.cpp.syntax.parser import CppParser
from tdgen.cpp.tables.constructors import Holding
from tdgen.cpp.terms import CppType, Gap, Term, Untranslatable
from tdgen.frozen import frozen
from tdgen.ods.catalog import Catalog, Entry
from tdgen.ods.model import (
    AllOf,
    AnyOf,
    Arity,
    AttributeField,
    Definition,
    Leaf,
    Not,
    Op,
    Predicate,
    ValueField,
    cpp_text,
)

_KINDS = {
    "type": terms.TYPE,
    "attribute": terms.ATTRIBUTE,
    "types": terms.range_of(terms.TYPE),
    "region": terms.REGION,
    "successor": terms.BLOCK,
    "op": terms.OP,
}
_PRIMARY = re.compile(r"[\w.]+(\([\w.]*\)|\[[\w'\"]*\]|\.\w+)*")


@frozen
class Subject:
    """What `$_self` is, and the Python expression that gives it.

    `kind` is type, attribute, types, region, successor, op, value (of the C++ type
    `cpp_type`) or none. `variables` gives further placeholders, such as `$0`.
    """

    kind: str
    code: str = ""
    op: Op | None = None
    definition: Definition | None = None
    variables: Mapping[str, Subject] = field(default_factory=dict)
    cpp_type: str = ""


@frozen
class Translation:
    code: str
    gaps: tuple[Gap, ...] = ()
    gives_up: bool = False  # it is expected to raise `Undecided`
    held: str = ""  # of an attribute: the number, bool or list in it, if that is plain


class Translator:
    """`reference` gives the Python expression for a class of the catalog.

    `has_function` and `has_member` tell which functions and methods the hooks supply.
    `callee` gives the Python method for a C++ one. Without one, that is spelled out.
    """

    def __init__(
        self,
        catalog: Catalog,
        namespace: str,
        reference: Callable[[Entry], str],
        has_function: Callable[[str], bool],
        has_member: Callable[[Entry, str], bool] = lambda entry, name: False,
        cache: Cache | None = None,
        callee: Callable[
            [Entry, CppFunction], Callee | None
        ] = lambda entry, method: None,
        is_property: Callable[[Entry, str], bool] = lambda entry, name: False,
    ) -> None:
        parser = CppParser(cache, namespace)
        self._names = Names(
            catalog,
            namespace,
            parser,
            reference,
            has_function,
            has_member,
            is_property,
            callee,
        )
        self._tests: dict[tuple[object, ...], Term] = {}

    def predicate(self, predicate: Predicate, subject: Subject) -> Translation:
        """A test that raises `Undecided` where untranslated C++ would decide."""
        is_shared = not (subject.op or subject.definition or subject.variables)
        term = (self._shared if is_shared else self._translate)(predicate, subject)
        return Translation(term.code, term.gaps)

    def expression(
        self, cpp: str, subject: Subject, cpp_type: str = ""
    ) -> Translation | None:
        """A Python value, or None unless all of the C++ can be translated.

        With a `cpp_type`, it is the value of a variable that the C++ initializes.
        """
        node = self._names.parser.expression(cpp)
        if node is None:
            return None
        context = self._context(subject)._replace(source=cpp)
        try:
            term = evaluator.value(node, context)
            if (kind := context.kind_of_text(cpp_type)).name in integers.NUMERIC:
                term = conversions.convert(term, kind, context)
            if term.kind.name == "apint":
                term = conversions.apint_value(term, signed=True)
        except (Untranslatable, RecursionError):
            return None
        if not term.code or term.gaps:
            return None
        held = term.form.value.code if isinstance(term.form, Holding) else ""
        return Translation(term.code, (), bool(term.effects & terms.UNSURE), held)

    def save(self) -> None:
        """Put the C++ that was parsed into the cache."""
        self._names.parser.save()

    def _shared(self, predicate: Predicate, subject: Subject) -> Term:
        key = predicate, subject.kind, subject.code, subject.cpp_type
        if (term := self._tests.get(key)) is None:
            term = self._tests[key] = self._translate(predicate, subject)
        return term

    def _translate(self, predicate: Predicate, subject: Subject) -> Term:
        context = self._context(subject)
        if subject.kind == "op" and subject.op:
            facts = self._field_facts(subject.op, subject.code)
            context = context._replace(verified_op=subject.code, facts=facts)
        return self._whole_test(predicate, context)

    def _whole_test(self, predicate: Predicate, context: Context) -> Term:
        try:
            return self._test(predicate, context)
        except (Untranslatable, RecursionError):  # It is too large.
            return logic.undecided(conditions.gap_of(cpp_text(predicate)))

    def _test(self, predicate: Predicate, context: Context) -> Term:
        match predicate:
            case AllOf(children):
                return conditions.connect("and", children, self._test, context)
            case AnyOf(children):
                return conditions.connect("or", children, self._test, context)
            case Not(child):
                return logic.negate(self._test(child, context))
            case Leaf(code):
                return self._leaf(code, context._replace(source=code))

    def _leaf(self, code: str, context: Context) -> Term:
        node = self._names.parser.expression(code)
        if node is None:
            return logic.undecided(conditions.gap_of(code))
        term = conditions.condition(node, context)
        if term.gaps and context.this:
            # Up to MLIR 14, `$name` was the attribute itself, not its getter's value.
            older = conditions.condition(node, context._replace(raw_attributes=True))
            return term if older.gaps else older
        return term

    def _context(self, subject: Subject) -> Context:
        names = self._names
        owner = subject.op or subject.definition
        namespace = owner.cpp_name.rpartition("::")[0] if owner else names.namespace
        subjects = {"$_self": subject} if subject.kind != "none" else {}
        subjects |= {f"${n.lstrip('$')}": each for n, each in subject.variables.items()}
        variables = {
            name: self._term(each, namespace) for name, each in subjects.items()
        }
        this = variables["$_self"] if subject.kind == "op" else None
        if this:
            variables["$_op"] = this
        taken = re.findall(r"\w+", " ".join(each.code for each in subjects.values()))
        return Context(
            names,
            evaluator.value,
            Budget(),
            namespace,
            variables=declared.PLACEHOLDERS | variables,
            this=this,
            owner=this.kind.entry if this else None,
            taken=frozenset(taken),
        )

    def _term(self, subject: Subject, namespace: str) -> Term:
        kind = _KINDS.get(subject.kind) or self._value_kind(subject.cpp_type, namespace)
        if subject.kind == "op" and subject.op:
            entry = self._names.find(subject.op.cpp_name, namespace)
            if entry:  # Two ops can have one C++ name.
                kind = kind_of_entry(Entry(entry.dialect, subject.op))
        level = terms.ATOM if _PRIMARY.fullmatch(subject.code) else terms.CONDITIONAL
        term = Term(subject.code, kind, level, nullable=kind.optional)
        if kind.name == "int" and not kind.signed and not kind.optional:
            # A signless attribute holds the same bits as a negative number.
            return integers.convert(terms.retyped(term, terms.INT64), kind)
        return term

    def _value_kind(self, cpp_type: str, namespace: str) -> CppType:
        node = self._names.parser.type(cpp_type) if cpp_type else None
        kind = self._names.kind_of(node, namespace, {}) if node else terms.UNKNOWN
        if kind.name == "range":  # It need not be a tuple.
            return kind._replace(cls="")
        return terms.INT64 if kind.name == "apint" else kind

    def _field_facts(self, op: Op, code: str) -> logic.Facts:
        """An op's predicates run once its fields have passed their constraints."""
        facts: set[logic.Fact] = set()
        for each in op.fields:
            if isinstance(each, ValueField) and each.arity in (
                Arity.SINGLE,
                Arity.OPTIONAL,
            ):
                subject, kind = f"{code}.{each.python_name}.type", "type"
            elif isinstance(each, AttributeField) and not each.constraint.native:
                subject, kind = (
                    f"{code}.attributes[{terms.string(each.name).code}]",
                    "attribute",
                )
            else:
                continue
            classes = self._known_classes(each.constraint.predicate, kind)
            facts.update((subject, options) for options in classes)
        return frozenset(facts)

    def _known_classes(self, predicate: Predicate, kind: str) -> list[tuple[str, ...]]:
        name = kind[0]  # as in the field's constraint, whose translation then serves
        # Only the first test is sure to run; an undecided one stops the rest.
        first = logic.parts_of("and", self._shared(predicate, Subject(kind, name)))[0]
        facts = logic.NO_FACTS if first.effects else logic.facts_if(True, first)
        return [f[1] for f in facts if isinstance(f, tuple) and f[0] == name]
