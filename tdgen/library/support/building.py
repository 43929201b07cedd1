"""For constructors that promise valid IR."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from tdgen import ir

Maker = Callable[..., ir.Value]


@contextmanager
def valid_or_undone(
    op: ir.Operation, loc: ir.Location | None, ip: ir.InsertionPoint | None
) -> Iterator[Maker]:
    """Around the initialization of `op`: a fault in it is a `ValueError`.

    `make(cls, *arguments)` builds an op that `op` needs, such as a constant, in the
    same place. After an error, none of them is left.
    """
    made: list[ir.Operation] = []

    def make(cls: Callable[..., ir.Operation], *arguments: object) -> ir.Value:
        if ip is None and ir.InsertionPoint.current() is None:
            raise ValueError("a number in place of a value needs an insertion point")
        made.append(cls(*arguments, loc=loc, ip=ip))
        return made[-1].results[0]

    with undone_on_error(made):
        yield make
        made.append(op)
        op.verify(allow_unchecked=True)


def keep_if_valid(op: ir.Operation) -> None:
    with undone_on_error([op]):
        op.verify(allow_unchecked=True)


@contextmanager
def undone_on_error(made: list[ir.Operation]) -> Iterator[None]:
    """An error erases these ops, and one of a verifier becomes a `ValueError`."""
    try:
        try:
            yield
        except Exception:
            for each in reversed(made):
                each.erase()
            raise
    except ir.VerifyError as error:
        raise ValueError(error.message) from None
