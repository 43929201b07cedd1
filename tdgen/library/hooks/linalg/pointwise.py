"""The named ops that compute each element of their output by itself."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import ClassVar, Self

from generated import linalg
from tdgen import ir
from tdgen.library.support.affine_maps import MapLike, as_map

from .implied import _Attributes, _casts_unsigned, _Named
from .indexing import _pointwise_maps, _shape
from .matmuls import _parse_map_list, _print_maps
from .scalars import _apply, _arity, _cast


class _Pointwise(_Named):
    SHAPE = "inputs* outputs* -> result_tensors* | region"
    OPS: ClassVar[Mapping[str, str]] = {
        "AbsOp": "abs",
        "AddOp": "add",
        "CeilOp": "ceil",
        "DivOp": "div",
        "DivUnsignedOp": "div_unsigned",
        "ErfOp": "erf",
        "ExpOp": "exp",
        "FillOp": "",
        "FloorOp": "floor",
        "LogOp": "log",
        "MaxOp": "max_signed",
        "MinOp": "min_signed",
        "MulOp": "mul",
        "NegFOp": "negf",
        "PowFOp": "powf",
        "ReciprocalOp": "reciprocal",
        "RoundOp": "round",
        "RsqrtOp": "rsqrt",
        "SelectOp": "select",
        "SqrtOp": "sqrt",
        "SquareOp": "square",
        "SubOp": "sub",
        "TanhOp": "tanh",
    }

    @ir.self_contained_if("get_dps_inits")
    def get_indexing_maps(self) -> ir.ArrayAttr:
        shaped = [bool(_shape(type)) for type in self.operand_types]
        return _pointwise_maps(self._output_rank(), *shaped)

    @classmethod
    def _input_count(cls, attributes: _Attributes) -> int:
        return _arity(cls.FORM)

    @classmethod
    def _compute(
        cls, ip: ir.InsertionPoint, attributes: _Attributes, *arguments: ir.Value
    ) -> ir.Value:
        return _apply(ip, cls.FORM, *arguments[:-1]) if cls.FORM else arguments[0]


class CopyOp(linalg.CopyOp, _Pointwise):
    SHAPE = "inputs* outputs* cast? -> result_tensors* | region"

    def __init__(
        self,
        *ins: ir.ValueLike,
        outs: ir.ValuesLike,
        cast: linalg.TypeFn | str | linalg.TypeFnAttr | None = None,
        loc: ir.Location | None = None,
        ip: ir.InsertionPoint | None = None,
    ) -> None:
        self._build(ins, outs, loc, ip, cast=cast)

    @classmethod
    def _compute(
        cls, ip: ir.InsertionPoint, attributes: _Attributes, *arguments: ir.Value
    ) -> ir.Value:
        source, target = arguments
        return _cast(ip, source, target.type, _casts_unsigned(attributes))


class ElementwiseOp(linalg.ElementwiseOp, _Named):
    SHAPE = "inputs* outputs* kind indexing_maps? -> result_tensors* | region"

    _ELIDED = ("operandSegmentSizes", "kind", "indexing_maps")

    def __init__(
        self,
        *ins: ir.ValueLike,
        outs: ir.ValuesLike,
        kind: linalg.ElementwiseKind | str | linalg.ElementwiseKindAttr,
        indexing_maps: Sequence[MapLike] | None = None,
        loc: ir.Location | None = None,
        ip: ir.InsertionPoint | None = None,
    ) -> None:
        maps = indexing_maps and [as_map(m, "indexing_maps") for m in indexing_maps]
        self._build(ins, outs, loc, ip, kind=kind, indexing_maps=maps)

    def _default_maps(self) -> ir.ArrayAttr:
        rank = len(_shape(self.operands[-1].type))
        return _pointwise_maps(rank, *[True] * len(self.operands))

    def _complete(self) -> None:
        if "indexing_maps" not in self.attributes:
            if not isinstance(self.operands[-1].type, ir.ShapedType):
                raise ValueError("return type needs to be shaped type")
            self.attributes["indexing_maps"] = self._default_maps()

    @classmethod
    def _input_count(cls, attributes: _Attributes) -> int:
        return _arity(_function(attributes))

    @classmethod
    def _compute(
        cls, ip: ir.InsertionPoint, attributes: _Attributes, *arguments: ir.Value
    ) -> ir.Value:
        return _apply(ip, _function(attributes), *arguments[:-1])

    @classmethod
    @ir.syntax.repeatable
    def parse(cls, parser: ir.Parser) -> Self:
        parser.expect_keyword("kind")
        parser.expect("=")
        kind = parser.parse_attribute()
        if not isinstance(kind, linalg.ElementwiseKindAttr):
            raise parser.error("expected ElementwiseKind attribute")
        return cls._parse_rest(parser, kind=kind, indexing_maps=_parse_map_list(parser))

    def print(self, printer: ir.Printer) -> None:
        ir.syntax.write(printer, " kind=", self.attributes["kind"])
        if not self.operands or self.get_indexing_maps() is not self._default_maps():
            _print_maps(printer, self.get_indexing_maps())
        _Named.print(self, printer)


def _function(attributes: _Attributes) -> str:
    kind = attributes["kind"]
    assert isinstance(kind, linalg.ElementwiseKindAttr)
    return kind.value.name
