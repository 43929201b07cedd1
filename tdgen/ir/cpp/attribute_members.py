"""Members of the builtin attributes."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any

from ..data import RankedTensorType, VectorType
from ..data.attributes import FlatSymbolRefAttr, StringAttr
from ..data.base import Type
from ..data.numbers import (
    FloatAttr,
    IntegerAttr,
    float_bits,
    integer_width,
    wrap_integer,
)
from ..data.scalar_types import (
    ComplexType,
    FloatType,
    IndexType,
    IntegerType,
    none,
)
from ..deferred import DeferredSibling
from ..errors import Undecided
from .arithmetic import signed, unsigned
from .logic import Undefined
from .objects import build
from .ranges import MAX_ITEMS

if TYPE_CHECKING:
    from ..data import elements as _elements
    from ..data import resources
else:
    _elements = DeferredSibling(".data.elements", globals())
    resources = DeferredSibling(".data.resources", globals())


def attribute_type(attribute: object) -> Any:
    return getattr(attribute, "type", none)


def storage_width(attribute: IntegerAttr) -> int:
    return integer_width(attribute.type)


def integer_attribute(value: int, type: Type) -> Any:
    if not isinstance(type, (IntegerType, IndexType)):
        raise Undefined(f"makes an integer of type '{type}'")
    if value < 0 and not (isinstance(type, IntegerType) and type.is_signed):
        value = unsigned(value, 64)  # Only a signed type gets the sign extended.
    return IntegerAttr(wrap_integer(value, type), type)


def is_exactly(attribute: FloatAttr, value: float) -> bool:
    return attribute.bits == float_bits(value, attribute.type)


def dense_elements(type: Any, items: Iterable[Any], width: int) -> Any:
    """`width` is that of the C++ type of the items, if they are plain numbers."""
    element, items = type.element_type, tuple(items)
    is_float = isinstance(element, FloatType)
    if width and width != (element.width if is_float else integer_width(element)):
        raise Undefined(f"makes '{element}' elements from numbers of {width} bits")
    if width and any(isinstance(item, float) != is_float for item in items):
        raise Undefined(f"makes '{element}' elements from another kind of number")
    return build(_elements.DenseElementsAttr, type, items)


def _with_type(dense: Any, type: Any) -> Any:
    if not isinstance(
        type.element_type, IntegerType | IndexType | FloatType | ComplexType
    ):
        raise Undefined(f"reads '{type.element_type}' elements as numbers")
    return _elements.dense_elements(type, dense.data)


def reshape(dense: Any, type: Any) -> Any:
    if (type.element_type, type.num_elements) != (
        dense.element_type,
        dense.num_elements,
    ):
        raise Undefined(f"reshapes '{dense.type}' to '{type}'")
    return _with_type(dense, type)


def resize_splat(dense: Any, type: Any) -> Any:
    if type.element_type is not dense.element_type or not dense.is_splat:
        raise Undefined(f"resizes '{dense.type}' to '{type}'")
    return _with_type(dense, type)


def is_splat(elements: Any) -> bool:
    if isinstance(elements, _elements.DenseElementsAttr):
        return elements.is_splat
    if not isinstance(
        elements, _elements.SparseElementsAttr | resources.DenseResourceElementsAttr
    ):
        raise Undecided(f"whether '{elements}' is a splat")
    return elements.num_elements == 1


def zero_attribute(type: Any) -> Any:
    """None for a type that has no zero."""
    if isinstance(type, RankedTensorType | VectorType):
        is_number = zero_attribute(type.element_type) is not None
        return build(_elements.DenseElementsAttr, type, 0) if is_number else None
    if isinstance(type, FloatType):
        return FloatAttr(0.0, type)
    return IntegerAttr(0, type) if isinstance(type, IntegerType | IndexType) else None


def element_values(dense: Any) -> tuple[Any, ...]:
    if dense.num_elements > MAX_ITEMS:
        raise Undecided(f"a predicate over {dense.num_elements} elements")
    if not hasattr(dense, "is_splat") or isinstance(dense.element_type, ComplexType):
        raise Undecided(f"a predicate over the elements of a '{dense.type}'")
    return tuple(dense.values)


def element_integers(dense: Any, width: int, is_signed: bool) -> tuple[int, ...]:
    type = dense.element_type
    if not isinstance(type, (IntegerType, IndexType)) or integer_width(type) != width:
        raise Undefined(f"reads '{type}' elements as integers of {width} bits")
    convert = signed if is_signed else unsigned
    return tuple(convert(value, width) for value in element_values(dense))


def element_bools(dense: Any) -> tuple[bool, ...]:
    return tuple(map(bool, element_integers(dense, 1, False)))


def element_floats(dense: Any, width: int) -> tuple[float, ...]:
    """The `width` of an `APFloat` is 0."""
    type = dense.element_type
    if not isinstance(type, FloatType) or width not in (0, type.width):
        raise Undefined(f"reads '{type}' elements as another kind of float")
    return element_values(dense)


def element_apints(dense: Any) -> tuple[Any, ...]:
    if not isinstance(dense.element_type, (IntegerType, IndexType)):
        raise Undefined(f"reads '{dense.element_type}' elements as integers")
    return element_attributes(dense)


def element_attributes(dense: Any) -> tuple[Any, ...]:
    type = dense.element_type
    cls: Callable[..., object] = StringAttr
    if isinstance(type, (IntegerType, IndexType, FloatType)):
        cls = FloatAttr if isinstance(type, FloatType) else IntegerAttr
    return tuple(cls(value, type) for value in element_values(dense))


def root_reference(symbol: Any) -> Any:
    return StringAttr(symbol.root)


def leaf_reference(symbol: Any) -> Any:
    return StringAttr(symbol.leaf)


def nested_references(symbol: Any) -> tuple[Any, ...]:
    return tuple(map(FlatSymbolRefAttr, symbol.nested))
