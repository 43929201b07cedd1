"""Walks the tree of a C++ expression and builds its term."""

from __future__ import annotations

import re
from collections.abc import Sequence

from tdgen.cpp import (
    calls,
    casts,
    conversions,
    declared,
    integers,
    logic,
    operators,
    ranges,
)
from tdgen.cpp.conditions import branch, condition, connect
from tdgen.cpp.context import CallSite, Context, invoke
from tdgen.cpp.lambdas import closure
from tdgen.cpp.syntax import tree
from tdgen.cpp.tables import constructors
from tdgen.cpp.terms import (
    BOOL,
    CHANGES,
    OP,
    Term,
    Untranslatable,
    retyped,
    string,
    tuple_term,
)
from tdgen.ods.model import Op

_COMPARISONS = ("==", "!=", "<", "<=", ">", ">=")
_ESCAPES = {"n": "\n", "t": "\t", "r": "\r", "\\": "\\", '"': '"', "'": "'"}
# One of these is one object, with or without a pointer to it.
_POINTED_TO = ("op", "region", "block", "dialect", "context", "builder", "use", "state")


def value(node: tree.Expression, context: Context, as_test: bool = False) -> Term:
    """A term that changes nothing, so that it may be moved, repeated or dropped."""
    term = action(node, context, as_test)
    if term.effects & CHANGES:
        raise Untranslatable
    return term


def action(node: tree.Expression, context: Context, as_test: bool = False) -> Term:
    """A term whose outermost call may change something."""
    context.budget.spend()
    match node:
        case tree.Call():
            try:
                return _call(node, context, as_test)
            except Untranslatable as error:
                if error.gap.cpp or not context.in_body:
                    raise
                name = getattr(node.callee, "name", getattr(node.callee, "path", ""))
                raise Untranslatable(name and f"{name}(...)") from None
        case tree.Placeholder(name):
            return _placeholder(name, context)
        case tree.Name():
            return calls.name(node, context)
        case tree.Number(text):
            return integers.number(text)
        case tree.Logical(symbol, operands):
            return connect(
                "and" if symbol == "&&" else "or", operands, condition, context
            )
        case tree.Unary(symbol, operand):
            return _unary(symbol, operand, context)
        case tree.Binary(symbol, left, right):
            first, second = _values((left, right), context)
            if symbol in _COMPARISONS:
                return operators.compare(first, symbol, second, context)
            first, second = (conversions.present(t, context) for t in (first, second))
            if first.kind.name == "iterator" and symbol == "+":
                return ranges.advanced(first, second)
            return operators.binary(symbol, first, second)
        case tree.Choice():
            return _choice(node, context, as_test)
        case tree.Lambda():
            return closure(node, context)
        case tree.String(text):
            return string(re.sub(r"\\(.)", _unescape, text))
        case tree.Braces(items):
            terms = ranges.join_iterators(_values(items, context))
            return terms[0] if len(terms) == 1 < len(items) else tuple_term(terms)
        case tree.Index(items, index):
            whole = conversions.as_range(value(items, context), context)
            return ranges.at(whole, value(index, context))
        case tree.Member(owner, name):
            return calls.field(value(owner, context), name, context)
        case tree.Construct(tree.Name() as type, arguments, braced):
            kind = context.kind_of(type)
            terms = ranges.join_iterators(_values(arguments, context))
            if braced and kind.name == "range" and terms:
                if len(terms) > 1 or terms[0].kind.name != "range":
                    terms = [tuple_term(terms)]
            return constructors.instantiate(kind, terms, context)
    raise Untranslatable


def _call(node: tree.Call, context: Context, as_test: bool) -> Term:
    match node.callee:
        case tree.Member(_, name, template) as member:
            site = CallSite(_values(node.arguments, context), template, context)
            return calls.member(_owner(member, context), name, site, as_test)
        case tree.Name(path, template) as callee if path not in context.variables:
            site = CallSite(_values(node.arguments, context), template, context)
            return calls.function(callee, site, as_test)
        case tree.Lambda() if as_test and len(node.arguments) == 1:
            return _test_of(value(node.callee, context), node.arguments[0], context)
    function = value(node.callee, context)
    return invoke(function, _values(node.arguments, context), context, as_test)


def _choice(node: tree.Choice, context: Context, as_test: bool) -> Term:
    test, translate = condition(node.test, context), condition if as_test else value
    term = branch(
        test,
        lambda inner: translate(node.then, inner),
        lambda inner: translate(node.otherwise, inner),
        context,
    )
    if (
        as_test
        or test.code not in ("True", "False")
        or term.kind.name not in integers.NUMERIC
    ):
        return term
    # The branch that is never taken still has a say in the type.
    other = value(node.otherwise if test.code == "True" else node.then, context)
    unknown = Term("test", BOOL)
    return conversions.convert(
        term, operators.choose(unknown, term, other, context).kind, context
    )


def _owner(member: tree.Member, context: Context) -> Term:
    owner = value(member.owner, context)
    kind = owner.kind
    if not member.through_pointer or member.owner == tree.Name("this"):
        return owner
    if kind.name == "iterator":
        return ranges.dereference(owner)
    if kind.optional:
        return conversions.present(owner, context)
    # The `->` of an op's class leads to its `Operation`, which lacks the getters.
    return retyped(owner, OP) if kind.name == "op" else owner


def _test_of(function: Term, argument: tree.Expression, context: Context) -> Term:
    """A lambda applied at once. A cast in its argument is spelled only once."""
    term = value(argument, context)
    test = invoke(function, [term], context, True)
    guard = casts.leading_cast(term)
    if guard is None or test.code.count(term.code) == 1:
        return test
    inner = context.given(True, guard)
    return logic.conjunction(
        guard, invoke(function, [value(argument, inner)], inner, True)
    )


def _values(nodes: Sequence[tree.Expression], context: Context) -> list[Term]:
    return [value(node, context) for node in nodes]


def _unescape(match: re.Match[str]) -> str:
    if match[1] not in _ESCAPES:
        raise Untranslatable
    return _ESCAPES[match[1]]


def _placeholder(name: str, context: Context) -> Term:
    if term := context.variables.get(f"${name}"):
        return term
    this = context.this
    op = this.kind.entry.item if this and this.kind.entry else None
    if this and isinstance(op, Op) and (field := declared.field_named(op, name)):
        return declared.field_term(this, op, field, context, context.raw_attributes)
    raise Untranslatable


def _unary(symbol: str, operand: tree.Expression, context: Context) -> Term:
    if symbol == "!":
        return logic.negate(condition(operand, context))
    term = value(operand, context)
    if symbol == "&":
        if term.kind.name not in (*_POINTED_TO, "function"):
            raise Untranslatable
        return term
    if symbol == "++":  # Only that of a temporary changes nothing.
        if not isinstance(operand, tree.Call):
            raise Untranslatable
        return ranges.advanced(term, integers.integer(1))
    if symbol == "*" and term.kind.name == "iterator":
        return ranges.dereference(term)
    term = conversions.present(term, context)
    return term if symbol == "*" else integers.unary(symbol, term)
