"""The syntax of the ops that transform linalg."""

from __future__ import annotations

from typing import Self

from generated import transform
from tdgen import ir
from tdgen.library.support.index_lists import parse_i64


class PadOp(transform.PadOp):
    SHAPE = "target padding_values? padding_dimensions? pad_to_multiple_of* static_pad_to_multiple_of? nofold_flags? transpose_paddings? copy_back_op? use_prescribed_tensor_shapes? -> padded pad copy"

    @staticmethod
    def default_copy_back_op() -> str:
        return "bufferization.materialize_in_destination"


class SplitOp(transform.SplitOp):
    SHAPE = "target dimension dynamic_chunk_sizes? static_chunk_sizes multiway? -> split_list"

    @classmethod
    def parse(cls, parser: ir.Parser) -> Self:
        target = parser.parse_operand()
        parser.expect_keyword("after")
        sizes = parser.parse_optional_operand()
        size = ir.IntegerAttr(parse_i64(parser) if sizes is None else ir.DYNAMIC)
        written = parser.parse_optional_attr_dict()
        parser.expect(":")
        operands = [parser.resolve(target, parser.parse_type())]
        if sizes is not None:
            parser.expect(",")
            operands.append(parser.resolve(sizes, parser.parse_type()))
        attributes = ir.syntax.join_attributes(cls, written, static_chunk_sizes=size)
        return cls.create(operands, [operands[0].type], attributes)

    def print(self, printer: ir.Printer) -> None:
        size = ir.syntax.stored(self, "static_chunk_sizes").value
        sizes = self.dynamic_chunk_sizes
        if (size == ir.DYNAMIC) == (sizes is None):
            raise ir.Undecided("the syntax of two split points, or of none")
        if self.split_list.type is not self.target.type:
            raise ir.Undecided("the syntax of a result of another type")
        point = str(size) if sizes is None else sizes
        ir.syntax.write(printer, " ", self.target, " after ", point, " ")
        printer.print_attr_dict(self.attributes, ("static_chunk_sizes",))
        ir.syntax.write(printer, " : ", self.operand_types)


def _parse_one_result_type(parser: ir.Parser, count: int) -> tuple[ir.Type, ...]:
    """`(target) -> size`, which gives all of `count` results that type."""
    position = parser.position
    type = parser.parse_type_of(ir.FunctionType)
    if len(type.inputs) != 1 or len(type.results) != 1:
        message = "expects a trailing functional type with one argument and one result"
        raise parser.error(message, position)
    return *type.inputs, *type.results * count


def parse_multitile_sizes_types(parser: ir.Parser) -> tuple[ir.Type, ...]:
    return _parse_one_result_type(parser, 3)


def print_multitile_sizes_types(
    printer: ir.Printer, op: ir.Operation, target: ir.Type, *sizes: ir.Type
) -> None:
    ir.syntax.require_one_type(sizes)
    printer.print_functional_type([target], sizes[:1])


def parse_continuous_tile_size_types(parser: ir.Parser) -> tuple[ir.Type, ...]:
    return _parse_one_result_type(parser, 2)


def print_continuous_tile_size_types(
    printer: ir.Printer, op: ir.Operation, target: ir.Type, *sizes: ir.Type
) -> None:
    print_multitile_sizes_types(printer, op, target, *sizes)
