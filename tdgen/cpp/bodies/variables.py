"""Declarations and assignments."""

from __future__ import annotations

from tdgen.cpp import casts, class_tests, conversions, evaluator, operators, ranges
from tdgen.cpp.bodies import usage
from tdgen.cpp.bodies.frame import (
    Frame,
    annotation,
    forget,
    is_untyped,
    learn,
    may_be_null,
)
from tdgen.cpp.context import Context
from tdgen.cpp.hook_calls import Blank, as_variable
from tdgen.cpp.syntax import tree
from tdgen.cpp.terms import (
    CHANGES,
    CppType,
    Items,
    Term,
    Untranslatable,
    call,
    combine,
)
from tdgen.pysource import statements as py

Step = tuple[list[py.Statement], Context]

_OWNING = ("SmallVector", "vector")


def stored(term: Term, slot: Term, context: Context) -> Term:
    """The term as the value of a variable or a result, which shares no list."""
    kind = slot.kind
    if kind.name != "range":
        return casts.passed(term, slot, context)
    if term.kind.optional and term.code != "None":
        if (
            not kind.optional
            or term.kind.cls not in (kind.cls, "tuple")
            or kind.cls == "list"
        ):
            raise Untranslatable
        return term
    term = conversions.convert(term, kind, context)
    if term.code == "None":
        return term
    if kind.cls != "list":
        return conversions.as_tuple(term, context)
    if isinstance(term.form, Items):
        items = term.form.terms
        return combine(f"[{', '.join(item.code for item in items)}]", kind, items)
    return call("list", kind, term)


def _declared_kind(variable: tree.Declare, term: Term, context: Context) -> CppType:
    kind = context.kind_of(variable.type)
    if kind.foreign and kind.name == "unknown":
        raise Untranslatable(f"the type {kind.foreign}")
    if kind.name == "unknown":
        kind = (
            term.form.kind if isinstance(term.form, class_tests.Promised) else term.kind
        )
    if kind.name != "range":
        return kind
    if kind.optional:
        return kind._replace(cls=term.kind.cls and "tuple")
    is_own = variable.type.path.endswith(_OWNING) or term.kind.cls == "list"
    return kind._replace(
        cls="list" if is_own and not variable.type.is_const else "tuple"
    )


def declare(variable: tree.Declare, frame: Frame, context: Context) -> Step:
    term = evaluator.action(variable.initializer, context)
    changes, qualifiers = variable.name in frame.assigned, variable.type.qualifiers
    lists = {name for name, t in context.variables.items() if t.kind.cls == "list"}
    sees_changes = usage.mentioned(variable.initializer) & (frame.assigned | lists)
    if not term.code:  # A lambda or a context stands in for its name.
        captures = (
            variable.value.captures if isinstance(variable.value, tree.Lambda) else ""
        )
        if (
            changes
            or term.kind.name == "iterator"
            or (sees_changes and captures != "[&]")
        ):
            raise Untranslatable
        return [], context.bind(variable.name, term)
    if term.kind.name in ("properties", "new_properties", "state"):
        if "&" not in qualifiers:
            raise Untranslatable
        return [], context.bind(variable.name, term)
    kind = _declared_kind(variable, term, context)
    is_shared = "static" in qualifiers or "&" in qualifiers
    if is_shared and (
        changes or kind.cls == "list" or (sees_changes and "&" in qualifiers)
    ):
        raise Untranslatable
    if term.code == "self" and not changes:
        return [], context.bind(variable.name, conversions.convert(term, kind, context))
    if kind.name in ("shape_builder", "named_attributes"):  # Its methods change it.
        raise Untranslatable
    slot = Term("", kind, nullable=may_be_null(kind) and (changes or term.nullable))
    value = stored(term, slot, context)
    if not changes and kind.cls != "list":
        is_blank = isinstance(as_variable(value, variable).form, Blank)
        slot = slot._replace(
            nullable=value.nullable,
            bounds=value.bounds,
            form=Blank() if is_blank else None,
        )
    is_open = kind.cls == "list" or (changes and kind.name not in ("int", "bool"))
    needs_annotation = is_open or (
        is_untyped(value) and kind.name not in ("unknown", "apint")
    )
    hint = annotation(kind, context, slot.nullable) if needs_annotation else ""
    code = frame.code(value)
    context = forget(context) if value.effects & CHANGES else context
    target, context = frame.add(variable.name, slot, context)
    if kind.cls == "list":
        frame.own_lists.add(target.code)
    return [py.Assign(target.code, code, hint)], learn(context, target, value)


def assign(node: tree.Assign, frame: Frame, context: Context) -> Step:
    whole = node.target.items if isinstance(node.target, tree.Index) else node.target
    if not isinstance(whole, tree.Name) or whole.path not in context.variables:
        raise Untranslatable
    target = context.variables[whole.path]
    if not target.code.isidentifier():
        raise Untranslatable
    if isinstance(node.target, tree.Index):
        target = _item(target, context.value(node.target.index))
        frame.code(target._replace(effects=target.effects | CHANGES))
    elif target.kind.cls == "list":  # Its caller may hold the list too.
        items = stored(context.value(node.value), target, context)
        frame.code(items._replace(effects=items.effects | CHANGES))
        return [py.Assign(f"{target.code}[:]", items.code)], forget(context)
    value = context.value(node.value)
    if node.operator:
        operands = (conversions.present(term, context) for term in (target, value))
        value = operators.binary(node.operator, *operands)
    value = stored(value, target, context)
    code, operator = frame.code(value), "="
    for symbol in (node.operator, "//") if node.operator else ():
        if code.startswith(start := f"{target.code} {symbol} "):
            code, operator = _bare(code.removeprefix(start)), f"{symbol}="
    after = learn(forget(context, [whole.path]), target, value)
    return [py.Assign(target.code, code, operator=operator)], after


def _bare(operand: str) -> str:
    is_wrapped = operand[0] + operand[-1] == "()" and operand.count("(") == 1
    return operand[1:-1] if is_wrapped else operand


def _item(items: Term, index: Term) -> Term:
    if items.kind.cls != "list":
        raise Untranslatable
    place = ranges.at(items, index)
    inside = place.code.replace("ir.cpp.at", "ir.cpp.position", 1)
    return place._replace(code=f"{items.code}[{inside}]")
