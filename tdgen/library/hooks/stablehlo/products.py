"""dot and dot_general."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, Self

from generated import stablehlo
from tdgen import ir
from tdgen.library.support.hlo_axes import (
    AxisLists,
    product_extents,
    verify_precisions,
    verify_result_shape,
)
from tdgen.library.support.hlo_types import (
    Extent,
    agree,
    element_of,
    extents,
    ranked,
    tensor,
)
from tdgen.library.support.shapes import joined

from .quantization import _quantization, _verify_quantized_product

_AxisPair = Sequence[Sequence[int]]  # Axes of the lhs, and those of the rhs.

# For the type of the factors and that of the sum: into how many products one may split.
_SPLITS = {
    ("f16", "f16"): (1,),
    ("f16", "f32"): (1,),
    ("bf16", "bf16"): (1,),
    ("bf16", "f32"): (1, 3, 6, 9),
    ("tf32", "f32"): (1, 3),
    ("f32", "f32"): (1,),
    ("f64", "f64"): (1,),
}


class DotDimensionNumbersAttr(AxisLists, stablehlo.DotDimensionNumbersAttr):
    SHAPE = "lhsBatchingDimensions rhsBatchingDimensions lhsContractingDimensions rhsContractingDimensions"

    def __new__(
        cls,
        lhs_batching_dimensions: Sequence[int] = (),
        rhs_batching_dimensions: Sequence[int] = (),
        lhs_contracting_dimensions: Sequence[int] = (),
        rhs_contracting_dimensions: Sequence[int] = (),
    ) -> Self:
        return cls.from_parameters(
            lhs_batching_dimensions,
            rhs_batching_dimensions,
            lhs_contracting_dimensions,
            rhs_contracting_dimensions,
        )


class DotAlgorithmAttr(stablehlo.DotAlgorithmAttr):
    SHAPE = "lhsPrecisionType rhsPrecisionType accumulationType lhsComponentCount rhsComponentCount numPrimitiveOperations allowImpreciseAccumulation"

    def verify(self) -> None:
        counts = {
            "lhs component count": self.lhs_component_count,
            "rhs component count": self.rhs_component_count,
            "num primitive operations": self.num_primitive_operations,
        }
        for name, count in counts.items():
            if count < 1:
                raise ValueError(f"{name} must be positive")
        lhs, rhs = str(self.lhs_precision_type), str(self.rhs_precision_type)
        total, products = str(self.accumulation_type), self.num_primitive_operations
        is_imprecise = self.allow_imprecise_accumulation
        if all(side.startswith(("f8E3", "f8E4", "f8E5M2")) for side in (lhs, rhs)):
            is_known = (total, products) == ("f32", 1)
        else:
            splits = _SPLITS.get((lhs, total), ())
            is_known = lhs == rhs and products in splits and not is_imprecise
        if not is_known or self.lhs_component_count * self.rhs_component_count > 1:
            raise ValueError(
                "dot algorithm not known to be supported on any hardware: "
                f"{{lhs:'{lhs}', rhs:'{rhs}', accum:'{total}', "
                f"lhs_components:{self.lhs_component_count}, "
                f"rhs_components:{self.rhs_component_count}, "
                f"primitive_ops:{products}, imprecise:{int(is_imprecise)}}}"
            )


def _product_type(op: ir.Operation, axes: Sequence[Extent]) -> Sequence[ir.Type]:
    """The specification leaves the element type open; the lhs has the usual one."""
    lhs, rhs = op.operand_types[:2]
    return (tensor(op, axes, element_of(lhs), lhs, rhs),)


class DotOp(stablehlo.DotOp):
    SHAPE = "lhs rhs precision_config? -> _"

    def _extents(self) -> list[Extent]:
        verify_precisions(self)
        lhs, rhs = extents(ranked(self.lhs)), extents(ranked(self.rhs))
        if {len(lhs), len(rhs)} - {1, 2} or not agree(lhs[-1][0], rhs[0][0]):
            raise self.plain_error("expected both lhs/rhs ranks to be either 1 or 2")
        return lhs[:-1] + rhs[1:]

    def infer_result_types(self) -> Sequence[ir.Type]:
        return _product_type(self, self._extents())

    @ir.self_contained
    def verify_op(self) -> None:
        verify_result_shape(self, self._extents())


def _dot_numbers(pairs: Sequence[_AxisPair]) -> ir.Attribute:
    try:
        (lhs_summed, rhs_summed), (lhs_batch, rhs_batch) = pairs
        return stablehlo.DotDimensionNumbersAttr(
            lhs_batch, rhs_batch, lhs_summed, rhs_summed
        )
    except (TypeError, ValueError) as error:
        raise TypeError(
            "the contracting and the batching axes must each be a pair of lists, "
            "such as ([1], [0])"
        ) from error


class DotGeneralOp(stablehlo.DotGeneralOp):
    SHAPE = "lhs rhs dot_dimension_numbers precision_config? algorithm? -> _"

    def __init__(
        self,
        lhs: ir.ValueLike,
        rhs: ir.ValueLike,
        dot_dimension_numbers: (
            stablehlo.DotDimensionNumbersAttr | Sequence[_AxisPair] | None
        ) = None,
        *,
        contracting_dims: _AxisPair | None = None,
        batching_dims: _AxisPair | None = None,
        precision_config: Sequence[stablehlo.Precision | str] | None = None,
        algorithm: stablehlo.DotAlgorithmAttr | None = None,
        results: Sequence[ir.Type] | None = None,
        loc: ir.Location | None = None,
        ip: ir.InsertionPoint | None = None,
    ) -> None:
        """The axes are `contracting_dims=([1], [0])` and `batching_dims`, or both in
        one pair as in JAX, or the attribute."""
        numbers: Any = dot_dimension_numbers
        if (numbers is None) == (contracting_dims is None and batching_dims is None):
            raise TypeError(
                "give either 'dot_dimension_numbers', or 'contracting_dims' and "
                "'batching_dims'"
            )
        if numbers is None:
            pairs = contracting_dims, batching_dims
            numbers = [((), ()) if pair is None else pair for pair in pairs]
        if not isinstance(numbers, ir.Attribute):
            numbers = _dot_numbers(numbers)
        self.initialize(
            loc,
            ip,
            results=results,
            lhs=lhs,
            rhs=rhs,
            dot_dimension_numbers=numbers,
            precision_config=precision_config,
            algorithm=algorithm,
        )

    @property
    @ir.self_contained
    def contracting_dims(self) -> tuple[Sequence[int], Sequence[int]]:
        """The axes of the lhs and of the rhs that are summed over."""
        numbers = self.dot_dimension_numbers
        return numbers.lhs_contracting_dimensions, numbers.rhs_contracting_dimensions

    @property
    def batching_dims(self) -> tuple[Sequence[int], Sequence[int]]:
        numbers = self.dot_dimension_numbers
        return numbers.lhs_batching_dimensions, numbers.rhs_batching_dimensions

    def infer_result_types(self) -> Sequence[ir.Type]:
        return _product_type(self, product_extents(self, self.dot_dimension_numbers))

    @ir.self_contained_if("contracting_dims")
    def verify_op(self) -> None:
        verify_result_shape(self, product_extents(self, self.dot_dimension_numbers))
        if self.algorithm is not None and any(self.precision_config or ()):
            raise self.plain_error(
                "must specify DEFAULT precision config when algorithm is set."
            )
        if weights := _quantization(self.rhs):
            per_axis = weights.GRANULARITY == "axis"
            if any(weights.zero_points):
                raise self.plain_error(f"Zero point{'s' * per_axis} of rhs should be 0")
            if per_axis and weights.quantized_dimension in self.contracting_dims[1]:
                raise self.plain_error(
                    "Quantization dimension of rhs should not be in the contracting "
                    "dimension of rhs"
                )
        _verify_quantized_product(self)


@lru_cache(maxsize=256)
def _numbers_of(*lists: tuple[int, ...]) -> ir.Attribute:
    """A program has few different ones."""
    return stablehlo.DotDimensionNumbersAttr(*lists)


def _parse_axis_pair(parser: ir.Parser) -> list[list[int]]:
    parser.expect("=")
    lhs = parser.parse_list(parser.parse_integer, "[", "]")
    parser.expect_keyword("x")
    return [lhs, parser.parse_list(parser.parse_integer, "[", "]")]


def parse_dot_dimension_numbers(parser: ir.Parser) -> ir.Attribute:
    batching: list[list[int]] = [[], []]
    if parser.accept_keyword("batching_dims"):
        batching = _parse_axis_pair(parser)
        parser.expect(",")
    parser.expect_keyword("contracting_dims")
    return _numbers_of(*map(tuple, batching + _parse_axis_pair(parser)))


def print_dot_dimension_numbers(
    printer: ir.Printer, op: ir.Operation, numbers: Any
) -> None:
    lhs, rhs = numbers.lhs_batching_dimensions, numbers.rhs_batching_dimensions
    if lhs or rhs:
        printer.write(f"batching_dims = [{joined(lhs)}] x [{joined(rhs)}], ")
    lhs, rhs = numbers.lhs_contracting_dimensions, numbers.rhs_contracting_dimensions
    printer.write(f"contracting_dims = [{joined(lhs)}] x [{joined(rhs)}]")


def _parse_precisions(parser: ir.Parser) -> ir.Attribute:
    parser.expect_keyword("precision")
    parser.expect("=")
    return ir.ArrayAttr(
        parser.parse_list(lambda: stablehlo.PrecisionAttr.parse(parser, None), "[", "]")
    )


def parse_precision_config(parser: ir.Parser) -> ir.Attribute | None:
    return _parse_precisions(parser) if parser.accept(",") else None


def print_precision_config(printer: ir.Printer, op: ir.Operation, config: Any) -> None:
    if config is not None:
        printer.write(f", precision = [{joined(each.value.name for each in config)}]")


def parse_precision_config_and_algorithm(
    parser: ir.Parser,
) -> tuple[ir.Attribute | None, ir.Attribute | None]:
    config, goes_on = None, parser.accept(",")
    if goes_on and parser.peek_keyword() != "algorithm":
        config, goes_on = _parse_precisions(parser), parser.accept(",")
    if not goes_on:
        return config, None
    parser.expect_keyword("algorithm")
    parser.expect("=")
    return config, stablehlo.DotAlgorithmAttr.parse(parser, None)


def print_precision_config_and_algorithm(
    printer: ir.Printer, op: ir.Operation, config: Any, algorithm: Any
) -> None:
    print_precision_config(printer, op, config)
    if algorithm is not None:
        printer.write(", algorithm = ")
        printer.print_stripped(algorithm)
