"""The syntax of branches and structured control flow."""

from __future__ import annotations

from typing import Any, Self

from generated import spirv
from tdgen import ir
from tdgen.library.support.clauses import require_place
from tdgen.library.support.switch_cases import (
    parse_switch_op_cases as parse_switch_op_cases,
)
from tdgen.library.support.switch_cases import (
    print_switch_op_cases as print_switch_op_cases,
)

from .text import _parse_enclosed, _parse_i32, _require_only
from .types import _parse_case


class BranchConditionalOp(spirv.BranchConditionalOp):
    SHAPE = "condition trueTargetOperands* falseTargetOperands* branch_weights? -> | trueTarget falseTarget"

    @classmethod
    def parse(cls, parser: ir.Parser) -> Self:
        condition = parser.resolve(parser.parse_operand(), ir.i1)
        attributes: dict[str, ir.Attribute] = {}
        if parser.accept("["):
            first = _parse_i32(parser)
            parser.expect(",")
            attributes["branch_weights"] = ir.ArrayAttr([first, _parse_i32(parser)])
            parser.expect("]")
        parser.expect(",")
        then, passed = parser.parse_successor_and_operands()
        parser.expect(",")
        other, others = parser.parse_successor_and_operands()
        attributes["operandSegmentSizes"] = ir.syntax.sizes(1, passed, others)
        return cls.create([condition, *passed, *others], (), attributes, [then, other])

    def print(self, printer: ir.Printer) -> None:
        _require_only(self, "branch_weights", "operandSegmentSizes")
        weights = "" if self.branch_weights is None else f" {list(self.branch_weights)}"
        ir.syntax.write(printer, " ", self.condition, weights, ", ")
        printer.print_successor_and_operands(
            self.true_target, self.true_target_operands
        )
        printer.write(", ")
        printer.print_successor_and_operands(
            self.false_target, self.false_target_operands
        )


def _parse_construct(
    parser: ir.Parser, cls: Any, name: str, enum: Any, kind: Any
) -> Any:
    control, fault = enum(0), f"invalid {name} attribute specification: {{}}"
    if parser.accept_keyword("control"):
        control = _parse_enclosed(parser, lambda: _parse_case(parser, enum, fault))
    types = parser.parse_type_list() if parser.accept("->") else []
    return cls.create((), types, {name: kind(control)}, regions=[parser.parse_region()])


def _print_construct(printer: ir.Printer, op: ir.Operation, name: str) -> None:
    _require_only(op, name)
    if control := getattr(op, name):
        require_place("|" not in str(control))
        printer.write(f" control({control})")
    if op.results:
        ir.syntax.write(printer, " -> ", op.result_types)
    [body] = op.regions
    require_place(not (body and body.entry.arguments))
    printer.write(" ")
    printer.print_region(body, entry_arguments=False)


class LoopOp(spirv.LoopOp):
    SHAPE = "loop_control -> results* | body"

    @classmethod
    def parse(cls, parser: ir.Parser) -> Self:
        op: Self = _parse_construct(
            parser, cls, "loop_control", spirv.LoopControl, spirv.LoopControlAttr
        )
        return op

    def print(self, printer: ir.Printer) -> None:
        _print_construct(printer, self, "loop_control")


class SelectionOp(spirv.SelectionOp):
    SHAPE = "selection_control -> results* | body"

    @classmethod
    def parse(cls, parser: ir.Parser) -> Self:
        enum, kind = spirv.SelectionControl, spirv.SelectionControlAttr
        op: Self = _parse_construct(parser, cls, "selection_control", enum, kind)
        return op

    def print(self, printer: ir.Printer) -> None:
        _print_construct(printer, self, "selection_control")
