"""The casts that join converted and unconverted code."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from ..builtin import UnrealizedConversionCastOp
from ..data import Type
from ..graph import Operation, raw

# Casts by number: a tree over the number's digits, so that versions share most of it.
_Table = dict[int, Any]


def reconcile(casts: Sequence[Operation]) -> list[Operation]:
    """Erase those casts that are unused or that undo others; give the rest."""
    members, chains = set(casts), _Chains()
    for cast in filter(raw.is_used, casts):
        link = chains.nearest_taking(cast.result_types, cast)
        if link is not None and link.operands[0].owner is not cast:
            chains.forget_below(cast)
            cast.replace_all_uses_with(link.operands)
    pending = list(casts)
    while pending:
        cast = pending.pop()
        if not raw.is_erased(cast) and not raw.is_used(cast):
            sources = dict.fromkeys(value.defining_op for value in cast.operands)
            pending += [source for source in sources if source and source in members]
            cast.erase()
    return [cast for cast in casts if not raw.is_erased(cast)]


class _Chains:
    """For each cast, the casts that lead to it, by the types of their operands."""

    def __init__(self) -> None:
        self._numbers: dict[tuple[Type, ...], Sequence[int]] = {}
        self._tables: dict[Operation | None, _Table] = {None: {}}

    def nearest_taking(
        self, types: tuple[Type, ...], cast: Operation
    ) -> Operation | None:
        table = self._table(cast)
        *path, last = self._digits(types)
        for digit in path:
            table = table.get(digit, {})
        return table.get(last)

    def forget_below(self, cast: Operation) -> None:
        """The users of the cast are about to have other operands."""
        pending = [cast]
        while pending:
            for result in pending.pop().results:
                pending += [op for op in result.users if self._tables.pop(op, None)]

    def _table(self, cast: Operation | None) -> _Table:
        path: dict[Operation, None] = {}
        while cast is not None and cast not in self._tables and cast not in path:
            path[cast] = None
            cast = _source(cast)
        links = list(path)
        if cast is not None and cast in path:  # In a cycle, each leads to all others.
            links += links[links.index(cast) :]
        table = self._tables.get(cast, {})
        for link in reversed(links):
            table = _with(table, self._digits(link.operand_types), link)
            self._tables[link] = table
        return table

    def _digits(self, types: tuple[Type, ...]) -> Sequence[int]:
        n = len(self._numbers)
        digits = n >> 15, n >> 10 & 31, n >> 5 & 31, n & 31
        return self._numbers.setdefault(types, digits)


def _with(table: _Table, digits: Sequence[int], cast: Operation) -> _Table:
    first, *rest = digits
    return {**table, first: _with(table.get(first, {}), rest, cast) if rest else cast}


def _source(cast: Operation) -> Operation | None:
    """The cast whose results are exactly the operands of this one."""
    operands = cast.operands
    source = operands[0].defining_op if operands else None
    if isinstance(source, UnrealizedConversionCastOp):
        if len(source.results) == len(operands) and source.results == operands:
            return source
    return None
