"""Folds the body of a lambda into one expression, if no variable in it changes."""

from __future__ import annotations

from collections.abc import Sequence

from tdgen.cpp import casts, conversions, logic, ranges
from tdgen.cpp.conditions import Rest, branch, condition
from tdgen.cpp.context import Context, function_term
from tdgen.cpp.hook_calls import as_variable
from tdgen.cpp.logic import FALSE, TRUE
from tdgen.cpp.syntax import tree
from tdgen.cpp.terms import BOOL, UNKNOWN, CppType, Term, Untranslatable


def closure(node: tree.Lambda, home: Context) -> Term:
    """A lambda leaves no trace: its body is translated anew at each call."""
    result = home.kind_of(node.result) if node.result else UNKNOWN

    def apply(arguments: Sequence[Term], caller: Context, as_test: bool) -> Term:
        context = home._replace(
            facts=caller.facts, taken=caller.taken, depth=caller.depth
        ).deeper()
        for parameter, argument in zip(node.parameters, arguments, strict=True):
            context = _bind(parameter.type, parameter.name, argument, context)
        kind = BOOL if as_test and result is UNKNOWN else result
        term = _run(node.body.statements, context, kind, _no_return)
        term = conversions.truth(term) if as_test else term
        # C++ evaluates an argument even if the body makes no use of it.
        skipped = [each for each in arguments if each.effects and term.constant]
        if skipped and term.code == "True":
            return logic.junction("and", map(conversions.has_value, skipped))
        return term

    return function_term(apply, len(node.parameters))


def _bind(type: tree.Name, name: str, term: Term, context: Context) -> Context:
    return context.bind(name, conversions.convert(term, context.kind_of(type), context))


def _declare(variable: tree.Declare, context: Context) -> Context:
    term = context.value(variable.initializer)
    # Its methods would have changed the builder that they were called on.
    if term.kind.name == "shape_builder" and any(
        other.kind.name == "shape_builder" for other in context.variables.values()
    ):
        raise Untranslatable
    kind = context.kind_of(variable.type)
    term = conversions.convert(casts.as_promised(term, kind, context), kind, context)
    return context.bind(variable.name, as_variable(term, variable))


def _no_return(context: Context) -> Term:
    raise Untranslatable


def _run(
    statements: Sequence[tree.Statement], context: Context, result: CppType, rest: Rest
) -> Term:
    """What the statements return, or else what `rest` does."""
    outer = context.variables

    def after(position: int) -> Rest:
        variables, others = context.variables, statements[position + 1 :]
        return lambda c: _run(others, c._replace(variables=variables), result, leave)

    def leave(inner: Context) -> Term:
        return rest(inner._replace(variables=outer))

    for position, statement in enumerate(statements):
        context.budget.spend()
        match statement:
            case tree.Return(returned) if returned:
                if result == BOOL:
                    return condition(returned, context)
                term = casts.as_promised(context.value(returned), result, context)
                return conversions.convert(term, result, context)
            case tree.Declarations(variables):
                for variable in variables:
                    context = _declare(variable, context)
            case tree.Block(()) | tree.Evaluate(tree.Call(tree.Name("assert"))):
                pass
            case tree.Block(inner):
                return _run(inner, context, result, after(position))
            case tree.If():
                return _if(statement, context, result, after(position))
            case tree.RangeFor(names=(_,)) if result.name == "bool":
                return _search(statement, context, after(position))
            case tree.Jump("continue") if "continue" in context.variables:
                return context.variables["continue"]
            case _:
                raise Untranslatable
    return leave(context)


def _if(node: tree.If, context: Context, result: CppType, rest: Rest) -> Term:
    context = _declare(node.variable, context) if node.variable else context
    otherwise = [node.otherwise] if node.otherwise else []
    return branch(
        condition(node.test, context),
        lambda inner: _run([node.then], inner, result, rest),
        lambda inner: _run(otherwise, inner, result, rest),
        context,
    )


def _search(loop: tree.RangeFor, context: Context, rest: Rest) -> Term:
    """A loop that returns one fixed answer, or runs to its end."""
    items = conversions.as_range(context.value(loop.items), context)

    def outcome(if_it_goes_on: Term) -> ranges.ForEach:
        def run(item: Term, inner: Context) -> Term:
            inner = _bind(loop.type, loop.names[0], item, inner)
            inner = inner.bind("continue", if_it_goes_on)
            return _run([loop.body], inner, BOOL, lambda _: if_it_goes_on)

        return run

    item, inner = context.fresh_variable(ranges.element(items))
    if outcome(FALSE)(item, inner).code == "False":
        never_fails = ranges.quantify("all", items, outcome(TRUE), context)
        return logic.conjunction(never_fails, rest(context))
    if outcome(TRUE)(item, inner).code == "True":
        ever_passes = ranges.quantify("any", items, outcome(FALSE), context)
        return logic.disjunction(ever_passes, rest(context))
    raise Untranslatable
