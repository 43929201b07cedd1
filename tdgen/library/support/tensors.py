"""Ranked tensor types: those of operands, and those that are expected of results."""

from __future__ import annotations

from collections.abc import Sequence

from tdgen import ir

from .shapes import shaped_type


def tensor_type(value: ir.Value, name: str = "source") -> ir.RankedTensorType:
    return shaped_type(value, ir.RankedTensorType, name)


def tensor_like(type: ir.RankedTensorType, shape: Sequence[int]) -> ir.RankedTensorType:
    return ir.RankedTensorType(shape, type.element_type, type.encoding)


def tensor_text(
    shape: Sequence[int], element_type: ir.Type, encoding: ir.Attribute | None = None
) -> str:
    """An expected type for a message. No such type may exist, as with negative sizes."""
    sizes = "".join("?x" if size == ir.DYNAMIC else f"{size}x" for size in shape)
    tail = "" if encoding is None else f", {encoding}"
    return f"'tensor<{sizes}{element_type}{tail}>'"
