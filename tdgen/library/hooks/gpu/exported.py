"""The attributes to which C++ attaches the interface of a compilation target."""

from tdgen import ir
from tdgen.library.support.attached_interfaces import has_interface
from tdgen.library.support.type_text import dialect_mnemonic


def isa_gpu_target_attr_interface(attribute: ir.Attribute) -> bool:
    if (
        dialect_mnemonic(attribute, "nvvm", "rocdl", "xevm") == "target"
        or dialect_mnemonic(attribute, "spirv") == "target_env"
    ):
        return True
    if isinstance(attribute, ir.OpaqueAttr):  # Its dialect may not have been generated.
        raise ir.Undecided(f"whether '{attribute}' is a compilation target")
    return has_interface(attribute, "gpu::TargetAttrInterface")
