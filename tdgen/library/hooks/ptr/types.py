"""Pointer types, their memory spaces and their entries in a data layout."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Self

from generated import ptr
from tdgen import ir
from tdgen.library.support.data_layout import PREFERRED_BELOW_ABI, is_weaker_alignment

# As the width of an index, it stands for the size of the pointer.
_NO_INDEX = 2**32 - 1


def isa_memory_space_attr_interface(attribute: ir.Attribute) -> bool:
    return attribute.has_trait("ptr::MemorySpaceAttrInterface")


def isa_ptr_like_type_interface(type: ir.Type) -> bool:
    return ir.cpp.has_trait(type, "PtrLikeTypeInterface")


class GenericSpaceAttr(ptr.GenericSpaceAttr):
    SHAPE = ""

    def verify_access(self, op: ir.Operation, type: ir.Type, is_atomic: bool) -> None:
        """Anything can be loaded and stored here."""


class PtrType(ptr.PtrType):
    SHAPE = "memorySpace"

    def verify_layout_entry(self, value: ir.Attribute) -> None:
        if isinstance(value, ptr.SpecAttr):
            return
        raise ValueError(
            f"expected layout attribute for '{self}' to be a #ptr.spec attribute"
        )

    def refines_layout(self, value: ptr.SpecAttr, outer: Mapping[Any, Any]) -> bool:
        spec = outer.get(self)
        if spec is None and ir.StringAttr("dlti.default_memory_space") in outer:
            raise ir.Undecided(f"which entry of the enclosing layout '{self}' refines")
        size, abi = (64, 8) if spec is None else (spec.size, spec.abi)
        return value.size == size and is_weaker_alignment(value.abi, abi)


class PtrMetadataType(ptr.PtrMetadataType):
    SHAPE = "type"

    def verify(self) -> None:
        if isinstance(self.type, ir.BaseMemRefType):
            return
        if not isinstance(self.type, ptr.PtrType):
            raise ir.Undecided(f"whether '{self.type}' has metadata")
        raise ValueError("the ptr-like type has no metadata")


class SpecAttr(ptr.SpecAttr):
    SHAPE = "size abi preferred index"

    def __new__(
        cls, size: int, abi: int, preferred: int, index: int | None = None
    ) -> Self:
        width = _NO_INDEX if index is None else index
        return cls.from_parameters(size, abi, preferred, width)

    @classmethod
    def parse(cls, parser: ir.AttributeParser, type: ir.Type | None) -> Self:
        return cls._parse(parser, {cls.index: _NO_INDEX})

    def print(self, printer: ir.AttributePrinter) -> None:
        sizes = f"size = {self.size}, abi = {self.abi}, preferred = {self.preferred}"
        index = "" if self.index == _NO_INDEX else f", index = {self.index}"
        printer.write(f"<{sizes}{index}>")

    def verify(self) -> None:
        for name in ("size", "abi", "preferred", "index"):
            bits = getattr(self, name)
            if bits % 8 and (name, bits) != ("index", _NO_INDEX):
                raise ValueError(f"{name} entry must be divisible by 8")
        if self.abi > self.preferred:
            raise ValueError(PREFERRED_BELOW_ABI)
