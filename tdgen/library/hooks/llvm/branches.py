"""Branches and their tables of successors."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from generated import llvm
from tdgen import ir
from tdgen.library.support.successors import Switch, operand_group, parse_target


class BrOp(llvm.BrOp):
    SHAPE = "destOperands* loop_annotation? -> | dest"

    def get_successor_operands(self, index: int) -> Sequence[ir.Value]:
        return self.dest_operands


class CondBrOp(llvm.CondBrOp):
    SHAPE = "condition trueDestOperands* falseDestOperands* branch_weights? loop_annotation? -> | trueDest falseDest"

    def get_successor_operands(self, index: int) -> Sequence[ir.Value]:
        return self.false_dest_operands if index else self.true_dest_operands


class SwitchOp(llvm.SwitchOp, Switch):
    SHAPE = "value defaultOperands* caseOperands** case_values? case_operand_segments branch_weights? -> | defaultDestination caseDestinations*"

    def verify_op(self) -> None:
        values = self.case_values
        if (0 if values is None else values.num_elements) != len(self.successors) - 1:
            raise self.op_error(
                "expects number of case values to match number of case destinations"
            )
        if values is not None and values.element_type is not self.value.type:
            raise self.plain_error(
                "expects case value type to match condition value type"
            )


def parse_switch_op_cases(parser: ir.Parser, type: ir.Type) -> tuple[Any, ...]:
    """`[1: ^a, 2: ^b(%x : i32)]`"""

    def parse_case() -> tuple[Any, ...]:
        if not isinstance(type, ir.IntegerType) or not type.is_signless:
            raise parser.error(f"'value' must be signless integer, but got '{type}'")
        number = ir.kinds.Integer(64).parse(parser)
        parser.expect(":")
        return ir.cpp.signed(number, type.width or 1), *parse_target(parser)

    cases = parser.parse_list(parse_case, "[", "]")
    numbers, blocks, operands, types = ([case[i] for case in cases] for i in range(4))
    if not cases:
        return None, blocks, operands, types
    values = ir.DenseIntElementsAttr(ir.VectorType([len(cases)], type), numbers)
    return values, blocks, operands, types


def print_switch_op_cases(
    printer: ir.Printer, op: llvm.SwitchOp, *parts: object
) -> None:
    values, groups = op.case_values, op.case_operands
    if len(groups) != len(op.case_destinations):
        raise ir.Undecided("operands for a case that does not exist")
    width = ir.cpp.bit_width(op.value.type) or 1
    numbers = [
        ir.cpp.signed(n, width) for n in (() if values is None else values.values)
    ]
    if not all(-(2**63) <= number < 2**63 for number in numbers):
        raise ir.Undecided("a case value of more than 64 bits")
    printer.write("[")
    for index, block in enumerate(op.case_destinations):
        printer.write("," if index else "")
        printer.newline()
        printer.write(f"  {numbers[index]}: ")
        printer.print_successor_and_operands(block, groups[index])
    printer.newline()
    printer.write("]")


class IndirectBrOp(llvm.IndirectBrOp):
    SHAPE = "addr succOperands** indbr_operand_segments -> | successors*"

    def get_successor_operands(self, index: int) -> Sequence[ir.Value]:
        return operand_group(self, "indbr_operand_segments", index)


def parse_indirect_br_op_sucessors(parser: ir.Parser, type: ir.Type) -> tuple[Any, ...]:
    targets = parser.parse_list(lambda: parse_target(parser), "[", "]")
    return tuple([target[i] for target in targets] for i in range(3))


def print_indirect_br_op_sucessors(
    printer: ir.Printer, op: llvm.IndirectBrOp, *parts: object
) -> None:
    groups = op.succ_operands
    if len(groups) != len(op.successors):
        raise ir.Undecided("operands for a successor that does not exist")
    printer.write("[")
    for index, block in enumerate(op.successors):
        printer.write("," if index else "")
        printer.newline()
        printer.print_successor_and_operands(block, groups[index])
    if groups:
        printer.newline()
    printer.write("]")
