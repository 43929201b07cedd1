"""What the cf dialect keeps in C++."""

from __future__ import annotations

from collections.abc import Sequence

from generated import cf
from tdgen import ir
from tdgen.library.support.successors import Switch
from tdgen.library.support.switch_cases import case_literals
from tdgen.library.support.switch_cases import (
    parse_switch_op_cases as parse_switch_op_cases,
)
from tdgen.library.support.switch_cases import (
    print_switch_op_cases as print_switch_op_cases,
)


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


class SwitchOp(cf.SwitchOp, Switch):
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
            case_values = case_literals(type, case_values or ())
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
