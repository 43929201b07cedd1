"""The ops in which the lanes of a subgroup, or the threads of a block, cooperate."""

from __future__ import annotations

from math import prod
from typing import Self

from generated import gpu
from tdgen import ir
from tdgen.library.support.reductions import can_combine
from tdgen.library.support.regions import (
    RunsOneRegion,
    last_op,
    print_result_types,
    print_single_block,
)


class AllReduceOp(gpu.AllReduceOp):
    SHAPE = "value op? uniform? -> result | body"

    def verify_regions(self) -> None:
        if (self.op is None) != bool(self.body):
            raise self.plain_error(
                "expected either an op attribute or a non-empty body"
            )
        if self.op is not None:
            _verify_kind(self, self.op, self.result.type)
        elif fault := self._body_fault():
            raise self.plain_error(fault)

    def _body_fault(self) -> str | None:
        type, arguments = self.result.type, self.body.entry.arguments
        if len(arguments) != 2:
            return "expected two region arguments"
        if any(argument.type is not type for argument in arguments):
            return "incorrect region argument type"
        ends = [b.last_op for b in self.body if isinstance(b.last_op, gpu.YieldOp)]
        for end in ends:
            if len(end.operands) != 1:
                return "expected one gpu.yield operand"
            if end.operands[0].type is not type:
                return "incorrect gpu.yield type"
        return None if ends else "expected gpu.yield op in region"


class SubgroupReduceOp(gpu.SubgroupReduceOp):
    SHAPE = "value op uniform? cluster_size? cluster_stride? -> result"

    def verify_op(self) -> None:
        _verify_kind(self, self.op, self.result.type)
        size, stride = self.cluster_size, self.cluster_stride
        if size is not None:
            self._verify_power_of_two("size", size)
        elif stride != 1:
            raise self.op_error(
                "cluster stride can only be specified if cluster size is specified"
            )
        self._verify_power_of_two("stride", stride)

    def _verify_power_of_two(self, name: str, number: int) -> None:
        if (unsigned := number % 2**32).bit_count() != 1:
            raise self.op_error(f"cluster {name} {unsigned} is not a power of two")


def _verify_kind(op: ir.Operation, kind: gpu.AllReduceOperation, type: ir.Type) -> None:
    if not can_combine(kind.spelling, ir.element_type_or_self(type)):
        raise op.plain_error(
            f"`{kind}` reduction operation is not compatible with type '{type}'"
        )


class RotateOp(gpu.RotateOp):
    SHAPE = "value offset width -> rotateResult valid"

    def verify_op(self) -> None:
        if self.offset >= (width := self.width % 2**32):
            raise self.op_error(f"offset must be in the range [0, {width})")


class SubgroupBroadcastOp(gpu.SubgroupBroadcastOp):
    SHAPE = "src lane? broadcast_type -> result"

    def verify_op(self) -> None:
        is_specific = self.broadcast_type is gpu.BroadcastType.specific_lane
        if is_specific == (self.lane is None):
            verb = "must" if is_specific else "can only"
            raise self.op_error(
                f"lane {verb} be specified for `specific_lane` broadcast"
            )


class WarpExecuteOnLane0Op(gpu.WarpExecuteOnLane0Op, RunsOneRegion):
    SHAPE = "laneid warp_size args* -> results* | warpRegion"

    def are_types_compatible(self, passed: ir.Type, expected: ir.Type) -> bool:
        return self._distribution_fault(passed, expected) is None

    def verify_op(self) -> None:
        arguments = self.warp_region.entry.arguments
        yielded = last_op(self.warp_region).operands
        if len(self.args) != len(arguments):
            raise self.op_error(
                "expected same number op arguments and block arguments."
            )
        if len(yielded) != len(self.results):
            raise self.op_error(
                "expected same number of yield operands and return values."
            )
        inside, outside = (*arguments, *yielded), (*self.args, *self.results)
        for whole, share in zip(inside, outside, strict=True):
            if fault := self._distribution_fault(whole.type, share.type):
                raise self.op_error(fault)

    def _distribution_fault(self, whole: ir.Type, share: ir.Type) -> str | None:
        """Why `share` is not what each lane has of `whole`."""
        if whole is share:
            return None
        if not (isinstance(whole, ir.VectorType) and isinstance(share, ir.VectorType)):
            return "expected vector type for distributed operands."
        if whole.rank != share.rank or whole.element_type is not share.element_type:
            return "expected distributed vectors to have same rank and element type."
        for dim, (size, part) in enumerate(zip(whole.shape, share.shape, strict=True)):
            if size % part:
                return (
                    f"expected expanded vector dimension #{dim} ({size}) to be a "
                    f"multipler of the distributed vector dimension ({part})"
                )
        if prod(whole.shape) != prod(share.shape) * self.warp_size:
            return (
                f"incompatible distribution dimensions from '{whole}' to '{share}' "
                f"with warp size = {self.warp_size}"
            )
        return None

    @classmethod
    def parse(cls, parser: ir.Parser) -> Self:
        parser.expect("(")
        values = [parser.resolve(parser.parse_operand(), ir.index)]
        parser.expect(")")
        parser.expect("[")
        size = ir.IntegerAttr(parser.parse_integer())
        parser.expect("]")
        if parser.accept_keyword("args"):
            parser.expect("(")
            operands = parser.parse_operand_list()
            parser.expect(":")
            values += parser.resolve_all(operands, parser.parse_type_list())
            parser.expect(")")
        results = parser.parse_optional_arrow_types()
        region = ir.syntax.region(parser, cls)
        written = parser.parse_optional_attr_dict()
        attributes = ir.syntax.join_attributes(cls, written, warp_size=size)
        return cls.create(values, results, attributes, regions=[region])

    def print(self, printer: ir.Printer) -> None:
        ir.syntax.write(printer, "(", self.laneid, f")[{self.warp_size}]")
        if self.args:
            types = self.operand_types[1:]
            ir.syntax.write(printer, " args(", self.args, " : ", types, ")")
        print_result_types(printer, self)
        printer.write(" ")
        print_single_block(printer, self.warp_region, entry_arguments=True)
        printer.print_attr_dict(self.attributes, ("warp_size",))
