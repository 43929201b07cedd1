"""What a verifier returns: success, an error with its message, or a hook's verdict."""

from __future__ import annotations

from tdgen.cpp import conversions, evaluator
from tdgen.cpp.bodies.frame import Frame
from tdgen.cpp.context import Context
from tdgen.cpp.lookup import unqualified
from tdgen.cpp.syntax import tree
from tdgen.cpp.terms import OP, STRING, Term, Untranslatable, call, method
from tdgen.pysource import statements as py

_ERRORS = {"emitOpError": "op_error", "emitError": "plain_error"}
_PRINTABLE = ("string", "int", "type", "attribute")


def verdict(
    node: tree.Expression, frame: Frame, context: Context
) -> list[py.Statement]:
    """The statements for `return node;`."""
    pieces: list[tree.Expression] = []
    while isinstance(node, tree.Binary) and node.operator == "<<":
        pieces.insert(0, node.right)
        node = node.left
    if not isinstance(node, tree.Call):
        raise Untranslatable
    name = getattr(node.callee, "name", "") or unqualified(
        getattr(node.callee, "path", "")
    )
    if name in _ERRORS:
        op = (
            context.value(node.callee.owner)
            if isinstance(node.callee, tree.Member)
            else context.this
        )
        if op is None or op.kind.name != "op":
            raise Untranslatable
        message = _message([*node.arguments, *pieces], context)
        error = method(conversions.present(op, context), _ERRORS[name], OP, message)
        return [py.Raise(frame.code(error))]
    if pieces:
        raise Untranslatable
    if name == "success" and not node.arguments:
        return [py.Return()]
    return [py.Evaluate(frame.code(checked_by_hook(node, context))), py.Return()]


def forwarded_failure(node: tree.If) -> tree.Expression | None:
    """The call in `if (failed(call)) return failure();`."""
    then = node.then
    if isinstance(then, tree.Block) and len(then.statements) == 1:
        (then,) = then.statements
    match node.test, then, node.otherwise:
        case (
            tree.Call(tree.Name(test), (checked,)),
            tree.Return(tree.Call(tree.Name(result), ())),
            None,
        ) if (unqualified(test), unqualified(result)) == ("failed", "failure"):
            return checked
    return None


def checked_by_hook(node: tree.Expression, context: Context) -> Term:
    """A hook function that stands for a C++ verifier raises its error itself."""
    is_free = isinstance(node, tree.Call) and isinstance(node.callee, tree.Name)
    term = evaluator.action(node, context) if is_free else None
    if term is None or not context.names.has_function(term.code.partition("(")[0]):
        raise Untranslatable
    return term


def _message(pieces: list[tree.Expression], context: Context) -> Term:
    terms = [conversions.present(context.value(piece), context) for piece in pieces]
    if any(term.kind.name not in _PRINTABLE for term in terms):
        raise Untranslatable
    if len(terms) == 1 and terms[0].kind.name == "string":
        return terms[0]
    return call("ir.cpp.message", STRING, *terms)
