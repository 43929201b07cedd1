"""The ops that start a DMA transfer and wait for it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Self

from generated import memref
from tdgen import ir
from tdgen.library.support.layouts import memref_type

from .access import (
    _print_element,
    _resolve_element,
)


class DmaStartOp(memref.DmaStartOp):
    """The operands are the source, the destination, the number of elements and the
    tag, where each memref is followed by its indices. Two more give the strides."""

    SHAPE = "operands* ->"

    def __init__(
        self,
        source: ir.ValueLike,
        source_indices: ir.ValuesLike,
        dest: ir.ValueLike,
        dest_indices: ir.ValuesLike,
        num_elements: ir.ValueLike,
        tag: ir.ValueLike,
        tag_indices: ir.ValuesLike,
        *,
        stride: ir.ValueLike | None = None,
        elements_per_stride: ir.ValueLike | None = None,
        loc: ir.Location | None = None,
        ip: ir.InsertionPoint | None = None,
    ) -> None:
        operands = [
            *_dma_element(source, source_indices, "source"),
            *_dma_element(dest, dest_indices, "dest"),
            ir.as_value(num_elements, "num_elements"),
            *_dma_element(tag, tag_indices, "tag"),
        ]
        if stride is not None and elements_per_stride is not None:
            operands.append(ir.as_value(stride, "stride"))
            operands.append(ir.as_value(elements_per_stride, "elements_per_stride"))
        elif stride is not None or elements_per_stride is not None:
            raise TypeError("'stride' and 'elements_per_stride' go together")
        self.initialize(loc, ip, operands_=operands)

    def verify_op(self) -> None:
        types = self.operand_types
        position, needed = 0, 4
        if len(types) < needed:
            raise self.op_error("expected at least 4 operands")
        for name in ("source", "destination", "tag"):
            if name == "tag":
                if types[position] is not ir.index:
                    raise self.op_error("expected num elements to be of index type")
                position += 1
            type = types[position]
            if not isinstance(type, ir.MemRefType):
                raise self.op_error(f"expected {name} to be of memref type")
            needed += type.rank
            if len(types) < needed:
                raise self.op_error(f"expected at least {needed} operands")
            start, position = position + 1, position + 1 + type.rank
            if any(index is not ir.index for index in types[start:position]):
                raise self.op_error(f"expected {name} indices to be of index type")
        if len(types) - needed not in (0, 2):
            raise self.op_error("incorrect number of operands")
        if any(stride is not ir.index for stride in types[needed:]):
            raise self.op_error(
                "expected stride and num elements per stride to be of type index"
            )

    @classmethod
    def parse(cls, parser: ir.Parser) -> Self:
        source = parser.parse_operand(), parser.parse_operand_list("[", "]")
        parser.expect(",")
        dest = parser.parse_operand(), parser.parse_operand_list("[", "]")
        parser.expect(",")
        count = parser.parse_operand()
        parser.expect(",")
        tag = parser.parse_operand(), parser.parse_operand_list("[", "]")
        strides = parser.parse_operand_list() if parser.accept(",") else []
        if len(strides) not in (0, 2):
            message = "expected two stride related operands"
            raise parser.error(message, parser.op_position)
        parser.expect(":")
        types = parser.parse_list(parser.parse_type)
        if len(types) != 3:
            raise parser.error("fewer/more types expected", parser.op_position)
        return cls.create(
            _resolve_element(parser, *source, types[0])
            + _resolve_element(parser, *dest, types[1])
            + [parser.resolve(count, ir.index)]
            + _resolve_element(parser, *tag, types[2])
            + parser.resolve_all(strides, ir.index)
        )

    def print(self, printer: ir.Printer) -> None:
        if self.attributes:
            raise ir.Undecided("a place for attributes")
        operands = iter(self.operands)
        types: list[ir.Type] = []
        for operand in operands:
            printer.write("," if types else "")
            if isinstance(operand.type, ir.MemRefType):
                types.append(operand.type)
                indices = [next(operands) for _ in operand.type.shape]
                _print_element(printer, operand, indices)
            else:
                printer.write(f" {printer.operand_text(operand)}")
        printer.write(" : ")
        printer.print_types(types)


def _dma_element(
    buffer: ir.ValueLike, indices: ir.ValuesLike, name: str
) -> Sequence[ir.Value]:
    """Only the ranks tell the operands apart, so a wrong count must not get in."""
    value, values = ir.as_value(buffer, name), ir.as_values(indices, f"{name}_indices")
    rank = memref_type(value, name).rank
    if len(values) != rank:
        raise ValueError(f"'{name}_indices' must be {rank} values, not {len(values)}")
    return value, *values


class DmaWaitOp(memref.DmaWaitOp):
    SHAPE = "tagMemRef tagIndices* numElements ->"

    def verify_op(self) -> None:
        rank, count = memref_type(self.tag_mem_ref).rank, len(self.tag_indices)
        if count != rank:
            raise self.op_error(
                "expected tagIndices to have the same number of elements as the "
                f"tagMemRef rank, expected {rank}, but got {count}"
            )
