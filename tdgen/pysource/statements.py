"""The statements of a generated function. Expressions are text, each on one line."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from tdgen.frozen import frozen


@frozen
class Evaluate:
    """An expression that runs for its effect; or `break`, `continue` or `pass`."""

    value: str


@frozen
class Assign:
    target: str
    value: str  # empty for a bare annotation
    annotation: str = ""
    operator: str = "="


@frozen
class Return:
    value: str = ""


@frozen
class Raise:
    value: str


@frozen
class If:
    """An `otherwise` that is just one `If` is printed as `elif`."""

    test: str
    body: Body
    otherwise: Body = ()


@frozen
class For:
    target: str
    items: str
    body: Body
    otherwise: Body = ()  # runs unless the body breaks


@frozen
class While:
    test: str
    body: Body


Statement = Evaluate | Assign | Return | Raise | If | For | While
Body = tuple[Statement, ...]  # an empty one is printed as `pass`


def expressions(body: Iterable[Statement]) -> Iterator[str]:
    """All that the statements evaluate, at any depth."""
    for statement in body:
        if isinstance(statement, If | For | While):
            yield statement.items if isinstance(statement, For) else statement.test
            yield from expressions(statement.body)
            if isinstance(statement, If | For):
                yield from expressions(statement.otherwise)
        else:
            yield statement.value
            if isinstance(statement, Assign):
                yield statement.annotation
