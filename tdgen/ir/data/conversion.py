"""Attributes from Python values."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from ..deferred import DeferredSibling
from .attributes import ArrayAttr, DictionaryAttr, StringAttr, TypeAttr
from .base import Attribute, Type, is_array, plain_scalar
from .numbers import BoolAttr, FloatAttr, IntegerAttr

if TYPE_CHECKING:
    from . import elements
else:
    elements = DeferredSibling("elements", globals())


def to_attribute(value: object) -> Attribute:
    """The attribute that a Python value most likely means."""
    match value := plain_scalar(value):
        case Attribute():
            return value
        case bool():
            return BoolAttr(value)
        case int():
            return IntegerAttr(value)
        case float():
            return FloatAttr(value)
        case str():
            return StringAttr(value)
        case Type():
            return TypeAttr(value)
        case list() | tuple():
            return ArrayAttr([to_attribute(item) for item in value])
        case Mapping():
            return DictionaryAttr({k: to_attribute(v) for k, v in value.items()})
    if is_array(value):
        return elements.DenseElementsAttr.from_buffer(value)
    if hasattr(value, "tolist"):
        return to_attribute(value.tolist())
    raise TypeError(f"cannot make an attribute from {type(value).__name__}")
