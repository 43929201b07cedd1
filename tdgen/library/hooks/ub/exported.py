"""The interface of poison values, which MLIR attaches to no attribute from outside."""

from tdgen import ir


def isa_poison_attr_interface(attribute: ir.Attribute) -> bool:
    return ir.cpp.has_trait(attribute, "ub::PoisonAttrInterface")
