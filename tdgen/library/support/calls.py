"""What functions, their returns and the ops that call them by name share."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Self

from tdgen import ir


class Function(ir.Operation):
    """An op with the syntax of `func.func`."""

    @classmethod
    def parse(cls, parser: ir.Parser) -> Self:
        return ir.parse_function(parser, cls)

    def print(self, printer: ir.Printer) -> None:
        function: Any = self  # Its `.td` file gives it the interface.
        ir.print_function(printer, function)


def verify_returned_types(op: ir.Operation, verb: str) -> None:
    """The operands of a terminator must be the results of the function around it."""
    function: Any = op.parent
    given, expected = op.operand_types, function.function_type.results
    if len(given) != len(expected):
        raise op.op_error(
            f"has {len(given)} operands, but enclosing function "
            f"(@{function.sym_name}) {verb}s {len(expected)}"
        )
    for index, type in enumerate(given):
        if type != expected[index]:
            raise op.plain_error(
                f"type of {verb} operand {index} ('{type}') doesn't match function "
                f"result type ('{expected[index]}') in function @{function.sym_name}"
            )


def verify_call_types(call: ir.Operation, callee: ir.FunctionType) -> None:
    inputs, results = callee.inputs, callee.results
    if len(call.operands) != len(inputs):
        raise call.op_error("incorrect number of operands for callee")
    verify_operand_types(call, inputs)
    if len(call.results) != len(results):
        raise call.op_error("incorrect number of results for callee")
    for index, type in enumerate(call.result_types):
        if type != results[index]:
            own = ", ".join(f"'{each}'" for each in call.result_types)
            wanted = ", ".join(f"'{each}'" for each in results)
            raise call.op_error(
                f"result type mismatch at index {index}",
                (f"      op result types: {own}", call.location),
                (f"function result types: {wanted}", call.location),
            )


def verify_operand_types(call: ir.Operation, inputs: Sequence[ir.Type]) -> None:
    for index, type in enumerate(call.operand_types):
        if type != inputs[index]:
            raise call.op_error(
                f"operand type mismatch: expected operand type '{inputs[index]}', "
                f"but provided '{type}' for operand number {index}"
            )
