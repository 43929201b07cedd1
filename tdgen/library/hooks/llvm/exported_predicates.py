"""What the constraints of the LLVM dialects ask of a type.

Types are told by their mnemonics, since a dialect may use these constraints without
including the definitions of the types.
"""

from functools import lru_cache
from typing import NamedTuple, Self

from generated import llvm
from tdgen import ir
from tdgen.library.support.type_text import (
    dialect_mnemonic,
    text_argument,
)

_STORABLE_TARGET_TYPES = ('"aarch64.svcount"', '"amdgcn.named.barrier"')


class _ElementCount(NamedTuple):
    minimum: int
    is_scalable: bool

    def __mul__(self, factor: int) -> Self:  # type: ignore[override]
        return self._replace(minimum=self.minimum * factor)

    def get_known_min_value(self) -> int:
        return self.minimum


def llvm_mnemonic(type: ir.Type) -> str:
    mnemonic = dialect_mnemonic(type, "llvm")
    if mnemonic == "vec":
        raise ir.Undecided(f"what kind of vector '{type}' is")
    return mnemonic


def isa_llvm_pointer_type(type: ir.Type) -> bool:
    return llvm_mnemonic(type) == "ptr"


def llvm_struct_type_is_opaque(type: ir.Type) -> bool:
    return str(type).removesuffix(">").rstrip().endswith("opaque")


def llvm_target_ext_type_supports_mem_ops(type: ir.Type) -> bool:
    name = text_argument(type, 0)
    return name.startswith('"spirv.') or name in _STORABLE_TARGET_TYPES


def is_compatible_floating_point_type(type: ir.Type) -> bool:
    return (
        type in (ir.bf16, ir.f16, ir.f32, ir.f64)
        or isinstance(type, ir.Float80Type | ir.Float128Type)
        or llvm_mnemonic(type) == "ppc_fp128"
    )


def is_llvm_scalar(type: ir.Type) -> bool:
    if isinstance(type, ir.IntegerType):
        return type.is_signless
    if dialect_mnemonic(type, "ptr") == "ptr":  # It may stand for a pointer of LLVM.
        space = getattr(type, "memory_space", None)
        if space is None:
            raise ir.Undecided(f"the memory space of '{type}'")
        return ir.cpp.has_trait(space, "LLVM::LLVMAddrSpaceAttrInterface")
    return is_compatible_floating_point_type(type) or isa_llvm_pointer_type(type)


def is_compatible_outer_type(type: ir.Type) -> bool:
    if isinstance(type, ir.VectorType):
        return type.rank == 1
    return is_llvm_scalar(type) or bool(llvm_mnemonic(type))


@lru_cache(maxsize=4096)
def is_compatible_type(type: ir.Type) -> bool:
    """Whether the type and all inside it exist in LLVM."""
    if not is_compatible_outer_type(type):
        return False
    inner = (child for child in type.children() if isinstance(child, ir.Type))
    return all(map(is_compatible_type, inner))


def is_compatible_vector_type(type: ir.Type) -> bool:
    if not isinstance(type, ir.VectorType):
        llvm_mnemonic(type)  # It gives up on the vectors that older MLIR has.
        return False
    element = type.element_type
    is_double_double = dialect_mnemonic(element, "llvm") == "ppc_fp128"
    return type.rank == 1 and is_llvm_scalar(element) and not is_double_double


def is_loadable_type(type: ir.Type) -> bool:
    match llvm_mnemonic(type):
        case "void" | "func":
            return False
        case "struct":
            return not llvm_struct_type_is_opaque(type)
        case "target":
            return llvm_target_ext_type_supports_mem_ops(type)
    return is_compatible_outer_type(type)


def is_scalable_vector_type(type: ir.Type) -> bool:
    return get_vector_num_elements(type).is_scalable


def get_vector_num_elements(type: ir.Type) -> _ElementCount:
    vector = ir.cpp.cast(type, ir.VectorType)
    return _ElementCount(vector.num_elements, vector.is_scalable)


def llvm_get_i1_same_shape(type: ir.Type) -> ir.Type:
    if is_compatible_vector_type(type) and isinstance(type, ir.VectorType):
        return type.clone(element_type=ir.i1)
    return ir.i1


def llvm_struct_type_get_literal(body: tuple[ir.Type, ...]) -> ir.Type:
    return llvm.LLVMStructType(body)


def get_val_and_bool_struct_type(type: ir.Type) -> ir.Type:
    return llvm_struct_type_get_literal((type, ir.i1))
