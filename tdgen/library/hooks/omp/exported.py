"""The types to which C++ attaches the pointer interface of `omp`."""

from tdgen import ir
from tdgen.library.support.attached_interfaces import has_interface
from tdgen.library.support.type_text import dialect_mnemonic


def isa_omp_pointer_like_type(type: ir.Type) -> bool:
    return (
        isinstance(type, ir.MemRefType)
        or dialect_mnemonic(type, "llvm") == "ptr"
        or has_interface(type, "omp::PointerLikeType")
    )
