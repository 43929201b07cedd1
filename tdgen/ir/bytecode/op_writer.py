"""Writing ops, blocks and regions."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import Any

from ..data import DictionaryAttr, UnknownLoc
from ..declarations.layout import layout_of
from ..declarations.unregistered import UnregisteredOp
from ..graph import Block, Operation, Region, Value, raw
from ..limits import MAX_REGION_DEPTH
from ..text.properties import property_names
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
from .properties import write_properties
from .sink import varint
from .use_lists import shuffles_of, write_shuffles
from .writer import BytecodeWriter


class OpWriter:
    def __init__(self, writer: BytecodeWriter, root: Operation) -> None:
        self._writer = writer
        self._root = root
        self._op_numbers = {op: number for number, op in enumerate(root.walk())}
        # What follows from an op's name and attributes: the name's index, the bits of
        # the mask, and the indices of the dictionary and the properties.
        self._heads: dict[tuple[object, ...], tuple[bytes, int, bytes]] = {}
        self._properties: dict[bytes, int] = {}
        # The values in sight, with their numbers as varints.
        self._values: dict[Value, bytes] = {}
        self._depth = 0

    def write(self) -> None:
        writer = self._writer

        def top() -> None:
            writer.flagged(1, False)
            self._write_op(self._root, {})

        writer.section(Section.IR, writer.apart(top))
        if writer.version >= Version.PROPERTIES:
            entries = partial(writer.items, self._properties, writer.blob)
            writer.section(Section.PROPERTIES, writer.apart(entries))

    def _write_op(self, op: Operation, blocks: dict[Block, bytes]) -> None:
        writer, out = self._writer, self._writer.out
        generic = op.properties if isinstance(op, UnregisteredOp) else None
        key = (op.name, generic, *raw.attributes(op).items())
        name, mask, attributes = self._heads.get(key) or self._head(op, key)
        # The mask is known last.
        out += name, b"", varint(writer.attribute_index(op.location)), attributes
        place_of_mask, shuffles = len(out) - 3, None
        if results := op.results:
            mask |= RESULTS
            out.append(varint(len(results)))
            for result in results:
                out.append(varint(writer.type_index(result.type)))
            if op is not self._root:
                shuffles = self._shuffles(results)
        try:
            if operands := op.operands:
                mask |= OPERANDS
                out.append(varint(len(operands)))
                for operand in operands:
                    out.append(self._values[operand])
            if successors := raw.successors(op):
                mask |= SUCCESSORS
                out += [varint(len(successors)), *map(blocks.__getitem__, successors)]
        except KeyError as error:
            what = "a block" if isinstance(error.args[0], Block) else "a value"
            raise raw.malformed(
                op,
                f"refers to {what} that is outside the op or the scope being written",
            ) from None
        if shuffles:
            mask |= USE_LISTS
            write_shuffles(writer, shuffles, len(results))
        if op.regions:
            mask |= REGIONS
            self._write_regions(op)
        out[place_of_mask] = mask.to_bytes()

    def _head(self, op: Operation, key: tuple[Any, ...]) -> tuple[bytes, int, bytes]:
        writer, layout = self._writer, layout_of(type(op))
        has_properties = writer.version >= Version.PROPERTIES
        inherent = property_names(op) if has_properties else layout.native_names
        attributes, mask, indices = raw.attributes(op), 0, b""
        if plain := {str(k): v for k, v in attributes.items() if k not in inherent}:
            mask |= ATTRIBUTES
            indices += varint(writer.attribute_index(DictionaryAttr(plain)))
        if not has_properties:
            natives = (
                attributes.get(n) is not layout.defaults.get(n) for n in inherent
            )
            if key[1] is not None or any(natives):
                problem = (
                    f"has properties, which bytecode version {writer.version} lacks"
                )
                raise raw.malformed(op, problem)
        elif inherent or key[1] is not None:
            write = (
                partial(write_properties, op, writer)
                if inherent
                else partial(writer.attribute, key[1])
            )
            data = b"".join(writer.apart(write))
            mask |= PROPERTIES
            indices += varint(self._properties.setdefault(data, len(self._properties)))
        name = varint(writer.op_name_index(op.name, layout.registered))
        head = self._heads[key] = name, mask, indices
        return head

    def _shuffles(self, values: Sequence[Value]) -> dict[int, list[int]]:
        has_order = self._writer.version >= Version.USE_LISTS
        return shuffles_of(values, self._op_numbers) if has_order else {}

    def _write_regions(self, op: Operation) -> None:
        writer, outer = self._writer, self._values
        self._depth += 1
        if self._depth > MAX_REGION_DEPTH + 1:
            raise raw.malformed(op, f"nests more than {MAX_REGION_DEPTH} regions deep")
        is_isolated = op is self._root or op.LAYOUT.is_isolated
        writer.flagged(len(op.regions), is_isolated)
        if is_isolated:
            self._values = {}

        def write() -> None:
            for region in op.regions:
                self._write_region(region)

        if is_isolated and writer.version >= Version.ISOLATED_SECTIONS:
            writer.section(Section.IR, [b"".join(writer.apart(write))])
        else:
            write()
        self._values = outer
        self._depth -= 1

    def _write_region(self, region: Region) -> None:
        writer, values = self._writer, self._values
        blocks = {block: varint(number) for number, block in enumerate(region)}
        writer.number(len(blocks))
        if not blocks:
            return
        first = len(values)
        for block in blocks:
            for value in block.arguments:
                values[value] = varint(len(values))
            for op in raw.ops_of(block):
                for result in op.results:
                    values[result] = varint(len(values))
        writer.number(len(values) - first)
        for block in blocks:
            ops = raw.ops_of(block)
            writer.flagged(len(ops), block.arguments)
            if block.arguments:
                self._write_arguments(block)
            for op in ops:
                self._write_op(op, blocks)
        while len(values) > first:
            values.popitem()

    def _write_arguments(self, block: Block) -> None:
        writer = self._writer
        writer.number(len(block.arguments))
        for argument in block.arguments:
            if writer.version < Version.OPTIONAL_ARGUMENT_LOCATIONS:
                writer.type(argument.type)
            else:
                has_location = argument.location is not UnknownLoc()
                writer.flagged(writer.type_index(argument.type), has_location)
                if not has_location:
                    continue
            writer.attribute(argument.location)
        if writer.version >= Version.USE_LISTS:
            shuffles = self._shuffles(block.arguments)
            writer.byte(USE_LISTS if shuffles else 0)
            if shuffles:
                write_shuffles(writer, shuffles, len(block.arguments))
