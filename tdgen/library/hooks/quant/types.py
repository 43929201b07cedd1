"""The types of the quant dialect, which MLIR declares only in C++."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, ClassVar, Self

from generated import quant
from tdgen import ir

from .scales import (
    _parse_blocks,
    _parse_scale,
    _print_scales,
    _verify_axes,
    _verify_scales,
)
from .storage import _parse_storage, _print_storage, _storage, _verify_storage


class QuantizedType(ir.DeclaredType):
    """A real number that is kept in a narrower type."""

    CPP_NAME = "mlir::quant::QuantizedType"
    # What has a scale of its own: the "tensor", each slice of an "axis", or a "block".
    GRANULARITY: ClassVar[str] = ""

    @property
    def is_signed(self) -> bool:
        return bool(self._stored(0))

    @property
    def storage_type(self) -> Any:
        return self._stored(1)

    @property
    def storage_type_min(self) -> int:
        return int(self._stored(2))

    @property
    def storage_type_max(self) -> int:
        return int(self._stored(3))

    @property
    def storage_type_integral_width(self) -> int:
        return int(self.storage_type.width)

    def _stored(self, index: int) -> Any:
        """The parameters of each subclass start with those of its storage."""
        return self.PARAMETERS[index].__get__(self)


def _storage_parameters() -> tuple[ir.Parameter[Any], ...]:
    return (
        ir.Parameter("isSigned", ir.kinds.Bool()),
        ir.Parameter("storageType", ir.kinds.Instance(ir.Type)),
        ir.Parameter("storageTypeMin", ir.kinds.Integer(64)),
        ir.Parameter("storageTypeMax", ir.kinds.Integer(64)),
    )


class AnyQuantizedType(quant.QuantizedType):
    """`!quant.any<i8:f32>`: a storage type whose meaning is left open."""

    CPP_NAME = "mlir::quant::AnyQuantizedType"
    DIALECT = quant.QuantDialect
    MNEMONIC = "any"
    _signed, _type, _min, _max = _storage_parameters()
    expressed_type = ir.OptionalParameter(
        "expressedType", ir.kinds.Instance(ir.FloatType)
    )

    def __new__(
        cls,
        storage_type: ir.Type,
        expressed_type: ir.FloatType | None = None,
        *,
        signed: bool = True,
        limits: tuple[int, int] | None = None,
    ) -> Self:
        storage = _storage(storage_type, signed, limits)
        return cls.from_parameters(*storage, expressed_type)

    def verify(self) -> None:
        _verify_storage(self)

    @classmethod
    def parse(cls, parser: Any) -> Self:
        parser.expect("<")
        storage = _parse_storage(parser)
        expressed = parser.parse_type_of(ir.FloatType) if parser.accept(":") else None
        parser.expect(">")
        return cls.from_parameters(*storage, expressed)

    def print(self, printer: Any) -> None:
        _print_storage(printer, self, self.expressed_type)
        printer.write(">")


class UniformQuantizedType(quant.QuantizedType):
    """`!quant.uniform<i8:f32, 0.5:3>`: a value is `(stored - zero_point) * scale`."""

    CPP_NAME = "mlir::quant::UniformQuantizedType"
    DIALECT = quant.QuantDialect
    MNEMONIC = "uniform"
    GRANULARITY = "tensor"
    _signed, _type, _min, _max = _storage_parameters()
    expressed_type = ir.Parameter("expressedType", ir.kinds.Instance(ir.FloatType))
    scale = ir.Parameter("scale", ir.kinds.Float(ir.f64))
    zero_point = ir.Parameter("zeroPoint", ir.kinds.Integer(64))

    def __new__(
        cls,
        storage_type: ir.Type,
        expressed_type: ir.FloatType,
        scale: float,
        zero_point: int = 0,
        *,
        signed: bool = True,
        limits: tuple[int, int] | None = None,
    ) -> Self:
        storage = _storage(storage_type, signed, limits)
        return cls.from_parameters(*storage, expressed_type, scale, zero_point)

    @property
    def scales(self) -> Sequence[float]:
        return (self.scale,)

    @property
    def zero_points(self) -> Sequence[int]:
        return (self.zero_point,)

    def verify(self) -> None:
        _verify_storage(self)
        _verify_scales(self.scales, self.expressed_type)

    @classmethod
    def parse(cls, parser: Any) -> Any:
        """The three uniform types share a mnemonic."""
        parser.expect("<")
        storage = _parse_storage(parser)
        parser.expect(":")
        head = (*storage, parser.parse_type_of(ir.FloatType))
        if not parser.accept(":"):
            parser.expect(",")
            kind, rest = cls, _parse_scale(parser)
        elif parser.peek("{"):
            kind = quant.UniformQuantizedSubChannelType  # type: ignore[assignment]
            rest = _parse_blocks(parser, storage[1], head[-1])
        else:
            axis = parser.parse_integer()
            parser.expect(",")
            parser.expect("{")
            pairs = parser.parse_list(lambda: _parse_scale(parser))
            parser.expect("}")
            kind = quant.UniformQuantizedPerAxisType  # type: ignore[assignment]
            rest = (*zip(*pairs, strict=True), axis)
        parser.expect(">")
        return kind.from_parameters(*head, *rest)

    def print(self, printer: Any) -> None:
        _print_storage(printer, self, self.expressed_type)
        printer.write(", ")
        _print_scales(printer, (), self.scales, self.zero_points)
        printer.write(">")


class UniformQuantizedPerAxisType(quant.QuantizedType):
    """`!quant.uniform<i8:f32:0, {0.5, 0.25}>`: a scale for each slice of one axis."""

    CPP_NAME = "mlir::quant::UniformQuantizedPerAxisType"
    DIALECT = quant.QuantDialect
    MNEMONIC = "uniform"
    GRANULARITY = "axis"
    _signed, _type, _min, _max = _storage_parameters()
    expressed_type = ir.Parameter("expressedType", ir.kinds.Instance(ir.FloatType))
    scales = ir.Parameter("scales", ir.kinds.Array(ir.kinds.Float(ir.f64)))
    zero_points = ir.Parameter("zeroPoints", ir.kinds.Array(ir.kinds.Integer(64)))
    quantized_dimension = ir.Parameter("quantizedDimension", ir.kinds.Integer(32))

    def __new__(
        cls,
        storage_type: ir.Type,
        expressed_type: ir.FloatType,
        scales: Sequence[float],
        zero_points: Sequence[int],
        quantized_dimension: int,
        *,
        signed: bool = True,
        limits: tuple[int, int] | None = None,
    ) -> Self:
        head = (*_storage(storage_type, signed, limits), expressed_type)
        return cls.from_parameters(*head, scales, zero_points, quantized_dimension)

    def verify(self) -> None:
        _verify_storage(self)
        counts = len(self.scales), len(self.zero_points)
        if counts[0] != counts[1] or not self.scales:
            text = "illegal number of scales and zeroPoints: {}, {}"
            raise ValueError(text.format(*counts))
        _verify_scales(self.scales, self.expressed_type)
        _verify_axes([self.quantized_dimension])

    @classmethod
    def parse(cls, parser: Any) -> Any:
        return quant.UniformQuantizedType.parse(parser)

    def print(self, printer: Any) -> None:
        _print_storage(printer, self, self.expressed_type)
        printer.write(f":{self.quantized_dimension}, ")
        _print_scales(printer, [len(self.scales)], self.scales, self.zero_points)
        printer.write(">")


class CalibratedQuantizedType(quant.QuantizedType):
    """`!quant.calibrated<f32<-1.0:1.0>>`: a float with the range it was seen to have."""

    CPP_NAME = "mlir::quant::CalibratedQuantizedType"
    DIALECT = quant.QuantDialect
    MNEMONIC = "calibrated"
    expressed_type = ir.Parameter("expressedType", ir.kinds.Instance(ir.FloatType))
    min = ir.Parameter("min", ir.kinds.Float(ir.f64))
    max = ir.Parameter("max", ir.kinds.Float(ir.f64))

    def __new__(cls, expressed_type: ir.FloatType, min: float, max: float) -> Self:
        return cls.from_parameters(expressed_type, min, max)

    def _stored(self, index: int) -> Any:
        return (False, ir.none, 0, 0)[index]

    def verify(self) -> None:
        if self.max <= self.min:
            raise ValueError(f"illegal min and max: ({self.min:e}:{self.max:e})")

    @classmethod
    def parse(cls, parser: Any) -> Self:
        parser.expect("<")
        expressed = parser.parse_type_of(ir.FloatType)
        parser.expect("<")
        low = parser.parse_float()
        parser.expect(":")
        high = parser.parse_float()
        parser.expect(">")
        parser.expect(">")
        return cls(expressed, low, high)

    def print(self, printer: Any) -> None:
        printer.write(f"<{self.expressed_type}<")
        printer.print_float(self.min)
        printer.write(":")
        printer.print_float(self.max)
        printer.write(">>")


class QuantDialect(quant.QuantDialect):
    @classmethod
    def parse_type(cls, parser: Any) -> ir.Type | None:
        if (word := parser.peek_keyword()) and word not in cls.types:
            raise parser.error(f"unknown quantized type {word}")
        return None
