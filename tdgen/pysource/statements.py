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

    def chain(self) -> list[If]:
        """This and each `elif` after it. They may be too many to recur through."""
        chain = [self]
        while len(rest := chain[-1].otherwise) == 1 and isinstance(rest[0], If):
            chain.append(rest[0])
        return chain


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
        if isinstance(statement, If):
            for branch in (chain := statement.chain()):
                yield from (branch.test, *expressions(branch.body))
            yield from expressions(chain[-1].otherwise)
        elif isinstance(statement, For):
            yield from (
                statement.items,
                *expressions(statement.body + statement.otherwise),
            )
        elif isinstance(statement, While):
            yield from (statement.test, *expressions(statement.body))
        else:
            yield statement.value
            if isinstance(statement, Assign):
                yield statement.annotation
