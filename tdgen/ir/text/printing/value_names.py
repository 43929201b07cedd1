"""The names that values and blocks have in the text."""

from __future__ import annotations

import re
from collections.abc import Container, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING

from ...data.spelling import to_bytes
from ...errors import IRError, Undecided

if TYPE_CHECKING:
    from ...graph import Block, Operation, Region, Value


class _Values(dict["Value", str]):
    def __missing__(self, value: Value) -> str:
        return "<<UNKNOWN SSA VALUE>>"


class ValueNames:
    """Names all below `root`, as MLIR does.

    A region is named after all of its parent region. In custom form it continues from
    there, so siblings reuse names; in generic form every name is unique and no op is
    asked for a better one.
    """

    def __init__(self, root: Operation, printed: Operation, generic: bool) -> None:
        self.values = _Values()
        self.blocks: dict[Block, int] = {}
        # What stands before the `=` of an op with several results.
        self.definitions: dict[Operation, str] = {}
        self._generic = generic
        self._next_number = self._next_argument = self._next_suffix = 0
        self._taken: dict[str, None] = {}
        self._name_results(root, self._suggested_for_results(root))
        self._name_regions(root, () if generic else _ops_beside(printed))

    def block(self, block: Block) -> str:
        number = self.blocks.get(block)
        return "^INVALIDBLOCK" if number is None else f"^bb{number}"

    def _name_regions(self, root: Operation, skipped: Container[Operation]) -> None:
        taken = self._taken
        pending = [(region, self._counters(), len(taken)) for region in root.regions]
        while pending:
            region, counters, visible = pending.pop()
            if not self._generic:
                self._next_number, self._next_argument, self._next_suffix = counters
            while len(taken) > visible:
                taken.popitem()
            parents = self._name_region(region)
            counters, visible = self._counters(), len(taken)
            for op in parents:
                if op not in skipped:
                    pending += [(inner, counters, visible) for inner in op.regions]

    def _counters(self) -> tuple[int, int, int]:
        return self._next_number, self._next_argument, self._next_suffix

    def _name_region(self, region: Region) -> list[Operation]:
        """Name what the region itself defines, and give its ops that have regions."""
        values, parents = self.values, []
        self._name_suggested_arguments(region)
        asks: dict[type, bool] = {}
        for number, block in enumerate(region):
            self.blocks[block] = number
            for argument in block.arguments:
                if argument in values:
                    continue
                if number:
                    values[argument] = self._unique("")
                else:
                    values[argument] = self._unique(f"arg{self._next_argument}")
                    self._next_argument += 1
            op = block.first_op
            while op is not None:
                if op.regions:
                    parents.append(op)
                if results := op.results:
                    cls = op.__class__
                    if cls not in asks:
                        asks[cls] = not self._generic and _suggests_result_names(cls)
                    if asks[cls]:
                        self._name_results(op, self._suggested_for_results(op))
                    elif len(results) > 1:
                        self._name_results(op, ())
                    else:
                        values[results[0]] = f"%{self._next_number}"
                        self._next_number += 1
                op = op.next_op
        return parents

    def _name_suggested_arguments(self, region: Region) -> None:
        if self._generic or region.parent is None:
            return
        try:
            suggested = region.parent.argument_names(region)
        except (Undecided, IRError):
            return
        for argument, name in suggested.items():
            self.values[argument] = self._unique(name)

    def _suggested_for_results(self, op: Operation) -> Sequence[str | None]:
        try:
            return () if self._generic or not op.results else op.result_names()
        except (Undecided, IRError):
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
        name = stem = "%" + _legal(suggestion)
        while name in self._taken:
            name = f"{stem}_{self._next_suffix}"
            self._next_suffix += 1
        self._taken[name] = None
        return name


@lru_cache(maxsize=1024)
def _suggests_result_names(cls: type[Operation]) -> bool:
    return cls.LAYOUT.overrides("result_names")


def _ops_beside(printed: Operation) -> set[Operation]:
    """The ops with regions beside `printed` and its ancestors, which it cannot see."""
    beside: set[Operation] = set()
    op = printed
    while (parent := op.parent) is not None:
        for region in parent.regions:
            for block in region:
                beside.update(each for each in block if each.regions)
        beside.discard(op)
        op = parent
    return beside


def _legal(name: str) -> str:
    if name.isascii() and name.isidentifier():
        return name
    escaped = re.sub(
        r"[^a-zA-Z0-9$._-]",
        lambda match: "".join(f"{byte:X}" for byte in to_bytes(match[0])),
        name.replace(" ", "_"),
    )
    return "_" + escaped if escaped[0].isdigit() else escaped
