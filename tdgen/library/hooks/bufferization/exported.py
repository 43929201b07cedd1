"""The builtin types to which C++ attaches the interfaces of `bufferization`."""

from tdgen import ir
from tdgen.library.support.attached_interfaces import has_interface


def isa_bufferization_tensor_like_type(type: ir.Type) -> bool:
    is_builtin = isinstance(type, ir.TensorType)
    return is_builtin or has_interface(type, "TensorLikeType", "BufferLikeType")


def isa_bufferization_buffer_like_type(type: ir.Type) -> bool:
    is_builtin = isinstance(type, ir.BaseMemRefType)
    return is_builtin or has_interface(type, "BufferLikeType", "TensorLikeType")


def types_match_after_bufferization(
    op: ir.Operation, tensor: ir.Value, buffer: ir.Value
) -> bool:
    first, second = tensor.type, buffer.type
    if not isinstance(first, ir.TensorType):
        raise ir.Undecided(f"whether '{first}' bufferizes to '{second}'")
    if ir.cpp.shape(first) != ir.cpp.shape(ir.cpp.cast(second, ir.BaseMemRefType)):
        raise op.plain_error("shapes do not match")
    if first.element_type is not ir.element_type_or_self(second):
        raise op.plain_error("element types do not match")
    return True
