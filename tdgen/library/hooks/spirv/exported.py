"""What the predicates and traits of `spirv` ask."""

from tdgen import ir


def spirv_get_unary_op_result_type(type: ir.Type) -> ir.Type:
    if isinstance(type, ir.VectorType):
        return ir.VectorType([type.num_elements], ir.i1)
    return ir.i1


def is_direct_in_module_like_op(op: ir.Operation | None) -> bool:
    return ir.cpp.has_trait(op, "SymbolTable")


def is_nested_in_function_op_interface(op: ir.Operation | None) -> bool:
    while op is not None and not is_direct_in_module_like_op(op):
        if ir.cpp.has_trait(op, "FunctionOpInterface"):
            return True
        op = op.parent
    return False


def is_nested_in_graph_armop_interface(op: ir.Operation | None) -> bool:
    while op is not None and not is_direct_in_module_like_op(op):
        if op.name == "spirv.ARM.Graph":
            return True
        op = op.parent
    return False


def verify_signed_op(op: ir.Operation) -> None:
    """This trait only marks the op."""


def verify_unsigned_op(op: ir.Operation) -> None:
    """This trait only marks the op."""


def verify_usable_in_spec_constant_op(op: ir.Operation) -> None:
    """This trait only marks the op."""
