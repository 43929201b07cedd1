"""The C++ functions that the predicates of `arm_sve` call."""

from tdgen import ir


def arm_sve_get_i1_same_shape(type: ir.Type) -> ir.Type | None:
    return type.clone(element_type=ir.i1) if isinstance(type, ir.VectorType) else None
