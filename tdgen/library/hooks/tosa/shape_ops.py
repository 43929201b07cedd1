"""The traits of the `tosa` ops that compute shapes."""

from tdgen import ir

from .exported import isa_tosa_shape_type


def verify_tosa_shape_operator(op: ir.Operation) -> None:
    """This trait only marks the op."""


def verify_tosa_shape_operator_with_same_ranks(op: ir.Operation) -> None:
    # The rank is all that a shape type holds.
    operands = set(filter(isa_tosa_shape_type, op.operand_types))
    if len(operands) > 1:
        raise op.op_error("operands don't have matching ranks")
    if operands and not operands.issuperset(op.result_types):
        raise op.op_error("result shape has different rank than operands")
