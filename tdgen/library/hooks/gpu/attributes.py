"""The attributes that describe compiled kernels."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Self

from generated import gpu
from tdgen import ir

from .exported import isa_gpu_target_attr_interface


class KernelMetadataAttr(gpu.KernelMetadataAttr):
    SHAPE = "name function_type arg_attrs metadata"

    def verify(self) -> None:
        if not self.name.value:
            raise ValueError("the kernel name can't be empty")
        if not all(isinstance(a, ir.DictionaryAttr) for a in self.arg_attrs or ()):
            raise ValueError(
                "all attributes in the array must be a dictionary attribute"
            )


class KernelTableAttr(gpu.KernelTableAttr):
    SHAPE = "kernel_table"

    def __new__(cls, kernel_table: Sequence[gpu.KernelMetadataAttr] = ()) -> Self:
        """The kernels are kept in the order of their names."""
        given = cls.from_parameters(kernel_table).kernel_table
        return cls.from_parameters(sorted(given, key=lambda kernel: kernel.name.value))

    @classmethod
    def parse(cls, parser: ir.AttributeParser, type: ir.Type | None) -> Self:
        return cls(super().parse(parser, type).kernel_table)

    def verify(self) -> None:
        if len({kernel.name for kernel in self.kernel_table}) < len(self.kernel_table):
            raise ValueError("expected all kernels to be uniquely named")


class ObjectAttr(gpu.ObjectAttr):
    SHAPE = "target format object properties kernels"

    def verify(self) -> None:
        if not isa_gpu_target_attr_interface(self.target):
            raise ValueError(
                "the target attribute must implement or promise the "
                "`gpu::TargetAttrInterface`"
            )


class SelectObjectAttr(gpu.SelectObjectAttr):
    SHAPE = "target"

    def verify(self) -> None:
        target = self.target
        if isinstance(target, ir.IntegerAttr):
            if target.value < 0:
                raise ValueError("the object index must be positive")
        elif target is not None and not isa_gpu_target_attr_interface(target):
            raise ValueError("the target attribute must be a GPU Target attribute")
