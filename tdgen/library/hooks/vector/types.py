"""Vector types as lists of dimensions, each a size and whether it is scalable."""

from __future__ import annotations

from collections.abc import Sequence

from tdgen import ir
from tdgen.library.support.data_layout import entries_at
from tdgen.library.support.shapes import shaped_type
from tdgen.library.support.type_text import dialect_mnemonic

_Dimension = tuple[int, bool]


def _vector_type(value: ir.Value, name: str = "source") -> ir.VectorType:
    return shaped_type(value, ir.VectorType, name)


def _dimensions(type: ir.VectorType) -> list[_Dimension]:
    return list(zip(type.shape, type.scalable_dims, strict=True))


def _vector_of(dimensions: Sequence[_Dimension], element: ir.Type) -> ir.VectorType:
    sizes = [size for size, _ in dimensions]
    return ir.VectorType(sizes, element, [scalable for _, scalable in dimensions])


def _vector_or_element(dimensions: Sequence[_Dimension], element: ir.Type) -> ir.Type:
    return _vector_of(dimensions, element) if dimensions else element


def _mask_like(value: ir.Value) -> ir.Type:
    return _vector_type(value).clone(element_type=ir.i1)


def _row_bits(op: ir.Operation, type: ir.Type) -> int:
    """The size of a scalar, or of a vector's innermost dimension."""
    count = 1
    if isinstance(type, ir.VectorType):
        count, type = type.shape[-1] if type.shape else 1, type.element_type
    if isinstance(type, ir.IntegerType | ir.FloatType):
        return count * type.width
    if isinstance(type, ir.ComplexType):
        part = _row_bits(op, type.element_type)
        if part in (8, 16, 32, 64) and not entries_at(op):  # No padding comes between.
            return count * 2 * part
    elif type is ir.index or dialect_mnemonic(type, "llvm", "ptr") == "ptr":
        layout = entries_at(op)
        if not any(isinstance(key, type.__class__) for key in layout):
            return count * 64
        if isinstance(width := layout.get(type), ir.IntegerAttr):
            return count * width.value
    raise ir.Undecided(f"the size of '{type}'")
