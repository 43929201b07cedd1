"""A parser or a printer that is one call of a function, which a hook can then be."""

from __future__ import annotations

from tdgen.cpp import class_tests, hook_calls
from tdgen.cpp.context import Context
from tdgen.cpp.syntax import tree
from tdgen.cpp.syntax.class_bodies import CppFunction
from tdgen.cpp.terms import CppType, Term, Untranslatable

# What the hook gets for each parameter. In place of the state, it gets the op's class.
_PARAMETERS = {
    "parse": (Term("parser", CppType("parser")), Term("cls", CppType("op_class"))),
    "print": (Term("printer", CppType("printer")),),
}


def delegated_call(method: CppFunction, context: Context) -> Term:
    body = context.names.parser.body(method.body or "")
    match body.statements if body else ():
        case [tree.Return(node) | tree.Evaluate(node)] if isinstance(node, tree.Call):
            given = _PARAMETERS[method.name]
            if isinstance(node.callee, tree.Name) and len(given) == len(
                method.parameters
            ):
                for parameter, term in zip(method.parameters, given, strict=True):
                    context = context.bind(parameter.name, term)
                return _hook_call(node.callee, node, context)
    raise Untranslatable


def _hook_call(callee: tree.Name, node: tree.Call, context: Context) -> Term:
    arguments = [context.value(argument) for argument in node.arguments]
    arguments += (
        class_tests.python_class(context.kind_of(n), context) for n in callee.template
    )
    name = hook_calls.function_name(callee.path, context)
    return hook_calls.hook_function(
        name, callee.path.removeprefix("::"), arguments, context
    )
