"""The layer of the op parser that reads regions, blocks and references to blocks."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any

from ...data import Type
from ...deferred import deferred_pattern
from ...graph import Block, Region, Value, raw
from ...limits import MAX_REGION_DEPTH
from ..words import SKIP, SUFFIX_ID
from .unresolved import RegionArgument
from .value_parser import ValueParser

_BLOCK_NAME = deferred_pattern(rf"(\^{SUFFIX_ID}){SKIP}")


class RegionParser(ValueParser, ABC):
    def __init__(self, text: str, **options: Any) -> None:
        super().__init__(text, **options)
        # Where the current op's name starts, and how many results the text names.
        self.op_position = 0
        self.result_count = 0
        self._depth = 0
        # The blocks of the innermost region, and where the undefined ones were named.
        self._blocks: dict[str, Block] = {}
        self._undefined_blocks: dict[Block, int] = {}

    @abstractmethod
    def _parse_operations(self, block: Block) -> None:
        """Read ops into `block`, up to the next label or the end of the region."""

    def parse_successor(self) -> Block:
        match = _BLOCK_NAME.match(self.text, self.position)
        if match is None:
            raise self.wrong_token("expected block name")
        block = self._blocks.get(match[1])
        if block is None:
            block = self._blocks[match[1]] = Block()
            self._undefined_blocks[block] = self.position
        self.position = match.end()
        return block

    def parse_optional_successor(self) -> Block | None:
        return self.parse_successor() if self.peek("^") else None

    def parse_successor_and_operands(self) -> tuple[Block, list[Value]]:
        """`^block` or `^block(%a, %b : i32, i64)`."""
        block = self.parse_successor()
        if not self.accept("("):
            return block, []
        values = []
        if operands := self.parse_operand_list():
            self.expect(":", "expected ':' in operand list")
            types = self.parse_type_list()
            if len(types) != len(operands):
                raise self._error_at(
                    f"expected {len(operands)} types to match operand list",
                    self.position,
                )
            values = self.resolve_all(operands, types)
        self.expect(")")
        return block, values

    def parse_optional_region(
        self, arguments: Sequence[RegionArgument] = (), shadowing: bool = False
    ) -> Region | None:
        return self.parse_region(arguments, shadowing) if self.peek("{") else None

    def parse_region(
        self, arguments: Sequence[RegionArgument] = (), shadowing: bool = False
    ) -> Region:
        """`{...}`, whose entry block gets `arguments`.

        With `shadowing`, outer names are out of sight and may be defined anew.
        """
        if self._depth >= MAX_REGION_DEPTH:
            message = f"regions nest more than {MAX_REGION_DEPTH} deep"
            raise self._error_at(message, self.position)
        self.expect("{", "expected '{' to begin a region")
        region = Region()
        if arguments or not self.peek("}"):
            op = self.op_name, self.op_position, self.result_count
            scope = self._values, self._defined, self._blocks, self._undefined_blocks
            self.op_name = ""
            self._defined, self._blocks, self._undefined_blocks = [], {}, {}
            if shadowing:
                self._values = {}
            self._depth += 1
            self._parse_blocks(region, arguments)
            self._depth -= 1
            for name in self._defined:
                del self._values[name]
            self._values, self._defined, self._blocks, self._undefined_blocks = scope
            self.op_name, self.op_position, self.result_count = op
        self.expect("}")
        return region

    def _parse_blocks(self, region: Region, named: Sequence[RegionArgument]) -> None:
        if not self.peek("^"):
            entry = raw.append_block(region, Block())
            for argument in named:
                if known := self._values.get(argument.name):
                    raise self._error_at(
                        f"region entry argument '{argument.name}' is already in use",
                        argument.position,
                        self._note_at("previously referenced here", known[1]),
                    )
                self._add_argument(entry, argument)
            self._parse_operations(entry)
        elif named:
            raise self.error("invalid block name in region with named arguments")
        while not self.peek("}"):
            self._parse_operations(self._parse_label(region))
        self._finish_blocks()

    def _parse_label(self, region: Region) -> Block:
        position = self.position
        block = self.parse_successor()
        if self._undefined_blocks.pop(block, None) is None:
            name = next(k for k, known in self._blocks.items() if known is block)
            raise self.error(f"redefinition of block '{name}'", position)
        raw.append_block(region, block)
        if self.peek("("):
            self.parse_list(lambda: self._parse_block_argument(block), "(", ")")
        self.expect(":", "expected ':' after block name")
        return block

    def _parse_block_argument(self, block: Block) -> None:
        operand = self.parse_operand()
        self.expect(":", "expected ':' and type for SSA operand")
        argument = RegionArgument(operand.name, operand.position, self.parse_type())
        argument.location = self.parse_trailing_location()
        self._add_argument(block, argument)

    def _add_argument(self, block: Block, argument: RegionArgument) -> None:
        if not isinstance(argument.type, Type):
            raise TypeError(f"the region argument {argument.name} was given no type")
        value = raw.add_argument(block, argument.type, (self.source, argument.position))
        if argument.location is not None:
            self.locate(value, argument.location)
        self._define(argument.name, value, argument.position)

    def _finish_blocks(self) -> None:
        if self._undefined_blocks:
            message = "reference to an undefined block"
            raise self._errors_at(message, self._undefined_blocks.values())
