"""Reading the ops, blocks and regions of a file."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from itertools import islice
from typing import Any

from ..data import Attribute, DictionaryAttr, UnknownLoc, none
from ..declarations import Dialect
from ..declarations.layout import layout_of
from ..declarations.unregistered import UnregisteredOp
from ..graph import Block, Operation, Region, Value, raw
from ..limits import MAX_REGION_DEPTH
from ..text.parsing.op_names import find_op
from ..text.properties import merge_properties
from .layout import (
    ATTRIBUTES,
    OPERANDS,
    PROPERTIES,
    REGIONS,
    RESULTS,
    SUCCESSORS,
    USE_LISTS,
    Section,
    Version,
)
from .places import place_finder
from .properties import read_properties
from .reader import BytecodeReader
from .source import Span
from .use_lists import Shuffle, read_shuffles

# What follows from an op's name, dictionary and properties: its class, drafter and
# attributes, and what is left to do for each such op.
_Recipe = tuple[
    type[Operation],
    Callable[[], Operation],
    dict[str, Attribute],
    Callable[[Any], None] | None,
]
# An op's name, whether the producer knew it, and its dialect and class.
_Found = tuple[str, bool, type[Dialect] | None, type[Operation] | None]

_RARE_PARTS = SUCCESSORS | USE_LISTS | REGIONS


class OpReader:
    def __init__(self, reader: BytecodeReader) -> None:
        self._reader = reader
        self._place_at = place_finder(reader)
        self._found: dict[int, _Found] = {}
        self._recipes: dict[tuple[int, int, int], _Recipe] = {}
        self._properties: list[Span] = []
        self._shuffles: list[Shuffle] = []
        # The values in sight, by number; None for those that are still to come.
        self._values: list[Value | None] = []
        # Stand-ins for the values that are used before they are defined.
        self._awaited: dict[int, Value] = {}
        self._depth = 0
        # Blocks and values are made ahead, though each is yet to take a byte or more.
        self._room = len(reader.data)

    def read(self) -> Block:
        reader, block = self._reader, Block()
        if Section.PROPERTIES in reader.sections:
            self._properties = reader.read_section(Section.PROPERTIES, reader.spans)
        reader.read_section(Section.IR, partial(self._read_block, block, [], 0))
        if block.arguments:
            raise ValueError("the top level cannot have arguments")
        for shuffle in self._shuffles:
            shuffle.apply()
        return block

    def _claim(self, count: int) -> int:
        self._room -= count
        if self._room < 0:
            raise ValueError("the file is too short for its blocks and values")
        return count

    def _read_regions(self, op: Operation, is_isolated: int) -> None:
        reader = self._reader
        self._depth += 1
        if self._depth > MAX_REGION_DEPTH + 1:  # The text may leave its module out.
            raise ValueError(f"regions nest more than {MAX_REGION_DEPTH} deep")
        outer = self._values, self._awaited
        if is_isolated:
            self._values, self._awaited = [], {}
        if is_isolated and reader.version >= Version.ISOLATED_SECTIONS:
            kind, span = reader.section()
            if kind != Section.IR:
                raise ValueError("expected IR section for region")
            reader.within(*span, self._read_each_region, op)
        else:
            self._read_each_region(op)
        self._values, self._awaited = outer
        self._depth -= 1

    def _read_each_region(self, op: Operation) -> None:
        for region in op.regions:
            self._read_region(region)

    def _read_region(self, region: Region) -> None:
        reader, values = self._reader, self._values
        blocks = []
        for _ in range(self._claim(reader.number())):
            blocks.append(raw.append_block(region, Block()))
        if not blocks:
            return
        first = number = len(values)
        values += [None] * self._claim(reader.number())
        for block in blocks:
            number = self._read_block(block, blocks, number)
        if number != len(values):
            raise ValueError("a region has fewer values than it announces")
        del values[first:]

    def _define(self, values: Sequence[Value], first: int) -> int:
        end = first + len(values)
        if end > len(self._values):
            raise ValueError("a region has more values than it announces")
        self._values[first:end] = values
        if self._awaited:
            for number, value in enumerate(values, first):
                if stand_in := self._awaited.pop(number, None):
                    stand_in.reorder_uses(
                        stand_in.uses[::-1]
                    )  # Replacing turns them round.
                    stand_in.replace_all_uses_with(value)
        return end

    def _await(self, number: int) -> Value:
        self._reader.pick(self._values, number, "value")
        if number not in self._awaited:
            self._awaited[number] = Block([none]).arguments[0]
        return self._awaited[number]

    def _read_arguments(self, block: Block) -> None:
        reader = self._reader
        for _ in range(reader.count()):
            if reader.version >= Version.OPTIONAL_ARGUMENT_LOCATIONS:
                index, has_location = reader.flagged()
            else:
                index, has_location = reader.number(), True
            type = reader.type_at(index)
            location = self._place_at(reader.number()) if has_location else UnknownLoc()
            raw.add_argument(block, type, location)
        if reader.version >= Version.USE_LISTS and reader.byte():
            self._shuffles += read_shuffles(reader, block.arguments)

    def _read_block(self, block: Block, blocks: list[Block], next_value: int) -> int:
        """The hot loop. At the top there are no `blocks`, and values have no numbers."""
        reader, values, recipes = self._reader, self._values, self._recipes
        numbers, type_at = reader.varints, reader.type_at
        place_at, awaited = self._place_at, self._awaited
        append_new, known = raw.append_new, reader.types.values
        type_count, in_sight = len(known), len(values)
        raw.ops_of(block)  # Keeping that list up costs less than making it later.
        op_count, has_arguments = reader.flagged()
        if has_arguments:
            self._read_arguments(block)
            next_value = self._define(block.arguments, next_value)
        names = islice(numbers, reader.fitting(op_count))
        for name, mask, place in zip(names, reader.stream, numbers, strict=False):
            location = place_at(place)
            key = (
                name,
                next(numbers) if mask & ATTRIBUTES else -1,
                next(numbers) if mask & PROPERTIES else -1,
            )
            cls, draft, attributes, finish = recipes.get(key) or self._recipe(key)
            type = types = None
            count = next(numbers) if mask & RESULTS else 0
            if count == 1:
                index = next(numbers)
                type = (known[index] if index < type_count else None) or type_at(index)
            elif count:
                types = [*map(type_at, reader.numbers(count))]
            operands = []
            left = next(numbers) if mask & OPERANDS else 0
            while left:
                left -= 1
                index = next(numbers)
                value = values[index] if index < in_sight else None
                operands.append(value or self._await(index))
            op = draft()
            result = append_new(block, op, cls, operands, type, attributes, location)
            if finish is not None:
                finish(op)
            if result is not None and next_value < in_sight and not awaited:
                values[next_value] = result
                next_value += 1
            elif count:
                if types:
                    raw.set_results(op, types)
                if blocks:
                    next_value = self._define(op.results, next_value)
            if mask & _RARE_PARTS:
                self._read_rare_parts(op, mask, blocks)
        return next_value

    def _read_rare_parts(self, op: Operation, mask: int, blocks: list[Block]) -> None:
        reader = self._reader
        if mask & SUCCESSORS:
            numbers = reader.numbers()
            op.successors.extend([reader.pick(blocks, n, "successor") for n in numbers])
        if mask & USE_LISTS:
            self._shuffles += read_shuffles(reader, op.results)
        if mask & REGIONS:
            count, is_isolated = reader.flagged()
            raw.set_regions(op, [Region() for _ in range(self._claim(count))])
            if count:
                self._read_regions(op, is_isolated)

    def _recipe(self, key: tuple[int, int, int]) -> _Recipe:
        reader = self._reader
        name_index, dictionary, properties = key
        found = self._found.get(name_index) or self._find(name_index)
        name, was_known, dialect, cls = found
        attributes, generic, span = {}, None, None
        if dictionary >= 0:
            attributes = dict(reader.attribute_at(dictionary, DictionaryAttr))
            reader.spend(len(attributes))
        if properties >= 0:
            span = reader.pick(self._properties, properties, "properties")
            if not was_known:
                generic, span = reader.within(*span, reader.attribute), None
        identity = None
        if cls is None:
            self._check_undeclared(name, dialect, span is not None)
            cls, identity = UnregisteredOp, (name, generic, dialect)
        else:
            if attributes or generic is not None:
                attributes = merge_properties(cls, generic, attributes)
            if span is not None:
                reader.spend(span[1] - span[0])
                try:
                    attributes |= reader.within(*span, read_properties, cls, reader)
                except ValueError as error:
                    raise ValueError(
                        f"{error}, in the properties of '{name}'; the file may be "
                        "of another version of its dialect"
                    ) from None
        layout: Any = cls.LAYOUT
        attributes = (defaults := layout.defaults) | attributes
        if attributes == defaults:
            attributes = defaults
        cost = len(attributes) if len(attributes) > 16 else 0
        finish = partial(self._finish, cost, identity) if cost or identity else None
        recipe = self._recipes[key] = cls, layout.draft, attributes, finish
        return recipe

    def _finish(self, cost: int, identity: tuple[Any, ...] | None, op: Any) -> None:
        self._reader.spend(cost)
        if identity:
            op.identify(*identity)

    def _find(self, index: int) -> _Found:
        reader = self._reader
        name, was_known = reader.pick(reader.op_names, index, "operation name")
        dialect, cls = find_op(reader.dialects, name)
        layout_of(cls or UnregisteredOp)
        return self._found.setdefault(index, (name, was_known, dialect, cls))

    def _check_undeclared(
        self, name: str, dialect: type[Dialect] | None, has_own_encoding: bool
    ) -> None:
        prefix = name.partition(".")[0]
        if has_own_encoding:
            raise ValueError(
                f"the properties of '{name}' are in its own bytecode encoding, which "
                f"takes its declaration; load a {prefix} dialect that has this op"
            )
        if self._reader.allow_unregistered or (dialect and dialect.ALLOWS_UNKNOWN_OPS):
            return
        if dialect is None:
            raise ValueError(
                f"dialect '{prefix}' is unknown. If this is intended, pass "
                "allow_unregistered=True, or use --allow-unregistered-dialect with tdgen-opt"
            )
        raise ValueError(
            f"unregistered operation '{name}' found in dialect ('{prefix}') that does "
            "not allow unknown operations"
        )
