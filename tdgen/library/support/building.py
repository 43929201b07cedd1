"""For constructors that promise valid IR."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from tdgen import ir


@contextmanager
def valid_or_undone(op: ir.Operation) -> Iterator[list[ir.Operation]]:
    """Around the initialization of `op`: a fault in it is a `ValueError`.

    On any error, the ops that were put on the list, such as constants, go as well.
    """
    made: list[ir.Operation] = []
    try:
        yield made
        made.append(op)
        op.verify(allow_unchecked=True)
    except Exception as error:
        for each in reversed(made):
            each.erase()
        if isinstance(error, ir.VerifyError):
            raise ValueError(error.message) from None
        raise
