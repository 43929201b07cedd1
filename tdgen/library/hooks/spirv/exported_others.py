"""The matrix types that only older versions of MLIR have."""

from tdgen import ir
from tdgen.library.support.type_text import (
    dialect_mnemonic,
    text_argument,
    type_from_text,
)


def spirv_mnemonic(value: object) -> str:
    return dialect_mnemonic(value, "spirv", "spv")


def isa_spirv_cooperative_matrix_nv_type(type: ir.Type) -> bool:
    """The kind that older MLIR has, which states no use after its scope."""
    is_matrix = spirv_mnemonic(type) in ("coopmatrix", "NV.coopmatrix")
    return is_matrix and str(type).count(",") == 1


def isa_spirv_joint_matrix_intel_type(type: ir.Type) -> bool:
    return spirv_mnemonic(type) == "jointmatrix"


def spirv_scalar_after_sizes(type: ir.Type) -> ir.Type:
    text = text_argument(type, 0).rpartition("x")[2]
    return type_from_text(text, ir.ModuleOp.DIALECT)


def spirv_cooperative_matrix_nv_type_get_element_type(type: ir.Type) -> ir.Type:
    return spirv_scalar_after_sizes(type)


def spirv_joint_matrix_intel_type_get_element_type(type: ir.Type) -> ir.Type:
    return spirv_scalar_after_sizes(type)
