"""The layer of the op parser that reads each kind of line once.

Most lines of a program repeat an earlier one but for the names of their values. The
first is read by the op's own syntax, and the others are copies of what that gave.
"""

from __future__ import annotations

import re
from abc import abstractmethod
from collections import defaultdict
from typing import Any

from ...data import Attribute, DistinctAttr, Location, StringAttr, Type
from ...deferred import deferred_pattern
from ...graph import Block, Operation, raw
from ..words import KEYWORD, SKIP, SUFFIX_ID
from .region_parser import RegionParser

# A short line that opens no region, and as much of the next as a syntax can peek at.
_line = re.compile(rf'([^\n]{{1,400}}+)(?<!\{{)\n{SKIP}(?=([%}}^"]|{KEYWORD}))').match
_split_at_names = re.compile(f"(%{SUFFIX_ID}(?:#[0-9]++|))").split
_LOCATION_ALIAS = deferred_pattern(r" loc\(#([a-zA-Z_][a-zA-Z_0-9]*+)\)$")
_REMEMBERED = 2**14

# The token that follows a line, and the text between its names.
_Shape = tuple[str, ...]
# An operand's number, which of the names it is, and its type.
_Use = tuple[int, int, Type]
# An op's class, operands, result type and attributes, and how far its own name stands
# from the end of its result's.
_Precedent = tuple[type[Operation], list[_Use], Type | None, dict[str, Attribute], int]
# A hook may make these of a value's name, or of the op's place.
_MAY_BE_UNWRITTEN = (StringAttr, Location, DistinctAttr)


class LineParser(RegionParser):
    def __init__(self, text: str, **options: Any) -> None:
        super().__init__(text, **options)
        self._default_dialect = "builtin"
        self._precedents: dict[str, dict[_Shape, _Precedent]] = defaultdict(dict)

    @abstractmethod
    def parse_operation(self) -> Operation: ...

    def _parse_operations(self, block: Block) -> None:
        text, append = self.text, raw.appender(block)
        precedents = self._precedents[self._default_dialect]
        while text[(start := self.position) : start + 1] not in ("}", "^"):
            match = _line(text, start)
            if match is None:
                append(self.parse_operation())
                continue
            line, following = match.groups()
            alias = _LOCATION_ALIAS.search(line) if line[-1] == ")" else None
            if alias is not None:
                line, following = line[: alias.start()], ""
            parts = _split_at_names(line)
            names, shape = parts[1::2], (following, *parts[::2])
            # A syntax can tell whether two names are equal, as affine's subscripts do.
            is_plain = len(names) < 2 or len({*names}) == len(names)
            known = precedents.get(shape) if is_plain else None
            op = None if known is None else self._follow(known, names, match.end())
            if op is None:
                op = self.parse_operation()
                if is_plain and self.position == match.end() and "//" not in line:
                    if found := self._precedent(op, shape, names, start):
                        if len(precedents) >= _REMEMBERED:
                            precedents.clear()
                        precedents[shape] = found
            elif alias is not None:
                position = start + alias.start(1) - 1
                self.locate(op, self._aliased_location(alias[1], position))
            append(op)

    def _follow(
        self, known: _Precedent, names: list[str], end: int
    ) -> Operation | None:
        """The op up to `end`; None if a name is not yet that of a value of its type."""
        cls, uses, result, attributes, offset = known
        start, values, operands = self.position, self._values, []
        for _, index, type in uses:
            value = values.get(names[index])
            if value is None or value[0].type is not type:
                return None
            operands.append(value[0])
        if result is not None:
            if "#" in names[0]:
                return None
            offset += len(names[0])
        self.position = end
        op = raw.plain_op(
            cls, operands, result, attributes, (self.source, start + offset)
        )
        if result is not None:
            self._define(names[0], op.results[0], start)
        return op

    def _precedent(
        self, op: Operation, shape: _Shape, names: list[str], start: int
    ) -> _Precedent | None:
        """What makes the op again, if all of it follows from the shape of its line."""
        results, operands, attributes = op.results, op.operands, {**op.attributes}
        starts_with_name = shape[1] == ""
        if len(results) != int(starts_with_name) or not raw.is_plain(op):
            return None
        for each in attributes.values():
            if isinstance(each, _MAY_BE_UNWRITTEN):
                if not (isinstance(each, StringAttr) and each.value in "".join(shape)):
                    return None
        if len(names) != len(results) + len(operands):
            return None
        uses = []
        for index in range(len(results), len(names)):
            known = self._values.get(names[index])
            if known is None or known[0] not in operands:
                return None
            uses.append((operands.index(known[0]), index, known[0].type))
        uses.sort()
        offset = self.op_position - start - (len(names[0]) if results else 0)
        return type(op), uses, results[0].type if results else None, attributes, offset
