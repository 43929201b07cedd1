"""The C++ functions that the predicates of `xegpu` call."""

from tdgen import ir


def xegpu_is_shared_memory(type: ir.MemRefType) -> bool:
    space = type.memory_space
    if isinstance(space, ir.IntegerAttr):
        return space.value == 3
    return "".join(str(space).split()) in (
        "#xegpu.memory_space<slm>",
        "#xevm.addr_space<shared>",
        "#gpu.address_space<workgroup>",
    )


def isa_distribute_layout_attr(attribute: ir.Attribute) -> bool:
    """MLIR attaches this interface to no attribute from outside."""
    return ir.cpp.has_trait(attribute, "xegpu::DistributeLayoutAttr")
