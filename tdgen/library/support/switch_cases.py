"""The cases of a switch on an integer."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from tdgen import ir

from .successors import parse_target


def case_literals(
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
    return *default, case_literals(flag_type, numbers), blocks, operands, types


def print_switch_op_cases(printer: ir.Printer, op: ir.Operation, *parts: Any) -> None:
    flag_type, default, default_operands, _, values, blocks, groups, _ = parts
    if not len(groups) == len(blocks) == (0 if values is None else values.num_elements):
        raise ir.Undecided("operands for a case that does not exist")
    printer.write("  default: ")
    printer.print_successor_and_operands(default, default_operands)
    if values is None:
        return
    width = ir.cpp.bit_width(flag_type)
    for value, block, group in zip(values.values, blocks, groups, strict=True):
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
