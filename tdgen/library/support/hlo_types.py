"""The tensor types of StableHLO and CHLO: bounds, quantization and compatibility."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import reduce
from typing import Any, Protocol, cast

from tdgen import ir

from .shapes import shaped_type, shapes_agree

# An axis: its size, and the bound of a dynamic one. Either may be `ir.DYNAMIC`.
Extent = tuple[int, int]
UNKNOWN: Extent = (ir.DYNAMIC, ir.DYNAMIC)


class Quantized(Protocol):
    """A type of the quant dialect, which a package need not have."""

    GRANULARITY: str
    is_signed: bool
    storage_type: ir.IntegerType
    storage_type_min: int
    storage_type_max: int
    expressed_type: ir.Type
    scales: Sequence[float]
    zero_points: Sequence[int]
    quantized_dimension: int


def quantized(element: ir.Type, granularity: str = "") -> Quantized | None:
    """The type itself if it is quantized, and if asked, per "tensor" or "axis"."""
    if isinstance(element, ir.DialectType) and element.DIALECT.NAME == "quant":
        found = cast(Quantized, element)
        return found if granularity in ("", found.GRANULARITY) else None
    if isinstance(element, ir.OpaqueType) and element.dialect == "quant":
        raise ir.Undecided("a quantized type, since the quant dialect is not loaded")
    return None


def ranked(value: ir.Value) -> ir.RankedTensorType:
    return shaped_type(value, ir.RankedTensorType, "operand")


def element_of(type: ir.Type) -> ir.Type:
    return type.element_type if isinstance(type, ir.ShapedType) else type


def scalar(type: ir.Type) -> ir.RankedTensorType:
    """The tensor of one element of `type`."""
    return ir.RankedTensorType((), element_of(type))


def real_like(type: ir.ShapedType) -> ir.ShapedType:
    element = type.element_type
    is_complex = isinstance(element, ir.ComplexType)
    return (
        type.clone(element_type=cast(Any, element).element_type) if is_complex else type
    )


def constant_ints(value: ir.Value) -> Sequence[int] | None:
    found = ir.constant_value(value)
    return (
        cast(Any, found.values) if isinstance(found, ir.DenseIntElementsAttr) else None
    )


def bounds_of(type: ir.Type) -> Sequence[int]:
    """A bound for each axis, or none at all."""
    encoding: Any = type.encoding if isinstance(type, ir.RankedTensorType) else None
    if encoding is not None and encoding.has_trait("BoundedAttrInterface"):
        return cast(Sequence[int], encoding.bounds)
    return ()


def extents(type: ir.ShapedType) -> list[Extent]:
    bounds = bounds_of(type) or [ir.DYNAMIC] * len(type.shape)
    return list(zip(type.shape, bounds, strict=True))


def fixed(sizes: Iterable[int]) -> list[Extent]:
    return [(size, ir.DYNAMIC) for size in sizes]


def upper_limit(extent: Extent) -> int:
    return max(extent)  # One of the two is `ir.DYNAMIC`, the least of all numbers.


def mapped(extent: Extent, change: Callable[[int], int]) -> Extent:
    """Applies `change` to the size or the bound, whichever is known."""
    size, bound = (n if n == ir.DYNAMIC else change(n) for n in extent)
    return size, bound


def tensor(
    op: ir.Operation, axes: Sequence[Extent], element: ir.Type, *like: ir.Type
) -> ir.RankedTensorType:
    """A result type of `op`. Its bounds take the attribute of those among `like`."""
    try:
        return _tensor(axes, element, like)
    except ValueError as error:
        raise op.plain_error(f"cannot infer a result type: {error}") from None


def _tensor(
    axes: Sequence[Extent], element: ir.Type, like: Sequence[Any]
) -> ir.RankedTensorType:
    bounds, encoding = [bound for _, bound in axes], None
    if bounds.count(ir.DYNAMIC) < len(bounds):
        kinds = (type(each.encoding) for each in like if bounds_of(each))
        encoding = next((kind(bounds) for kind in kinds), None)
    return ir.RankedTensorType([size for size, _ in axes], element, encoding)


def agree(first: int, second: int) -> bool:
    return first == second or first == ir.DYNAMIC or second == ir.DYNAMIC


def elements_compatible(first: ir.Type, second: ir.Type) -> bool:
    """Quantized types may differ in their scales and zero points."""
    first, second = element_of(first), element_of(second)
    if first is second:
        return True
    pair = quantized(first), quantized(second)
    keys = [
        (q.storage_type, q.storage_type_min, q.storage_type_max, q.expressed_type)
        + (q.GRANULARITY == "axis",)
        for q in pair
        if q is not None
    ]
    return len(keys) == 2 and keys[0] == keys[1]


def compatible(first: ir.Type, second: ir.Type) -> bool:
    """Whether one value could have both types, give or take its quantization."""
    if first is second:
        return True
    if isinstance(first, ir.ShapedType) and isinstance(second, ir.ShapedType):
        if not shapes_agree(first, second):
            return False
        for one, other in (first, second), (second, first):
            pairs = zip(
                one.shape if one.has_rank else (), bounds_of(other), strict=False
            )
            if any(ir.DYNAMIC < bound < size for size, bound in pairs):
                return False
    return elements_compatible(first, second)


def all_compatible(first: Sequence[ir.Type], second: Sequence[ir.Type]) -> bool:
    return len(first) == len(second) and all(map(compatible, first, second))


def _require_agreement(axis: int, first: Extent, second: Extent) -> None:
    if not agree(first[0], second[0]):
        raise ValueError(
            f"Mismatched dimension sizes {first[0]} and {second[0]} in dimension {axis}"
        )


def narrower(axis: int, first: Extent, second: Extent) -> Extent:
    """What is known of an axis that is both. Raises ValueError if none can be."""
    _require_agreement(axis, first, second)
    size = max(first[0], second[0])
    bounds = (bound for _, bound in (first, second) if bound != ir.DYNAMIC)
    bound = min(bounds, default=ir.DYNAMIC)
    if ir.DYNAMIC < bound < size:
        raise ValueError(
            f"Mismatched dimension size {size} and bound {bound} in dimension {axis}"
        )
    return (size, bound if size == ir.DYNAMIC else ir.DYNAMIC)


def wider(axis: int, first: Extent, second: Extent) -> Extent:
    """What is known of an axis that is either."""
    _require_agreement(axis, first, second)
    if first == second or UNKNOWN in (first, second):
        return first if first == second else UNKNOWN
    return ir.DYNAMIC, max(*first, *second)


def merged(
    types: Sequence[ir.Type], rule: Callable[[int, Extent, Extent], Extent]
) -> ir.Type:
    """One type for all, by `narrower` or `wider`, with the first one's elements.

    As in StableHLO, it has bounds only if the first has.
    """
    if types.count(types[0]) == len(types):
        return types[0]
    tensors = [type for type in types if isinstance(type, ir.RankedTensorType)]
    if not tensors or (rule is wider and len(tensors) < len(types)):
        return next(type for type in types if type not in tensors)
    first = tensors[0]
    for other in tensors:
        if other.rank != first.rank:
            raise ValueError(f"Mismatched ranks of types{first.rank} vs {other.rank}")
    axes = [
        reduce(lambda a, b: rule(axis, a, b), column)
        for axis, column in enumerate(zip(*map(extents, tensors), strict=True))
    ]
    return _tensor(axes, first.element_type, [first])


def merged_for(
    op: ir.Operation,
    types: Sequence[ir.Type],
    rule: Callable[[int, Extent, Extent], Extent] = narrower,
) -> ir.Type:
    try:
        return merged(types, rule)
    except ValueError as error:
        raise op.plain_error(str(error)) from None


class Infers(ir.Operation):
    """An op whose result types may say more or less than it can infer."""

    @ir.self_contained
    def is_compatible_return_types(
        self, inferred: Sequence[ir.Type], actual: Sequence[ir.Type]
    ) -> bool:
        return all_compatible(inferred, actual)


class KeepsType(Infers):
    """An op whose result has the most specific type of its operands."""

    @ir.self_contained
    def infer_result_types(self) -> Sequence[ir.Type]:
        return (merged_for(self, self.operand_types),)


class Tests(Infers):
    """An op that gives a bool for each element."""

    @ir.self_contained
    def infer_result_types(self) -> Sequence[ir.Type]:
        type = shaped_type(self.operands[0], ir.TensorType, "operand")
        return (type.clone(element_type=ir.i1),)
