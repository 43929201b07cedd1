"""What rewrite rules need: attributes as they match, MLIR's matchers, raw builders."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import Any, TypeVar

from . import data
from .data import Attribute, Location
from .data.elements import DenseElementsAttr
from .declarations.attribute_fields import DefaultAttr
from .declarations.layout import layout_of
from .graph import Operation, Value
from .rewriting import constant_value

OpT = TypeVar("OpT", bound=Operation)
Matcher = Callable[[Attribute], bool]

_NUMERIC_TYPES = (
    data.IntegerType,
    data.IndexType,
    data.FloatType,
    data.VectorType,
    data.RankedTensorType,
)


def attribute(op: Operation, name: str) -> Any:
    """The attribute as it is stored, or else its default, or else None."""
    if (found := op.attributes.get(name)) is not None:
        return found
    field = layout_of(type(op)).attributes.get(name)
    return field.default_attribute if isinstance(field, DefaultAttr) else None


def create(cls: type[OpT], /, loc: Location | None = None, **parts: object) -> OpT:
    """Build an op from its parts by name, whatever its constructor takes."""
    op = cls.__new__(cls)
    op.initialize(loc, None, **parts)
    return op


def match_pattern(subject: Any, matcher: Matcher) -> bool:
    """Whether an attribute, or the constant that a value or an op is, matches."""
    if isinstance(subject, Operation):
        subject = next(iter(subject.results), None)
    if isinstance(subject, Value):
        if matcher is not m_constant and not isinstance(subject.type, _NUMERIC_TYPES):
            return False
        subject = constant_value(subject)
    return subject is not None and matcher(subject)


def _scalar(given: Attribute) -> Attribute:
    """The one element of a splat, which even one of an empty shape has."""
    if isinstance(given, DenseElementsAttr) and given.is_splat:
        type = given.element_type
        if isinstance(type, data.FloatType):
            return data.FloatAttr(given.splat_value, type)
        if isinstance(type, data.IntegerType | data.IndexType):
            return data.IntegerAttr(given.splat_value, type)
    return given


def _integers(test: Callable[[int], bool]) -> Matcher:
    def matcher(given: Attribute) -> bool:
        scalar = _scalar(given)
        return isinstance(scalar, data.IntegerAttr) and test(scalar.unsigned_value)

    return matcher


def _floats(*numbers: float) -> Matcher:
    spellings = set(map(float.hex, numbers))  # These tell the two zeros apart.

    def matcher(given: Attribute) -> bool:
        scalar = _scalar(given)
        return isinstance(scalar, data.FloatAttr) and scalar.value.hex() in spellings

    return matcher


def m_constant(given: Attribute) -> bool:
    return True


m_zero = _integers(lambda number: number == 0)
m_non_zero = _integers(lambda number: number != 0)
m_one = _integers(lambda number: number == 1)
m_any_zero_float = _floats(0.0, -0.0)
m_pos_zero_float = _floats(0.0)
m_neg_zero_float = _floats(-0.0)
m_one_float = _floats(1.0)
m_pos_inf_float = _floats(math.inf)
m_neg_inf_float = _floats(-math.inf)
