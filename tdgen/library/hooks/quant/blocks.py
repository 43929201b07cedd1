"""The quantized type that has a scale for each block of a tensor."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Self

from generated import quant
from tdgen import ir

from .scales import (
    _print_scales,
    _verify_axes,
    _verify_scales,
)
from .storage import _print_storage, _storage, _verify_storage
from .types import _storage_parameters


class UniformQuantizedSubChannelType(quant.QuantizedType):
    """`!quant.uniform<i8:f32:{1:2}, {{0.5, 0.25}}>`: a scale for each block."""

    CPP_NAME = "mlir::quant::UniformQuantizedSubChannelType"
    DIALECT = quant.QuantDialect
    MNEMONIC = "uniform"
    GRANULARITY = "block"
    _signed, _type, _min, _max = _storage_parameters()
    expressed_type = ir.Parameter("expressedType", ir.kinds.Instance(ir.FloatType))
    scales = ir.Parameter("scales", ir.kinds.Instance(ir.DenseElementsAttr))
    zero_points = ir.Parameter("zeroPoints", ir.kinds.Instance(ir.DenseElementsAttr))
    quantized_dimensions = ir.Parameter(
        "quantizedDimensions", ir.kinds.Array(ir.kinds.Integer(32))
    )
    block_sizes = ir.Parameter("blockSizes", ir.kinds.Array(ir.kinds.Integer(64)))

    def __new__(
        cls,
        storage_type: ir.Type,
        expressed_type: ir.FloatType,
        scales: ir.DenseElementsAttr,
        zero_points: ir.DenseElementsAttr,
        quantized_dimensions: Sequence[int],
        block_sizes: Sequence[int],
        *,
        signed: bool = True,
        limits: tuple[int, int] | None = None,
    ) -> Self:
        head = (*_storage(storage_type, signed, limits), expressed_type)
        blocks = quantized_dimensions, block_sizes
        return cls.from_parameters(*head, scales, zero_points, *blocks)

    def verify(self) -> None:
        _verify_storage(self)
        scales, points = self.scales.type, self.zero_points.type
        for noun, found, role, wanted in (
            ("scale", scales.element_type, "expressed", self.expressed_type),
            ("zero point", points.element_type, "storage", self.storage_type),
        ):
            if found is not wanted:
                raise ValueError(
                    f"type of {noun} values '{found}' must be the same as the "
                    f"{role} type '{wanted}'"
                )
        if scales.shape != points.shape or not scales.shape or 0 in scales.shape:
            raise ValueError(
                f"shape of scales and zeroPoints ('{scales}' vs '{points}') "
                "does not match, or is empty"
            )
        if len(self.quantized_dimensions) != len(self.block_sizes):
            raise ValueError(
                "number of quantized dimensions and block sizes "
                f"({len(self.quantized_dimensions)} vs {len(self.block_sizes)}) "
                "does not match"
            )
        _verify_axes(self.quantized_dimensions)
        for size in self.block_sizes:
            if size <= 0:
                raise ValueError(f"illegal block size: {size}")
        _verify_scales(self.scales.values, self.expressed_type)

    @classmethod
    def parse(cls, parser: Any) -> Any:
        return quant.UniformQuantizedType.parse(parser)

    def print(self, printer: Any) -> None:
        _print_storage(printer, self, self.expressed_type)
        blocks = zip(self.quantized_dimensions, self.block_sizes, strict=True)
        printer.write(f":{{{', '.join(f'{a}:{size}' for a, size in blocks)}}}, ")
        shape, scales = self.scales.type.shape, self.scales.values
        _print_scales(
            printer, shape, scales, self.zero_points.values, self.expressed_type, ", "
        )
        printer.write(">")
