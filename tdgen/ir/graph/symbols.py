"""Finding symbols by name."""

from __future__ import annotations

from collections.abc import Iterator

from ..data import DictionaryAttr, StringAttr, SymbolRefAttr
from ..data.base import require
from .chain import Chain
from .discardable import attribute_named
from .operation import Operation

__all__ = ["SymbolTable", "SymbolTables", "lookup_symbol", "nearest_symbol_table"]


def symbol_name(op: Operation) -> str | None:
    """The name of the symbol that the op defines, if it defines one."""
    name = attribute_named(op, "sym_name")
    if not op.LAYOUT.registered:
        properties = getattr(op, "properties", None)
        if isinstance(properties, DictionaryAttr):
            name = properties.get("sym_name", name)
    return name.value if isinstance(name, StringAttr) else None


def nearest_symbol_table(op: Operation) -> Operation | None:
    """The op itself or its closest ancestor that is a symbol table.

    An unregistered op with one region might be one, so the search fails there.
    """
    found: Operation | None = op
    while found is not None and not found.LAYOUT.is_symbol_table:
        if not found.LAYOUT.registered and len(found.regions) == 1:
            return None
        found = found.parent
    return found


def walk_symbol_scope(table: Operation) -> Iterator[Operation]:
    """The ops whose references start at `table`: those not inside another table."""
    regions = list(table.regions)
    while regions:
        for block in regions.pop():
            for op in block:
                yield op
                if op.regions and not op.LAYOUT.is_symbol_table:
                    regions.extend(op.regions)


class SymbolTable:
    """An index of the symbols directly inside an op.

    It is made once; change the symbols through it to keep it current.
    """

    __slots__ = ("op", "_symbols", "_suffix")

    def __init__(self, op: Operation) -> None:
        if not op.LAYOUT.is_symbol_table:
            raise TypeError(f"'{op.name}' is not a symbol table")
        self.op = op
        self._symbols: dict[str, Operation] = {}
        self._suffix = 0
        for region in op.regions:
            for block in region:
                for child in block:
                    name = symbol_name(child)
                    if name is not None:
                        self._symbols.setdefault(name, child)

    def __contains__(self, name: object) -> bool:
        return name in self._symbols

    def __getitem__(self, name: str) -> Operation:
        return self._symbols[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._symbols)

    def __len__(self) -> int:
        return len(self._symbols)

    def lookup(self, name: str) -> Operation | None:
        return self._symbols.get(require(name, str, "name"))

    def insert(self, symbol: Operation) -> str:
        """Add a symbol op, renaming it if its name is taken, and give its name."""
        stem = name = symbol_name(symbol)
        if name is None:
            raise ValueError(f"'{symbol.name}' op defines no symbol")
        body = self.op.regions[0].entry
        if symbol.parent_block is not body:
            body._insert(symbol, body.terminator)
        while self._symbols.setdefault(name, symbol) is not symbol:
            name = f"{stem}_{self._suffix}"
            self._suffix += 1
        symbol.attributes["sym_name"] = StringAttr(name)
        return name

    def erase(self, name: str) -> None:
        """Erase the op that defines a symbol."""
        self._symbols[name].erase()
        del self._symbols[name]


class SymbolTables:
    """Lookups that index each table once, for as long as no symbol changes."""

    __slots__ = ("_tables",)

    def __init__(self) -> None:
        self._tables: dict[Operation, SymbolTable] = {}

    def table(self, op: Operation) -> SymbolTable:
        table = self._tables.get(op)
        if table is None:
            table = self._tables[op] = SymbolTable(op)
        return table

    def lookup_in(
        self, table: Operation, symbol: str | StringAttr | SymbolRefAttr
    ) -> Operation | None:
        """What a name or a nested reference stands for inside `table`."""
        if isinstance(symbol, SymbolRefAttr):
            path = [symbol.root, *symbol.nested]
        elif isinstance(symbol, StringAttr):
            path = [symbol.value]
        else:
            path = [require(symbol, str, "symbol")]
        found: Operation | None = table
        for name in path:
            if found is None or not found.LAYOUT.is_symbol_table:
                return None
            found = self._find(found, name)
        return found

    def _find(self, table: Operation, name: str) -> Operation | None:
        return self.table(table)._symbols.get(name)

    def lookup(
        self, op: Operation, symbol: str | StringAttr | SymbolRefAttr
    ) -> Operation | None:
        """What a reference made by `op` stands for, in the nearest table."""
        table = nearest_symbol_table(op)
        return None if table is None else self.lookup_in(table, symbol)


class _LiveIndex:
    """The symbols of one block. Its chain calls it with each op that changes."""

    __slots__ = ("_chain", "_names", "_ops")

    def __init__(self, chain: Chain[Operation]) -> None:
        self._chain = chain
        self._names: dict[Operation, str] = {}
        self._ops: dict[str, set[Operation]] = {}  # Invalid IR may define a name twice.
        for op in chain.listed():
            self(op)

    def __call__(self, op: Operation) -> None:
        if (name := self._names.pop(op, None)) is not None:
            self._ops[name].remove(op)
            if not self._ops[name]:
                del self._ops[name]
        if op._chain is self._chain and (name := symbol_name(op)) is not None:
            self._names[op] = name
            self._ops.setdefault(name, set()).add(op)

    def first(self, name: str) -> Operation | None:
        found = None
        for op in self._ops.get(name, ()):
            if found is None or self._chain.precedes(op, found):
                found = op
        return found


class _LiveTables(SymbolTables):
    __slots__ = ()

    def _find(self, table: Operation, name: str) -> Operation | None:
        for region in table.regions:
            for block in region:
                chain = block._members
                if not isinstance(index := chain.observer, _LiveIndex):
                    index = chain.observer = _LiveIndex(chain)
                if (found := index.first(name)) is not None:
                    return found
        return None


def lookup_symbol(
    op: Operation, symbol: str | StringAttr | SymbolRefAttr
) -> Operation | None:
    """A lookup from `op`. Only the first in a table costs a scan."""
    return _LiveTables().lookup(op, symbol)
