"""What pdl_interp keeps in C++."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Self

from generated import pdl, pdl_interp
from tdgen import ir
from tdgen.library.support.calls import Function
from tdgen.library.support.created_ops import RangeMaker, registered_class
from tdgen.library.support.named_operands import (
    parse_named_operands,
    print_named_operands,
)


class FuncOp(pdl_interp.FuncOp, Function):
    SHAPE = "sym_name function_type arg_attrs? res_attrs? -> | body"


class CreateRangeOp(pdl_interp.CreateRangeOp, RangeMaker):
    SHAPE = "arguments* -> result"


class ExtractOp(pdl_interp.ExtractOp):
    SHAPE = "range index -> result"

    def verify_op(self) -> None:
        # The op's trait is undecided here, since there is no range of ranges.
        if isinstance(self.result.type, pdl.RangeType):
            raise self.op_error(
                "failed to verify that `range` is a PDL range whose element type "
                "matches type of `result`"
            )


class CreateOperationOp(pdl_interp.CreateOperationOp):
    SHAPE = "name inputOperands* inputAttributes* inputAttributeNames inputResultTypes* inferredResultTypes? -> resultOp"

    def verify_op(self) -> None:
        if not self.inferred_result_types:
            return
        if self.input_result_types:
            raise self.op_error(
                "with inferred results cannot also have explicit result types"
            )
        cls = registered_class(self, self.name_)
        if cls is None or not cls.has_trait("InferTypeOpInterface"):
            raise self.op_error(
                f"has inferred results, but the created operation '{self.name_}' does "
                "not support result type inference (or is not registered)"
            )


def parse_create_operation_op_attributes(
    parser: ir.Parser,
) -> tuple[list[ir.UnresolvedOperand], ir.Attribute]:
    return parse_named_operands(parser)


def print_create_operation_op_attributes(
    printer: ir.Printer,
    op: ir.Operation,
    values: Sequence[ir.Value],
    names: ir.ArrayAttr,
) -> None:
    print_named_operands(printer, op, values, names)


def parse_create_operation_op_results(parser: ir.Parser) -> tuple[Any, ...]:
    """Nothing, `-> <inferred>`, or `-> (%type : !pdl.type)`."""
    if not parser.accept("->"):
        return [], [], None
    if parser.accept("<"):
        parser.expect_keyword("inferred")
        parser.expect(">")
        return [], [], ir.UnitAttr()
    parser.expect("(")
    operands = parser.parse_operand_list()
    parser.expect(":")
    types = parser.parse_type_list()
    parser.expect(")")
    return operands, types, None


def print_create_operation_op_results(
    printer: ir.Printer,
    op: ir.Operation,
    values: Sequence[ir.Value],
    types: Sequence[ir.Type],
    is_inferred: ir.Attribute | None,
) -> None:
    if is_inferred is not None:
        printer.write(" -> <inferred>")
    elif values:
        ir.syntax.write(printer, " -> (", values, " : ", types, ")")


class ForEachOp(pdl_interp.ForEachOp):
    SHAPE = "values -> | region successor"

    def verify_op(self) -> None:
        types = self.region.entry.argument_types if self.region else ()
        if len(types) != 1:
            raise self.op_error("requires exactly one argument")
        range_type = self.values.type
        assert isinstance(range_type, pdl.RangeType)
        if range_type.element_type is not types[0]:
            raise self.op_error("operand must be a range of loop variable type")

    @classmethod
    def parse(cls, parser: ir.Parser) -> Self:
        variable = parser.parse_argument(with_type=True)
        if not parser.accept_keyword("in"):
            raise parser.error("expected 'in' after loop variable")
        assert variable.type is not None
        values = parser.resolve(parser.parse_operand(), pdl.RangeType(variable.type))
        region = parser.parse_region([variable])
        attributes = parser.parse_optional_attr_dict()
        parser.expect("->")
        return cls.create(
            [values], (), attributes, [parser.parse_successor()], [region]
        )

    def print(self, printer: ir.Printer) -> None:
        (each,) = self.region.entry.arguments
        ir.syntax.write(printer, " ", each, " : ", each.type, " in ", self.values, " ")
        printer.print_region(self.region, entry_arguments=False)
        printer.print_attr_dict(self.attributes)
        printer.write(" -> ")
        printer.print_successor(self.successor)


class _Switch(ir.Operation):
    def verify_op(self) -> None:
        values = ir.syntax.stored(self, "caseValues")
        is_listed = isinstance(values, ir.ArrayAttr)
        expected = len(values) if is_listed else values.type.num_elements
        if (count := len(self.successors) - 1) != expected:
            raise self.op_error(
                "expected number of cases to match the number of case values, "
                f"got {count} but expected {expected}"
            )


class SwitchAttributeOp(pdl_interp.SwitchAttributeOp, _Switch):
    SHAPE = "attribute caseValues -> | defaultDest cases*"


class SwitchOperandCountOp(pdl_interp.SwitchOperandCountOp, _Switch):
    SHAPE = "inputOp caseValues -> | defaultDest cases*"


class SwitchOperationNameOp(pdl_interp.SwitchOperationNameOp, _Switch):
    SHAPE = "inputOp caseValues -> | defaultDest cases*"


class SwitchResultCountOp(pdl_interp.SwitchResultCountOp, _Switch):
    SHAPE = "inputOp caseValues -> | defaultDest cases*"


class SwitchTypeOp(pdl_interp.SwitchTypeOp, _Switch):
    SHAPE = "value caseValues -> | defaultDest cases*"


class SwitchTypesOp(pdl_interp.SwitchTypesOp, _Switch):
    SHAPE = "value caseValues -> | defaultDest cases*"
