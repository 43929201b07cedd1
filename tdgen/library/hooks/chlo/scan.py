"""The scan of CHLO."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Self

from generated import chlo
from tdgen import ir
from tdgen.library.support.hlo_axes import (
    without,
)
from tdgen.library.support.hlo_types import (
    agree,
    compatible,
    extents,
    fixed,
    ranked,
    tensor,
)
from tdgen.library.support.regions import last_op

from .broadcasts import _ComparesShapes


class ScanOp(_ComparesShapes, chlo.ScanOp):
    SHAPE = "inputs* inits* dimension scan_dim_size? is_reverse? is_associative? -> outputs* carries* | body"

    def __init__(
        self,
        outputs: Sequence[ir.Type],
        inputs: ir.ValuesLike,
        inits: ir.ValuesLike,
        dimension: int,
        *,
        loc: ir.Location | None = None,
        ip: ir.InsertionPoint | None = None,
        **options: Any,
    ) -> None:
        """`body` takes a slice of each input and the carries; end it with a return."""
        inits = ir.as_values(inits, "inits")
        carries = [value.type for value in inits]
        self.initialize(
            loc,
            ip,
            outputs=outputs,
            carries=carries,
            inputs=inputs,
            inits=inits,
            dimension=dimension,
            **options,
        )
        self.body.add_block([*map(self._sliced, self.inputs), *carries])

    def _sliced(self, value: ir.Value) -> ir.Type:
        type = ranked(value)
        axes = without(extents(type), [self.dimension])
        return tensor(self, axes, type.element_type, type)

    def _length(self) -> int:
        """How many steps there are."""
        length = ir.DYNAMIC if self.scan_dim_size is None else self.scan_dim_size
        for index, value in enumerate(self.inputs):
            if not isinstance(value.type, ir.RankedTensorType):
                raise self.op_error(f"operand {index} is not ranked")
            if self.dimension >= value.type.rank:
                raise self.op_error(
                    f"scan dimension of operand {index} is out of bounds"
                )
            size = value.type.shape[self.dimension]
            if not agree(length, size):
                raise self.op_error(f"invalid scan dimension size of operand {index}")
            length = max(length, size)
        return length

    def verify_op(self) -> None:
        if not self.inputs and not self.outputs:
            raise self.op_error("at least one of inputs or outputs must be present")
        self._length()
        arguments = self.body.entry.arguments
        if len(arguments) != len(self.operands):
            raise self.op_error(
                f"expects {len(self.operands)} arguments in the body, "
                f"but got {len(arguments)}"
            )
        slices = len(self.inputs)
        for index, value in enumerate(self.operands):
            if not isinstance(value.type, ir.RankedTensorType):
                raise self.op_error(f"operand {index} is not ranked")
            type = self._sliced(value) if index < slices else value.type
            if not compatible(type, arguments[index].type):
                raise self.op_error(
                    f"operand and body argument {index} are incompatible"
                )

    def infer_result_types(self) -> Sequence[ir.Type]:
        returned = last_op(self.body).operand_types
        stacked, length = len(returned) - len(self.inits), fixed([self._length()])
        if stacked < 0:
            raise self.plain_error(
                f"ScanOp body must return at least {len(self.inits)} values (carries)"
            )
        types = []
        for index, type in enumerate(returned):
            if not isinstance(type, ir.RankedTensorType):
                raise self.plain_error(f"terminator operand {index} is not ranked")
            axes = fixed(type.shape)
            if index < stacked:
                axes.insert(self.dimension, length[0])
            types.append(tensor(self, axes, type.element_type))
        return types

    def argument_names(self, region: ir.Region) -> dict[ir.Value, str]:
        slices = len(self.inputs)
        return {
            argument: "input" if index < slices else "carry"
            for index, argument in enumerate(region.entry.arguments)
        }

    @classmethod
    def parse(cls, parser: ir.Parser) -> Self:
        inputs = parser.parse_operand_list("(", ")")
        parser.expect_keyword("inits")
        inits = parser.parse_operand_list("(", ")")
        parser.expect_keyword("dimension")
        parser.expect("=")
        dimension = ir.IntegerAttr(parser.parse_integer(), ir.i64)
        written = parser.parse_optional_attr_dict_with_keyword()
        body = parser.parse_region()
        parser.expect(":")
        type = parser.parse_type_of(ir.FunctionType)
        outputs = len(type.results) - len(inits)
        if len(type.inputs) != len(inputs) + len(inits):
            message = "operand types must match the number of inputs and inits"
            raise parser.error(message, parser.op_position)
        if outputs < 0:
            message = "not enough result types to cover the required carries"
            raise parser.error(message, parser.op_position)
        attributes = ir.syntax.join_attributes(
            cls,
            written,
            dimension=dimension,
            operandSegmentSizes=ir.DenseI32ArrayAttr([len(inputs), len(inits)]),
            resultSegmentSizes=ir.DenseI32ArrayAttr([outputs, len(inits)]),
        )
        operands = parser.resolve_all(inputs + inits, type.inputs)
        return cls.create(operands, type.results, attributes, regions=[body])

    def print(self, printer: ir.Printer) -> None:
        if len(self.carries) != len(self.inits):
            raise ir.Undecided("a syntax that implies one carry for each init")
        printer.write("(")
        printer.print_operands(self.inputs)
        printer.write(") inits (")
        printer.print_operands(self.inits)
        printer.write(f") dimension={self.dimension} ")
        printer.print_attr_dict_with_keyword(
            self.attributes, ("dimension", "operandSegmentSizes", "resultSegmentSizes")
        )
        printer.write(" ")
        printer.print_region(self.body)
        printer.write(" : ")
        printer.print_functional_type(self.operand_types, self.result_types)
