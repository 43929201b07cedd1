"""The types to which C++ attaches the pointer interface of `acc`."""

from tdgen import ir
from tdgen.library.support.attached_interfaces import has_interface
from tdgen.library.support.type_text import dialect_mnemonic


def isa_acc_pointer_like_type(type: ir.Type) -> bool:
    return (
        isinstance(type, ir.BaseMemRefType)
        or dialect_mnemonic(type, "llvm") == "ptr"
        or has_interface(type, "acc::PointerLikeType", "acc::MappableType")
    )


def isa_acc_mappable_type(type: ir.Type) -> bool:
    """MLIR itself attaches this interface to no type."""
    return has_interface(type, "acc::MappableType", "acc::PointerLikeType")
