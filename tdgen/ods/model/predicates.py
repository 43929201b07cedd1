"""Predicates, with `Concat` and `SubstLeaves` already expanded."""

from __future__ import annotations

from tdgen.frozen import frozen


@frozen
class Leaf:
    """A C++ expression, with placeholders such as `$_self` still in it."""

    code: str


@frozen
class AllOf:
    children: tuple[Predicate, ...]


@frozen
class AnyOf:
    children: tuple[Predicate, ...]


@frozen
class Not:
    child: Predicate


Predicate = Leaf | AllOf | AnyOf | Not

ALWAYS = AllOf(())


def cpp_text(predicate: Predicate) -> str:
    """The predicate as one C++ expression."""
    match predicate:
        case Leaf(code):
            return f"({code})"
        case Not(child):
            return f"(!{cpp_text(child)})"
        case AllOf(children):
            return f"({' && '.join(map(cpp_text, children)) or 'true'})"
        case AnyOf(children):
            return f"({' || '.join(map(cpp_text, children)) or 'false'})"
