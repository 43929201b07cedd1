"""What an older MLIR asks, or a dialect that does not include the defs of the types."""

from generated import llvm
from tdgen import ir
from tdgen.library.support.type_text import (
    text_argument,
    type_from_text,
)

from .exported_predicates import llvm_mnemonic


def isa_llvm_array_type(type: ir.Type) -> bool:
    return llvm_mnemonic(type) == "array"


def isa_llvm_struct_type(type: ir.Type) -> bool:
    return llvm_mnemonic(type) == "struct"


def isa_llvm_function_type(type: ir.Type) -> bool:
    return llvm_mnemonic(type) == "func"


def isa_llvm_target_ext_type(type: ir.Type) -> bool:
    return llvm_mnemonic(type) == "target"


def llvm_pointer_type_get_element_type(type: ir.Type) -> ir.Type:
    """The pointee of MLIR 14's typed pointers."""
    return type_from_text(text_argument(type, 0), llvm.LLVMDialect)


def get_vector_element_type(type: ir.Type) -> ir.Type:
    vector: ir.VectorType = ir.cpp.cast(type, ir.VectorType)
    return vector.element_type
