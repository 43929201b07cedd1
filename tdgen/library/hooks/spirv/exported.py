"""What the predicates of `spirv` ask. Its types have no defs, so they are text."""

from typing import TypeVar

from generated import spirv
from tdgen import ir
from tdgen.library.support.type_text import (
    dialect_mnemonic,
    text_argument,
    type_from_text,
)

_SpirvEnum = TypeVar("_SpirvEnum", bound=ir.IntEnum)


def spirv_mnemonic(value: object) -> str:
    return dialect_mnemonic(value, "spirv", "spv")


def isa_spirv_array_type(type: ir.Type) -> bool:
    return spirv_mnemonic(type) == "array"


def isa_spirv_runtime_array_type(type: ir.Type) -> bool:
    return spirv_mnemonic(type) == "rtarray"


def isa_spirv_pointer_type(type: ir.Type) -> bool:
    return spirv_mnemonic(type) == "ptr"


def isa_spirv_struct_type(type: ir.Type) -> bool:
    return spirv_mnemonic(type) == "struct"


def isa_spirv_matrix_type(type: ir.Type) -> bool:
    return spirv_mnemonic(type) == "matrix"


def isa_spirv_cooperative_matrix_type(type: ir.Type) -> bool:
    return spirv_mnemonic(type) == "coopmatrix"


def isa_spirv_image_type(type: ir.Type) -> bool:
    return spirv_mnemonic(type) == "image"


def isa_spirv_sampled_image_type(type: ir.Type) -> bool:
    return spirv_mnemonic(type) == "sampled_image"


def isa_spirv_tensor_arm_type(type: ir.Type) -> bool:
    return spirv_mnemonic(type) == "arm.tensor"


def isa_spirv_ver_cap_ext_attr(attribute: ir.Attribute) -> bool:
    return spirv_mnemonic(attribute) == "vce"


def spirv_argument(type: ir.Type, mnemonic: str, index: int) -> str:
    if spirv_mnemonic(type) != mnemonic:
        raise ir.cpp.Undefined(f"casts '{type}' to a spirv.{mnemonic}")
    return text_argument(type, index)


def spirv_inner_type(type: ir.Type, mnemonic: str) -> ir.Type:
    """The first parameter, without the sizes that may come before it."""
    text = spirv_argument(type, mnemonic, 0)
    while (parts := text.partition("x"))[0].strip().isdigit():
        text = parts[2]
    return type_from_text(text.strip(), spirv.SPIRVDialect)


def spirv_pointer_type_get_pointee_type(type: ir.Type) -> ir.Type:
    return spirv_inner_type(type, "ptr")


def spirv_cooperative_matrix_type_get_element_type(type: ir.Type) -> ir.Type:
    return spirv_inner_type(type, "coopmatrix")


def spirv_matrix_type_get_element_type(type: ir.Type) -> ir.Type:
    return ir.element_type_or_self(spirv_inner_type(type, "matrix"))


def spirv_sampled_image_type_get_image_type(type: ir.Type) -> ir.Type:
    return spirv_inner_type(type, "sampled_image")


def spirv_image_type_get_element_type(type: ir.Type) -> ir.Type:
    return spirv_inner_type(type, "image")


def spirv_image_case(type: ir.Type, index: int, enum: type[_SpirvEnum]) -> _SpirvEnum:
    try:
        return enum.from_spelling(spirv_argument(type, "image", index))
    except ValueError:
        raise ir.Undecided(f"the parameters of '{type}'") from None


def spirv_image_type_get_dim(type: ir.Type) -> int:
    return spirv_image_case(type, 1, spirv.Dim)


def spirv_image_type_get_sampling_info(type: ir.Type) -> int:
    return spirv_image_case(type, 4, spirv.ImageSamplingInfo)


def spirv_image_type_get_sampler_use_info(type: ir.Type) -> int:
    return spirv_image_case(type, 5, spirv.ImageSamplerUseInfo)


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
