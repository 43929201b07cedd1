"""The builtin types that have no shape."""

from __future__ import annotations

from collections.abc import Iterable
from enum import Enum
from typing import ClassVar, Self

from ..limits import MAX_INTEGER_WIDTH
from .base import Type, require, require_all, require_int
from .float_format import DOUBLE, FINITE, NAN_ALL_ONES, NAN_NEGATIVE_ZERO, FloatFormat
from .printer import AttributePrinter


class Signedness(Enum):
    SIGNLESS = "i"
    SIGNED = "si"
    UNSIGNED = "ui"


class IntegerType(Type):
    FIELDS = ("width", "signedness", "is_signless", "is_signed", "is_unsigned")
    __slots__ = FIELDS
    TRAITS = ("VectorElementTypeInterface",)
    width: int
    signedness: Signedness
    is_signless: bool
    is_signed: bool
    is_unsigned: bool

    def __new__(cls, width: int, signedness: Signedness = Signedness.SIGNLESS) -> Self:
        return cls._intern(
            require_int(width, "width"),
            require(signedness, Signedness, "signedness"),
            signedness is Signedness.SIGNLESS,
            signedness is Signedness.SIGNED,
            signedness is Signedness.UNSIGNED,
        )

    def _verify(self) -> None:
        if not 0 <= self.width <= MAX_INTEGER_WIDTH:
            raise ValueError(f"integer bitwidth is limited to {MAX_INTEGER_WIDTH} bits")

    def print(self, printer: AttributePrinter) -> None:
        printer.write(f"{self.signedness.value}{self.width}")


class KeywordType(Type):
    """A type that is spelt as one word."""

    __slots__ = ()
    KEYWORD: ClassVar[str]

    def __new__(cls) -> Self:
        if not hasattr(cls, "KEYWORD"):
            raise TypeError(f"{cls.__name__} is a base class; use one of its kinds")
        return cls._intern()

    def print(self, printer: AttributePrinter) -> None:
        printer.write(self.KEYWORD)


class IndexType(KeywordType):
    __slots__ = ()
    KEYWORD = "index"
    TRAITS = ("VectorElementTypeInterface",)


class NoneType(KeywordType):
    __slots__ = ()
    KEYWORD = "none"


class TokenType(KeywordType):
    """A handle to the op or the region that made it, which nothing may forward."""

    __slots__ = ()
    KEYWORD = "token"


class FloatType(KeywordType):
    """The base of the floating-point types."""

    __slots__ = ()
    TRAITS = ("FloatType", "VectorElementTypeInterface")
    FORMAT: ClassVar[FloatFormat]

    @property
    def width(self) -> int:
        return self.FORMAT.width


class Float4E2M1FNType(FloatType):
    __slots__ = ()
    KEYWORD, FORMAT = "f4E2M1FN", FloatFormat(2, 1, FINITE)


class Float6E2M3FNType(FloatType):
    __slots__ = ()
    KEYWORD, FORMAT = "f6E2M3FN", FloatFormat(2, 3, FINITE)


class Float6E3M2FNType(FloatType):
    __slots__ = ()
    KEYWORD, FORMAT = "f6E3M2FN", FloatFormat(3, 2, FINITE)


class Float8E3M4Type(FloatType):
    __slots__ = ()
    KEYWORD, FORMAT = "f8E3M4", FloatFormat(3, 4)


class Float8E4M3Type(FloatType):
    __slots__ = ()
    KEYWORD, FORMAT = "f8E4M3", FloatFormat(4, 3)


class Float8E4M3FNType(FloatType):
    __slots__ = ()
    KEYWORD, FORMAT = "f8E4M3FN", FloatFormat(4, 3, NAN_ALL_ONES)


class Float8E4M3FNUZType(FloatType):
    __slots__ = ()
    KEYWORD, FORMAT = "f8E4M3FNUZ", FloatFormat(4, 3, NAN_NEGATIVE_ZERO, bias=8)


class Float8E4M3B11FNUZType(FloatType):
    __slots__ = ()
    KEYWORD, FORMAT = "f8E4M3B11FNUZ", FloatFormat(4, 3, NAN_NEGATIVE_ZERO, bias=11)


class Float8E5M2Type(FloatType):
    __slots__ = ()
    KEYWORD, FORMAT = "f8E5M2", FloatFormat(5, 2)


class Float8E5M2FNUZType(FloatType):
    __slots__ = ()
    KEYWORD, FORMAT = "f8E5M2FNUZ", FloatFormat(5, 2, NAN_NEGATIVE_ZERO, bias=16)


class Float8E8M0FNUType(FloatType):
    __slots__ = ()
    KEYWORD, FORMAT = "f8E8M0FNU", FloatFormat(8, 0, NAN_ALL_ONES)


class BFloat16Type(FloatType):
    __slots__ = ()
    KEYWORD, FORMAT = "bf16", FloatFormat(8, 7)


class Float16Type(FloatType):
    __slots__ = ()
    KEYWORD, FORMAT = "f16", FloatFormat(5, 10)


class FloatTF32Type(FloatType):
    __slots__ = ()
    KEYWORD, FORMAT = "tf32", FloatFormat(8, 10)


class Float32Type(FloatType):
    __slots__ = ()
    KEYWORD, FORMAT = "f32", FloatFormat(8, 23)


class Float64Type(FloatType):
    __slots__ = ()
    KEYWORD, FORMAT = "f64", DOUBLE


class Float80Type(FloatType):
    __slots__ = ()
    KEYWORD, FORMAT = "f80", FloatFormat(15, 63, explicit_one=True)


class Float128Type(FloatType):
    __slots__ = ()
    KEYWORD, FORMAT = "f128", FloatFormat(15, 112)


class ComplexType(Type):
    __slots__ = FIELDS = ("element_type",)
    element_type: Type

    def __new__(cls, element_type: Type) -> Self:
        return cls._intern(require(element_type, Type, "element_type"))

    def _verify(self) -> None:
        if not isinstance(self.element_type, (IntegerType, FloatType)):
            raise ValueError("invalid element type for complex")

    def print(self, printer: AttributePrinter) -> None:
        printer.write(f"complex<{printer.type_text(self.element_type)}>")


class TupleType(Type):
    __slots__ = FIELDS = ("types",)
    types: tuple[Type, ...]

    def __new__(cls, types: Iterable[Type] = ()) -> Self:
        return cls._intern(require_all(types, Type, "types"))

    @property
    def flattened_types(self) -> tuple[Type, ...]:
        """The types inside, with nested tuples replaced by theirs."""
        flat: list[Type] = []
        for type in self.types:
            flat += type.flattened_types if isinstance(type, TupleType) else (type,)
        return tuple(flat)

    def alias(self) -> str | None:
        return "tuple" if len(self.types) > 16 else None

    def print(self, printer: AttributePrinter) -> None:
        printer.write("tuple<")
        printer.print_types(self.types)
        printer.write(">")


class FunctionType(Type):
    __slots__ = FIELDS = ("inputs", "results")
    _IS_FUNCTION = True
    inputs: tuple[Type, ...]
    results: tuple[Type, ...]

    def __new__(cls, inputs: Iterable[Type], results: Iterable[Type]) -> Self:
        return cls._intern(
            require_all(inputs, Type, "inputs"), require_all(results, Type, "results")
        )

    def print(self, printer: AttributePrinter) -> None:
        printer.print_functional_type(self.inputs, self.results)


i1 = IntegerType(1)
i8 = IntegerType(8)
i16 = IntegerType(16)
i32 = IntegerType(32)
i64 = IntegerType(64)
index = IndexType()
f16 = Float16Type()
bf16 = BFloat16Type()
f32 = Float32Type()
f64 = Float64Type()
none = NoneType()
