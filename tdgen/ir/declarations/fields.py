"""The descriptors with which an op class declares its parts, in ODS order."""

from .attribute_fields import (
    Attr,
    AttrField,
    DefaultAttr,
    FlagAttr,
    OptionalAttr,
    unknown_default,
)
from .control_fields import Region, Successor, VariadicRegion, VariadicSuccessor
from .value_fields import (
    Operand,
    OptionalOperand,
    OptionalResult,
    Result,
    VariadicOfVariadicOperand,
    VariadicOperand,
    VariadicResult,
)

__all__ = [
    "Attr",
    "AttrField",
    "DefaultAttr",
    "FlagAttr",
    "Operand",
    "OptionalAttr",
    "OptionalOperand",
    "OptionalResult",
    "Region",
    "Result",
    "Successor",
    "VariadicOfVariadicOperand",
    "VariadicOperand",
    "VariadicRegion",
    "VariadicResult",
    "VariadicSuccessor",
    "unknown_default",
]
