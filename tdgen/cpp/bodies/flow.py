"""Statements: blocks, branches, loops and returns."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import takewhile

from tdgen.cpp import conversions, evaluator, logic, setters
from tdgen.cpp.bodies import building, diagnostics, loops, usage, variables
from tdgen.cpp.bodies.frame import Frame, annotation, forget, is_untyped, may_be_null
from tdgen.cpp.conditions import condition
from tdgen.cpp.context import Context
from tdgen.cpp.lookup import last_part
from tdgen.cpp.syntax import tree
from tdgen.cpp.tables.mutators import Assignment
from tdgen.cpp.terms import (
    BOOL,
    CHANGES,
    HOOKED,
    PARTIAL,
    VOID,
    Term,
    Untranslatable,
    string,
)
from tdgen.pysource import statements as py

# The Python statements, and what holds after them; None if they never get there.
Flow = tuple[list[py.Statement], Context | None]

_ABORTS = ("llvm_unreachable", "report_fatal_error")


def undefined(action: str, frame: Frame) -> py.Raise:
    frame.effects |= PARTIAL
    return py.Raise(f"ir.cpp.Undefined({string(action).code})")


def block(nodes: Sequence[tree.Statement], frame: Frame, outer: Context) -> Flow:
    code: list[py.Statement] = []
    context = outer
    for node in nodes:
        context.budget.spend()
        added, after = _statement(node, frame, context)
        code += added
        if after is None:
            return code, None
        context = after
    return code, outer._replace(facts=context.facts)


def _statement(node: tree.Statement, frame: Frame, context: Context) -> Flow:
    match node:
        case tree.Block(inner):
            return block(inner, frame, context)
        case tree.Declarations(declared):
            code: list[py.Statement] = []
            for variable in declared:
                added, context = variables.declare(variable, frame, context)
                code += added
            return code, context
        case tree.Assign(tree.Member(owner, name), "", value):
            term = setters.set_property(
                context.value(owner), name, context.value(value), context
            )
            return _effect(term, frame, context)
        case tree.Assign():
            return variables.assign(node, frame, context)
        case tree.Evaluate(value):
            return _evaluate(value, frame, context)
        case tree.Return(value):
            return _return(value, frame, context), None
        case tree.Jump(keyword):
            return [py.Evaluate(keyword)], None
        case tree.If(variable) if variable:
            plain = tree.If(None, node.test, node.then, node.otherwise)
            return block([tree.Declarations((variable,)), plain], frame, context)
        case tree.If():
            return _if(node, frame, context)
        case tree.RangeFor():
            return _range_for(node, frame, context)
        case tree.Loop():
            return _loop(node, frame, context)
        case tree.Switch():
            return block(_as_branches(node), frame, context)
    raise Untranslatable


def _evaluate(node: tree.Expression, frame: Frame, context: Context) -> Flow:
    match node:
        case tree.Call(tree.Name("assert"), (test,)):
            return _assert(test, frame, context)
        case tree.Call(tree.Name(path)) if last_part(path) in _ABORTS:
            return [undefined("gets where it must not", frame)], None
        case tree.Construct(tree.Name("void"), (tree.Name(),)):
            return [], context
        case tree.Construct(tree.Name("void"), (inner,)):
            return _evaluate(inner, frame, context)
        case tree.Call() if building.is_delegation(node, context):
            return building.delegate(node, frame, context, block)
    return _effect(evaluator.action(node, context), frame, context)


def _effect(term: Term, frame: Frame, context: Context) -> Flow:
    if isinstance(term.form, Assignment):
        frame.code(term)
        return [py.Assign(term.form.target.code, term.form.value.code)], forget(context)
    if term.code == "None":  # such as `reserve`
        return [], context
    # Anything else without an effect must have had one that is not known here.
    if not term.effects & (CHANGES | HOOKED):
        raise Untranslatable
    code = frame.code(term._replace(effects=term.effects | CHANGES))
    return [py.Evaluate(code)], forget(context)


def _assert(node: tree.Expression, frame: Frame, context: Context) -> Flow:
    action = "fails an assertion"
    match node:
        case tree.Logical("&&", (*tests, tree.String(message))):
            node, action = (
                tree.Logical("&&", tuple(tests)),
                f"fails to assert '{message}'",
            )
    test = condition(node, context)
    if test.gaps or test.code == "True":  # No run that C++ defines depends on it.
        return [], context
    if test.code == "False":
        return [undefined(action, frame)], None
    check = py.If(frame.test(logic.negate(test)), (undefined(action, frame),))
    return [check], context.given(True, test)


def _return(
    node: tree.Expression | None, frame: Frame, context: Context
) -> list[py.Statement]:
    result = frame.result
    if frame.is_verifier and node:
        return diagnostics.verdict(node, frame, context)
    if result.name == "void":
        return [*(_evaluate(node, frame, context)[0] if node else ()), frame.exit]
    if node is None:
        raise Untranslatable
    term = evaluator.action(node, context, result == BOOL)
    is_from_hook = term.kind.name == "unknown" and result.name not in (
        "unknown",
        "range",
    )
    was_untyped = isinstance(term.form, conversions.Untyped)  # Converting forgets it.
    if result.name == "apint" and term.kind == result and not result.optional:
        term = conversions.apint_value(term, signed=True)
    elif result.name != "unknown":
        term = variables.stored(
            term, Term("", result, nullable=may_be_null(result)), context
        )
    elif term.kind.name == "range":
        term = conversions.as_tuple(term, context)
    if (
        term.nullable
        and logic.assume(context.facts, conversions.has_value(term)) is logic.TRUE
    ):
        term = conversions.present(term, context)
    if frame.promised and frame.promised.kind.name not in ("unknown", "apint"):
        term = variables.stored(term, frame.promised, context)
        result = result if result.name == frame.promised.kind.name else term.kind
    frame.returned.append(term)
    code = frame.code(term)
    if not (is_from_hook or was_untyped or is_untyped(term)):
        return [py.Return(code)]
    # `mypy --strict` refuses to return what has no static type.
    kind = term.kind if result.name in ("unknown", "apint") else result
    name = frame.add("result", Term("", VOID), context)[0].code
    return [
        py.Assign(name, code, annotation(kind, context, term.nullable)),
        py.Return(name),
    ]


def _if(node: tree.If, frame: Frame, context: Context) -> Flow:
    if frame.is_verifier and (checked := diagnostics.forwarded_failure(node)):
        code = frame.code(diagnostics.checked_by_hook(checked, context))
        return [py.Evaluate(code)], context
    test = condition(node.test, context)
    branches = [node.then], [node.otherwise] if node.otherwise else []
    if test.code in ("True", "False"):
        return block(branches[test.code == "False"], frame, context)
    code = frame.test(test)
    then, after_then = block(branches[0], frame, context.given(True, test))
    otherwise, after_otherwise = block(branches[1], frame, context.given(False, test))
    if after_then is None:
        return [py.If(code, tuple(then)), *otherwise], after_otherwise
    facts = after_then.facts & (after_otherwise or after_then).facts
    return [py.If(code, tuple(then), tuple(otherwise))], context._replace(facts=facts)


def _before_any_round(loop: tree.Statement, context: Context) -> Context:
    return forget(forget(context, usage.assigned(loop)))


def _range_for(loop: tree.RangeFor, frame: Frame, context: Context) -> Flow:
    context = _before_any_round(loop, context)
    head = loops.range_head(loop, frame, context)
    items = frame.code(head.items)
    body, _ = block([loop.body], frame, head.context)
    return [py.For(head.target, items, tuple(body))], context


def _loop(loop: tree.Loop, frame: Frame, outer: Context) -> Flow:
    if counted := _counted(loop, frame, _before_any_round(loop, outer)):
        return counted
    if loop.step and usage.jumps(loop.body, "continue"):
        raise Untranslatable
    code, context = _statement(loop.start or tree.Block(()), frame, outer)
    context = _before_any_round(loop, context or outer)
    test = condition(loop.test, context)
    steps = [tree.Block((loop.body,)), *([loop.step] if loop.step else [])]
    body, _ = block(steps, frame, context.given(True, test))
    if not usage.jumps(loop.body, "break"):
        context = context.given(False, test)
    after = outer._replace(facts=context.facts)
    return [*code, py.While(frame.code(test), tuple(body))], after


def _counted(loop: tree.Loop, frame: Frame, outer: Context) -> Flow | None:
    counter, start, test = loops.counter_of(loop), loop.start, loop.test
    if not (
        counter
        and isinstance(start, tree.Declarations)
        and isinstance(test, tree.Binary)
    ):
        return None
    code, context = _statement(tree.Declarations(start.variables[1:]), frame, outer)
    head = loops.counted_head(counter, test, frame, context or outer)
    if head is None:
        return None
    changes = frame.changes
    body, _ = block([loop.body], frame, head.context)
    if frame.changes > changes and not isinstance(test.right, tree.Name | tree.Number):
        return None  # C++ computes the limit anew, and may find another.
    return [*code, py.For(head.target, frame.code(head.items), tuple(body))], outer


def _as_branches(switch: tree.Switch) -> list[tree.Statement]:
    """The `switch` as a chain of `if`. A case that falls through repeats the next."""
    subject, head = switch.subject, []
    if not isinstance(subject, tree.Name):
        head = [
            tree.Declarations((tree.Declare(tree.Name("auto"), "_subject", subject),))
        ]
        subject = tree.Name("_subject")
    nodes = switch.body.statements
    cases: list[tuple[list[tree.Expression | None], tree.Block]] = []
    for index, node in enumerate(nodes):
        if isinstance(node, tree.Label):
            if not (index and isinstance(nodes[index - 1], tree.Label)):
                cases.append(([], _case_body(nodes[index:])))
            cases[-1][0].append(node.value)
    chain: tree.Statement = next(
        (b for labels, b in cases if None in labels), tree.Block(())
    )
    for labels, body in reversed(cases):
        if None not in labels:
            tests = (tree.Binary("==", subject, label) for label in labels if label)
            chain = tree.If(None, tree.Logical("||", tuple(tests)), body, chain)
    return [*head, chain]


def _case_body(nodes: Sequence[tree.Statement]) -> tree.Block:
    leave = tree.Jump("break")
    body: list[tree.Statement] = []
    for node in takewhile(lambda node: node != leave, nodes):
        if isinstance(node, tree.Block) and node.statements[-1:] == (leave,):
            body.append(tree.Block(node.statements[:-1]))
            break
        if not isinstance(node, tree.Label):
            body.append(node)
        if isinstance(node, tree.Return):
            break
    if any(usage.jumps(node, "break") for node in body):
        raise Untranslatable
    return tree.Block(tuple(body))
