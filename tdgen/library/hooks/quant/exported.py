"""What predicates ask of quantized types, which have no defs and so are text."""

import re

from tdgen import ir
from tdgen.library.support.type_text import dialect_mnemonic, text_argument


def isa_quant_quantized_type(type: ir.Type) -> bool:
    return bool(dialect_mnemonic(type, "quant"))


def quantized_storage(type: ir.Type) -> re.Match[str]:
    match = re.match(r"(u|ui|si|i)(\d{1,3})\b", text_argument(type, 0))
    if match is None or not isa_quant_quantized_type(type):
        raise ir.Undecided(f"the storage type of '{type}'")
    return match


def quant_quantized_type_get_storage_type_integral_width(type: ir.Type) -> int:
    return int(quantized_storage(type)[2])
