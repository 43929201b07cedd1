"""What the ops that call a function by its name check."""

from tdgen import ir


def verify_call_types(call: ir.Operation, callee: ir.FunctionType) -> None:
    inputs, results = callee.inputs, callee.results
    if len(call.operands) != len(inputs):
        raise call.op_error("incorrect number of operands for callee")
    for index, type in enumerate(call.operand_types):
        if type != inputs[index]:
            raise call.op_error(
                f"operand type mismatch: expected operand type '{inputs[index]}', "
                f"but provided '{type}' for operand number {index}"
            )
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
