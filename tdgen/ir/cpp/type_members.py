"""Members of the builtin types."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from ..data.base import Type
from ..data.dialect_values import OpaqueType
from ..data.numbers import IntegerAttr
from ..data.scalar_types import (
    FloatType,
    IntegerType,
    bf16,
    f16,
    f32,
    f64,
)
from ..data.shaped_types import RankedTensorType, ShapedType, VectorType
from ..data.spelling import DYNAMIC
from ..deferred import DeferredSibling
from .arithmetic import unsigned
from .logic import Undefined
from .objects import build, call, cast, describe, is_shaped
from .ranges import at

if TYPE_CHECKING:
    from ..data import affine_map
else:
    affine_map = DeferredSibling(".data.affine_map", globals())

_WIDER_FLOATS: dict[tuple[Type, int], Type] = {
    (f16, 2): f32,
    (f16, 4): f64,
    (bf16, 2): f32,
    (bf16, 4): f64,
    (f32, 2): f64,
}


def element_type(value: Any) -> Any:
    """`getElementTypeOrSelf` of a type, a value or a typed attribute."""
    type = value if isinstance(value, Type) else getattr(value, "type", None)
    return type.element_type if is_shaped(type) else type


def bit_width(type: object) -> int:
    if not isinstance(type, (IntegerType, FloatType)):
        raise Undefined(f"takes the width of {describe(type)}")
    return type.width


def ranked(type: ShapedType) -> Any:
    if not type.has_rank:
        raise Undefined(f"takes the rank of '{type}'")
    return type


def static(type: ShapedType) -> Any:
    if not type.has_static_shape:
        raise Undefined(f"counts the elements of '{type}'")
    return type


def shape(type: ShapedType) -> tuple[int, ...]:
    return type.shape if type.has_rank else ()


class _NoShape:
    """What C++ finds in place of a shape. It equals nothing, and has no other use."""

    def __init__(self, type: ShapedType) -> None:
        self._type = type

    def _refuse(self, *arguments: object) -> Any:
        raise Undefined(f"takes the shape of '{self._type}'")

    __ne__ = __iter__ = __len__ = __getitem__ = _refuse


def ranked_shape(type: ShapedType) -> Any:
    return type.shape if type.has_rank else _NoShape(type)


def have_compatible_shapes(left: Any, right: Any) -> bool:
    """`verifyCompatibleShape` of two types or two shapes."""
    if isinstance(left, Type):
        if not is_shaped(left) or not is_shaped(right):
            return is_shaped(left) == is_shaped(right)
        if not left.has_rank or not right.has_rank:
            return True
        left, right = left.shape, right.shape
    pairs = zip(left, right, strict=False)
    return len(left) == len(right) and all(
        a == b or DYNAMIC in (a, b) for a, b in pairs
    )


def clone(type: Any, shape: Iterable[int] | None, element_type: Type | None) -> Any:
    return build(type.clone, shape, element_type)


def set_shape(type: Any, shape: Iterable[int], scalable: Iterable[bool] = ()) -> Any:
    if isinstance(type, VectorType):
        return build(VectorType, shape, type.element_type, scalable)
    return build(RankedTensorType, shape, type.element_type, type.encoding)


def set_dimension(type: Any, index: int, size: int) -> Any:
    at(type.shape, index)
    return clone(type, (*type.shape[:index], size, *type.shape[index + 1 :]), None)


def drop_dimension(type: Any, index: int) -> Any:
    at(type.shape, index)
    rows = type.shape, getattr(type, "scalable_dims", ())
    return set_shape(type, *(row[:index] + row[index + 1 :] for row in rows))


def scale_width(type: Any, factor: int) -> Any:
    """`scaleElementBitwidth`, which gives a null where there is no such type."""
    if isinstance(type, VectorType):
        element = scale_width(type.element_type, factor)
        return None if element is None else type.clone(element_type=element)
    if isinstance(type, IntegerType) and factor:
        return build(IntegerType, type.width * factor, type.signedness)
    return _WIDER_FLOATS.get((type, factor))


def flattened_types(type: Any) -> tuple[Any, ...]:
    return tuple(type.flattened_types)


def is_opaque_type(type: object, dialect: str, text: str) -> bool:
    return isinstance(type, OpaqueType) and (type.dialect, type.text) == (dialect, text)


def memory_space(type: Any) -> int:
    space = type.memory_space
    return 0 if space is None else unsigned(cast(space, IntegerAttr).value, 32)


def is_identity(layout: Any) -> bool:
    if isinstance(layout, affine_map.StridedLayoutAttr):
        return layout.map.is_identity
    map = layout.value if isinstance(layout, affine_map.AffineMapAttr) else layout
    return (
        map.is_identity
        if isinstance(map, affine_map.AffineMap)
        else call(map, "is_identity")
    )


def is_strided(type: Any) -> bool:
    return type.strides_and_offset() is not None


def has_unit_last_stride(type: Any) -> bool:
    layout = type.strides_and_offset()
    return layout is not None and tuple(layout[0][-1:]) in ((), (1,))
