"""Integer, boolean and floating-point attributes."""

# Subclasses narrow what cannot be assigned, or is checked when it is.
# pyright: reportIncompatibleVariableOverride=false

from __future__ import annotations

from operator import attrgetter
from typing import TYPE_CHECKING, Any, Self, cast

from ..limits import MAX_VALUE_BITS, TOO_WIDE
from .base import (
    Type,
    TypedAttr,
    plain_scalar,
    require,
    require_int,
    set_field,
    set_key,
    set_text,
)
from .forms import DEFAULT_TYPE_ELIDED
from .printer import AttributePrinter
from .scalar_types import FloatType, IntegerType, f64, i1, i64, index
from .spelling import decimal_text


def integer_width(type: Type) -> int:
    return type.width if isinstance(type, IntegerType) else 64


def wrap_integer(value: int, type: Type) -> int:
    """The value of `type` that has the same low bits as `value`."""
    width = integer_width(type)
    unsigned = type is i1 or (isinstance(type, IntegerType) and type.is_unsigned)
    if value.bit_length() < width and (value >= 0 or not unsigned):
        return value
    value &= (1 << width) - 1
    if not unsigned and width and value >> width - 1:
        value -= 1 << width
    return value


def fit_integer(value: object, type: Type) -> int:
    """`value` as `type` holds it; signless types take both readings of their bits."""
    number = require_int(value, "value")
    if number.bit_length() > MAX_VALUE_BITS:
        raise ValueError(TOO_WIDE)
    wrapped = wrap_integer(number, type)
    if wrapped != number:
        width = integer_width(type)
        signless = not isinstance(type, IntegerType) or type.is_signless
        bits = number.bit_length() if number > 0 else (~number).bit_length() + 1
        if not signless or bits > width:
            raise ValueError(f"{decimal_text(number)} is out of range for '{type}'")
    return wrapped


def float_bits(value: Any, type: FloatType) -> int:
    value = plain_scalar(value)
    if isinstance(value, int):
        return type.FORMAT.from_ratio(value < 0, abs(value), 1)
    # numpy's widest complex numbers stay as they are, and convert to their real part.
    if isinstance(value, float) or (
        hasattr(value, "__float__") and not getattr(value, "imag", 0)
    ):
        return type.FORMAT.from_float(float(value))
    raise TypeError(f"'value' must be float, not {value.__class__.__name__}")


class _Number(TypedAttr):
    """Programs hold many, so what follows from the type is not stored in each."""

    __slots__ = ()

    if not TYPE_CHECKING:
        _depth = property(lambda self: self.type._depth + 1)
        _parts = property(lambda self: self.type._parts + 1)
        _shown_parts = property(lambda self: self.type._shown_parts + 1)
        unchecked = property(attrgetter("type.unchecked"))

    @classmethod
    def _create(cls, key: tuple[Any, ...]) -> Self:
        self = object.__new__(cls)
        set_key(self, key)
        set_text(self, "")
        set_field(self, cls.FIELDS[0], key[1])
        set_field(self, "type", key[2])
        return self

    def children(self) -> tuple[Type]:
        return (self.type,)


class IntegerAttr(_Number):
    """`value` is signed unless the type is unsigned or i1."""

    __slots__ = FIELDS = ("value", "type")
    value: int

    def __new__(cls, value: int, type: Type = i64) -> Self:
        if not isinstance(type, IntegerType) and type is not index:
            require(type, Type, "type")
            raise ValueError("expected integer or index type")
        value = fit_integer(value, type)
        if type is i1:
            return cast("Self", BoolAttr._intern(bool(value), i1))
        return cls._intern(value, type)

    @property
    def unsigned_value(self) -> int:
        return self.value & (1 << integer_width(self.type)) - 1

    @property
    def signed_value(self) -> int:
        width = integer_width(self.type)
        if self.value > 0 and self.value.bit_length() == width:
            return self.value - (1 << width)
        return self.value

    def __int__(self) -> int:
        return int(self.value)

    def print(self, printer: AttributePrinter) -> None:
        printer.write(decimal_text(self.value))

    def _print_form(self, printer: AttributePrinter, form: int) -> None:
        self.print(printer)
        if self.type is not i1 and (
            form != DEFAULT_TYPE_ELIDED or self.type is not i64
        ):
            self._print_type_suffix(printer, form)


class BoolAttr(IntegerAttr):
    """An IntegerAttr of type i1."""

    __slots__ = ()
    value: bool

    def __new__(cls, value: bool) -> Self:
        return cls._intern(bool(fit_integer(value, i1)), i1)

    def print(self, printer: AttributePrinter) -> None:
        printer.write("true" if self.value else "false")


class FloatAttr(_Number):
    """Holds the exact bits; `value` is the nearest Python float."""

    __slots__ = FIELDS = ("bits", "type")
    bits: int
    type: FloatType

    def __new__(cls, value: float, type: Type = f64) -> Self:
        return cls._intern(float_bits(value, _float_type(type)), type)

    @classmethod
    def from_bits(cls, bits: int, type: Type = f64) -> Self:
        if require_int(bits, "bits") >> _float_type(type).width:
            raise ValueError("hexadecimal float constant out of range for type")
        return cls._intern(int(bits), type)

    @property
    def value(self) -> float:
        return self.type.FORMAT.to_float(self.bits)

    def __float__(self) -> float:
        return self.value

    def print(self, printer: AttributePrinter) -> None:
        printer.write(self.type.FORMAT.text(self.bits))

    def _print_form(self, printer: AttributePrinter, form: int) -> None:
        text = self.type.FORMAT.text(self.bits)
        printer.write(text)
        # Without its type, a float in hex would read back as an integer.
        if (form, self.type) != (DEFAULT_TYPE_ELIDED, f64) or text.startswith("0x"):
            self._print_type_suffix(printer, form)


def _float_type(type: Type) -> FloatType:
    if not isinstance(type, FloatType):
        require(type, Type, "type")
        raise ValueError("expected floating point type")
    return type
