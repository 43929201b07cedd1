"""The traits of `transform`, and which types have its interfaces."""

from tdgen import ir
from tdgen.library.support.type_text import dialect_mnemonic


def isa_transform_handle_type_interface(type: ir.Type) -> bool:
    is_attached = dialect_mnemonic(type, "pdl") == "operation"
    return is_attached or ir.cpp.has_trait(type, "TransformHandleTypeInterface")


def isa_transform_param_type_interface(type: ir.Type) -> bool:
    return ir.cpp.has_trait(type, "transform::TransformParamTypeInterface")


def isa_transform_value_handle_type_interface(type: ir.Type) -> bool:
    return ir.cpp.has_trait(type, "transform::TransformValueHandleTypeInterface")


def verify_functional_style_transform_op_trait(op: ir.Operation) -> None:
    """This trait only gives the op its effects."""


def verify_navigation_transform_op_trait(op: ir.Operation) -> None:
    """This trait only gives the op its effects."""


def verify_report_tracking_listener_failures_op_trait(op: ir.Operation) -> None:
    """This trait only marks the op."""


def verify_transform_each_op_trait(op: ir.Operation) -> None:
    if not op.has_trait("TransformOpInterface"):
        raise op.plain_error(
            "TransformEachOpTrait should only be attached to ops that implement "
            "TransformOpInterface"
        )
