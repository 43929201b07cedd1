"""The types of `shape`, which had no defs in MLIR 14 and so are text."""

from tdgen import ir
from tdgen.library.support.type_text import dialect_mnemonic


def isa_shape_shape_type(type: ir.Type) -> bool:
    return dialect_mnemonic(type, "shape") == "shape"


def isa_shape_size_type(type: ir.Type) -> bool:
    return dialect_mnemonic(type, "shape") == "size"


def isa_shape_value_shape_type(type: ir.Type) -> bool:
    return dialect_mnemonic(type, "shape") == "value_shape"


def isa_shape_witness_type(type: ir.Type) -> bool:
    return dialect_mnemonic(type, "shape") == "witness"
