"""What dialects outside MLIR, such as StableHLO, ask of quantized types."""

import re

from tdgen import ir
from tdgen.library.support.type_text import dialect_mnemonic, text_argument

from .exported import (
    quant_quantized_type_get_storage_type_integral_width,
    quantized_storage,
)


def quantization_granularity(type: ir.Type) -> str:
    """Whether a uniform type has its scales per `tensor`, `axis` or `block`."""
    if dialect_mnemonic(type, "quant") != "uniform":
        return ""
    # The storage type, its range, the expressed type, and then the dimensions.
    parts = re.sub(r"<[^<>]*>", "", text_argument(type, 0)).split(":", 2)
    if len(parts) < 3:
        return "tensor"
    return "block" if "{" in parts[2] else "axis"


def isa_quant_uniform_quantized_type(type: ir.Type) -> bool:
    return quantization_granularity(type) == "tensor"


def isa_quant_uniform_quantized_per_axis_type(type: ir.Type) -> bool:
    return quantization_granularity(type) == "axis"


def isa_quant_uniform_quantized_sub_channel_type(type: ir.Type) -> bool:
    return quantization_granularity(type) == "block"


def quant_quantized_type_is_signed(type: ir.Type) -> bool:
    return not quantized_storage(type)[1].startswith("u")


def quant_quantized_type_get_storage_type(type: ir.Type) -> ir.Type:
    sign, width = quantized_storage(type).groups()
    return ir.parse_type(f"{'i' if sign == 'u' else sign}{width}")


def quant_uniform_quantized_type_get_storage_type(type: ir.Type) -> ir.Type:
    return quant_quantized_type_get_storage_type(type)


def quant_uniform_quantized_per_axis_type_get_storage_type(type: ir.Type) -> ir.Type:
    return quant_quantized_type_get_storage_type(type)


def quant_uniform_quantized_type_get_storage_type_integral_width(type: ir.Type) -> int:
    return quant_quantized_type_get_storage_type_integral_width(type)


def quant_uniform_quantized_type_is_signed(type: ir.Type) -> bool:
    return quant_quantized_type_is_signed(type)


def quant_uniform_quantized_per_axis_type_get_storage_type_integral_width(
    type: ir.Type,
) -> int:
    return quant_quantized_type_get_storage_type_integral_width(type)


def quant_uniform_quantized_per_axis_type_is_signed(type: ir.Type) -> bool:
    return quant_quantized_type_is_signed(type)
