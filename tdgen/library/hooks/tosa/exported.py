"""The traits of `tosa`, and what its predicates call."""

from tdgen import ir
from tdgen.library.support.type_text import dialect_mnemonic


def isa_tosa_shape_type(type: ir.Type) -> bool:
    return dialect_mnemonic(type, "tosa") == "shape"


@ir.self_contained
def verify_tosa_elementwise_operator(op: ir.Operation) -> None:
    """This trait only marks the op."""


def verify_tosa_resolvable_shape_operands(op: ir.Operation) -> None:
    for operand in op.operands:
        if isa_tosa_shape_type(operand.type) and not ir.cpp.has_trait(
            operand.defining_op, "TosaShapeOperator"
        ):
            raise op.op_error("shape operand is not compile time resolvable")
