"""What a `#dlti.dl_spec` may say of LLVM's types; see `support/data_layout.py`."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from generated import llvm
from tdgen import ir
from tdgen.library.support.data_layout import (
    PREFERRED_BELOW_ABI,
    entries_at,
    is_weaker_alignment,
    layout_numbers,
)


def _verified_numbers(
    key: ir.Type, value: ir.Attribute, counts: tuple[int, int], words: tuple[str, str]
) -> Sequence[int]:
    if (
        not isinstance(value, ir.DenseIntElementsAttr)
        or value.num_elements not in counts
    ):
        raise ValueError(
            f"expected layout attribute for '{key}' to be a dense integer elements "
            f"attribute {words[0]} {counts[0]} or {counts[1]} elements"
        )
    if getattr(value.element_type, "width", 0) != 64:
        raise ValueError(f"expected i64 {words[1]} for '{key}'")
    return layout_numbers(value)


class LLVMPointerType(llvm.LLVMPointerType):
    SHAPE = "addressSpace"

    def verify_layout_entry(self, value: ir.Attribute) -> None:
        """The size, the ABI and the preferred alignment, and the width of an index."""
        numbers = _verified_numbers(self, value, (3, 4), ("with", "parameters"))
        if numbers[1] > numbers[2]:
            raise ValueError(PREFERRED_BELOW_ABI)

    def refines_layout(self, value: ir.Attribute, outer: Mapping[Any, Any]) -> bool:
        size, abi = layout_numbers(outer[self])[:2] if self in outer else (64, 8)
        inner = layout_numbers(value)
        return inner[0] == size and is_weaker_alignment(inner[1], abi)


def _pointer_width(op: ir.Operation, type: ir.Type) -> int:
    """Where its address space has no entry, a pointer is like one of the default space."""
    entries = entries_at(op)
    entry = entries.get(type, entries.get(llvm.LLVMPointerType()))
    return 64 if entry is None else layout_numbers(entry)[0]


class LLVMStructType(llvm.LLVMStructType):
    SHAPE = "name body"

    def verify_layout_entry(self, value: ir.Attribute) -> None:
        """The entry of the empty struct has the least alignments of all structs."""
        numbers = _verified_numbers(self, value, (1, 2), ("of", "entries"))
        if self not in (llvm.LLVMStructType(), llvm.LLVMStructType(packed=True)):
            raise ValueError(f"unexpected layout attribute for struct '{self}'")
        if numbers[0] > numbers[-1]:
            raise ValueError(PREFERRED_BELOW_ABI)

    def refines_layout(self, value: ir.Attribute, outer: Mapping[Any, Any]) -> bool:
        first = next(v for key, v in outer.items() if isinstance(key, type(self)))
        return is_weaker_alignment(layout_numbers(value)[0], layout_numbers(first)[0])


class LLVMArrayType(llvm.LLVMArrayType):
    SHAPE = "elementType numElements"

    def verify_layout_entry(self, value: ir.Attribute) -> None:
        """An array's layout follows from its elements, whatever the entry says."""

    def refines_layout(self, value: ir.Attribute, outer: Mapping[Any, Any]) -> bool:
        return True
