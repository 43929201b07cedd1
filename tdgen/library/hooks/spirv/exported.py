"""What the predicates and traits of `spirv` ask."""

from collections.abc import Callable

from tdgen import ir
from tdgen.library.support.nesting import nearest


def spirv_get_unary_op_result_type(type: ir.Type) -> ir.Type:
    if isinstance(type, ir.VectorType):
        return ir.VectorType([type.num_elements], ir.i1)
    return ir.i1


def is_direct_in_module_like_op(op: ir.Operation | None) -> bool:
    return ir.cpp.has_trait(op, "SymbolTable")


def is_nested_in_function_op_interface(op: ir.Operation | None) -> bool:
    return _is_found_within_module(op, _is_function_or_module)


def is_nested_in_graph_armop_interface(op: ir.Operation | None) -> bool:
    return _is_found_within_module(op, _is_graph_or_module)


def _is_function_or_module(op: ir.Operation) -> bool:
    return is_direct_in_module_like_op(op) or ir.cpp.has_trait(
        op, "FunctionOpInterface"
    )


def _is_graph_or_module(op: ir.Operation) -> bool:
    return is_direct_in_module_like_op(op) or op.name == "spirv.ARM.Graph"


def _is_found_within_module(
    op: ir.Operation | None, test: Callable[[ir.Operation], bool]
) -> bool:
    found = op if op is None or test(op) else nearest(op, test)
    return found is not None and not is_direct_in_module_like_op(found)


def verify_signed_op(op: ir.Operation) -> None:
    """This trait only marks the op."""


def verify_unsigned_op(op: ir.Operation) -> None:
    """This trait only marks the op."""


def verify_usable_in_spec_constant_op(op: ir.Operation) -> None:
    """This trait only marks the op."""
