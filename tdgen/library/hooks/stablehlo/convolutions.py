"""convolution and dynamic_conv."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from generated import stablehlo
from tdgen import ir
from tdgen.library.support.hlo_axes import (
    verify_precisions,
    verify_result_shape,
)
from tdgen.library.support.hlo_types import (
    UNKNOWN,
    Extent,
    constant_ints,
    extents,
    mapped,
    ranked,
)
from tdgen.library.support.shapes import joined

from .products import _product_type
from .quantization import _quantization, _verify_quantized_product
from .windows import _padding, _slid


def _verify_operands(op: Any) -> None:
    lhs, rhs = ranked(op.lhs), ranked(op.rhs)
    if lhs.rank < 2 or lhs.rank != rhs.rank:
        wanted = ">= 2" if lhs.rank < 2 else "same number of"
        raise op.plain_error(
            f"expects convolution arguments to have {wanted} dimensions. "
            f"Got: '{lhs}' and '{rhs}'."
        )
    is_quantized = _quantization(op.lhs) or _quantization(op.rhs)
    if not is_quantized and lhs.element_type is not rhs.element_type:
        raise op.plain_error(
            "expects lhs and rhs to have compatible element type. "
            f"Got: '{lhs.element_type}' and '{rhs.element_type}'"
        )
    layouts = op.dimension_numbers.layouts
    _verify_layouts(op, layouts, lhs.rank)
    batch, features = (lhs.shape[axis] for axis in layouts[0][:2])
    _verify_groups(op, batch, features, *(rhs.shape[axis] for axis in layouts[1][:2]))
    verify_precisions(op)
    if len(layouts[0]) != lhs.rank:
        raise op.plain_error(
            f"expects convolution arguments to have {len(layouts[0])} dimensions. "
            f"Got: {lhs.rank}"
        )


def _verify_layouts(op: ir.Operation, layouts: Sequence[Any], rank: int) -> None:
    counts = [len(axes) - 2 for axes in layouts]
    if len(set(counts)) > 1:
        raise op.plain_error(
            "expects the same size for input, kernel and output spatial-dimensions, "
            "but got {}, {}, and {} resp.".format(*counts)
        )
    if not all(0 <= axis < rank for axes in layouts for axis in axes):
        raise op.plain_error(
            "expects input, kernel, and output dimension-numbers to be in-range "
            f"[0, {rank})."
        )
    for name, axes in zip(("input", "kernel", "output"), layouts, strict=True):
        if len(set(axes)) < len(axes):
            raise op.plain_error(
                f"expects {name} dimension-numbers to be unique, got {{{joined(axes)}}}."
            )


def _verify_groups(op: Any, batch: int, features: int, takes: int, gives: int) -> None:
    """The kernel `takes` and `gives` features."""
    batches, groups = op.batch_group_count, op.feature_group_count
    if min(batches, groups) < 1:
        raise op.plain_error("expects the group counts to be positive")
    if batches > 1 and groups > 1:
        raise op.plain_error(
            "expects batch_group_count and feature_group_count not to be both greater "
            f"than 1. Got {batches} and {groups} resp."
        )
    if batch != ir.DYNAMIC and batch % batches:
        raise op.plain_error(
            f"expects input batch dimension ({batch}) to be divisible by "
            f"batch_group_count. Got batch_group_count = {batches}."
        )
    if features != ir.DYNAMIC and features % groups:
        raise op.plain_error(
            f"expects input feature dimension ({features}) to be a multiple of "
            f"feature_group_count. Got feature_group_count = {groups}."
        )
    if ir.DYNAMIC not in (features, takes) and features != takes * groups:
        raise op.plain_error(
            f"expects input feature dimension ({features}) / feature_group_count = "
            f"kernel input feature dimension ({takes}). "
            f"Got feature_group_count = {groups}."
        )
    if gives != ir.DYNAMIC and gives % batches:
        raise op.plain_error(
            f"expects output feature dimension size ({gives}) to be a multiple of "
            f"batch_group_count. Got batch_group_count = {batches}."
        )
    if gives != ir.DYNAMIC and gives % groups:
        raise op.plain_error(
            f"expects kernel output feature dimension ({gives}) to be divisible by "
            f"feature_group_count. For feature_group_count = {groups}."
        )


def _convolved(op: Any, padding: Sequence[int] | None) -> list[Extent]:
    """The axes of the result. Without `padding`, the spatial ones are unknown."""
    input, kernel, output = op.dimension_numbers.layouts
    lhs, rhs = extents(ranked(op.lhs)), extents(ranked(op.rhs))
    spatial = [UNKNOWN] * (len(input) - 2)
    if padding is not None:
        spatial = _slid(
            op,
            [lhs[axis] for axis in input[2:]],
            [rhs[axis][0] for axis in kernel[2:]],
            padding,
            op.window_strides,
            op.lhs_dilation,
            op.rhs_dilation,
            op.window_reversal,
        )
    batch = mapped(lhs[input[0]], lambda size: size // op.batch_group_count)
    placed = zip(output, [batch, rhs[kernel[1]], *spatial], strict=True)
    return [extent for _, extent in sorted(placed)]


def _verify_quantized_convolution(op: Any) -> None:
    for name, value, feature in (
        ("rhs", op.rhs, "kernel_output_feature_dimension"),
        ("result", op.result, "output_feature_dimension"),
    ):
        found = _quantization(value, "axis")
        if found and found.quantized_dimension != getattr(
            op.dimension_numbers, feature
        ):
            raise op.plain_error(
                f"quantization dimension of {name} should be same with {feature}"
            )
    _verify_quantized_product(op)


class ConvolutionOp(stablehlo.ConvolutionOp):
    SHAPE = "lhs rhs window_strides? padding? lhs_dilation? rhs_dilation? window_reversal? dimension_numbers feature_group_count batch_group_count precision_config? -> _"

    def __init__(
        self,
        lhs: ir.ValueLike,
        rhs: ir.ValueLike,
        dimension_numbers: stablehlo.ConvDimensionNumbersAttr | Sequence[str],
        feature_group_count: int = 1,
        batch_group_count: int = 1,
        *,
        window_strides: Sequence[int] | None = None,
        padding: Sequence[Sequence[int]] | ir.DenseIntElementsAttr | None = None,
        lhs_dilation: Sequence[int] | None = None,
        rhs_dilation: Sequence[int] | None = None,
        window_reversal: Sequence[bool] | None = None,
        precision_config: Sequence[stablehlo.Precision | str] | None = None,
        results: Sequence[ir.Type] | None = None,
        loc: ir.Location | None = None,
        ip: ir.InsertionPoint | None = None,
    ) -> None:
        """`dimension_numbers` may be three layouts, as `("NHWC", "HWIO", "NHWC")`."""
        if not isinstance(dimension_numbers, ir.Attribute):
            layouts = dimension_numbers
            dimension_numbers = stablehlo.ConvDimensionNumbersAttr.from_layouts(
                *layouts
            )
        self.initialize(
            loc,
            ip,
            results=results,
            lhs=lhs,
            rhs=rhs,
            dimension_numbers=dimension_numbers,
            feature_group_count=feature_group_count,
            batch_group_count=batch_group_count,
            window_strides=window_strides,
            padding=padding,
            lhs_dilation=lhs_dilation,
            rhs_dilation=rhs_dilation,
            window_reversal=window_reversal,
            precision_config=precision_config,
        )

    def _extents(self) -> list[Extent]:
        _verify_operands(self)
        return _convolved(self, _padding(self))

    def infer_result_types(self) -> Sequence[ir.Type]:
        return _product_type(self, self._extents())

    @ir.self_contained
    def verify_op(self) -> None:
        verify_result_shape(self, self._extents())
        _verify_quantized_convolution(self)


class DynamicConvOp(stablehlo.DynamicConvOp):
    SHAPE = "lhs rhs padding window_strides? lhs_dilation? rhs_dilation? window_reversal? dimension_numbers feature_group_count batch_group_count precision_config? -> _"

    def _extents(self) -> list[Extent]:
        _verify_operands(self)
        shape, spatial = ranked(self.padding).shape, ranked(self.lhs).rank - 2
        if shape != (spatial, 2):
            raise self.plain_error(
                f"expects padding to be of shape [{spatial}, 2], but got "
                f"[{joined(shape)}]"
            )
        return _convolved(self, constant_ints(self.padding))

    def infer_result_types(self) -> Sequence[ir.Type]:
        return _product_type(self, self._extents())

    def verify_op(self) -> None:
        self._extents()  # StableHLO does not compare them with the result.
        _verify_quantized_convolution(self)
