"""The scales and zero points of uniform types: `0.5:3`, alone or in braces."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any

from tdgen import ir


@cache
def _positive_range(type: ir.FloatType) -> tuple[float, float]:
    layout = type.FORMAT
    largest = min(layout.infinity, layout.magnitude_mask)
    if layout.is_finite(largest):
        largest = layout.magnitude_mask
    while not layout.is_finite(largest):
        largest -= 1
    return layout.to_float(0) or layout.to_float(1), layout.to_float(largest)


def _verify_scales(scales: Iterable[Any], expressed: ir.FloatType) -> None:
    # A scale is a double, which wider types cannot limit further.
    low, high = _positive_range(expressed if expressed.width <= 64 else ir.f64)
    for scale in scales:
        if scale < low or scale > high:
            raise ValueError(
                f"scale {scale:e} out of expressed type range [{low:e}, {high:e}]"
            )


def _verify_axes(axes: Iterable[int]) -> None:
    for axis in axes:
        if axis < 0:
            raise ValueError(f"illegal quantized dimension: {axis}")


def _parse_scale(parser: ir.Parser) -> tuple[Any, ...]:
    return parser.parse_float(), parser.parse_integer() if parser.accept(":") else 0


def _parse_blocks(parser: ir.Parser, storage: Any, expressed: Any) -> tuple[Any, ...]:
    """`{axis:size, ...}, {{scale, ...}, ...}`, as the parameters of a type."""

    def parse_block() -> tuple[int, int]:
        axis = parser.parse_integer()
        parser.expect(":")
        return axis, parser.parse_integer()

    blocks = parser.parse_list(parse_block, "{", "}")
    parser.expect(",")
    pairs: list[tuple[Any, ...]] = []
    shape = _parse_nest(parser, pairs, 0)
    _verify_scales((scale for scale, _ in pairs), expressed)
    points = [point for _, point in pairs]
    if isinstance(storage, ir.IntegerType):  # MLIR keeps only the low bits.
        span = 1 << storage.width
        least = 0 if storage.is_unsigned else -span // 2
        points = [(point - least) % span + least for point in points]
    return (
        ir.DenseElementsAttr(
            ir.RankedTensorType(shape, expressed), [scale for scale, _ in pairs]
        ),
        ir.DenseElementsAttr(ir.RankedTensorType(shape, storage), points),
        [axis for axis, _ in blocks],
        [size for _, size in blocks],
    )


def _parse_nest(parser: ir.Parser, pairs: list[Any], depth: int) -> tuple[int, ...]:
    """Gives the shape, and adds the innermost items to `pairs`."""
    if depth and not parser.peek("{"):
        pairs.append(_parse_scale(parser))
        return ()
    if depth > 64:
        raise parser.error("scales nest too deeply")
    parser.expect("{")
    shapes = parser.parse_list(lambda: _parse_nest(parser, pairs, depth + 1))
    if len(set(shapes)) > 1:
        raise parser.error(
            "tensor literal is invalid; ranks are not consistent between elements"
        )
    parser.expect("}")
    return len(shapes), *shapes[0]


def _print_scales(
    printer: ir.Printer,
    shape: Sequence[int],
    scales: Iterable[Any],
    zero_points: Iterable[Any],
    type: ir.FloatType = ir.f64,
    comma: str = ",",
) -> None:
    pairs = zip(scales, zero_points, strict=True)

    def print_level(depth: int) -> None:
        if depth < len(shape):
            for index in range(shape[depth]):
                printer.write(comma if index else "{")
                print_level(depth + 1)
            printer.write("}")
        else:
            scale, point = next(pairs)
            printer.print_float(scale, type)
            printer.write(f":{int(point)}" if point else "")

    print_level(0)
