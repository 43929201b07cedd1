"""The references to a symbol, and renaming one."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any, NamedTuple
from weakref import WeakSet, ref

from ..data import DictionaryAttr, OpaqueAttr, OpaqueType, StringAttr, SymbolRefAttr
from ..data.base import Interned, require
from ..data.replacing import Replacer, all_within
from ..data.spelling import quote
from ..errors import Undecided
from . import raw
from .block import as_op
from .changes import unchanged_since
from .operation import Operation
from .symbols import lookup_symbol, symbol_name, walk_symbol_scope

_Path = tuple[str, ...]
_NAME = r'@(?:[\w$.]+|"[^"]*")'
# Large values that hold no reference. Ops share them, as they do debug information.
_BARREN: WeakSet[Interned] = WeakSet()
_LARGE = 16


class SymbolUse(NamedTuple):
    """An attribute of the op `owner` holds `reference`."""

    owner: Operation
    reference: SymbolRefAttr


class _Mentions:
    """The ops in a table's scope that may refer to each name, by their places.

    It is kept while nothing but erasures and its own renamings change any IR.
    """

    def __init__(self, table: Operation) -> None:
        self.state = unchanged_since(but_for_erasures=True)
        # Under None are those with unread text, which may refer to anything.
        self._ops: dict[str | None, dict[int, ref[Operation]]] = {}
        for place, op in enumerate(walk_symbol_scope(table)):
            for value in _values_of(op):
                if isinstance(value, SymbolRefAttr):
                    self._ops.setdefault(value.root, {})[place] = ref(op)
                elif _unread_text(value):
                    self._ops.setdefault(None, {})[place] = ref(op)

    @classmethod
    def of(cls, table: Operation) -> _Mentions:
        memo = raw.memo(table.regions[0])
        state = unchanged_since(but_for_erasures=True)
        if cls not in memo or memo[cls].state is not state:
            memo[cls] = cls(table)
        kept: _Mentions = memo[cls]
        return kept

    def of_name(self, name: str) -> list[Operation]:
        places = self._ops.get(name, {}) | self._ops.get(None, {})
        ops = (places[place]() for place in sorted(places))
        return [op for op in ops if op is not None and not op._erased]

    def note_renaming(self, old: str, new: str) -> None:
        for place, user in self._ops.pop(old, {}).items():
            references = [] if (op := user()) is None else symbol_references(op)
            for name in {old, new} & {each.root for each in references}:
                self._ops.setdefault(name, {})[place] = user
        self.state = unchanged_since(but_for_erasures=True)


def symbol_references(op: Operation) -> list[SymbolRefAttr]:
    """The references in an op's own attributes, at any depth, each once."""
    return [value for value in _values_of(op) if isinstance(value, SymbolRefAttr)]


def possible_references(op: Operation, seen: set[Interned]) -> Iterator[SymbolRefAttr]:
    """Like `symbol_references`, with all that looks like one in text that is not read.

    Ops that share `seen` have what they share searched only once.
    """
    for value in _values_of(op, seen):
        if isinstance(value, SymbolRefAttr):
            yield value
        elif text := _unread_text(value):
            for written in re.findall(rf"{_NAME}(?:::{_NAME})*", text):
                root, *nested = (n[1:].strip('"') for n in re.findall(_NAME, written))
                if root and all(nested):
                    yield SymbolRefAttr(root, nested)


def symbol_uses(symbol: Operation) -> list[SymbolUse]:
    """The references to a symbol, and through it to those inside it.

    Raises `Undecided` if one may hide in an unknown op's region, or in unread text.
    """
    return [use for use, _ in _uses_with_depth(symbol)]


def rename_symbol(symbol: Operation, name: str) -> None:
    """Give a symbol a name that is free in its table, and change every reference."""
    if require(name, str, "name") == (old := _name_of(symbol)):
        return
    table = symbol.parent
    if table and table.LAYOUT.is_symbol_table and lookup_symbol(table, name):
        raise ValueError(f"the symbol table already has a symbol named '{name}'")
    renamed: dict[Operation, dict[Interned, Interned]] = {}
    for (owner, reference), depth in _uses_with_depth(symbol):
        path = [reference.root, *reference.nested]
        path[depth] = name
        renamed.setdefault(owner, {})[reference] = SymbolRefAttr(path[0], path[1:])
    # An attribute may refuse its new part, so nothing changes until all are built.
    edits = [(op, _replaced(op, Replacer(new))) for op, new in renamed.items()]
    indexes = [_Mentions.of(each) for each, _ in _scopes(symbol)]
    for op, (attributes, properties) in edits:
        op.attributes.update(attributes)
        _set_properties(op, properties)
    properties = _properties(symbol)
    if isinstance(properties, DictionaryAttr) and "sym_name" in properties:
        named = {**properties, "sym_name": StringAttr(name)}
        _set_properties(symbol, DictionaryAttr(named))
    else:
        symbol.attributes["sym_name"] = StringAttr(name)
    for index in indexes:
        index.note_renaming(old, name)


def _name_of(symbol: Operation) -> str:
    name = symbol_name(as_op(symbol, "symbol"))
    if name is None:
        raise ValueError(f"'{symbol.name}' op defines no symbol")
    return name


def _scopes(symbol: Operation) -> Iterator[tuple[Operation, _Path]]:
    """Each table from which the symbol can be named, and its path from there."""
    path: _Path = (_name_of(symbol),)
    table = symbol.parent
    while table is not None and table.LAYOUT.is_symbol_table:
        yield table, path
        if (name := symbol_name(table)) is None:
            return
        table, path = table.parent, (name, *path)
    if table is not None and len(path) == 1:
        raise Undecided(f"whether '{table.name}' is a symbol table")


def _uses_with_depth(symbol: Operation) -> Iterator[tuple[SymbolUse, int]]:
    """Each use, with the position of the symbol's name in its reference."""
    for table, path in _scopes(symbol):
        # A table's own attributes look outwards first, but a root's can only look in.
        if table.parent is None or lookup_symbol(table.parent, path[0]) is None:
            yield from _uses_by(table, path)
        for op in _Mentions.of(table).of_name(path[0]):
            for use in _uses_by(op, path):
                _require_known_scope(op, table)
                yield use


def _uses_by(op: Operation, path: _Path) -> Iterator[tuple[SymbolUse, int]]:
    for value in _values_of(op):
        if isinstance(value, SymbolRefAttr):
            if (value.root, *value.nested)[: len(path)] == path:
                yield SymbolUse(op, value), len(path) - 1
        elif (text := _unread_text(value)) and _mentions(text, path[-1]):
            raise Undecided(f"whether {value}, kept as text, refers to '{path[-1]}'")


def _require_known_scope(user: Operation, table: Operation) -> None:
    op = user.parent
    while op is not None and op is not table:
        if not op.LAYOUT.registered and len(op.regions) == 1:
            raise Undecided(f"whether '{op.name}' is a symbol table")
        op = op.parent


def _unread_text(value: Interned) -> str | None:
    if isinstance(value, OpaqueAttr | OpaqueType):
        return value.text
    return getattr(value, "opaque_text", None)


def _mentions(text: str, name: str) -> bool:
    bare = re.search(rf"@{re.escape(name)}(?![\w$.])", text)
    return bare is not None or f"@{quote(name)}" in text


def _values_of(op: Operation, seen: set[Interned] | None = None) -> Iterator[Interned]:
    """What is in the op's attributes, less some that hold no reference."""
    properties = _properties(op)
    extra = () if properties is None else (properties,)
    new = (a for a in (*op._attributes.values(), *extra) if a not in (seen or ()))
    return all_within(filter(_may_refer, new), seen)


def _may_refer(attribute: Interned) -> bool:
    if attribute._parts < _LARGE:
        return True
    searched: set[Interned] = set()
    for value in all_within([attribute], searched, _BARREN):
        if isinstance(value, SymbolRefAttr) or _unread_text(value):
            return True
    _BARREN.update(value for value in searched if value._parts >= _LARGE)
    return False


def _replaced(op: Operation, replace: Replacer) -> tuple[dict[str, Any], Any]:
    properties = _properties(op)
    attributes = {name: replace(value) for name, value in op.attributes.items()}
    return attributes, None if properties is None else replace(properties)


def _properties(op: Any) -> Any:
    return None if op.LAYOUT.registered else op.properties


def _set_properties(op: Any, properties: Interned | None) -> None:
    if properties is not None:
        op.properties = properties
