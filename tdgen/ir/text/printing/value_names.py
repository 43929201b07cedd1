"""The names that values and blocks have in the text."""

import re
from collections.abc import Callable, Sequence
from typing import Any

from ...data.spelling import to_bytes
from ...errors import IRError, Undecided
from ...graph import Block, Operation, Region, Value, raw
from ...verification.report import STUMBLES, naming

# An op that is printed alone has the names of its neighbours, which may be invalid.
_NO_NAMES = (Undecided, IRError, *STUMBLES)

Holder = Operation | Block | Region
# A block is one only if it is in no region.
_Scope = Region | Block


class _Named:
    __slots__ = ("outer", "depth", "counters", "names")

    outer: "_Named | None"
    depth: int
    counters: tuple[int, int, int]  # from which the scopes inside it go on
    names: list[str]  # all but the numbers


class _Values(dict[Value, str]):
    __slots__ = ("cover",)

    cover: Callable[[Block | None], None]

    def __missing__(self, value: Value) -> str:
        self.cover(value.parent_block)
        return self.get(value, "<<UNKNOWN SSA VALUE>>")


class ValueNames:
    """Names what is below `root` as MLIR does, a region at a time and on demand.

    A region is named after all of its parent region. In custom form it continues from
    there, so siblings reuse names; in generic form every name is unique and no op is
    asked for a better one.
    """

    def __init__(self, root: Holder, generic: bool) -> None:
        self.values = _Values()
        self.values.cover = self._cover
        self._root = root
        self._generic = generic
        self._start()

    def _start(self) -> None:
        root = self._root
        self.values.clear()
        self.blocks: dict[Block, int] = {}
        self._definitions: dict[Operation, str] = {}
        self._next_number = self._next_argument = self._next_suffix = 0
        self._taken: set[str] = set()
        # Those of them that the latest scope has added.
        self._new_names: list[str] = []
        # Whether the ops of a class are asked for the names of their results.
        self._asks: dict[type, bool] = {}
        self._surveys: dict[Any, Any] = {}
        if isinstance(root, Operation):
            self._name_results(root, self._suggested_for_results(root))
        self._named: dict[_Scope, _Named] = {}
        # The scopes whose names are in `_taken`, from the outermost.
        self._open: list[_Named] = []
        self._first_counters = self._counters()
        if self._generic:
            self._name_all()

    def block(self, block: Block) -> str:
        if block not in self.blocks:
            self._cover(block)
        number = self.blocks.get(block)
        if number == 0 and not self._generic:
            return f"^{getattr(block.parent_op, 'ENTRY_BLOCK_NAME', 'bb0')}"
        return "^INVALIDBLOCK" if number is None else f"^bb{number}"

    def definition(self, op: Operation) -> str:
        """What stands before the `=` of an op with several results."""
        if op not in self._definitions:
            self._cover(op.parent_block)
        return self._definitions[op]

    def _name_all(self) -> None:
        root = self._root
        tops: Sequence[_Scope] = root.regions if isinstance(root, Operation) else [root]
        pending: list[tuple[_Scope, _Named | None]] = [(top, None) for top in tops]
        while pending:
            scope, outer = pending.pop()
            named = self._name_scope(scope, outer)
            for block in _blocks_in(scope):
                for op in raw.ops_of(block):
                    for region in op.regions:
                        pending.append((region, named))

    def _cover(self, block: Block | None) -> None:
        """Name the region of a block and those around it, if they are below the root."""
        root, outer = self._root, None
        path: list[_Scope] = []
        while True:
            scope = block if block is None or block is root else block.parent
            if scope is None:
                return
            if outer := self._named.get(scope):
                break
            path.append(scope)
            if isinstance(scope, Block) or scope is root or scope.parent is root:
                break
            block = None if scope.parent is None else scope.parent.parent_block
        token = naming.set(self._surveys)
        try:
            while path:
                outer = self._name_scope(path.pop(), outer)
        except BaseException:
            self._start()  # A region that is half named would pass for a whole one.
            raise
        finally:
            naming.reset(token)

    def _name_scope(self, scope: _Scope, outer: _Named | None) -> _Named:
        self._open_only(outer)
        if not self._generic:
            start = self._first_counters if outer is None else outer.counters
            self._next_number, self._next_argument, self._next_suffix = start
        named = self._named[scope] = _Named()
        named.outer, named.depth = outer, len(self._open)
        named.names = self._new_names = []
        self._open.append(named)
        self._name_region(scope)
        named.counters = self._counters()
        return named

    def _open_only(self, inner: _Named | None) -> None:
        """Have the names of a scope, and of those around it, be all that are taken."""
        opened, closed = self._open, []
        while inner and (
            inner.depth >= len(opened) or opened[inner.depth] is not inner
        ):
            closed.append(inner)
            inner = inner.outer
        while opened and opened[-1] is not inner:
            self._taken.difference_update(opened.pop().names)
        while closed:
            opened.append(closed.pop())
            self._taken.update(opened[-1].names)

    def _counters(self) -> tuple[int, int, int]:
        return self._next_number, self._next_argument, self._next_suffix

    def _name_region(self, region: _Scope) -> None:
        """Name what the region itself defines."""
        values = self.values
        if isinstance(region, Region):
            self._name_suggested_arguments(region)
        asks = self._asks
        for number, block in enumerate(_blocks_in(region)):
            self.blocks[block] = number
            for argument in block.arguments:
                if argument in values:
                    continue
                if number:
                    values[argument] = self._unique("")
                else:
                    values[argument] = self._unique(f"arg{self._next_argument}")
                    self._next_argument += 1
            for op in raw.ops_of(block):
                results, cls = op.results, type(op)
                if cls not in asks:
                    asks[cls] = not self._generic and op.LAYOUT.overrides(
                        "result_names"
                    )
                if len(results) == 1 and not asks[cls]:
                    values[results[0]] = f"%{self._next_number}"
                    self._next_number += 1
                elif results:
                    self._name_results(op, self._suggested_for_results(op))

    def _name_suggested_arguments(self, region: Region) -> None:
        if self._generic or region.parent is None:
            return
        try:
            suggested = region.parent.argument_names(region)
        except _NO_NAMES:
            return
        for argument, name in suggested.items():
            self.values[argument] = self._unique(name)

    def _suggested_for_results(self, op: Operation) -> Sequence[str | None]:
        try:
            return () if self._generic or not op.results else op.result_names()
        except _NO_NAMES:
            return ()

    def _name_results(self, op: Operation, suggested: Sequence[str | None]) -> None:
        """A named result starts a group, `%name:2`, with the unnamed ones after it."""
        results = op.results
        if len(results) == 1:
            self.values[results[0]] = self._unique(suggested[0] if suggested else "")
            return
        groups = {
            index: self._unique(name)
            for index, name in enumerate(suggested[: len(results)])
            if name is not None
        }
        if results and 0 not in groups:
            groups = {0: self._unique("")} | groups
        ends = [*groups, len(results)][1:]
        definitions = []
        for (start, name), end in zip(groups.items(), ends, strict=True):
            alone = end - start == 1
            definitions.append(name if alone else f"{name}:{end - start}")
            for offset, result in enumerate(results[start:end]):
                self.values[result] = name if alone else f"{name}#{offset}"
        self._definitions[op] = ", ".join(definitions)

    def _unique(self, suggestion: str | None) -> str:
        if not suggestion:
            self._next_number += 1
            return f"%{self._next_number - 1}"
        if not (suggestion.isascii() and suggestion.isidentifier()):
            suggestion = _legal(suggestion)
        name = stem = "%" + suggestion
        while name in self._taken:
            name = f"{stem}_{self._next_suffix}"
            self._next_suffix += 1
        self._taken.add(name)
        self._new_names.append(name)
        return name


def _blocks_in(scope: _Scope) -> Sequence[Block]:
    return raw.blocks_of(scope) if isinstance(scope, Region) else [scope]


def _legal(name: str) -> str:
    escaped = re.sub(
        r"[^a-zA-Z0-9$._-]",
        lambda match: "".join(f"{byte:X}" for byte in to_bytes(match[0])),
        name.replace(" ", "_"),
    )
    return "_" + escaped if escaped[0].isdigit() else escaped
