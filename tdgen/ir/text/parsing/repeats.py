"""The layer of the op parser that reads a block, and remembers what its lines gave.

In large programs, most lines repeat an earlier one but for the names of their values.
Such a line is not read again, if its syntax is generic or `repeatable`.
"""

from __future__ import annotations

import re
from abc import abstractmethod
from collections import defaultdict
from collections.abc import Callable
from typing import Any

from ...data import Attribute, Type
from ...declarations.layout import layout_of
from ...graph import Block, Operation, Region, raw
from ..words import SKIP, SUFFIX_ID
from .region_parser import RegionParser

_WORD = "[a-zA-Z0-9$._-]++"
_MOST_OPERANDS = 4
_REMEMBERED = 8192

# The op's class, its drafter and its attributes; the type of its result, if it has
# one; for each operand, the group of the line that names it and its type; how far its
# name follows the result; and what makes its implied region, if it has one.
_Outcome = tuple[
    type[Operation],
    Callable[[], Operation],
    dict[str, Attribute],
    Type | None,
    list[tuple[int, Type]],
    int,
    Callable[[], Region] | None,
]


def _line_pattern(has_locations: bool) -> re.Pattern[str]:
    """The even groups are the names of the result and the operands, and the odd ones
    the text after each. The last is the next token, at which a syntax may have looked.
    """
    # Sets of characters that are not negated are the quickest.
    gap, end = r"([\t\r -$&-~]{0,1000}+)", rf"\n{SKIP}"
    if has_locations:
        gap = r"((?:[\t\r!-$&-~]{1,200}+| (?!loc\()){0,400}+)"
        # A `loc` on the next line would look like one that is in a comment on this.
        end = rf"(?:{end}(?!loc\b)| (?=loc\())"
    operands = f"(?:(%{_WORD}){gap}" * _MOST_OPERANDS + "|)" * _MOST_OPERANDS
    return re.compile(rf"(%{SUFFIX_ID}|){gap}{operands}{end}()(?=({_WORD}|.|))")


class RepeatParser(RegionParser):
    # Python 3.11 reads the attributes of an object more slowly from the 30th on.
    __slots__ = ("_implied", "_line", "_outcomes")

    def __init__(self, text: str, **options: Any) -> None:
        super().__init__(text, **options)
        # Where the latest op ended, before any location; -1 unless it is repeatable.
        self._repeatable_end = -1
        self._default_dialect = "builtin"
        # The latest implied region, with what made it.
        self._implied: tuple[Region | None, Callable[[], Region] | None] = None, None
        self._line: re.Pattern[str] | None = None
        # By default dialect, and by all of a line but its names.
        self._outcomes: dict[str, dict[tuple[str, ...], _Outcome]] = defaultdict(dict)

    @abstractmethod
    def parse_operation(self) -> Operation: ...

    def imply_region(self, build: Callable[[], Region]) -> Region:
        """The region that the text of a `repeatable` op, all read by now, leaves out.

        For a line that repeats this one, only `build` is called again.
        """
        self._implied = (region := build()), build
        return region

    def _parse_operations(self, block: Block) -> None:
        text, append = self.text, raw.appender(block)
        if self._line is None:
            self._line = _line_pattern(" loc(" in text)
        line_at, outcomes = self._line.match, self._outcomes[self._default_dialect]
        known, source = self._values, self.source
        append_new = raw.append_new
        while (start := self.position) == len(text) or text[start] not in "}^":
            if (line := line_at(text, start)) is None:
                append(self.parse_operation())
                continue
            parts = line.groups()
            outcome = outcomes.get(parts[1::2])
            if outcome is None:
                append(op := self.parse_operation())
                if self._repeatable_end == line.end():
                    self._remember(op, start, parts, outcomes)
                continue
            cls, draft, attributes, result_type, uses, lead, build = outcome
            result, operands = parts[0], []
            for index, type in uses:
                found = known.get(parts[index])
                if found is None or found[0].type is not type:
                    break
                operands.append(found[0])
            else:
                if (result_type is None) == (not result):
                    place = source, start + len(result) + lead
                    self.position, op = line.end(), draft()
                    value = append_new(
                        block, op, cls, operands, result_type, attributes, place
                    )
                    if build is not None:
                        self.op_position = place[1]
                        raw.set_regions(op, (build(),))
                    if parts[-1] == "loc":
                        self._parse_location_of(op)
                    if value is not None:
                        self._define(result, value, start)
                    continue
            # What is unusual is for the syntax to judge.
            append(self.parse_operation())

    def _parse_location_of(self, op: Operation) -> None:
        if (location := self.parse_trailing_location()) is not None:
            self.locate(op, location)

    def _remember(
        self,
        op: Operation,
        start: int,
        parts: tuple[str, ...],
        outcomes: dict[tuple[str, ...], _Outcome],
    ) -> None:
        results = op.results
        region, build = self._implied if op.regions else (None, None)
        if op.regions and tuple(op.regions) != (region,):
            return
        if raw.successors(op) or len(results) != bool(parts[0]):
            return
        # Only if each name is one operand does the line show which goes where.
        places, index = {}, 2
        while parts[index]:  # An empty group follows the operands.
            found = self._values.get(parts[index])
            if found is None or found[0] in places:
                return
            places[found[0]] = index
            index += 2
        uses = []
        for value in op.operands:
            if value not in places:
                return
            uses.append((places.pop(value), value.type))
        if not places and op.IS_REGISTERED and not op.LAYOUT.overrides("create"):
            if len(outcomes) >= _REMEMBERED:
                outcomes.clear()
            only = results[0].type if results else None
            lead = self.op_position - start - len(parts[0])
            cls, shared = op.__class__, raw.shared_attributes(op)
            outcomes[parts[1::2]] = (
                cls,
                layout_of(cls).draft,
                shared,
                only,
                uses,
                lead,
                build,
            )
