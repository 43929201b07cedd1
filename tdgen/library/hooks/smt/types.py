"""The rules of smt's sorts, and its constant bit vectors."""

from __future__ import annotations

from typing import Self

from generated import smt
from tdgen import ir
from tdgen.library.support.integers import signed

from .exported import is_any_non_func_smt_value_type, is_any_smt_value_type


class BitVectorType(smt.BitVectorType):
    SHAPE = "width"

    def verify(self) -> None:
        if self.width < 1:
            raise ValueError("bit-vector must have at least a width of one")


class ArrayType(smt.ArrayType):
    SHAPE = "domainType rangeType"

    def verify(self) -> None:
        for part, type in ("domain", self.domain_type), ("range", self.range_type):
            if not is_any_smt_value_type(type):
                raise ValueError(f"{part} must be any SMT value type")


class SMTFuncType(smt.SMTFuncType):
    SHAPE = "domainTypes rangeType"

    def verify(self) -> None:
        if not self.domain_types:
            raise ValueError("domain must not be empty")
        if not all(map(is_any_non_func_smt_value_type, self.domain_types)):
            raise ValueError("domain types must be any non-function SMT type")
        if not is_any_non_func_smt_value_type(self.range_type):
            raise ValueError("range type must be any non-function SMT type")


class SortType(smt.SortType):
    SHAPE = "identifier sortParams"

    def verify(self) -> None:
        if not all(map(is_any_non_func_smt_value_type, self.sort_params)):
            raise ValueError("sort parameter types must be any non-function SMT type")


class BitVectorAttr(smt.BitVectorAttr):
    SHAPE = "value"

    # In C++ the value carries its own width.
    width = ir.Parameter("width", ir.kinds.Integer(64))

    def __new__(cls, value: int, width: int) -> Self:
        """The value may be signed or not, and reads back as signed."""
        type = smt.BitVectorType(width)
        if (value if value >= 0 else ~value << 1).bit_length() > width:
            raise ValueError(
                f"integer value out of range for given bit-vector type '{type}'"
            )
        is_wrapped = value > 0 and value.bit_length() == width
        return cls.from_parameters(signed(value, width) if is_wrapped else value, width)

    @property
    def type(self) -> ir.Type:  # type: ignore[override]
        return self._given_type or smt.BitVectorType(self.width)

    def get_value_as_string(self, prefix: bool = True) -> str:
        """As SMT-LIB writes it, such as `#x5c` or `#b101`."""
        base, digits = ("b", self.width) if self.width % 4 else ("x", self.width // 4)
        text = format(self.value % (1 << self.width), f"0{digits}{base}")
        return f"#{base}{text}" if prefix else text

    def verify(self) -> None:
        """The width is that of a valid type."""

    @classmethod
    def parse(cls, parser: ir.AttributeParser, type: ir.Type | None) -> Self:
        position = parser.position
        parser.expect("<")
        value = parser.parse_integer()
        parser.expect(">")
        if not isinstance(type, smt.BitVectorType):
            raise parser.error("explicit bit-vector type required", position)
        return cls(value, type.width)

    def print(self, printer: ir.AttributePrinter) -> None:
        printer.write(f"<{self.value}>")
