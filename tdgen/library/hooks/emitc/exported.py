"""The types that `emitc` can write as C."""

from generated import emitc
from tdgen import ir
from tdgen.library.support.type_text import dialect_mnemonic


def emitc_is_supported_integer_type(type: ir.Type) -> bool:
    return isinstance(type, ir.IntegerType) and type.width in (1, 8, 16, 32, 64)


def emitc_is_supported_float_type(type: ir.Type) -> bool:
    return type in (ir.f16, ir.bf16, ir.f32, ir.f64)


def emitc_is_pointer_wide_type(type: ir.Type) -> bool:
    return dialect_mnemonic(type, "emitc") in ("size_t", "ssize_t", "ptrdiff_t")


def is_integer_index_or_opaque_type(type: ir.Type) -> bool:
    return (
        type is ir.index
        or emitc_is_supported_integer_type(type)
        or emitc_is_pointer_wide_type(type)
        or isinstance(type, emitc.OpaqueType)
    )


def is_emitc_scalar(type: ir.Type) -> bool:
    return is_integer_index_or_opaque_type(type) or emitc_is_supported_float_type(type)


def is_emitc_member(type: ir.Type) -> bool:
    return not isinstance(type, emitc.ArrayType) and is_supported_emit_c_type(type)


def is_supported_emit_c_type(type: ir.Type) -> bool:
    if isinstance(type, emitc.PointerType):
        return is_supported_emit_c_type(type.pointee)
    if isinstance(type, emitc.ArrayType | ir.TensorType):
        return type.has_static_shape and is_emitc_member(type.element_type)
    if isinstance(type, ir.TupleType):
        return all(map(is_emitc_member, type.types))
    return is_emitc_scalar(type)


def is_fundamental_type(type: ir.Type) -> bool:
    if isinstance(type, emitc.OpaqueType):
        return False
    return is_emitc_scalar(type) or isinstance(type, emitc.PointerType)
