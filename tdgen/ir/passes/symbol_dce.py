"""Erasing the symbols that nothing can reach."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from ..data import StringAttr
from ..errors import PassError, Undecided
from ..graph import Operation, SymbolTables, raw
from ..graph.discardable import attribute_named
from ..graph.symbol_uses import possible_references
from ..graph.symbols import symbol_name
from ..interfaces import SymbolOpInterface
from .base import Pass


class SymbolDCE(Pass):
    """Erase the symbols that are not visible outside, and that nothing live uses."""

    NAME = "symbol-dce"

    def run(self, op: Operation) -> None:
        if not op.LAYOUT.is_symbol_table:
            raise PassError(
                f"'{op.name}' op  was scheduled to run under SymbolDCE, "
                "but does not define a symbol table",
                op.location,
            )
        for symbol in _Liveness(op).dead:
            if not raw.is_erased(symbol):
                symbol.erase()


class _Liveness:
    def __init__(self, root: Operation) -> None:
        self.dead: dict[Operation, None] = {}
        self._reached: set[Operation] = set()
        self._tables = SymbolTables()
        # The attributes whose references were followed, from each table.
        self._searched: dict[Operation, set[Any]] = defaultdict(set)
        # Live ops that are still to be searched, each with the table that is around it.
        self._pending: list[tuple[Operation, Operation]] = []
        # The tables that cannot be looked into from outside the root.
        self._hidden: set[Operation] = set()
        self._enter(root, root.parent is None or _hides_its_symbols(root))
        while self._pending:
            self._search(*self._pending.pop())

    def _enter(self, table: Operation, is_hidden: bool) -> None:
        if is_hidden:
            self._hidden.add(table)
        for op in raw.children(table):
            if op not in self._reached and _is_discardable(op, is_hidden):
                self.dead[op] = None
            else:
                self._pending.append((op, table))

    def _search(self, op: Operation, table: Operation) -> None:
        for symbol in self._used_by(op, table):
            self._reached.add(symbol)
            if symbol in self.dead and symbol.parent is not None:
                del self.dead[symbol]
                self._pending.append((symbol, symbol.parent))
        if op.LAYOUT.is_symbol_table:
            self._enter(op, table in self._hidden or _hides_its_symbols(op))
        elif op.regions:
            if len(op.regions) == 1 and not op.LAYOUT.registered:
                raise PassError(
                    "operation contains potentially unknown symbol table, meaning "
                    "that we can't reliable compute symbol uses",
                    op.location,
                )
            self._pending += [(inner, table) for inner in raw.children(op)]

    def _used_by(self, op: Operation, table: Operation) -> Iterator[Operation]:
        """The symbols that the op names, and the tables on the way to them."""
        for reference in possible_references(op, self._searched[table]):
            path: list[Operation] = []
            for name in (reference.root, *reference.nested):
                found = self._tables.lookup_in(path[-1] if path else table, name)
                if found is None:
                    break
                path.append(found)
            else:
                yield from path


def _visibility(op: Operation) -> str | None:
    """None for an op that is no symbol."""
    if not isinstance(op, SymbolOpInterface) or symbol_name(op) is None:
        return None
    stated = attribute_named(op, "sym_visibility")
    return stated.value if isinstance(stated, StringAttr) else "public"


def _hides_its_symbols(table: Operation) -> bool:
    return _visibility(table) in (None, "private")


def _is_discardable(op: Operation, in_hidden_table: bool) -> bool:
    visibility = _visibility(op)
    if visibility is None or not (in_hidden_table or visibility == "private"):
        return False
    if raw.is_used(op):
        return False
    own_answer = getattr(op, "can_discard_on_use_empty", None)
    try:
        return bool(own_answer()) if own_answer else visibility != "public"
    except Undecided:
        return False
