"""What the predicates of `pdl` and `pdl_interp` call."""

from generated import pdl
from tdgen import ir
from tdgen.library.support.type_text import dialect_mnemonic


def isa_pdl_type(type: ir.Type) -> bool:
    return bool(dialect_mnemonic(type, "pdl"))


def get_get_value_type_op_value_type(type: ir.Type) -> ir.Type:
    value = pdl.ValueType()
    return pdl.RangeType(value) if isinstance(type, pdl.RangeType) else value


def get_range_element_type_or_self(type: ir.Type) -> ir.Type:
    return type.element_type if isinstance(type, pdl.RangeType) else type
