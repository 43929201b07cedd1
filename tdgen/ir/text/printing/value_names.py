"""The names that values and blocks have in the text."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any

from ...data.spelling import to_bytes
from ...errors import IRError, Undecided
from ...graph import Block, Operation, Region, Value, raw
from ...verification.report import STUMBLES, naming

# An op that is printed alone has the names of its neighbours, which may be invalid.
_NO_NAMES = (Undecided, IRError, *STUMBLES)

_UNKNOWN = "<<UNKNOWN SSA VALUE>>"

Holder = Operation | Block | Region
# A block is one only if it is in no region.
_Scope = Region | Block


class _Named:
    __slots__ = ("counters", "names", "parents")

    counters: tuple[int, int, int]  # from which the scopes inside it go on
    names: list[str]  # all but the numbers
    parents: list[Operation]  # its ops that have regions


class ValueNames:
    """Names what is below `root` as MLIR does, a region at a time and on demand.

    A region is named after all of its parent region. In custom form it continues from
    there, so siblings reuse names; in generic form every name is unique and no op is
    asked for a better one.
    """

    def __init__(self, root: Holder, generic: bool) -> None:
        self.values: dict[Value, str] = defaultdict(lambda: _UNKNOWN)
        self.blocks: dict[Block, int] = {}
        # What stands before the `=` of an op with several results.
        self.definitions: dict[Operation, str] = {}
        self._root = root
        self._generic = generic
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
        self._open: list[_Scope] = []
        self._first_counters = self._counters()
        if generic:
            self.cover(root)

    def block(self, block: Block) -> str:
        number = self.blocks.get(block)
        if number == 0 and not self._generic:
            return f"^{getattr(block.parent_op, 'ENTRY_BLOCK_NAME', 'bb0')}"
        return "^INVALIDBLOCK" if number is None else f"^bb{number}"

    def cover(self, printed: Holder, inside: bool = True) -> None:
        """Name the regions around `printed`, and those inside it."""
        token = naming.set(self._surveys)
        try:
            self._cover(printed, inside)
        finally:
            naming.reset(token)

    def _cover(self, printed: Holder, inside: bool) -> None:
        around: list[_Scope] = []
        holder: Any = printed
        while True:
            if (
                isinstance(holder, Region)
                or holder is self._root
                and isinstance(holder, Block)
            ):
                around.append(holder)
            if holder is self._root:
                break
            holder = (
                holder.parent_block if isinstance(holder, Operation) else holder.parent
            )
        path = around[::-1]
        for depth, scope in enumerate(path):
            self._name_scope(scope, path, depth)
        pending = (
            [(r, len(path)) for op in _ops_in(printed) for r in op.regions]
            if inside
            else []
        )
        while pending:
            region, depth = pending.pop()
            path[depth:] = [region]
            for op in self._name_scope(region, path, depth).parents:
                for inner in op.regions:
                    pending.append((inner, depth + 1))

    def _name_scope(self, scope: _Scope, path: list[_Scope], depth: int) -> _Named:
        """`path[:depth]` are the scopes around it, which have their names."""
        if scope in self._named:
            return self._named[scope]
        taken, opened = self._taken, self._open
        while len(opened) > depth or (
            opened and opened[-1] is not path[len(opened) - 1]
        ):
            taken.difference_update(self._named[opened.pop()].names)
        for outer in path[len(opened) : depth]:
            taken.update(self._named[outer].names)
            opened.append(outer)
        if not self._generic:
            start = self._named[opened[-1]].counters if opened else self._first_counters
            self._next_number, self._next_argument, self._next_suffix = start
        named = _Named()
        named.names = self._new_names = []
        named.parents = self._name_region(scope)
        named.counters = self._counters()
        self._named[scope] = named
        opened.append(scope)
        return named

    def _counters(self) -> tuple[int, int, int]:
        return self._next_number, self._next_argument, self._next_suffix

    def _name_region(self, region: _Scope) -> list[Operation]:
        """Name what the region itself defines, and give its ops that have regions."""
        values, parents = self.values, []
        if isinstance(region, Region):
            self._name_suggested_arguments(region)
            blocks = raw.blocks_of(region)
        else:
            blocks = [region]
        asks = self._asks
        for number, block in enumerate(blocks):
            self.blocks[block] = number
            for argument in block.arguments:
                if values.get(argument, _UNKNOWN) is not _UNKNOWN:
                    continue
                if number:
                    values[argument] = self._unique("")
                else:
                    values[argument] = self._unique(f"arg{self._next_argument}")
                    self._next_argument += 1
            for op in raw.ops_of(block):
                if op.regions:
                    parents.append(op)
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
        return parents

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
        self.definitions[op] = ", ".join(definitions)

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


def _ops_in(holder: Holder) -> Iterable[Operation]:
    if isinstance(holder, Region):
        return [op for block in holder for op in block]
    return holder if isinstance(holder, Block) else [holder]


def _legal(name: str) -> str:
    escaped = re.sub(
        r"[^a-zA-Z0-9$._-]",
        lambda match: "".join(f"{byte:X}" for byte in to_bytes(match[0])),
        name.replace(" ", "_"),
    )
    return "_" + escaped if escaped[0].isdigit() else escaped
