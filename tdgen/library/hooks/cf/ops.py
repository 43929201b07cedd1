"""What the cf dialect keeps in C++."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from generated import cf
from tdgen import ir
from tdgen.library.support.successors import parse_target


class AssertOp(cf.AssertOp):
    SHAPE = "arg msg ->"

    def memory_effects(self) -> Sequence[ir.MemoryEffect]:
        return ((ir.Effect.WRITE, None),)


class BranchOp(cf.BranchOp):
    SHAPE = "destOperands* -> | dest"

    def get_successor_operands(self, index: int) -> Sequence[ir.Value]:
        return self.dest_operands


class CondBranchOp(cf.CondBranchOp):
    SHAPE = "condition trueDestOperands* falseDestOperands* branch_weights? -> | trueDest falseDest"

    def get_successor_operands(self, index: int) -> Sequence[ir.Value]:
        return self.false_dest_operands if index else self.true_dest_operands


class SwitchOp(cf.SwitchOp):
    SHAPE = "flag defaultOperands* caseOperands** case_values? case_operand_segments -> | defaultDestination caseDestinations*"

    def __init__(
        self,
        flag: ir.ValueLike,
        default_operands: ir.ValuesLike,
        case_operands: Sequence[ir.ValuesLike],
        default_destination: ir.Block,
        case_destinations: Sequence[ir.Block] = (),
        *,
        case_values: Sequence[int] | ir.DenseIntElementsAttr | None = None,
        loc: ir.Location | None = None,
        ip: ir.InsertionPoint | None = None,
    ) -> None:
        """Each case has a value, a destination, and operands unless none has any."""
        count = len(case_destinations)
        if not isinstance(case_values, ir.Attribute):
            type = ir.as_value(flag, "flag").type
            case_values = _case_values(type, case_values or ())
        groups = case_operands or [()] * count
        if {len(groups), case_values.num_elements if case_values else 0} != {count}:
            raise ValueError(
                "'case_values' and 'case_operands' must match the "
                f"{count} 'case_destinations'"
            )
        self.initialize(
            loc,
            ip,
            flag=flag,
            default_operands=default_operands,
            case_operands=groups,
            default_destination=default_destination,
            case_destinations=case_destinations,
            case_values=case_values,
        )

    def get_successor_operands(self, index: int) -> Sequence[ir.Value]:
        if not index:
            return self.default_operands
        sizes = self.case_operand_segments
        if index > len(sizes):
            raise self.op_error(f"has no group of operands for successor #{index}")
        start = 1 + len(self.default_operands) + sum(sizes[: index - 1])
        return self.operands[start : start + sizes[index - 1]]

    def verify_op(self) -> None:
        values, count = self.case_values, len(self.case_destinations)
        if values is not None and values.element_type is not self.flag.type:
            raise self.op_error(
                f"'flag' type ('{self.flag.type}') should match "
                f"case value type ('{values.element_type}')"
            )
        if (found := 0 if values is None else values.num_elements) != count:
            raise self.op_error(
                f"number of case values ({found}) should match "
                f"number of case destinations ({count})"
            )


def _case_values(
    type: ir.Type, numbers: Sequence[int]
) -> ir.DenseIntElementsAttr | None:
    if not numbers:
        return None
    return ir.DenseIntElementsAttr(ir.VectorType([len(numbers)], type), numbers)


def parse_switch_op_cases(parser: ir.Parser, flag_type: ir.Type) -> tuple[Any, ...]:
    """`default: ^a, 1: ^b(%x : i32), ...`"""

    def parse_case() -> tuple[ir.Block, Sequence[Any], Sequence[ir.Type]]:
        parser.expect(":")
        return parse_target(parser)

    if not isinstance(flag_type, ir.IntegerType):
        raise parser.error(f"'flag' must be an integer, but got '{flag_type}'")
    parser.expect_keyword("default")
    default, numbers, targets = parse_case(), [], []
    while parser.accept(","):
        position, number = parser.position, parser.parse_integer()
        if not -(2**63) <= number < 2**63:
            raise parser.error("integer value too large", position)
        wrap = ir.cpp.unsigned if flag_type.is_unsigned else ir.cpp.signed
        numbers.append(wrap(number, flag_type.width) if flag_type.width else 0)
        targets.append(parse_case())
    blocks, operands, types = ([target[i] for target in targets] for i in range(3))
    return *default, _case_values(flag_type, numbers), blocks, operands, types


def print_switch_op_cases(printer: ir.Printer, op: cf.SwitchOp, *parts: object) -> None:
    values, groups = op.case_values, op.case_operands
    if len(groups) != len(op.case_destinations):
        raise ir.Undecided("operands for a case that does not exist")
    printer.write("  default: ")
    printer.print_successor_and_operands(op.default_destination, op.default_operands)
    if values is None:
        return
    width = ir.cpp.bit_width(op.flag.type)
    for value, block, group in zip(
        values.values, op.case_destinations, groups, strict=True
    ):
        number = ir.cpp.unsigned(value, width)
        if number >= 2**63:
            # MLIR prints such a case without its sign, and then refuses to read it.
            number = ir.cpp.signed(value, width)
        if not -(2**63) <= number < 2**63:
            raise ir.Undecided("a case value of more than 64 bits")
        printer.write(",")
        printer.newline()
        printer.write(f"  {number}: ")
        printer.print_successor_and_operands(block, group)
    printer.newline()
