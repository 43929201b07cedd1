"""What a piece of C++ does with its variables, as far as its syntax tells."""

from __future__ import annotations

from collections.abc import Iterator

from tdgen.cpp.syntax import tree

_NULLS = ("nullptr", "NULL")
_TAKES_NULL = ("or_null", "if_present", "and_nonnull", "and_present")


def mentioned(root: tree.Node) -> set[str]:
    return {node.path for node in root.walk() if isinstance(node, tree.Name)}


def assigned(root: tree.Node) -> set[str]:
    """The variables that get another value, whole or in an item."""
    targets = (node.target for node in root.walk() if isinstance(node, tree.Assign))
    wholes = (each.items if isinstance(each, tree.Index) else each for each in targets)
    return {each.path for each in wholes if isinstance(each, tree.Name)}


def tested(root: tree.Node) -> set[str]:
    """The variables of which the code asks whether they are null."""
    tests = (test for node in root.walk() for test in _tests(node))
    return {test.path for test in tests if isinstance(test, tree.Name)}


def _tests(node: tree.Node) -> Iterator[tree.Expression]:
    match node:
        case tree.If(test=test) | tree.Choice(test=test) | tree.Loop(test=test):
            yield test
        case tree.Unary("!", operand):
            yield operand
        case tree.Logical(_, operands):
            yield from operands
        case tree.Binary("==" | "!=", left, tree.Name(path)) if path in _NULLS:
            yield left
        case tree.Call(tree.Name(path), arguments) if path.endswith(_TAKES_NULL):
            yield from arguments


def jumps(node: tree.Node, keyword: str) -> bool:
    """Whether a `break` or `continue` in it belongs to what is around it."""
    if isinstance(node, tree.Jump):
        return node.keyword == keyword
    if isinstance(node, tree.Loop | tree.RangeFor | tree.Lambda):
        return False
    if isinstance(node, tree.Switch) and keyword == "break":
        return False
    return any(jumps(child, keyword) for child in node.children())


def returns(node: tree.Node) -> bool:
    """Whether a `return` in it belongs to the function around it."""
    if isinstance(node, tree.Return | tree.Lambda):
        return isinstance(node, tree.Return)
    return any(map(returns, node.children()))
